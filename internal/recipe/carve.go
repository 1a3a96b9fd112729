package recipe

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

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
	warnings []string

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
	p.dropSpareGoals()
	return p, nil
}

// dropSpareGoals leaves the nearest goal, unless the format can hold several.
func (p *puzzle) dropSpareGoals() {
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
	if o.Difficulty == "" || difficulty.GradeOf(p.maze) == o.grade() {
		return p, nil
	}
	if !o.Given("loops", "rooms") && !o.isEdited() { // Those come after the grading, and were asked for.
		return p, refusal("difficulty", "%s is out of reach for this %v maze; use a larger one, or another grade", o.Difficulty, p.maze.Grid())
	}
	const warning = "with its loops, rooms or edits, this %v maze is %v and not %s"
	p.warnings = append(p.warnings, fmt.Sprintf(warning, p.maze.Grid(), difficulty.GradeOf(p.maze), o.Difficulty))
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
	if p = p.solved(); p.solvable == o.Unsolvable {
		return p, OwnFault(fmt.Errorf("%w: whether it has a route is not as asked", mazefile.ErrRefuted))
	}
	return p, nil
}

func (p puzzle) solved() puzzle {
	found := solve.Maze(p.maze, solve.BFS)
	p.route, p.moves, p.solvable = found.Path, found.Moves(), found.Solvable()
	return p
}

// carveBestSeed tries the seeds after a drawn one while the maze is dull for its kind. It leaves
// alone a seed that was given, and a maze of which a particular route was asked.
func carveBestSeed(ctx context.Context, o order) (*blocks.Maze, uint32, error) {
	const mostTries, mostBlocksCarved = 300, 300_000
	seed := o.carving.Seed
	best, err := carveSeed(ctx, o, seed)
	isRouteAsked := o.isEdited() || o.Given("difficulty", "min-moves", "max-moves", "unsolvable")
	if err != nil || !o.isSeedDrawn || o.kind.Dullness == nil || isRouteAsked {
		return best, seed, err
	}
	least := o.kind.Dullness(best)
	for try := range uint32(min(mostTries, mostBlocksCarved/best.Grid().Len())) {
		if least == 0 {
			break
		}
		other, err := carveSeed(ctx, o, o.carving.Seed+1+try)
		if err != nil {
			return nil, 0, err
		}
		if dullness := o.kind.Dullness(other); dullness < least {
			best, seed, least = other, o.carving.Seed+1+try, dullness
		}
	}
	return best, seed, nil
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
	case errors.Is(err, gen.ErrGoalInNeck):
		return nil, o.blame(fmt.Errorf("--ends: %w", err), "ends")
	}
	return m, o.blame(err, "max-moves", "min-moves", "rooms", "ends", "unsolvable", "algorithm")
}

// changeSource gives the maze of a file the ends and the changes that are asked for.
func changeSource(o order) (*blocks.Maze, error) {
	m := o.source.Maze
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
