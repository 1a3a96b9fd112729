package gen

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

// Options describe a maze to carve. Only Grid is required.
type Options struct {
	Grid      blocks.Grid
	Seed      uint32
	Algorithm Algorithm

	// Mask, unless nil, says for each block of the grid whether it is part of
	// the maze. Those blocks must form one island.
	Mask []bool

	// MinMoves makes Carve try maze after maze until a solution is this long.
	MinMoves int

	Changes

	// MaxMoves, unless 0, makes it try until a solution is no longer than this.
	MaxMoves int

	// Ends, unless nil, moves the start and the goal before the Changes are made.
	Ends Ends

	// Difficulty, unless 0, moves walls until the maze has that grade, before the Changes are made.
	Difficulty Difficulty

	// Solid, unless nil, says for each block whether it is filled with wall. The maze winds
	// round those blocks, and any area that they enclose is left empty.
	Solid []bool

	// StopAtGoal suits the maze to a ball, which cannot cross its goal. If blocks lie behind
	// the goal, one wall is moved for each part of them. Any other maze stays as it is.
	StopAtGoal bool

	// Context, unless nil, stops the carving soon after it ends. Its error is then returned.
	Context context.Context
}

// A Difficulty is a grade, which goes by how far a simple solver walks, against the backtracker's mazes of that size.
type Difficulty uint8

// The grades.
const (
	Easy   = Difficulty(difficulty.Easy)
	Medium = Difficulty(difficulty.Medium)
	Hard   = Difficulty(difficulty.Hard)
)

func (o Options) limitsMoves() bool { return o.MinMoves != 0 || o.MaxMoves != 0 }

func (o Options) validate() error {
	if err := o.Grid.Validate(); err != nil {
		return err
	}
	shape, size := o.Grid.Shape, o.Grid.Len()
	onlyLoops := o.Mask == nil && o.Ends == nil && o.Changes == Changes{Loops: o.Loops}
	needsRectangle := func(but string) error {
		return fmt.Errorf("%v needs a full rectangle of square blocks, %s; pick another algorithm", o.Algorithm, but)
	}
	switch {
	case int(o.Algorithm) >= len(algorithms):
		return fmt.Errorf("%v is not an algorithm; use one from Algorithms", o.Algorithm)

	case o.Mask != nil && shape == blocks.Circle:
		return errors.New("a mask does not fit a circle grid; use a grid with rows and columns")
	case shape == blocks.Tube && !onlyLoops:
		return errors.New("a tube takes loops, but no mask, rooms, cut or other ends; leave those out")
	case isInSpace(o.Grid) && (o.Mask != nil || o.Solid != nil || o.Ends != nil || o.Rooms > 0 || o.FarthestEnds):
		return errInSpace
	case o.Mask != nil && len(o.Mask) != size:
		return fmt.Errorf("the mask has %d blocks and the grid %d; make them equal", len(o.Mask), size)
	case o.Solid != nil && (len(o.Solid) != size || o.Mask != nil || shape == blocks.Tube):
		return errors.New("solid blocks are for a flat grid with no mask; give an entry for each of its blocks")

	case o.Algorithm.NeedsRectangle() && shape != blocks.Square:
		return needsRectangle(fmt.Sprintf("not a %v grid", shape))
	case o.Algorithm.NeedsRectangle() && slices.Contains(o.Mask, false):
		return needsRectangle("not a mask")
	case o.Algorithm.NeedsRectangle() && o.Solid != nil:
		return needsRectangle("with none that is solid")

	case o.Difficulty > Hard:
		return fmt.Errorf("%d is not a difficulty; use Easy, Medium or Hard", o.Difficulty)
	case o.Difficulty != 0 && size > difficulty.MaxBlocks:
		return fmt.Errorf("a maze with a difficulty has at most 250,000 blocks, and this has %d; use fewer", size)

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

// tries bounds the search for a long solution to a few seconds. It counts work
// and not time, so that giving up is reproducible too.
func (o Options) tries() int {
	const budget = 30_000_000
	return max(1, int(budget/o.costOfTry()))
}

// costOfTry estimates the work of carving and solving one maze. The unit is the
// work that the square backtracker does for one block.
func (o Options) costOfTry() float64 {
	const overhead = 20
	n := float64(o.Grid.Len())
	cost := (n + overhead) * algorithms[o.Algorithm].cost
	if o.Algorithm == Wilson || o.Algorithm == AldousBroder {
		// A random walk takes this long to wander from end to end.
		length := float64(max(o.Grid.Rows, o.Grid.Cols))
		if o.Grid.Shape == blocks.Surface { // Its rows need not lie in a line.
			length = min(length, 4*math.Sqrt(n))
		}
		cost += 2 * length * length
	}
	hasLoops := o.Loops > 0 || o.Rooms > 0
	if o.FarthestEnds || o.Ends != nil || hasLoops || o.Mask != nil {
		cost += 4 * n
	}
	if o.FarthestEnds && hasLoops {
		cost += 20 * n
	}
	if o.Difficulty != 0 {
		cost += 2000 * n
	}
	switch o.Grid.Shape {
	case blocks.Square: // Only this grid has fast paths.
		return cost
	case blocks.Circle: // Rings take long to look up.
		return 10 * cost
	}
	return 5 * cost
}
