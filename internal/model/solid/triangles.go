package solid

import (
	"context"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// Triangles are held in memory, for the models that are small enough to print.
type Triangles []tri.Triangle

// At rounds a point to what a file holds.
func At(p geom.XY, z float64) tri.Vec { return tri.At(float32(p.X), float32(p.Y), float32(z)) }

// Add works out the normal, and drops a triangle with two corners in one place.
func (h *Triangles) Add(a, b, c tri.Vec) {
	if a == b || b == c || c == a {
		return
	}
	n := b.Sub(a).Cross(c.Sub(a))
	length := float32(math.Sqrt(float64(n.X*n.X + n.Y*n.Y + n.Z*n.Z)))
	if length > 0 {
		n = tri.At(n.X/length, n.Y/length, n.Z/length)
	}
	*h = append(*h, tri.Triangle{Normal: n, V: [3]tri.Vec{a, b, c}})
}

// Fill adds a level shape that faces up, or down.
func (h *Triangles) Fill(shape geom.Shape, z float64, up bool) {
	pieces, _ := outline.Triangulate(context.Background(), shape)
	for _, t := range pieces {
		if !up {
			t[1], t[2] = t[2], t[1]
		}
		h.Add(At(t[0], z), At(t[1], z), At(t[2], z))
	}
}

// Raise adds the sides of a shape, from one height to a higher one.
func (h *Triangles) Raise(shape geom.Shape, low, high float64) { h.Loft(shape, shape, low, high) }

// Sink adds the bottom and the sides of a pit.
func (h *Triangles) Sink(shape geom.Shape, bottom, top float64) {
	h.Fill(shape, bottom, true)
	h.Raise(shape.Reversed(), bottom, top)
}

// Loft adds the sides between two shapes that match point for point.
func (h *Triangles) Loft(from, to geom.Shape, low, high float64) {
	for k, loop := range from {
		for i := range loop {
			j := (i + 1) % len(loop)
			h.Add(At(loop[i], low), At(loop[j], low), At(to[k][j], high))
			h.Add(At(loop[i], low), At(to[k][j], high), At(to[k][i], high))
		}
	}
}

// Mesh returns the triangles, moved across the bed.
func (h Triangles) Mesh(by geom.XY) tri.Mesh {
	for i := range h {
		for k := range h[i].V {
			h[i].V[k].X += float32(by.X)
			h[i].V[k].Y += float32(by.Y)
		}
	}
	return tri.Held(h)
}
