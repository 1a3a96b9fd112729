package tri

import (
	"cmp"

	"github.com/mazegen/mazegen/internal/geom"
)

// Crossing returns the share of the way at which a line goes through the triangle. Its edges
// count if the slack is more than 0, which is a share of the triangle's size.
func (t *Triangle) Crossing(from, to geom.XYZ, slack float64) (share float64, crosses bool) {
	corner := t.V[0].XYZ()
	u, v, way := t.V[1].XYZ().Sub(corner), t.V[2].XYZ().Sub(corner), to.Sub(from)
	normal, start := u.Cross(v), from.Sub(corner)
	toward := normal.Dot(way)
	if share = -normal.Dot(start) / toward; !(share >= 0 && share <= 1) {
		return share, false
	}
	if toward*toward < 1e-16*normal.Dot(normal)*way.Dot(way) { // The line lies in the plane.
		return share, false
	}
	across := way.Cross(start)
	alongU, alongV := across.Dot(v)/toward, -across.Dot(u)/toward
	return share, alongU > -slack && alongV > -slack && alongU+alongV < 1+slack
}

// Cuts reports whether two triangles that lie in different planes pass through each other.
func (t *Triangle) Cuts(other *Triangle) bool { return t.isPiercedBy(other) || other.isPiercedBy(t) }

func (t *Triangle) isPiercedBy(other *Triangle) bool {
	corner, normal := t.V[0].XYZ(), t.Facing()
	var isAbove [3]bool
	for i, v := range other.V {
		isAbove[i] = v.XYZ().Sub(corner).Dot(normal) > 0
	}
	for i, v := range other.V {
		if next := (i + 1) % 3; isAbove[i] != isAbove[next] {
			if _, crosses := t.Crossing(v.XYZ(), other.V[next].XYZ(), 1e-6); crosses {
				return true
			}
		}
	}
	return false
}

// Encloses reports whether a point is surely in the solid: on a line from it, more faces lead out
// than in. It looks so far along a unit step at first, and farther only if it must. Shells may overlap.
func (in *Index) Encloses(p, way geom.XYZ, first float64) bool {
	farthest := max(in.Bounds.Min.XYZ().Sub(p).Len(), in.Bounds.Max.XYZ().Sub(p).Len())
	for length := first; length < 4*farthest; length *= 2 {
		if exits := in.Exits(p, way, length); exits != 0 {
			return exits > 0
		}
	}
	return false
}

// Exits returns how many more faces lead out than in, on a line of some length from a point. The line
// runs about along a unit step.
func (in *Index) Exits(p, way geom.XYZ, length float64) (exits int) {
	way = way.Add(geom.XYZ{X: 0.0137, Y: 0.0291, Z: 0.0173}) // This misses the edges between faces.
	end := p.Add(way.Times(length))
	for _, face := range in.AppendNear(make([]int32, 0, 128), BoxRound(0, p, end)) {
		if share, crosses := in.Mesh[face].Crossing(p, end, 0); crosses && share > 0 {
			exits += cmp.Compare(in.Mesh[face].Facing().Dot(way), 0)
		}
	}
	return exits
}
