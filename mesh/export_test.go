package mesh

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// PlainVolume meshes a maze piece by piece, as on the other grids, and inspects that.
func PlainVolume(m *blocks.Maze, o Options) (volume float64, err error) {
	p, err := o.plan(m)
	if err != nil {
		return 0, err
	}
	l := labelFor(p)
	in := newInspector(&l, DecodeOptions{})
	b := newBuilder(p, in.add)
	b.pieces(p)
	b.finish()
	model, err := in.finish()
	if err != nil || model.Fault != "" || m.Diff(model.Maze) != "" {
		return 0, fmt.Errorf("the plain mesh is %+v, %v", model, err)
	}
	return model.Volume, nil
}

// TracesAlike reports whether the tracer's fast path for square grids crosses
// the same spokes as its general one, on the walls of a binary STL.
func TracesAlike(file []byte) bool {
	l := parseLabel(string(file[:headerSize]))
	fast, plain := newTracer(*l, false), newTracer(*l, false)
	for batch := range slices.Chunk(facets(file[headerSize+4:]), batchSize*facetSize) {
		for _, s := range cut(nil, batch, fast.wallZ) {
			fast.mark(fast.walls, s)
			plain.markAny(plain.walls, s)
		}
	}
	return slices.Equal(fast.walls, plain.walls)
}
