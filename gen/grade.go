package gen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

// ErrOutOfReach is wrapped by the error for a Difficulty that a maze is too small or too narrow to have.
var ErrOutOfReach = errors.New("out of reach")

// grade moves the walls of the perfect maze that was carved, until it has its difficulty.
func (c *carver) grade(o Options) error {
	if c.usualEffort == 0 {
		c.usualEffort = c.medianEffort(o)
	}
	job := difficulty.Job{Grade: difficulty.Grade(o.Difficulty), Usual: c.usualEffort, StartKeepsDoors: o.Grid.Shape == blocks.Tube}
	if !job.StartKeepsDoors {
		joinBehindGoal(c.maze, lowestFirst)
	}

	// Each try has another aim, and a small maze may need several. The later ones settle for less.
	least := difficulty.Effort
	switch {
	case o.Grid.Len() < 20: // One wrong turn would do for its effort.
		least = difficulty.Whole
	case o.Mask != nil || o.Solid != nil || !slices.Contains(blocks.Shapes(), o.Grid.Shape):
		least = difficulty.Near
	}
	tries := min(1+3000/o.Grid.Len(), 12)
	for try := range tries * int(1+difficulty.Whole-least) {
		reach := difficulty.Reshape(c.maze, job, c.rng, c.cancelled)
		if reach >= max(difficulty.Whole-difficulty.Reach((try+1)/tries), least) || c.contextEnded() {
			return c.err
		}
	}
	return fmt.Errorf("%v is %w for this %v maze; use a larger one", job.Grade, ErrOutOfReach, o.Grid)
}

// medianEffort samples the backtracker's mazes with the same blocks and ends. Its seeds are
// always the same, so a grade means one thing for each size.
func (c *carver) medianEffort(o Options) int {
	plain := Options{Grid: o.Grid, Mask: o.Mask, Solid: o.Solid, Ends: o.Ends, Changes: Changes{FarthestEnds: o.FarthestEnds}}
	if o.Mask == nil && o.Solid == nil && o.Ends == nil {
		plain.Grid = smallerLike(o.Grid)
	}
	efforts := make([]int, min(max(100_000/plain.Grid.Len(), 61), 301))
	for seed := range efforts {
		plain.Seed = uint32(seed)
		sampler := carver{ctx: c.ctx}
		if m, err := sampler.carve(plain); err == nil { // The same error ends the caller's own carving.
			efforts[seed] = difficulty.Of(m).Effort
		}
	}
	slices.Sort(efforts)
	return int(int64(efforts[len(efforts)/2]) * int64(o.Grid.Len()) / int64(plain.Grid.Len()))
}

// smallerLike returns a grid of the same proportions that is quick to sample. From about 15 blocks
// a side, the usual effort keeps in step with the number of blocks.
func smallerLike(g blocks.Grid) blocks.Grid {
	const enough = 15
	switch shorter := min(g.Rows, g.Cols); {
	case g.Shape == blocks.Circle:
		g.Rows = min(g.Rows, enough)
	case slices.Contains(blocks.Shapes(), g.Shape) && shorter > enough+1:
		// A side stays odd or even, which decides how the corners of triangles and hexagons lie.
		shrink := func(side int) int {
			smaller := side * enough / shorter
			return smaller - smaller%2 + side%2
		}
		g.Rows, g.Cols = shrink(g.Rows), shrink(g.Cols)
	}
	return g
}
