// Package solid raises the flat pieces of a plan into a closed mesh.
package solid

import (
	"math/bits"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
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
	lower, upper := &counter{levels: levelSet(p.Levels())}, &counter{levels: levelSet(p.Levels())}
	p.Count(lower, upper)
	return tri.Mesh{Count: lower.triangles + upper.triangles, Each: func(sink tri.Sink) error {
		b := newBuilder(p, sink)
		p.Pieces(b)
		return b.Flush()
	}}
}

// A counter is a plan.Surface that counts what a builder would make.
type counter struct {
	levels    levelSet
	triangles int64
	_         [64]byte // This keeps two counters out of one cache line.
}

func (c *counter) Flat(_, _, _ geom.XY, _ plan.Level) { c.triangles++ }
func (c *counter) Under(_, _, _ geom.XY)              { c.triangles++ }
func (c *counter) Done() bool                         { return false }

func (c *counter) Step(_, _ geom.XY, low, high plan.Level) {
	c.triangles += 2 * int64(bits.OnesCount8(uint8(c.levels&(2<<high-2<<low))))
}
