// Package unfold cuts open a maze that closes on itself, and lays it flat.
package unfold

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Net is a maze on a square grid, which shows another. A passage over a cut is a gap at both its ends.
type Net struct {
	Flat  *blocks.Maze
	whole *blocks.Maze
	place func(block int) blocks.Point
}

// New lays each block of a maze on a square grid, without turning it. Blocks that come to lie
// side by side must be neighbours.
func New(m *blocks.Maze, rows, cols int, place func(block int) blocks.Point) (Net, error) {
	g := blocks.Grid{Rows: rows, Cols: cols}
	kinds := make([]blocks.Kind, g.Len())
	for b := range kinds {
		kinds[b] = blocks.Absent
	}
	for b := range m.Grid().Len() {
		kinds[g.Index(place(b))] = blocks.Open
	}
	flat, err := blocks.New(g, kinds)
	if err != nil {
		return Net{}, err
	}
	n := Net{flat, m, place}
	flat.SetEnds(n.OnFlat(m.Start()), n.OnFlat(m.Goal()))
	for b := range m.Grid().Len() {
		for side := range g.Sides(place(b)).All() {
			flat.SetWall(g.Index(place(b)), side, m.Wall(b, side))
		}
	}
	return n, nil
}

// Tube unrolls a maze whose last column is next to its first.
func Tube(m *blocks.Maze) (Net, error) {
	return New(m, m.Grid().Rows, m.Grid().Cols, m.Grid().Point)
}

// OnFlat takes an edge of the whole maze.
func (n Net) OnFlat(e blocks.Edge) blocks.Edge {
	return blocks.Edge{Block: n.Flat.Grid().Index(n.place(e.Block)), Side: e.Side}
}

// A Step is an edge that was crossed, as the blocks before and after it have it on the flat maze.
type Step struct {
	Out, In blocks.Edge
	IsCut   bool // They lie apart.
}

// Over returns the step from an edge of the whole maze, which must have a block beyond it.
func (n Net) Over(e blocks.Edge) Step {
	g := n.whole.Grid()
	next, back := g.Across(g.Point(e.Block), e.Side)
	beside, _ := n.Flat.Grid().Across(n.place(e.Block), e.Side)
	return Step{n.OnFlat(e), n.OnFlat(blocks.Edge{Block: g.Index(next), Side: back}), beside != n.place(g.Index(next))}
}

// Steps follows a path through the whole maze.
func (n Net) Steps(path []int) (steps []Step) {
	for i, side := range Sides(n.whole, path) {
		steps = append(steps, n.Over(blocks.Edge{Block: path[i], Side: side}))
	}
	return steps
}

// Route returns a path through the whole maze as lines on a plan of the flat one. They go
// through the door of each end that has one.
//
//	+-----|-------+
//	|     |       |
//	b-----+   +---a    One line ends at the cut at a, and the next begins at b.
//	|         |   |
//	+---------|---+
func (n Net) Route(l *plan.Layout, path []int) (lines [][]geom.XY) {
	if len(path) == 0 {
		return nil
	}
	centre := func(block int) geom.XY { return l.Center(l.Grid.Point(block)) }
	door := func(e blocks.Edge) geom.XY { return l.Door(l.Grid.Point(e.Block), e.Side) }

	line := []geom.XY{l.Center(n.place(path[0]))}
	if start := n.Flat.Start(); start.Side != blocks.NoSide && path[0] == n.whole.Start().Block {
		line = []geom.XY{door(start), line[0]}
	}
	for _, step := range n.Steps(path) {
		if step.IsCut {
			lines = append(lines, append(line, door(step.Out)))
			line = []geom.XY{door(step.In)}
		}
		line = append(line, centre(step.In.Block))
	}
	if goal := n.Flat.Goal(); goal.Side != blocks.NoSide && path[len(path)-1] == n.whole.Goal().Block {
		line = append(line, door(goal))
	}
	return append(lines, line)
}

// Sides returns the side by which a path leaves each of its blocks but the last.
func Sides(m *blocks.Maze, path []int) (sides []blocks.Side) {
	for i := 1; i < len(path); i++ {
		var to blocks.Neighbors
		for s := range m.Neighbors(path[i-1], &to).All() {
			if to[s] == path[i] {
				sides = append(sides, s)
			}
		}
	}
	return sides
}
