package gen

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/solve"
)

// carveTube makes the maze of a box. Its start is a dead end with one door, to
// the side, so that the last move in shutting the lid is a turn. Its goal is the
// block of the top row that is most moves away.
func (c *carver) carveTube(o Options) (*blocks.Maze, error) {
	kinds := make([]blocks.Kind, o.Grid.Len())
	kinds[0] = blocks.Solid // to keep the algorithm out of the start
	withoutStart, err := blocks.New(o.Grid, kinds)
	if err != nil {
		return nil, err
	}
	c.maze = withoutStart
	algorithms[o.Algorithm].carve(c)
	if o.Difficulty == 0 {
		c.openDeadEnds(o.Loops)
	}
	if c.err != nil {
		return nil, c.err
	}

	m, err := withStartOpened(withoutStart)
	if err != nil {
		return nil, err
	}
	topRow := o.Grid.Len() - o.Grid.Cols
	moves := solve.Distances(m, 0)[topRow:]
	goal := topRow + slices.Index(moves, slices.Max(moves))
	m.SetEnds(m.Start(), blocks.Edge{Block: goal, Side: blocks.Up})
	if o.Difficulty == 0 {
		return m, nil
	}

	// Only a perfect maze can be graded, so its loops come last. None may lead into the start.
	c.maze = m
	if err := c.grade(o); err != nil {
		return nil, err
	}
	c.openDeadEnds(o.Loops)
	m.SetWall(0, blocks.Left, true)
	m.SetWall(0, blocks.Up, true)
	return m, c.err
}

// withStartOpened copies a tube whose first block is solid, and opens that block to the right.
func withStartOpened(from *blocks.Maze) (*blocks.Maze, error) {
	g := from.Grid()
	m, err := blocks.New(g, nil)
	if err != nil {
		return nil, err
	}
	for b := range g.Len() - g.Cols {
		m.SetWall(b, blocks.Up, from.Wall(b, blocks.Up))
	}
	for b := range g.Len() {
		m.SetWall(b, blocks.Right, from.Wall(b, blocks.Right))
	}
	m.SetWall(0, blocks.Right, false)
	return m, nil
}

// carveWindingTube tries for a route twice as long as the straight pull, and
// settles for the longest that turns up.
func (c *carver) carveWindingTube(o Options) (*blocks.Maze, error) {
	const maxTries = 300
	var best *blocks.Maze
	longest := 0
	for try := 0; try < maxTries && longest < 2*o.Grid.Rows; try++ {
		m, err := c.carveTube(o)
		if err != nil {
			return nil, err
		}
		if moves, _ := solve.Moves(m); moves > longest {
			best, longest = m, moves
		}
	}
	return best, nil
}

// carveNest makes the mazes of a nested box from the inside out, so that the core has the
// maze that it would have in a plain box.
func (c *carver) carveNest(o Options) (*blocks.Maze, error) {
	carveOne := c.carveWindingTube
	if o.limitsMoves() || o.Difficulty != 0 {
		carveOne = c.carveTube
	}
	mazes := make([]*blocks.Maze, o.Grid.Levels)
	o.Grid = nest.One(o.Grid)
	for i := range mazes {
		m, err := carveOne(o)
		if err != nil {
			return nil, err
		}
		mazes[i] = m
	}
	return nest.Stack(mazes), nil
}
