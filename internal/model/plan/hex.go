package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

type hex struct{ columns }

func (hex) center(l *Layout, p blocks.Point) geom.XY {
	return geom.XY{X: (float64(p.X) - 0.5*float64(p.Y&1)) * l.BlockWidth, Y: (1.5*float64(p.Y) - 0.5) * l.BlockWidth / sqrt3}
}

// locate takes the nearest centre, in the row below or the row above.
func (hex) locate(l *Layout, at geom.XY) blocks.Point {
	inRow := func(y int) blocks.Point {
		return blocks.Point{X: floor(at.X/l.BlockWidth + 0.5 + 0.5*float64(y&1)), Y: y}
	}
	y := floor((at.Y*sqrt3/l.BlockWidth + 0.5) / 1.5)
	return l.nearer(at, inRow(y), inRow(y+1))
}

// hexCorners holds the first end of each side, for a room 1 wide.
var hexCorners = [blocks.MaxSides]geom.XY{
	{X: 0.5, Y: -0.5 / sqrt3}, {X: 0.5, Y: 0.5 / sqrt3}, {X: 0, Y: 1 / sqrt3}, {X: -0.5, Y: 0.5 / sqrt3}, {X: -0.5, Y: -0.5 / sqrt3}, {X: 0, Y: -1 / sqrt3},
}

func (h hex) facePoint(l *Layout, p blocks.Point, s blocks.Side, k, _ int) geom.XY {
	return h.center(l, p).Add(hexCorners[(int(s)+k)%blocks.MaxSides].Times(l.BlockWidth - l.WallThickness))
}

func (hex) extent(l *Layout) geom.XY {
	w := l.BlockWidth
	t := l.WallThickness
	rows := float64(l.Grid.Rows)
	cols := float64(l.Grid.Cols)
	return geom.XY{X: (cols+min(rows-1, 1)/2)*w + t, Y: ((1.5*rows+0.5)*w + t) / sqrt3}
}

func (hex) gaps(l *Layout) (door, narrowest float64) {
	door = (l.BlockWidth - l.WallThickness) / sqrt3
	return door, door
}

func (hex) footprint(g blocks.Grid, p blocks.Point) (from, to, of int) {
	shift := min(g.Rows-1, 1)
	from = 2*(p.X-1) + shift*(1-p.Y&1)
	return from, from + 2, 2*g.Cols + shift
}
