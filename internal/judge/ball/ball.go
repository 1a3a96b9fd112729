// Package ball says where a ball can go among triangles, and where its centre cannot be.
//
// A route is proved by sweeping the ball along it. A barrier is proved by panes: flat patches
// on which every point is inside the solid, or nearer to a triangle than the ball's radius.
// Nothing here depends on which way is up, or on the kind of object.
package ball

import (
	"cmp"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A Ball is a sphere among triangles that face outward. Several goroutines may use it at once.
type Ball struct {
	Index  *tri.Index
	Radius float64
}

// New keeps the mesh.
func New(mesh []tri.Triangle, diameter float64) Ball { return Ball{tri.NewIndex(mesh), diameter / 2} }

// Passes reports whether the ball touches nothing as its centre goes straight from point to point.
func (b Ball) Passes(route ...geom.XYZ) bool {
	near := make([]int32, 0, 128)
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		near = b.Index.AppendAlong(near[:0], from, to, b.Radius)
		for _, face := range near {
			if b.Index.Mesh[face].Touches(from, to, b.Radius, b.Radius/10_000) {
				return false
			}
		}
	}
	return true
}

// Leaves reports whether the ball can go straight on from a point until it is clear of the mesh.
func (b Ball) Leaves(from, way geom.XYZ) bool { return b.Passes(from, b.outside(from, way)) }

// outside returns the first point along a unit step at which the ball is past the bounds of the mesh.
func (b Ball) outside(from, way geom.XYZ) geom.XYZ {
	low, high := b.Index.Bounds.Min.XYZ().Sub(from), b.Index.Bounds.Max.XYZ().Sub(from)
	steps := func(low, high, step float64) float64 {
		if step == 0 {
			return math.Inf(1)
		}
		return max((low-b.Radius)/step, (high+b.Radius)/step, 0)
	}
	return from.Add(way.Times(min(steps(low.X, high.X, way.X), steps(low.Y, high.Y, way.Y), steps(low.Z, high.Z, way.Z))))
}

// isInside reports whether a point is surely in the solid: on a line from it, more faces lead
// out than in. It looks only as far along a unit step as it must. Shells may overlap.
func (b Ball) isInside(p, way geom.XYZ) bool {
	way = way.Add(geom.XYZ{X: 0.0137, Y: 0.0291, Z: 0.0173}) // This misses the edges between faces.
	farthest := b.outside(p, way).Sub(p).Len()
	near := make([]int32, 0, 128)
	for length := b.Radius; length < 2*farthest; length *= 2 {
		end, exits := p.Add(way.Times(length)), 0
		near = b.Index.AppendNear(near[:0], tri.BoxRound(0, p, end))
		for _, face := range near {
			if t := &b.Index.Mesh[face]; pierces(t, p, end) {
				exits += cmp.Compare(t.Facing().Dot(way), 0)
			}
		}
		if exits != 0 {
			return exits > 0
		}
	}
	return false
}

// pierces reports whether the line between two points goes through a triangle.
func pierces(t *tri.Triangle, from, to geom.XYZ) bool {
	a, b, c := t.V[0].XYZ().Sub(from), t.V[1].XYZ().Sub(from), t.V[2].XYZ().Sub(from)
	way, normal := to.Sub(from), t.Facing()
	toward := normal.Dot(way)
	share := normal.Dot(a) / toward
	return share > 0 && share <= 1 &&
		a.Cross(b).Dot(way)*toward > 0 && b.Cross(c).Dot(way)*toward > 0 && c.Cross(a).Dot(way)*toward > 0
}
