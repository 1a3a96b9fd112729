package outline

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// Triangles returns anticlockwise ones that fill the shape, whose outlines must
// not touch. Every point is a corner of some, so they meet whatever stands on the
// outlines edge to edge. Time grows faster than the points do.
func (s Shape) Triangles() (all [][3]geom.XY) {
	outer, holes := s.Split()
	within := make([]Shape, len(outer))
	for _, hole := range holes {
		owner := -1
		for i, loop := range outer {
			if encloses(loop, hole[0]) && (owner < 0 || Area(loop) < Area(outer[owner])) {
				owner = i
			}
		}
		if owner >= 0 {
			within[owner] = append(within[owner], hole)
		}
	}
	for i, loop := range outer {
		all = clipEars(all, withHoles(slices.Clone(loop), within[i]))
	}
	return all
}

func byX(a, b geom.XY) int { return cmp.Compare(a.X, b.X) }
func byY(a, b geom.XY) int { return cmp.Compare(a.Y, b.Y) }

// withHoles makes one loop of all, by a cut from each hole's rightmost point to
// the nearest one that it sees.
func withHoles(loop []geom.XY, holes Shape) []geom.XY {
	slices.SortFunc(holes, func(a, b []geom.XY) int { return byX(slices.MaxFunc(b, byX), slices.MaxFunc(a, byX)) })
	for k, hole := range holes {
		from := slices.MaxFunc(hole, byX)
		first := slices.Index(hole, from)
		order := make([]int, len(loop))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(loop[a].Sub(from).Len(), loop[b].Sub(from).Len()) })
		for _, i := range order {
			cut := geom.Segment{A: from, B: loop[i]}
			if opensToward(loop, i, from) && opensToward(hole, first, loop[i]) && !crosses(cut, loop) && !crosses(cut, holes[k:]...) {
				loop = slices.Concat(loop[:i+1], hole[first:], hole[:first+1], loop[i:])
				break
			}
		}
	}
	return loop
}

// opensToward reports whether the way from corner i to p leads into the inside.
func opensToward(loop []geom.XY, i int, p geom.XY) bool {
	in, out, way := loop[i].Sub(loop[(i+len(loop)-1)%len(loop)]), loop[(i+1)%len(loop)].Sub(loop[i]), p.Sub(loop[i])
	if in.Cross(out) > 0 {
		return in.Cross(way) > 0 && out.Cross(way) > 0
	}
	return in.Cross(way) > 0 || out.Cross(way) > 0
}

// crosses reports whether a cut meets any edge but those at its ends.
func crosses(cut geom.Segment, loops ...[]geom.XY) bool {
	for _, loop := range loops {
		for i, a := range loop {
			b := loop[(i+1)%len(loop)]
			if a != cut.A && a != cut.B && b != cut.A && b != cut.B && cut.Within(geom.Segment{A: a, B: b}, thin) {
				return true
			}
		}
	}
	return false
}

// thin is the height, in millimetres, under which a triangle could flip when it is rounded for a file.
const thin = 2e-4

// clipEars cuts off corners that hold no other, the plumpest first as far as it can.
func clipEars(all [][3]geom.XY, loop []geom.XY) [][3]geom.XY {
	// A corner that has been cut off lies in no later ear, so this need not be kept up.
	rising := slices.SortedFunc(slices.Values(loop), byY)
	for _, least := range []float64{1000 * thin, 30 * thin, thin, 0} {
		for i, missed := 0, 0; len(loop) > 2 && missed < len(loop); i++ {
			n := len(loop)
			ear := [3]geom.XY{loop[(i+n-1)%n], loop[i%n], loop[(i+1)%n]}
			if missed++; isEar(ear, rising, least) {
				all, loop, missed, i = append(all, ear), slices.Delete(loop, i%n, i%n+1), 0, i%n
			}
		}
	}
	return all
}

func isEar(ear [3]geom.XY, rising []geom.XY, least float64) bool {
	a, b, c := ear[0], ear[1], ear[2]
	base := c.Sub(a).Len()
	if b.Sub(a).Cross(c.Sub(a)) <= least*base {
		return false
	}
	margin := min(least, thin) * base
	low, high := min(a.Y, b.Y, c.Y)-thin, max(a.Y, b.Y, c.Y)+thin
	first, _ := slices.BinarySearchFunc(rising, geom.XY{Y: low}, byY)
	for _, p := range rising[first:] {
		if p.Y > high {
			break
		} else if a.Sub(c).Cross(p.Sub(c)) >= -margin && b.Sub(a).Cross(p.Sub(a)) >= 0 && c.Sub(b).Cross(p.Sub(b)) >= 0 && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
