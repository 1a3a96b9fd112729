// Package twist judges a puzzle box from the triangles of its parts: whether
// the lid, turning and pulling on the core's axis, gets from shut to free, and by
// which ways. In a nested box each sleeve is the lid of one pair and the core of the next.
package twist

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A Cup is a round part that stands on the z axis, from 0 upward: a core, a sleeve or a lid.
type Cup struct {
	Mesh   []tri.Triangle
	Radius float64     // of the corners of its inside
	Frame  judge.Frame // where it lies, for the places in a verdict
}

// FindCup returns where a shell stands as a Cup, if it is one. Its axis is square to its flat ends.
func FindCup(shell []tri.Triangle) (frame judge.Frame, radius float64, ok bool) {
	const fewestFaces = 100
	if len(shell) < fewestFaces {
		return frame, 0, false
	}
	ways := tri.Directions(shell)
	for _, up := range ways[:min(len(ways), 4)] {
		x := geom.XYZ{X: 1}
		if math.Abs(up.X) > 0.9 {
			x = geom.XYZ{Y: 1}
		}
		x = x.Sub(up.Times(x.Dot(up))).Unit()
		frame = judge.Frame{X: x, Y: up.Cross(x), Z: up}
		upright := frame.FromFile(shell)
		low, top := tri.Bounds(upright)
		for _, share := range []float32{0.31, 0.69} { // The nubs of a test ring are near one of its ends.
			if axis, radius, ok := roundHole(tri.Cut(upright, float64(low.Z+share*(top.Z-low.Z)))); ok {
				frame.Origin = frame.ToFile(axis.At(float64(low.Z)))
				return frame, radius, true
			}
		}
	}
	return frame, 0, false
}

// roundHole takes the outlines of a cut, and fails unless they are a ring with a round inside.
// Sunk letters that slant may leave small pockets in its wall.
func roundHole(cut []geom.Segment) (centre geom.XY, radius float64, ok bool) {
	holes := slices.DeleteFunc(section.Loops(cut), func(loop []geom.Segment) bool { return geom.Area(loop) > 0 })
	slices.SortFunc(holes, func(a, b []geom.Segment) int { return cmp.Compare(geom.Area(a), geom.Area(b)) })
	const largestPocket = 0.1 // of the inside
	if len(holes) == 0 || len(holes[0]) < 16 || len(holes) > 1 && geom.Area(holes[1])/geom.Area(holes[0]) > largestPocket {
		return centre, 0, false
	}
	centre, least := geom.Centroid(holes[0]), math.Inf(1)
	for _, s := range holes[0] {
		r := s.A.Sub(centre).Len()
		radius = max(radius, r)
		least = min(least, r)
	}
	return centre, radius, radius-least <= 0.05
}

// A patch is a triangle on the unrolled tube, with its distance from the axis at
// each corner. X is the angle times a radius, so that both ways are in millimetres.
type patch struct {
	at    geom.Triangle
	r     [3]float64
	box   geom.Rect
	least float64
	most  float64
}

func newPatch(at geom.Triangle, r [3]float64) patch {
	p := patch{at: at, r: r, box: geom.EmptyRect(), least: min(r[0], r[1], r[2]), most: max(r[0], r[1], r[2])}
	for _, corner := range at {
		p.box.Include(corner)
	}
	return p
}

// moved returns the patch after a step round the tube.
func (p patch) moved(x float64) patch {
	for i := range p.at {
		p.at[i].X += x
	}
	p.box = p.box.Moved(geom.XY{X: x})
	return p
}

// A face is a triangle of a part, measured from its axis and from its bottom.
type face [3]geom.XYZ

func (f face) shadow() geom.Triangle { return geom.Triangle{f[0].XY(), f[1].XY(), f[2].XY()} }
func (f face) lowest() float64       { return min(f[0].Z, f[1].Z, f[2].Z) }
func (f face) highest() float64      { return max(f[0].Z, f[1].Z, f[2].Z) }
func (f face) farthest() float64     { return max(f[0].XY().Len(), f[1].XY().Len(), f[2].XY().Len()) }

// sag is the most that a flat triangle strays from its patch.
const sag = 0.025

// unroll appends a triangle as patches, halving one that reaches too far round.
func unroll(patches []patch, t face, scale float64, depth int) []patch {
	var at geom.Triangle
	var r [3]float64
	for i, p := range t {
		angle := math.Atan2(p.Y, p.X)
		if i > 0 {
			angle = at[0].X/scale + math.Remainder(angle-at[0].X/scale, 2*math.Pi)
		}
		at[i] = geom.XY{X: angle * scale, Y: p.Z}
		r[i] = p.XY().Len()
	}
	for i, a := range t {
		b, c := t[(i+1)%3], t[(i+2)%3]
		if turn := (at[i].X - at[(i+1)%3].X) / scale; depth < 12 && turn*turn*r[i]/8 > sag && math.Abs(turn)*scale >= newPatch(at, r).box.Size().X {
			middle := a.Toward(b, 0.5)
			return unroll(unroll(patches, face{a, middle, c}, scale, depth+1), face{middle, b, c}, scale, depth+1)
		}
	}
	if math.Abs(at[1].Sub(at[0]).Cross(at[2].Sub(at[0]))) < 1e-6 { // seen edge on, and its neighbours have its edges
		return patches
	}
	return append(patches, newPatch(at, r))
}

// radius returns that of the patch's plane at a point.
func (p *patch) radius(at geom.XY) float64 {
	u, v, w := p.at[1].Sub(p.at[0]), p.at[2].Sub(p.at[0]), at.Sub(p.at[0])
	return p.r[0] + ((p.r[1]-p.r[0])*w.Cross(v)+(p.r[2]-p.r[0])*u.Cross(w))/u.Cross(v)
}

// above returns how far p stands out beyond q, at most, where they overlap.
func (p *patch) above(q *patch) float64 {
	var buffers [2][9]geom.XY
	overlap := append(buffers[0][:0], p.at[:]...)
	turn := math.Copysign(1, q.at[1].Sub(q.at[0]).Cross(q.at[2].Sub(q.at[0])))
	for k, corner := range q.at {
		edge, kept := q.at[(k+1)%3].Sub(corner).Times(turn), buffers[1-k%2][:0]
		for i, a := range overlap {
			b := overlap[(i+1)%len(overlap)]
			inA, inB := edge.Cross(a.Sub(corner)), edge.Cross(b.Sub(corner))
			if inA >= 0 {
				kept = append(kept, a)
			}
			if inA*inB < 0 {
				kept = append(kept, a.Toward(b, inA/(inA-inB)))
			}
		}
		overlap = kept
	}
	most := math.Inf(-1)
	for _, at := range overlap {
		most = max(most, p.radius(at)-q.radius(at))
	}
	return most
}
