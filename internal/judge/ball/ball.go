// Package ball says where a ball can go among triangles, and where its centre cannot be.
//
// A route is proved by sweeping the ball along it. A barrier is proved by panes: flat patches
// on which every point is inside the solid, or nearer to a triangle than the ball's radius.
// Nothing here depends on which way is up, or on the kind of object.
package ball

import (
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

func (b Ball) isInside(p, way geom.XYZ) bool { return b.Index.Encloses(p, way, b.Radius) }
