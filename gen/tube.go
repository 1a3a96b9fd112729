package gen

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/solve"
)

// carveTube makes the maze of a box. Its start is a dead end with one door, to
// the side, so that the last move in shutting the lid is a turn. Its goal is the
// block of the top row that is most moves away.
func carveTube(o Options, rng *random.Source) (*blocks.Maze, error) {
	g := o.Grid
	kinds := make([]blocks.Kind, g.Len())
	kinds[0] = blocks.Solid
	rest, err := blocks.New(g, kinds)
	if err != nil {
		return nil, err
	}
	algorithms[o.Algorithm].carve(site{Maze: rest}, rng)
	openDeadEnds(rest, o.Loops, rng)

	m, _ := blocks.New(g, nil)
	for b := range g.Len() - g.Cols {
		m.SetWall(b, blocks.Up, rest.Wall(b, blocks.Up))
	}
	for b := range g.Len() {
		m.SetWall(b, blocks.Right, b > 0 && rest.Wall(b, blocks.Right))
	}
	top := solve.Distances(m, 0)[g.Len()-g.Cols:]
	m.SetEnds(m.Start(), blocks.Edge{Block: g.Len() - g.Cols + slices.Index(top, slices.Max(top)), Side: blocks.Up})
	return m, nil
}

// carveWindingTube tries for a route twice as long as the straight pull, and
// settles for the longest that turns up.
func carveWindingTube(o Options, rng *random.Source) (best *blocks.Maze, err error) {
	longest := 0
	for try := 0; try < 300 && longest < 2*o.Grid.Rows; try++ {
		m, err := carveTube(o, rng)
		if err != nil {
			return nil, err
		}
		if moves, _ := solve.Moves(m); moves > longest {
			best, longest = m, moves
		}
	}
	return best, nil
}
