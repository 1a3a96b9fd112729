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
	return withStart(p, sweepCount(p), func(b *builder) { sweep(p, b) })
}

// byPieces meshes any grid, room by room.
func byPieces(p *plan.Plan) tri.Mesh {
	lower, upper := &counter{levels: levelSet(p.Levels())}, &counter{levels: levelSet(p.Levels())}
	p.Count(lower, upper)
	return withStart(p, lower.triangles+upper.triangles, func(b *builder) { p.Pieces(b) })
}

// withStart completes a mesh of so many triangles, which leaves the floor open at the level plan.Start.
func withStart(p *plan.Plan, count int64, build func(*builder)) tri.Mesh {
	var start Triangles
	if room := p.StartRoom(); room != nil {
		ring := p.Ring(p.Free(p.Maze.Start().Block))
		start.Fill(append(geom.Shape{room}, ring.Reversed()...), p.FloorThickness, true)
		start.Sink(ring, p.FloorThickness-p.MarkDepth(), p.FloorThickness)
	}
	return tri.Mesh{Count: count + int64(len(start)), Each: func(sink tri.Sink) error {
		b := newBuilder(p, sink)
		build(b)
		for _, t := range start {
			b.Add(t.Normal, t.V[0], t.V[1], t.V[2])
		}
		return b.Flush()
	}}
}

// A counter is a plan.Surface that counts what a builder would make.
type counter struct {
	levels    levelSet
	triangles int64
	_         [64]byte // This keeps two counters out of one cache line.
}

func (c *counter) Flat(_, _, _ geom.XY, level plan.Level) {
	if level != plan.Start {
		c.triangles++
	}
}

func (c *counter) Under(_, _, _ geom.XY) { c.triangles++ }
func (c *counter) Done() bool            { return false }

func (c *counter) Step(_, _ geom.XY, low, high plan.Level) {
	c.triangles += 2 * int64(bits.OnesCount8(uint8(c.levels&(2<<high-2<<low.AtSide()))))
}
