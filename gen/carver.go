package gen

import (
	"context"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// A carver is what an algorithm works with: a maze, random numbers and a context.
//
// An algorithm asks cancelled at every step, and simply returns if it is. The
// caller then finds the reason in err.
type carver struct {
	usualEffort int // of mazes like this one; 0 until a grade needs it

	maze   *blocks.Maze
	rng    *random.Source
	opened *[]blocks.Edge // unless nil, collects each wall that is opened

	ctx       context.Context
	stepsLeft int   // until the context is looked at again
	err       error // the context's, once it has been seen
}

// stepsPerLook makes the cost of looking at the context too small to measure.
const stepsPerLook = 4096

// cancelled counts one step of work, and reports whether to stop.
func (c *carver) cancelled() bool {
	c.stepsLeft--
	return c.stepsLeft < 0 && c.contextEnded()
}

// contextEnded looks at the context at once, and notes its error.
func (c *carver) contextEnded() bool {
	c.err = c.ctx.Err()
	if c.err != nil {
		c.stepsLeft = 0
		return true
	}
	c.stepsLeft = stepsPerLook
	return false
}

// open removes the wall on side s of block b.
func (c *carver) open(b int, s blocks.Side) {
	c.maze.SetWall(b, s, false)
	if c.opened != nil {
		*c.opened = append(*c.opened, blocks.Edge{Block: b, Side: s})
	}
}

// randomBlock never picks one that is solid or absent.
func (c *carver) randomBlock() int {
	for {
		b := c.rng.Intn(c.maze.Grid().Len())
		if c.maze.Kind(b) == blocks.Open {
			return b
		}
	}
}

// dieFaces is a multiple of every count of sides, so a roll of this die picks
// fairly among them, and can be made before the count is known.
const dieFaces = 60

// randomSide returns a random side of a set that is not empty.
func (c *carver) randomSide(set blocks.Sides) blocks.Side {
	return sideForRoll(set, c.rng.Intn(dieFaces))
}

// sideForRoll returns the side that a roll of the die picks from a set.
func sideForRoll(set blocks.Sides, roll int) blocks.Side {
	for range roll % set.Len() {
		set &= set - 1 // drops the lowest side
	}
	return set.From(0)
}

// A region is the part of a maze that has been carved so far.
type region struct {
	carver *carver
	has    []bool
	beyond blocks.Neighbors // of the block that was last looked around
}

func (c *carver) newRegion(first int) *region {
	r := &region{carver: c, has: make([]bool, c.maze.Grid().Len())}
	r.has[first] = true
	return r
}

// lookAround returns the sides of b that lead to blocks in the region, and those
// that lead to blocks outside it.
func (r *region) lookAround(b int) (in, out blocks.Sides) {
	all := r.carver.maze.Neighbors(b, &r.beyond)
	for s := range all.All() {
		if r.has[r.beyond[s]] {
			in |= 1 << s
		}
	}
	return in, all &^ in
}

// join opens side s of b, which must be the block that was last looked around.
// It takes both blocks into the region, and returns the one beyond.
func (r *region) join(b int, s blocks.Side) int {
	next := r.beyond[s]
	r.carver.open(b, s)
	r.has[b] = true
	r.has[next] = true
	return next
}
