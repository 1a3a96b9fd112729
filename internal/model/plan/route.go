package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// Route returns the line from the entrance through the given blocks to the exit.
func (p *Plan) Route(path []int) []geom.XY {
	var line []geom.XY
	door := func(end blocks.Edge, b int) {
		if end.Block == b && end.Side != blocks.NoSide && p.Ball == 0 {
			line = append(line, p.Door(p.Grid.Point(b), end.Side))
		}
	}
	for i, b := range path {
		if i == 0 {
			door(p.Maze.Start(), b)
		}
		line = p.geometry().through(&p.Layout, line, p.Grid.Point(path[max(i-1, 0)]), p.Grid.Point(b), p.Grid.Point(path[min(i+1, len(path)-1)]))
		if i == len(path)-1 {
			door(p.Maze.Goal(), b)
		}
	}
	return line
}
