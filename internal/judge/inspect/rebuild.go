package inspect

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// maze returns the maze that the crossed spokes show, or nil if that would not
// fill the given bounds of the mesh, so that the grid must be the wrong one.
func (t *tracer) maze(bounds geom.Rect) *blocks.Maze {
	if !t.reach.Contains(bounds.Min) || !t.reach.Contains(bounds.Max) ||
		!t.Shaped && bounds.Size().Sub(t.Extent()).Len() > t.BlockWidth {
		return nil
	}
	m := t.rebuild()
	if m == nil {
		return nil
	}
	p, err := plan.New(m, t.Sizes)
	if err != nil {
		return nil
	}
	want := p.Bounds()
	if off := max(want.Min.Sub(bounds.Min).Len(), want.Max.Sub(bounds.Max).Len()); off > t.WallThickness/2 {
		return nil
	}
	return m
}

// rebuild returns nil if the start or the goal is not an open block.
func (t *tracer) rebuild() *blocks.Maze {
	g := t.Grid
	m, err := blocks.New(g, t.kinds())
	if err != nil || m.Kind(t.Start.Block) != blocks.Open || m.Kind(t.Goal.Block) != blocks.Open {
		return nil
	}
	m.SetEnds(t.Start, t.Goal)
	quick := g.Shape == blocks.Square && m.Full()
	if quick {
		t.openSquares(m)
	}
	for at := range t.Places(quick) { // after openSquares only the outer wall is left
		for s := range g.Sides(at).All() {
			if b := g.Index(at); quick || !t.walls[t.Slot(at)].Has(s) || t.isDoor(b, s) { // or it stands already
				here, there := t.spokes(t.walls, at, s)
				m.SetWall(b, s, here || there)
			}
		}
	}
	return m
}

// openSquares removes the inner walls of a full square maze in bulk.
func (t *tracer) openSquares(m *blocks.Maze) {
	walls, rows, cols := m.Packed(), t.Grid.Rows, t.Grid.Cols
	for y, bit := 1, 0; y <= rows; y++ {
		row, above := t.walls[y*(cols+2)+1:][:cols+1], t.walls[(y+1)*(cols+2)+1:][:cols]
		for x := range cols {
			shut := uint64(row[x]>>blocks.Up|above[x]>>blocks.Down)&1 | uint64(row[x]>>blocks.Right|row[x+1]>>blocks.Left)&1<<1
			if y == rows {
				shut |= 1
			}
			if x == cols-1 {
				shut |= 2
			}
			walls[bit>>6] &^= (3 &^ shut) << (bit & 63)
			bit += 2
		}
	}
}

// spokes reports whether each of the two spokes that meet at a side is crossed.
func (t *tracer) spokes(crossed []blocks.Sides, at blocks.Point, s blocks.Side) (here, there bool) {
	beyond, back := t.Grid.Across(at, s)
	return crossed[t.Slot(at)].Has(s), crossed[t.Slot(beyond)].Has(back)
}

// kinds works out which blocks are solid or absent, and returns nil if none is.
// The faces show those at the edge of each such area, and a flood finds the rest.
func (t *tracer) kinds() []blocks.Kind {
	if !t.Shaped && !t.floorHasHoles() {
		return nil
	}
	kinds := make([]blocks.Kind, t.Grid.Len())
	outline := t.floor
	if t.WideFloor {
		outline = t.walls
	}
	for b := range kinds {
		isBallHole := t.Ball > 0 && b == t.Goal.Block
		if t.floor[t.Slot(t.Grid.Point(b))] != 0 && !isBallHole {
			t.flood(kinds, b, blocks.Absent, outline)
		}
		if t.Shaped {
			t.floodByWalls(kinds, b)
		}
	}
	return kinds
}

// floodByWalls floods from block b if the walls round it show it to be solid or absent.
func (t *tracer) floodByWalls(kinds []blocks.Kind, b int) {
	g := t.Grid
	at := g.Point(b)
	floorShowsOutline := t.FloorThickness > 0 && !t.WideFloor
	for s := range g.Sides(at).All() {
		here, there := t.spokes(t.walls, at, s)
		beyond, _ := g.Across(at, s)
		switch {
		case here:
		case there:
			t.flood(kinds, b, blocks.Solid, t.walls)
		case !floorShowsOutline && !g.Contains(beyond) && !t.isDoor(b, s): // It is open to the air.
			t.flood(kinds, b, blocks.Absent, t.walls)
		}
	}
}

// flood gives a kind to the open blocks that are joined to the first by uncrossed spokes.
func (t *tracer) flood(kinds []blocks.Kind, first int, kind blocks.Kind, crossed []blocks.Sides) {
	g := t.Grid
	for todo := []int{first}; len(todo) > 0; {
		b := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if kinds[b] != blocks.Open {
			continue
		}
		kinds[b] = kind
		at := g.Point(b)
		for s := range g.Sides(at).All() {
			beyond, back := g.Across(at, s)
			here, there := t.spokes(crossed, at, s)
			if !here && !there && g.Contains(beyond) && !t.isDoor(g.Index(beyond), back) {
				todo = append(todo, g.Index(beyond))
			}
		}
	}
}

func (t *tracer) isDoor(b int, s blocks.Side) bool {
	e := blocks.Edge{Block: b, Side: s}
	return e == t.Start || e == t.Goal
}

// floorHasHoles reports whether the edge of the floor runs through any block.
func (t *tracer) floorHasHoles() bool {
	g := t.Grid
	for at := (blocks.Point{X: 1, Y: g.Rows}); g.Contains(at); at.Y-- {
		for _, crossed := range t.floor[t.Slot(at):][:g.RowLen(at.Y)] {
			if crossed != 0 {
				return true
			}
		}
	}
	return false
}
