package gen

import (
	"github.com/mazegen/mazegen/blocks"
)

// backtracker walks from the start into random new blocks, and goes back the way
// it came when there are none.
func backtracker(c *carver) {
	if c.maze.Grid().Shape != blocks.Square || !c.maze.Full() {
		plainBacktracker(c)
		return
	}
	seed := *c.rng
	squareBacktracker(c)
	for c.err == nil && tooManyCorners(c.maze) {
		seed = seed.Scrambled()
		*c.rng = seed
		squareBacktracker(c)
	}
	if c.opened != nil {
		// Only the plain code notes its steps, so it carves the same maze again.
		*c.rng = seed
		plainBacktracker(c)
	}
}

// plainBacktracker works on any grid. internal/object/flat/scad/live.scad does the same.
func plainBacktracker(c *carver) {
	start := c.maze.Start().Block
	carved := c.newRegion(start)
	trail := []int32{int32(start)}
	for len(trail) > 0 && !c.cancelled() {
		here := int(trail[len(trail)-1])
		_, unvisited := carved.lookAround(here)
		if unvisited == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := carved.join(here, c.randomSide(unvisited))
		trail = append(trail, int32(next))
	}
}

// tooManyCorners reports whether a maze is to be carved again because its walls have many
// corners, as about one 20x20 maze in fifty has. The rule is part of what a seed means:
// stored live files carve with it, in internal/object/flat/scad/carve.scad.
func tooManyCorners(m *blocks.Maze) bool {
	g := m.Grid()
	if g.Rows < 20 || g.Cols < 20 || g.Len() >= 10_000 {
		return false
	}
	return 100*countWallCorners(m) > 147*g.Len()
}

// countWallCorners counts the corners in the outline of a square maze's walls,
// with its doors shut. It looks at the post to the upper right of each block:
//
//	        north
//	   west   +   east
//	(x, y)  south
func countWallCorners(m *blocks.Maze) int {
	g, walls := m.Grid(), m.Packed()
	isSet := func(x, y, offset int) bool {
		bit := 2*((y-1)*g.Cols+x-1) + offset
		return walls[bit/64]>>(bit%64)&1 != 0
	}
	wallAbove := func(x, y int) bool { return 1 <= x && x <= g.Cols && (y == 0 || isSet(x, y, 0)) }
	wallRightOf := func(x, y int) bool { return 1 <= y && y <= g.Rows && (x == 0 || isSet(x, y, 1)) }

	corners := 0
	for y := range g.Rows + 1 {
		for x := range g.Cols + 1 {
			west, east := wallAbove(x, y), wallAbove(x+1, y)
			south, north := wallRightOf(x, y), wallRightOf(x, y+1)
			if west != east || south != north { // an end, a bend or a tee
				corners += 2
			} else if west && south { // a crossing
				corners += 4
			}
		}
	}
	return corners
}
