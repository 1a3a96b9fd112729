// Package gen carves mazes, and adds loops, rooms or a cut to them.
//
// The same Options give the same maze on every platform and in every release.
package gen

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/solve"
)

// Options describe a maze to carve. Only Grid is required.
type Options struct {
	Grid      blocks.Grid
	Seed      uint32
	Algorithm Algorithm

	// Mask, unless nil, says for each block of the grid whether it is part of
	// the maze. Those blocks must form one island. See ReadMask.
	Mask []bool

	// MinMoves makes Carve try maze after maze until a solution is this long.
	MinMoves int

	Changes

	// MaxMoves, unless 0, makes it try until a solution is no longer than this.
	MaxMoves int

	// Ends, unless nil, moves the start and the goal before the Changes are made.
	Ends Ends

	opened *[]blocks.Edge
}

// A TooShortError reports that no maze reached Options.MinMoves.
type TooShortError struct {
	Want, Best int // moves
	Tries      int
}

func (e *TooShortError) Error() string {
	return fmt.Sprintf("no solution of %d moves turned up in %d mazes; the best was %d, so ask for fewer or use a larger maze",
		e.Want, e.Tries, e.Best)
}

// ErrTooLong is wrapped by the error for when no maze kept to Options.MaxMoves.
var ErrTooLong = errors.New("no solution was short enough")

// CarveSteps is Carve that also returns the walls in the order that the algorithm
// opened them. The Changes come after those.
func CarveSteps(o Options) (*blocks.Maze, []blocks.Edge, error) {
	o.opened = new([]blocks.Edge)
	m, err := Carve(o)
	return m, *o.opened, err
}

// Carve returns a new maze. Without Changes it is perfect: there is exactly
// one route between any two blocks.
func Carve(o Options) (*blocks.Maze, error) {
	if err := o.validate(); err != nil {
		return nil, err
	}
	rng := random.New(o.Seed)
	carve := carveFlat
	if o.Grid.Shape == blocks.Tube && o.MinMoves == 0 && o.MaxMoves == 0 {
		carve = carveWindingTube
	} else if o.Grid.Shape == blocks.Tube {
		carve = carveTube
	}
	short, shortest := &TooShortError{Want: o.MinMoves}, math.MaxInt
	for range o.tries() {
		m, err := carve(o, &rng)
		if err != nil || o.MinMoves == 0 && o.MaxMoves == 0 {
			return m, err
		}
		moves, _ := solve.Moves(m)
		if o.MaxMoves > 0 && moves > o.MaxMoves {
			shortest = min(shortest, moves)
		} else if moves >= o.MinMoves {
			return m, nil
		}
		short.Tries++
		short.Best = max(short.Best, moves)
	}
	if shortest < math.MaxInt {
		return nil, fmt.Errorf("%w in %d mazes; the nearest had %d moves, so allow more or use a smaller maze", ErrTooLong, short.Tries, shortest)
	}
	return nil, short
}

func carveFlat(o Options, rng *random.Source) (*blocks.Maze, error) {
	m, err := uncarved(o.Grid, o.Mask)
	if err != nil {
		return nil, err
	}
	if o.opened != nil {
		*o.opened = nil
	}
	algorithms[o.Algorithm].carve(site{m, o.opened}, rng)
	if o.Grid.Shape == blocks.Triangle && o.Algorithm == Backtracker {
		endAtGoal(m)
	}
	if o.Ends != nil {
		err = o.Ends(m)
	}
	if err == nil {
		err = o.Changes.apply(m, rng)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// tries bounds the search for a long solution to a few seconds. It counts work
// and not time, so that giving up is reproducible too.
func (o Options) tries() int {
	const budget, overhead = 30_000_000, 20 // in blocks of the square backtracker
	n := float64(o.Grid.Len())
	cost := (n + overhead) * algorithms[o.Algorithm].cost
	if length := float64(max(o.Grid.Rows, o.Grid.Cols)); o.Algorithm == Wilson || o.Algorithm == AldousBroder {
		cost += 2 * length * length // to wander from end to end
	}
	if o.FarthestEnds || o.Ends != nil || o.Loops > 0 || o.Rooms > 0 || o.Mask != nil {
		cost += 4 * n
	}
	if o.FarthestEnds && (o.Loops > 0 || o.Rooms > 0) {
		cost += 20 * n
	}
	if !o.Grid.Shape.HasColumns() { // rings take long to look up
		cost *= 10
	} else if o.Grid.Shape != blocks.Square { // which alone has fast paths
		cost *= 5
	}
	return max(1, int(budget/cost))
}

func (o Options) validate() error {
	if err := o.Grid.Validate(); err != nil {
		return err
	}
	switch {
	case int(o.Algorithm) >= len(algorithms):
		return fmt.Errorf("%v is not an algorithm; use one from Algorithms", o.Algorithm)
	case o.Mask != nil && !o.Grid.Shape.HasColumns():
		return mask.ErrRings
	case o.Grid.Shape == blocks.Tube && (o.Mask != nil || o.Ends != nil || o.Changes != Changes{Loops: o.Loops}):
		return errors.New("a tube takes loops, but no mask, rooms, cut or other ends; leave those out")
	case o.Mask != nil && len(o.Mask) != o.Grid.Len():
		return fmt.Errorf("the mask has %d blocks and the grid %d; make them equal", len(o.Mask), o.Grid.Len())
	case o.Algorithm.NeedsRectangle() && o.Grid.Shape != blocks.Square:
		return fmt.Errorf("%v needs a full rectangle of square blocks, not a %v grid; pick another algorithm", o.Algorithm, o.Grid.Shape)
	case o.Algorithm.NeedsRectangle() && slices.Contains(o.Mask, false):
		return fmt.Errorf("%v needs a full rectangle of square blocks, not a mask; pick another algorithm", o.Algorithm)
	case o.MinMoves < 0:
		return fmt.Errorf("a solution cannot have %d moves; ask for 0 or more", o.MinMoves)
	case o.MaxMoves < 0 || o.MaxMoves > 0 && o.MaxMoves < o.MinMoves:
		return fmt.Errorf("a solution cannot have at least %d moves and at most %d; allow more", o.MinMoves, o.MaxMoves)
	case o.MaxMoves > 0 && o.Unsolvable:
		return errors.New("an unsolvable maze has no solution to keep short; ask for one or the other")
	case o.MinMoves > 0 && o.Unsolvable:
		return errors.New("an unsolvable maze has no solution to make long; ask for one or the other")
	}
	return o.Changes.validate()
}

// uncarved returns a maze with its ends in place and all inner walls standing.
func uncarved(g blocks.Grid, inside []bool) (*blocks.Maze, error) {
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
	if _, n := mask.LargestIsland(g, inside); n > 1 {
		return nil, fmt.Errorf("the mask has %d separate islands; join them or keep one", n)
	}
	putEndsInCorners(m)
	return m, nil
}
