package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// blocksPerPiece decides how rare the shafts are, since each piece gets about one.
const blocksPerPiece = 8

// carveCube carves each level as a flat maze and cuts it into a few pieces. Shafts then
// join all the pieces, so a route mostly runs level, and may have to climb.
func (c *carver) carveCube(algorithm Algorithm) {
	m, g := c.maze, c.maze.Grid()
	var cuts, shafts []blocks.Edge
	joined := sets.New(g.Len())
	perLevel := g.LevelRows() * g.Cols
	for first := 0; first < g.Len() && c.err == nil; first += perLevel {
		passages := c.carveLevel(algorithm, g, first)
		shuffle(c, passages)
		n := min(max(perLevel/blocksPerPiece, 1), len(passages))
		cuts = append(cuts, passages[:n]...)
		for _, e := range passages[n:] {
			openUnlessJoined(m, e, &joined)
		}
	}
	for b := range g.Len() - perLevel {
		shafts = append(shafts, blocks.Edge{Block: b, Side: blocks.Above})
	}
	shuffle(c, shafts)
	// Pieces that lie exactly over each other cannot all be joined by shafts, so a cut may be undone.
	for _, e := range append(shafts, cuts...) {
		openUnlessJoined(m, e, &joined)
	}
	c.maze = m
}

// carveLevel returns the passages of a flat maze, for the level that begins at a block.
func (c *carver) carveLevel(algorithm Algorithm, g blocks.Grid, first int) (passages []blocks.Edge) {
	c.maze, _ = blocks.New(blocks.Grid{Rows: g.LevelRows(), Cols: g.Cols}, nil) // The cube is valid.
	algorithms[algorithm].carve(c)
	var to blocks.Neighbors
	for b := range c.maze.Grid().Len() {
		for side := range (c.maze.Passages(b, &to) & (1<<blocks.Up | 1<<blocks.Right)).All() {
			passages = append(passages, blocks.Edge{Block: first + b, Side: side})
		}
	}
	return passages
}

func openUnlessJoined(m *blocks.Maze, e blocks.Edge, joined *sets.Sets) {
	var to blocks.Neighbors
	m.Neighbors(e.Block, &to)
	if joined.Join(e.Block, to[e.Side]) {
		m.SetWall(e.Block, e.Side, false)
	}
}

// levelIfAny leaves out the floor and the roof of a cube's block, unless they are all there is.
func levelIfAny(g blocks.Grid, sides blocks.Sides) blocks.Sides {
	if level := sides &^ (1<<blocks.Above | 1<<blocks.Below); g.Shape == blocks.Cube && level != 0 {
		return level
	}
	return sides
}
