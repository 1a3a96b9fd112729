// Package mesh writes a maze as a solid in STL or 3MF, and reads such files
// back: it tests that the mesh is closed, and finds the walls in its triangles.
//
// The solid is in millimetres with z up. It is one watertight shell with
// outward normals, or one for each separate wall if it has no floor.
package mesh

import (
	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// Options say how to write a solid. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again; kept as far as there is room

	ASCII    bool // STL only
	TwoColor bool // 3MF only: floor and walls are two volumes, for two filaments
}

func (o Options) plan(m *blocks.Maze) (*plan.Plan, error) {
	if o.Sizes == (blocks.Sizes{}) {
		o.Sizes = blocks.DefaultSizes()
	}
	return plan.New(m, o.Sizes)
}

// Solid returns the whole mesh in memory, to move, scale or combine with
// github.com/hschendel/stl. Written from there it equals EncodeSTL's bytes.
func Solid(m *blocks.Maze, o Options) (*stl.Solid, error) {
	p, err := o.plan(m)
	if err != nil {
		return nil, err
	}
	header, err := labelFor(p).header(o.Recipe)
	if err != nil {
		return nil, err
	}
	solid := &stl.Solid{BinaryHeader: header, Name: labelFor(p).line(o.Recipe), IsAscii: o.ASCII}
	return solid, triangulate(p, func(batch facets) error {
		for f := range batch.all() {
			solid.AppendTriangle(stl.Triangle{
				Normal:   f.normal().array(),
				Vertices: [3]stl.Vec3{f.vertex(0).array(), f.vertex(1).array(), f.vertex(2).array()},
			})
		}
		return nil
	})
}

// triangulate streams the triangles of a plan. A batch is valid until emit returns.
func triangulate(p *plan.Plan, emit func(facets) error) error {
	b := newBuilder(p, emit)
	if p.Grid.Shape == blocks.Square {
		sweep(p, b)
	} else {
		b.pieces(p)
	}
	return b.finish()
}

// countTriangles returns how many triangles triangulate gives.
func countTriangles(p *plan.Plan) int64 {
	if p.Grid.Shape == blocks.Square {
		return sweepCount(p)
	}
	var n int64
	triangulate(p, func(batch facets) error { n += int64(batch.len()); return nil })
	return n
}
