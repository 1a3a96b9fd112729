package recipe

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// A puzzle is a maze with the order that makes it again.
type puzzle struct {
	order
	maze     *blocks.Maze
	name     string // from the list, in a set
	warnings []string
	measure  func() difficulty.Measure // worked out once, if it is needed

	// These are known once it is solved, or its file is proved.
	route    []int
	moves    int
	solvable bool
}

// ErrNoRoute is wrapped by the error for a maze that was read or edited, and has no solution.
var ErrNoRoute = errors.New("the maze has no solution, so nothing was written; mend it, or add --unsolvable")

// carve returns the maze of an order, which may lack a route if it was read or edited.
func carve(ctx context.Context, o order) (p puzzle, err error) {
	p.order = o
	if o.source != nil {
		p.maze, err = changeSource(o)
	} else {
		p.maze, p.carving.Seed, err = carveBestSeed(ctx, o)
	}
	if err == nil && o.isEdited() {
		err = p.edit()
	}
	if err != nil {
		return p, err
	}
	p.mendDoors()
	p.dropSpareGoals()
	return p, nil
}

// dropSpareGoals leaves the nearest goal, unless the format can hold several.
func (p *puzzle) dropSpareGoals() {
	p.measure = sync.OnceValue(func() difficulty.Measure { return difficulty.Of(p.maze) })
	if goals := 1 + len(p.maze.OtherGoals()); goals > 1 && p.Format != Text {
		keepNearestGoal(p.maze)
		p.warnings = append(p.warnings, fmt.Sprintf("this format has one goal, so of %d only the nearest is kept", goals))
	}
}

// carveAsAsked refuses a maze that is not the puzzle which was asked for.
func carveAsAsked(ctx context.Context, o order, front Front) (puzzle, error) {
	front.phase("carving", 0)
	p, err := carve(ctx, o)
	if err != nil || o.Unsolvable {
		return p, err
	}
	if hasUsersWalls := o.source != nil || o.isEdited(); hasUsersWalls {
		isAsRead := !o.isEdited() && o.carving.Ends == nil && o.carving.Changes == gen.Changes{}
		if !(isAsRead && o.source.Outcome == mazefile.Solvable) && !hasRoute(p.maze) {
			return p, o.blame(Failure{ErrNoRoute}, "toggle", "move-goal", "move-start", "from")
		}
		if o.design.StopsAtGoal {
			p.warnings = append(p.warnings, warnOfLostBlocks(p.maze)...)
		}
	}
	if o.Difficulty != "" && o.Given("loops", "rooms") {
		p.warnings = append(p.warnings, "loops and rooms are opened after the grading, and may make the maze easier than its grade")
	}
	return p, nil
}

func hasRoute(m *blocks.Maze) bool {
	_, solvable := solve.Moves(m)
	return solvable
}

func warnOfLostBlocks(m *blocks.Maze) []string {
	lost := gen.BehindGoal(m)
	if lost == 0 {
		return nil
	}
	const warning = "the ball cannot cross its goal, which puts %s out of reach; --toggle opens another way there"
	return []string{fmt.Sprintf(warning, phrase.Plural(lost, "block"))}
}

// carveForPicture checks the maze itself, since a picture is not read back.
func carveForPicture(ctx context.Context, o order, front Front) (puzzle, error) {
	p, err := carveAsAsked(ctx, o, front)
	if err != nil {
		return p, err
	}
	return p.checked()
}

// checked solves a puzzle, which must have a route just if one was asked for.
func (p puzzle) checked() (puzzle, error) {
	if p = p.solved(); p.solvable == p.Unsolvable {
		return p, OwnFault(fmt.Errorf("%w: whether it has a route is not as asked", mazefile.ErrRefuted))
	}
	return p, nil
}

func (p puzzle) solved() puzzle {
	found := solve.Maze(p.maze, solve.BFS)
	p.route, p.moves, p.solvable = found.Path, found.Moves(), found.Solvable()
	return p
}

func carveSeed(ctx context.Context, o order, seed uint32) (*blocks.Maze, error) {
	o.carving.Seed, o.carving.Context = seed, ctx
	m, err := gen.Carve(o.carving)
	if o.carving.Grid.Len() > 2_000_000 { // The carver's scratch would add to the peak of the check.
		debug.FreeOSMemory()
	}
	_, isTooShort := errors.AsType[*gen.TooShortError](err)
	switch {
	case isTooShort:
		return nil, o.blame(Failure{fmt.Errorf("--min-moves: %w", err)}, "min-moves")
	case errors.Is(err, gen.ErrTooLong):
		return nil, o.blame(Failure{fmt.Errorf("--max-moves: %w", err)}, "max-moves")
	case errors.Is(err, gen.ErrOutOfReach):
		return nil, o.outOfReach(ctx)
	case errors.Is(err, gen.ErrGoalInNeck):
		return nil, o.blame(fmt.Errorf("--ends: %w", err), "ends")
	}
	if err == nil {
		m.SetOutline(o.design.Outline)
	}
	return m, o.blame(err, "max-moves", "min-moves", "rooms", "ends", "unsolvable", "algorithm")
}

// changeSource gives the maze of a file the ends and the changes that are asked for.
func changeSource(o order) (*blocks.Maze, error) {
	m := o.source.Maze
	if o.design.Grid.Body != nil {
		var err error
		if m, err = m.On(o.design.Grid); err != nil {
			return nil, o.blame(err, "on", "size", "from")
		}
	}
	if o.carving.Ends != nil {
		if err := o.carving.Ends(m); err != nil {
			return nil, o.blame(fmt.Errorf("--ends: %w", err), "ends")
		}
	}
	return m, o.blame(o.carving.Changes.Apply(m, o.carving.Seed), "rooms", "ends", "unsolvable", "loops")
}

func keepNearestGoal(m *blocks.Maze) {
	goal := m.Goal()
	if path := solve.Maze(m, solve.BFS).Path; path != nil && path[len(path)-1] != goal.Block {
		goal.Block = path[len(path)-1]
		goal.Side = m.Grid().Rim(goal.Block).From(blocks.Right)
	}
	m.SetEnds(m.Start(), goal)
}
