package tri

import (
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// XY returns the point as seen from above.
func (v Vec) XY() geom.XY { return geom.XY{X: float64(v.X), Y: float64(v.Y)} }

// XYZ returns the point in full precision.
func (v Vec) XYZ() geom.XYZ { return geom.XYZ{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

// Round returns a point as a file has it.
func Round(p geom.XYZ) Vec { return Vec{float32(p.X), float32(p.Y), float32(p.Z)} }

// Heights returns the lowest and the highest z of a triangle.
func (t *Triangle) Heights() (low, high float64) {
	a, b := extremes(t.V[0].Z, t.V[1].Z, t.V[2].Z)
	return float64(a), float64(b)
}

// extremes is faster than min and max, which look out for NaN.
func extremes(a, b, c float32) (least, most float32) {
	if a > b {
		a, b = b, a
	}
	if c < a {
		a = c
	} else if c > b {
		b = c
	}
	return a, b
}

// Shadow returns a triangle as seen from above.
func (t *Triangle) Shadow() geom.Triangle {
	return geom.Triangle{t.V[0].XY(), t.V[1].XY(), t.V[2].XY()}
}

// Facing returns the outward normal that the corners give, as long as the triangle's area.
func (t *Triangle) Facing() geom.XYZ {
	a := t.V[0].XYZ()
	return t.V[1].XYZ().Sub(a).Cross(t.V[2].XYZ().Sub(a)).Times(0.5)
}

// Distance returns how far p is from the triangle.
func (t *Triangle) Distance(p geom.XYZ) float64 {
	normal := t.Facing()
	isOverFace := normal != geom.XYZ{}
	toEdges := math.Inf(1)
	for i := range t.V {
		a := t.V[i].XYZ()
		edge := t.V[(i+1)%3].XYZ().Sub(a)
		way := p.Sub(a)
		isOverFace = isOverFace && edge.Cross(way).Dot(normal) >= 0
		if along := way.Dot(edge); along > 0 {
			way = way.Sub(edge.Times(min(along/edge.Dot(edge), 1)))
		}
		toEdges = min(toEdges, way.Len())
	}
	if isOverFace {
		return math.Abs(p.Sub(t.V[0].XYZ()).Dot(normal.Unit()))
	}
	return toEdges
}

// Near is a quick test, from above, that is true of every triangle within reach of a point.
func (t *Triangle) Near(p geom.XY, reach float64) bool {
	overlaps := func(a, b, c float32, at float64) bool {
		low, high := float32(at-reach), float32(at+reach)
		return (a >= low || b >= low || c >= low) && (a <= high || b <= high || c <= high)
	}
	return overlaps(t.V[0].Y, t.V[1].Y, t.V[2].Y, p.Y) && overlaps(t.V[0].X, t.V[1].X, t.V[2].X, p.X)
}

// NoBounds returns the corners that Widen starts from.
func NoBounds() (low, high Vec) {
	inf := float32(math.Inf(1))
	return At(inf, inf, inf), At(-inf, -inf, -inf)
}

// Bounds returns the corners of the box round some triangles.
func Bounds(mesh []Triangle) (low, high Vec) {
	low, high = NoBounds()
	return Widen(low, high, mesh)
}

// Widen grows a box to hold a batch. Few triangles stick out, so it tests before it widens.
func Widen(low, high Vec, batch []Triangle) (Vec, Vec) {
	within := func(v *Vec) bool {
		return low.X <= v.X && v.X <= high.X && low.Y <= v.Y && v.Y <= high.Y && low.Z <= v.Z && v.Z <= high.Z
	}
	for i := range batch {
		t := &batch[i]
		if within(&t.V[0]) && within(&t.V[1]) && within(&t.V[2]) {
			continue
		}
		for _, v := range t.V {
			low = At(min(low.X, v.X), min(low.Y, v.Y), min(low.Z, v.Z))
			high = At(max(high.X, v.X), max(high.Y, v.Y), max(high.Z, v.Z))
		}
	}
	return low, high
}

// Touches reports whether a sphere meets the triangle as it goes straight from one point to
// another. The answer is right to within the given precision.
func (t *Triangle) Touches(from, to geom.XYZ, radius, precision float64) bool {
	normal, corner := t.Facing(), t.V[0].XYZ()
	a, b, least := from.Sub(corner).Dot(normal), to.Sub(corner).Dot(normal), radius*normal.Len()
	if a > least && b > least || a < -least && b < -least { // It stays off the triangle's plane.
		return false
	}
	// The distance to a triangle has one minimum along a line, so thirds close in on it.
	for length := to.Sub(from).Len(); length > precision; length *= 2.0 / 3 {
		a, b := from.Toward(to, 1.0/3), from.Toward(to, 2.0/3)
		atA, atB := t.Distance(a), t.Distance(b)
		switch {
		case min(atA, atB) <= radius:
			return true
		case min(atA, atB)-length > radius:
			return false
		case atA < atB:
			to = b
		default:
			from = a
		}
	}
	return t.Distance(from) <= radius
}
