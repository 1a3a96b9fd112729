package mazefile

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// judge gives the verdict on a report's maze, and on the solid, if it has one.
// Placing a barrier takes several times the search, so a quick verdict does not.
func (r *Report) judge(solid *mesh.Model, quick bool) {
	r.Verdict = Solvable
	if solid != nil {
		r.Ball, r.Place = solid.Ball, solid.Place
		for _, part := range solid.Mazes() {
			one := &Report{Format: r.Format, Maze: part.Maze, Sizes: part.Sizes}
			one.judge(&part, quick)
			r.Mazes = append(r.Mazes, one)
		}
	}
	switch {
	case solid != nil && solid.Undecided != nil:
		r.Verdict = Unknown
		r.Reason = solid.Undecided.Error()
	case solid != nil && solid.Blocked != "":
		r.Verdict = NoSolution
		r.Reason = solid.Blocked
	case r.Maze != nil:
		r.judgeBlocks(quick)
	}
	r.Solvable = r.Verdict == Solvable
}

func (r *Report) judgeBlocks(quick bool) {
	moves, solvable := solve.Moves(r.Maze)
	r.Moves = moves
	if r.InSquares() {
		r.Moves *= r.Layout.Stride()
	}
	if solvable {
		return
	}
	r.Verdict = NoSolution
	r.Reason = "walls shut the start in"
	if !quick {
		r.Reason = r.barrier()
	}
}

// barrier places the walls round all that the start reaches: where the goal's
// part of the maze lies just behind them, or else where they come nearest to it.
func (r *Report) barrier() string {
	m, g := r.Maze, r.Maze.Grid()
	for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
		if m.Wall(end.Block, end.Side) {
			return fmt.Sprintf("the door of %s is walled up", nameBlock(g, end.Block))
		}
	}
	goal, fromGoal := g.Point(m.Goal().Block), solve.Distances(m, m.Goal().Block)
	nearest, least := m.Goal().Block, math.MaxInt
	var to blocks.Neighbors
	for b, moves := range solve.Distances(m, m.Start().Block) {
		if moves < 0 {
			continue
		}
		far := g.Len() + g.Distance(g.Point(b), goal)
		for s := range m.Neighbors(b, &to).All() {
			if behind := int(fromGoal[to[s]]); behind >= 0 {
				far = min(far, behind)
			}
		}
		if far < least {
			nearest, least = b, far
		}
	}
	place := nameBlock(g, nearest)
	if r.InSquares() {
		first := 1
		if r.Layout == text.Bordered {
			first++
		}
		p := g.Point(nearest)
		place = fmt.Sprintf("row %d, column %d", first+(g.Rows-p.Y)*r.Layout.Stride(), first+(p.X-1)*r.Layout.Stride())
	}
	return "walls shut the start in, and stop it at " + place
}

// nameBlock says where a block is. A cube's rows are counted within their level.
func nameBlock(g blocks.Grid, b int) string {
	p := g.Point(b)
	if g.Shape != blocks.Cube {
		return fmt.Sprint("block ", p)
	}
	p.Y = (p.Y-1)%g.LevelRows() + 1
	return fmt.Sprintf("block %v of level %d", p, g.Level(b))
}
