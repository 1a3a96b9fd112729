// Package solid raises the flat pieces of a plan into a closed mesh.
package solid

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/tri"
)

// Of returns the mesh of a plan. Its triangles are made as they are asked for.
func Of(p *plan.Plan) tri.Mesh {
	if p.Grid.Shape != blocks.Square {
		return byPieces(p)
	}
	return tri.Mesh{Count: sweepCount(p), Each: func(sink tri.Sink) error {
		b := newBuilder(p, sink)
		sweep(p, b)
		return b.Flush()
	}}
}

// byPieces meshes any grid, room by room.
func byPieces(p *plan.Plan) tri.Mesh {
	m := tri.Mesh{Each: func(sink tri.Sink) error {
		b := newBuilder(p, sink)
		for block := 0; block < p.Grid.Len() && b.Err == nil; block++ {
			p.Pieces(b, block)
		}
		return b.Flush()
	}}
	m.Each(func(batch []tri.Triangle) error { m.Count += int64(len(batch)); return nil })
	return m
}
