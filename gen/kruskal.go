package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// kruskal takes the walls in random order, and removes each one that divides
// two blocks with no route between them yet. It works on any grid.
func kruskal(c *carver) {
	walls := innerWalls(c)
	shuffle(c, walls)

	joined := sets.New(c.maze.Grid().Len())
	var beyond blocks.Neighbors
	for _, wall := range walls {
		if c.cancelled() {
			return
		}
		b, s := wall.unpack()
		c.maze.Neighbors(b, &beyond)
		if joined.Join(b, beyond[s]) {
			c.open(b, s)
		}
	}
}

// A packedEdge is a blocks.Edge in a quarter of the memory.
type packedEdge int32

func packEdge(b int, s blocks.Side) packedEdge { return packedEdge(b<<3) | packedEdge(s) }

func (e packedEdge) unpack() (int, blocks.Side) { return int(e >> 3), blocks.Side(e & 7) }

// innerWalls lists once each wall that has an open block on both sides.
func innerWalls(c *carver) []packedEdge {
	n := c.maze.Grid().Len()
	walls := make([]packedEdge, 0, 2*n)
	var beyond blocks.Neighbors
	for b := 0; b < n && !c.cancelled(); b++ {
		if c.maze.Kind(b) != blocks.Open {
			continue
		}
		for s := range c.maze.Neighbors(b, &beyond).All() {
			if beyond[s] > b {
				walls = append(walls, packEdge(b, s))
			}
		}
	}
	return walls
}

// shuffle puts items in a random order. That takes seconds for the walls of a
// large maze, so it too can be cancelled.
func shuffle[T any](c *carver, items []T) {
	for i := len(items) - 1; i > 0 && !c.cancelled(); i-- {
		j := c.rng.Intn(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
