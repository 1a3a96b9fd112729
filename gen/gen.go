// Package gen carves mazes, and adds loops, rooms or a cut to them.
//
// The same Options give the same maze on every platform, and without a Difficulty in every release.
package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/internal/model/islands"
	"github.com/mazegen/mazegen/solve"
)

// A TooShortError reports that no maze reached Options.MinMoves.
type TooShortError struct {
	want, best int // moves
	tries      int
}

func (e *TooShortError) Error() string {
	return fmt.Sprintf("no solution of %d moves turned up in %d mazes; the best was %d, "+
		"so ask for fewer or use a larger maze",
		e.want, e.tries, e.best)
}

// ErrTooLong is wrapped by the error for when no maze kept to Options.MaxMoves.
var ErrTooLong = errors.New("no solution was short enough")

// Carve returns a new maze. Without Changes it is perfect: there is exactly
// one route between any two blocks.
func Carve(o Options) (*blocks.Maze, error) {
	c := carver{ctx: cmp.Or(o.Context, context.Background())}
	return c.carve(o)
}

// CarveSteps is Carve that also returns the walls in the order that the algorithm
// opened them. The Changes come after those.
func CarveSteps(o Options) (*blocks.Maze, []blocks.Edge, error) {
	var opened []blocks.Edge
	c := carver{ctx: cmp.Or(o.Context, context.Background())}
	if slices.Contains(blocks.Shapes(), o.Grid.Shape) { // Any other is carved in a copy, and has no steps.
		c.opened = &opened
	}
	m, err := c.carve(o)
	return m, opened, err
}

func (c *carver) carve(o Options) (*blocks.Maze, error) {
	if err := o.validate(); err != nil {
		return nil, err
	}
	c.rng = new(random.New(o.Seed))
	switch {
	case o.limitsMoves():
		return c.carveWithinLimits(o)
	case o.Grid.Shape == blocks.Tube && o.Grid.Levels == 0 && o.Difficulty == 0:
		return c.carveWindingTube(o)
	}
	return c.carveOnce(o)
}

// carveWithinLimits carves maze after maze until one keeps to MinMoves and MaxMoves.
func (c *carver) carveWithinLimits(o Options) (*blocks.Maze, error) {
	tries := o.tries()
	longest, shortestTooLong := 0, math.MaxInt
	for range tries {
		m, err := c.carveOnce(o)
		if err != nil {
			return nil, err
		}
		moves, _ := solve.Moves(m)
		if o.MaxMoves > 0 && moves > o.MaxMoves {
			shortestTooLong = min(shortestTooLong, moves)
		} else if moves >= o.MinMoves {
			return m, nil
		}
		longest = max(longest, moves)
	}
	if shortestTooLong < math.MaxInt {
		return nil, fmt.Errorf("%w in %d mazes; the nearest had %d moves, so allow more or use a smaller maze",
			ErrTooLong, tries, shortestTooLong)
	}
	return nil, &TooShortError{want: o.MinMoves, best: longest, tries: tries}
}

// carveOnce makes one try: it carves, places the ends, grades, and makes the changes.
func (c *carver) carveOnce(o Options) (*blocks.Maze, error) {
	if c.contextEnded() {
		return nil, c.err
	}
	if o.Grid.Shape == blocks.Tube && o.Grid.Levels > 0 {
		return c.carveNest(o)
	}
	if o.Grid.Shape == blocks.Tube {
		return c.carveTube(o)
	}

	m, err := o.uncarved()
	if err != nil {
		return nil, err
	}
	c.maze = m
	if c.opened != nil {
		*c.opened = nil // Those were the steps of an earlier try.
	}
	if o.Grid.Shape == blocks.Cube {
		c.carveCube(o.Algorithm)
	} else {
		algorithms[o.Algorithm].carve(c)
	}
	if c.err != nil {
		return nil, c.err
	}
	if o.Grid.Shape == blocks.Triangle && o.Algorithm == Backtracker {
		// Its corner can be a corridor with no fork, which the backtracker runs right through.
		joinBehindGoal(m, highestFirst)
	}
	if o.Grid.Shape == blocks.Surface {
		// Its goal is in no corner. What would lie behind it becomes a wrong turn.
		joinBehindGoal(m, lowestFirst)
	}
	if o.Ends != nil {
		if err := o.Ends(m); err != nil {
			return nil, err
		}
	}
	changes := o.Changes
	if o.Difficulty != 0 { // Grading needs the ends in their places, and no loops.
		changes.FarthestEnds = false
		if err := c.change(Changes{FarthestEnds: o.FarthestEnds}); err != nil {
			return nil, err
		}
		if err := c.grade(o); err != nil {
			return nil, err
		}
	}
	if err := c.change(changes); err != nil {
		return nil, err
	}
	if o.StopAtGoal && !o.Unsolvable {
		if err := leaveNothingBehindGoal(m, o.Ends == nil && !isInSpace(o.Grid)); err != nil {
			return nil, err
		}
	}
	if o.Solid != nil {
		return withEnclosedAreas(m, o.Solid)
	}
	return m, nil
}

// uncarved returns a maze with its ends in place and all inner walls standing.
func (o Options) uncarved() (*blocks.Maze, error) {
	g, inside := o.Grid, o.Mask
	if o.Solid != nil {
		return uncarvedAroundSolid(g, o.Solid)
	}
	if !slices.Contains(inside, false) {
		return blocks.New(g, nil)
	}
	kinds := make([]blocks.Kind, len(inside))
	for b := range inside {
		if !inside[b] {
			kinds[b] = blocks.Absent
		}
	}
	m, err := blocks.New(g, kinds)
	if err != nil {
		return nil, err
	}
	if _, n := islands.Largest(g, inside); n > 1 {
		return nil, fmt.Errorf("the mask has %d separate islands; join them or keep one", n)
	}
	putEndsInCorners(m)
	return m, nil
}
