package surface

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// An outline is the corners of a face in space. They need not lie in one plane.
type outline []geom.XYZ

func outlineOf(points []geom.XYZ, face []int32) outline {
	o := make(outline, len(face))
	for k, corner := range face {
		o[k] = points[corner]
	}
	return o
}

func (b *Body) outline(tile int32) outline {
	o := make(outline, len(b.tiles[tile].corners))
	for k, corner := range b.tiles[tile].corners {
		o[k] = b.corners[corner].at
	}
	return o
}

func (o outline) side(k int) geom.XYZ { return o[(k+1)%len(o)].Sub(o[k%len(o)]) }

func (o outline) middle() (middle geom.XYZ) {
	for _, p := range o {
		middle = middle.Add(p.Times(1 / float64(len(o))))
	}
	return middle
}

// facing is as long as the area.
func (o outline) facing() (sum geom.XYZ) {
	for k := range o {
		sum = sum.Add(o[k].Sub(o[0]).Cross(o.side(k)).Times(0.5))
	}
	return sum
}

// leastTurn is the sine of the angle below which a corner counts as straight.
const leastTurn = 0.02

// isConvex is false for a star, which goes round twice.
func (o outline) isConvex() bool {
	out, turned := o.facing().Unit(), 0.0
	for k := range o {
		from, to := o.side(k).Unit(), o.side(k+1).Unit()
		sine := from.Cross(to).Dot(out)
		if !(sine > leastTurn) {
			return false
		}
		turned += math.Atan2(sine, from.Dot(to))
	}
	return turned < 3*math.Pi
}

// A shape is what a face measures.
type shape struct {
	area, shortest float64
	room           float64 // its shortest side, or about the width of a circle inside it if that is less
	warp           float64 // how far a corner is from its plane
}

func (o outline) shape() shape {
	s := shape{area: o.facing().Len(), shortest: math.Inf(1)}
	out, middle, around := o.facing().Unit(), o.middle(), 0.0
	for k, p := range o {
		length := o.side(k).Len()
		around, s.shortest = around+length, min(s.shortest, length)
		s.warp = max(s.warp, math.Abs(p.Sub(middle).Dot(out)))
	}
	s.room = min(s.shortest, 4*s.area/around)
	return s
}

// triangles cuts off one corner after another, and returns nil if it finds none to cut. Unlike
// outline.Triangulate it keeps the corners on a straight side, which the next face has too.
func (o outline) triangles() (all [][3]int) {
	out := o.facing().Unit()
	turn := func(a, b, c int) float64 { return o[b].Sub(o[a]).Unit().Cross(o[c].Sub(o[b]).Unit()).Dot(out) }
	const straight = 1e-4
	left := make([]int, len(o))
	var hollow []int // Only such a corner can lie in a triangle that is to be cut off.
	for k := range o {
		if left[k] = k; turn((k+len(o)-1)%len(o), k, (k+1)%len(o)) <= straight {
			hollow = append(hollow, k)
		}
	}
	for k, misses := 0, 0; len(left) > 2; k++ { // Going on past a cut keeps the triangles short.
		k %= len(left)
		a, b, c := left[(k+len(left)-1)%len(left)], left[k], left[(k+1)%len(left)]
		isInside := func(p int) bool {
			return p != a && p != b && p != c && min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) > -straight
		}
		if turn(a, b, c) > straight && !slices.ContainsFunc(hollow, isInside) {
			all, left, misses = append(all, [3]int{a, b, c}), slices.Delete(left, k, k+1), 0
		} else if misses++; misses > len(left) {
			return nil
		}
	}
	return all
}
