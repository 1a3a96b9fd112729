package recipe

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// maze returns the maze to write. It may change a seed that was drawn.
func (j *job) maze() (m *blocks.Maze, err error) {
	j.phase("carving", 0)
	if j.source != nil {
		m, err = j.changeSource()
	} else {
		m, err = j.carve()
	}
	if err == nil && j.Toggles != "" {
		err = j.edit(m)
	}
	if err != nil {
		return nil, err
	}
	if j.Format != Text {
		j.keepNearestGoal(m)
		j.warnOfLostBlocks(m)
		m = j.withDecoys(m)
		m = j.withWindingRoute(m)
	}
	return m, j.checkGrade(m)
}

// A puzzle is a maze for a picture, with what a page says of it.
type puzzle struct {
	maze    *blocks.Maze
	route   solve.Result[int]
	seed    uint32
	command string
}

// puzzle checks the maze itself, since a picture is not read back.
func (j *job) puzzle() (puzzle, error) {
	p, err := j.solvedMaze()
	if err == nil {
		j.record(p.maze, p.route.Solvable(), p.route.Moves())
	}
	return p, err
}

func (j *job) solvedMaze() (puzzle, error) {
	m, err := j.maze()
	if err != nil {
		return puzzle{}, err
	}
	route := solve.Maze(m, solve.BFS)
	if route.Solvable() == j.Unsolvable {
		return puzzle{}, OwnFault(fmt.Errorf("%w: whether it has a route is not as asked", mazefile.ErrRefuted))
	}
	return puzzle{m, route, j.carving.Seed, j.recordedCommand()}, nil
}

func (j *job) carve() (*blocks.Maze, error) {
	o := j.carving
	o.Context = j.ctx
	m, err := gen.Carve(o)
	if j.carving.Grid.Len() > 2_000_000 { // The carver's scratch would add to the peak of the check.
		debug.FreeOSMemory()
	}
	if _, tooShort := errors.AsType[*gen.TooShortError](err); tooShort {
		return nil, j.blame(Failure{fmt.Errorf("--min-moves: %w", err)}, "min-moves")
	}
	if errors.Is(err, gen.ErrTooLong) {
		return nil, j.blame(Failure{fmt.Errorf("--max-moves: %w", err)}, "max-moves")
	}
	if errors.Is(err, gen.ErrGoalInNeck) {
		return nil, j.blame(fmt.Errorf("--ends: %w", err), "ends")
	}
	return m, j.blame(err, "max-moves", "min-moves", "rooms", "ends", "unsolvable", "algorithm")
}

// changeSource gives the maze of a file the ends and the changes that are asked for.
func (j *job) changeSource() (*blocks.Maze, error) {
	m, o := j.source.Maze, j.carving
	if o.Ends != nil {
		if err := o.Ends(m); err != nil {
			return nil, j.blame(fmt.Errorf("--ends: %w", err), "ends")
		}
	}
	if err := o.Changes.Apply(m, o.Seed); err != nil {
		return nil, j.blame(err, "rooms", "ends", "unsolvable", "loops")
	}
	isUnchanged := o.Ends == nil && o.Changes == gen.Changes{}
	if j.mayLackRoute() || j.Toggles != "" || isUnchanged && j.source.Outcome == mazefile.Solvable {
		return m, nil
	}
	if _, solvable := solve.Moves(m); !solvable {
		return nil, j.blame(Failure{ErrNoRoute}, "from")
	}
	return m, nil
}

// ErrNoRoute is wrapped by the error for a maze that was read or edited, and has no solution.
var ErrNoRoute = errors.New("the maze has no solution, so nothing was written; mend it, or add --unsolvable")

// keepNearestGoal suits a maze to the formats that have only one.
func (j *job) keepNearestGoal(m *blocks.Maze) {
	if len(m.OtherGoals()) == 0 {
		return
	}
	j.warn("this format has one goal, so of %d only the nearest is kept", 1+len(m.OtherGoals()))
	goal := m.Goal()
	if path := solve.Maze(m, solve.BFS).Path; path != nil && path[len(path)-1] != goal.Block {
		goal.Block = path[len(path)-1]
		goal.Side = m.Grid().Rim(goal.Block).From(blocks.Right)
	}
	m.SetEnds(m.Start(), goal)
}

// warnOfLostBlocks is for walls that are the user's own. Those of a carved maze have been moved.
func (j *job) warnOfLostBlocks(m *blocks.Maze) {
	if !j.carving.StopAtGoal || j.mayLackRoute() || j.source == nil && j.Toggles == "" {
		return
	}
	if lost := gen.BehindGoal(m); lost > 0 {
		j.warn("the ball cannot cross its goal, which puts %s out of reach; --toggle opens another way there", phrase.Plural(lost, "block"))
	}
}
