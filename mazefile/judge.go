package mazefile

import (
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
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
		r.Verdict, r.Reason = Unknown, solid.Undecided.Error()
	case solid != nil && solid.Blocked != "":
		r.Verdict, r.Reason = NoSolution, solid.Blocked
	case r.Maze != nil:
		var ok bool
		if r.Moves, ok = solve.Moves(r.Maze); !ok {
			if r.Verdict, r.Reason = NoSolution, "walls shut the start in"; !quick {
				r.Reason = r.barrier()
			}
		}
	}
	if r.Solvable = r.Verdict == Solvable; r.Format == Text {
		r.Moves *= r.Layout.Stride()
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
	if r.Format == Text && r.Layout != text.LineArt {
		first := 1
		if r.Layout == text.Bordered {
			first++
		}
		place = fmt.Sprintf("row %d, column %d", first+(g.Rows-nearest.Y)*r.Layout.Stride(), first+(nearest.X-1)*r.Layout.Stride())
	}
	return "walls shut the start in, and stop it at " + place
}

// roll tries a ball on the solid that an OpenSCAD file describes, by the judge of
// meshes. It returns nil if there is no ball, or the blocks alone show a barrier.
func roll(m *blocks.Maze, sizes blocks.Sizes, ball float64) (*mesh.Model, error) {
	if ball = cmp.Or(ball, sizes.Ball); ball == 0 {
		return nil, nil
	}
	if _, ok := solve.Moves(m); !ok {
		return nil, nil
	}
	sizes.Ball = min(sizes.Ball, plan.MinSize) // a marble maze still, even if its own ball is too wide
	stl, pipe := io.Pipe()
	defer stl.Close()
	go func() { pipe.CloseWithError(mesh.EncodeSTL(pipe, m, mesh.Options{Sizes: sizes})) }()
	return mesh.DecodeSTL(stl, mesh.DecodeOptions{Ball: ball, Quick: true})
}
