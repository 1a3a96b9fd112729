package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A triangle's block width is that of the circle inside it, which is also the
// distance between two centres. Its posts are hexagons.
type triangle struct{ columns }

// pointsDown is 1 or 0.
func pointsDown(p blocks.Point) int { return (p.X + p.Y) & 1 }

func (triangle) center(l *Layout, p blocks.Point) geom.XY {
	return geom.XY{X: float64(p.X) * sqrt3, Y: float64(3*p.Y - 2 + pointsDown(p))}.Times(l.BlockWidth / 2)
}

func (triangle) locate(l *Layout, at geom.XY) blocks.Point {
	p := blocks.Point{X: floor(2 * at.X / sqrt3 / l.BlockWidth), Y: floor(at.Y/1.5/l.BlockWidth) + 1}
	return l.nearer(at, p, blocks.Point{X: p.X + 1, Y: p.Y})
}

// triangleCorners holds which of the hexCorners each side starts from, on a
// triangle that points up and on one that points down.
var triangleCorners = [2][blocks.MaxSides]int{
	{blocks.Right: 0, blocks.Left: 2, blocks.Down: 4},
	{blocks.Right: 5, blocks.Up: 1, blocks.Left: 3},
}

func (t triangle) facePoint(l *Layout, p blocks.Point, s blocks.Side, k, _ int) geom.XY {
	corner := hexCorners[(triangleCorners[pointsDown(p)][s]+2*k)%blocks.MaxSides]
	return t.center(l, p).Add(corner.Times(sqrt3 * (l.BlockWidth - l.WallThickness)))
}

func (triangle) extent(l *Layout) geom.XY {
	w, t := l.BlockWidth, l.WallThickness
	return geom.XY{X: (float64(l.Grid.Cols+1)*w/2 + t) * sqrt3, Y: 1.5*float64(l.Grid.Rows)*w + 2*t}
}
