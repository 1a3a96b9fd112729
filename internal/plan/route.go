package plan

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
)

// Route returns the line from the entrance through the given blocks to the exit.
func (p *Plan) Route(path []int) []XY {
	var line []XY
	door := func(end blocks.Edge, b int) {
		if end.Block == b && end.Side != blocks.NoSide {
			line = append(line, p.Door(p.Grid.Point(b), end.Side))
		}
	}
	for i, b := range path {
		if i == 0 {
			door(p.Maze.Start(), b)
		}
		if at := p.Grid.Point(b); p.Grid.Shape == blocks.Circle && at.Y > 0 {
			line = p.alongRing(line, at, p.Grid.Point(path[max(i-1, 0)]), p.Grid.Point(path[min(i+1, len(path)-1)]))
		} else {
			line = append(line, p.Center(at))
		}
		if i == len(path)-1 {
			door(p.Maze.Goal(), b)
		}
	}
	return line
}

// alongRing appends the arc through a block, from its door to the one before to
// its door to the one after.
func (p *Plan) alongRing(line []XY, at, before, after blocks.Point) []XY {
	bearing := func(other blocks.Point) XY {
		way := p.Center(at).Sub(p.hub())
		if other.Y > at.Y {
			way = p.Center(other).Sub(p.hub())
		} else if other.Y == at.Y {
			way = way.Add(p.Center(other).Sub(p.hub()))
		}
		return way.Times(1 / way.Len())
	}
	from, to := bearing(before), bearing(after)
	steps := max(1, math.Ceil(20*to.Sub(from).Len()))
	for k := range int(steps) + 1 {
		way := from.Toward(to, float64(k)/steps)
		line = append(line, p.hub().Add(way.Times((float64(at.Y)+0.5)*p.BlockWidth/way.Len())))
	}
	return line
}
