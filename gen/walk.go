package gen

import (
	"github.com/mazegen/mazegen/blocks"
)

// The two random walks make every possible maze equally likely, on any grid.

// aldousBroder wanders at random, and opens the wall whenever it first enters
// a block.
func aldousBroder(c *carver) {
	unvisited := countBlocks(c.maze, blocks.Open) - 1
	here := c.randomBlock()
	carved := c.newRegion(here)
	for unvisited > 0 && !c.cancelled() {
		s := c.randomSide(c.maze.Neighbors(here, &carved.beyond))
		next := carved.beyond[s]
		if !carved.has[next] {
			carved.join(here, s)
			unvisited--
		}
		here = next
	}
}

// wilson wanders from each block until it meets the region, then carves that
// walk without its loops. Remembering only the last exit from each block is
// what erases them.
func wilson(c *carver) {
	carved := c.newRegion(c.randomBlock())
	exit := make([]blocks.Side, c.maze.Grid().Len())
	var beyond blocks.Neighbors
	for first := range exit {
		if c.maze.Kind(first) != blocks.Open {
			continue
		}
		for b := first; !carved.has[b]; b = beyond[exit[b]] {
			if c.cancelled() {
				return
			}
			exit[b] = c.randomSide(c.maze.Neighbors(b, &beyond))
		}
		for b := first; !carved.has[b]; b = beyond[exit[b]] {
			c.maze.Neighbors(b, &beyond)
			c.open(b, exit[b])
			carved.has[b] = true
		}
	}
}

// countBlocks returns how many of the maze's blocks are of a kind.
func countBlocks(m *blocks.Maze, kind blocks.Kind) int {
	count := 0
	for b := range m.Grid().Len() {
		if m.Kind(b) == kind {
			count++
		}
	}
	return count
}
