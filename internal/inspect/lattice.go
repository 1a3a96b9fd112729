package inspect

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/section"
	"github.com/mazegen/mazegen/solve"
)

// A lattice is a square grid that the walls of a mesh from elsewhere stand on.
type lattice struct {
	plan.Layout
	origin plan.XY
	flat   *section.Section
}

// trace gives the model its Maze, unless that would contradict the geometry.
func (l lattice) trace(model *Model, walls, slab []section.Segment, ends [2]plan.XY) {
	if l.Grid.Validate() != nil || l.Validate() != nil {
		return
	}
	t := newTracer(label{Layout: l.Layout, shaped: true}, false)
	for _, s := range walls {
		t.mark(t.walls, section.Segment{A: s.A.Sub(l.origin), B: s.B.Sub(l.origin)})
	}
	for _, s := range slab {
		t.mark(t.floor, section.Segment{A: s.A.Sub(l.origin), B: s.B.Sub(l.origin)})
	}
	var startOK, goalOK bool
	t.start, startOK = l.end(t, ends[0])
	if t.goal, goalOK = l.end(t, ends[1]); !startOK || !goalOK {
		return
	}
	m := t.rebuild()
	if m == nil {
		return
	}
	if _, solvable := solve.Moves(m); !solvable && model.Blocked == "" {
		if model.Blocked = l.pit(m); model.Blocked == "" {
			return
		}
	}
	model.Maze, model.Sizes = m, l.Sizes
}

// end returns the block that a point lies in or, if it is outside the maze, the
// nearest door.
func (l lattice) end(t *tracer, at plan.XY) (end blocks.Edge, ok bool) {
	p := l.Locate(at.Sub(l.origin))
	if l.Slot(p) < 0 {
		return end, false
	}
	if l.Grid.Contains(p) && l.flat.Encloses(at) {
		t.floor[l.Slot(p)] = 0 // a hole here is for the ball to drop through
		return blocks.Edge{Block: l.Grid.Index(p), Side: blocks.NoSide}, true
	}
	nearest := math.Inf(1)
	for s := range l.Grid.Sides(p).All() {
		inside, back := l.Grid.Across(p, s)
		if d := l.Door(p, s).Add(l.origin).Sub(at).Len(); d < nearest && l.Grid.Contains(inside) {
			nearest, end, ok = d, blocks.Edge{Block: l.Grid.Index(inside), Side: back}, true
		}
	}
	return end, ok
}

// pit names a place where a corridor leads onto no floor, or returns "".
func (l lattice) pit(m *blocks.Maze) string {
	for _, gap := range m.Gaps() {
		if beyond, _ := l.Grid.Across(l.Grid.Point(gap.Block), gap.Side); l.Grid.Contains(beyond) && gap != m.Start() && gap != m.Goal() {
			return fmt.Sprintf("the floor is missing at %v mm", l.Center(beyond).Add(l.origin))
		}
	}
	return ""
}
