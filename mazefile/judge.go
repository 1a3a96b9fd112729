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
			return fmt.Sprintf("the door of block %v is walled up", g.Point(end.Block))
		}
	}
	goal, fromGoal := g.Point(m.Goal().Block), solve.Distances(m, m.Goal().Block)
	nearest, least := goal, math.MaxInt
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
			nearest, least = g.Point(b), far
		}
	}
	place := fmt.Sprint("block ", nearest)
	if r.InSquares() {
		first := 1
		if r.Layout == text.Bordered {
			first++
		}
		place = fmt.Sprintf("row %d, column %d", first+(g.Rows-nearest.Y)*r.Layout.Stride(), first+(nearest.X-1)*r.Layout.Stride())
	}
	return "walls shut the start in, and stop it at " + place
}
