package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

type square struct{ columns }

func (square) center(l *Layout, p blocks.Point) geom.XY {
	return geom.XY{X: float64(p.X) - 0.5, Y: float64(p.Y) - 0.5}.Times(l.BlockWidth)
}

func (square) locate(l *Layout, at geom.XY) blocks.Point {
	return blocks.Point{X: floor(at.X/l.BlockWidth) + 1, Y: floor(at.Y/l.BlockWidth) + 1}
}

// squareCorners holds each side's two ends, as steps in lines from the room's
// lower left corner.
var squareCorners = [blocks.MaxSides][2]blocks.Point{
	blocks.Right: {{X: 1}, {X: 1, Y: 1}}, blocks.Up: {{X: 1, Y: 1}, {Y: 1}},
	blocks.Left: {{Y: 1}, {}}, blocks.Down: {{}, {X: 1}},
}

func (square) facePoint(l *Layout, p blocks.Point, s blocks.Side, k, _ int) geom.XY {
	corner := squareCorners[s][k]
	return geom.XY{X: l.Line(2*p.X - 1 + corner.X), Y: l.Line(2*p.Y - 1 + corner.Y)}
}

func (square) extent(l *Layout) geom.XY {
	return geom.XY{X: float64(l.Grid.Cols)*l.BlockWidth + l.WallThickness, Y: float64(l.Grid.Rows)*l.BlockWidth + l.WallThickness}
}

// Line returns the i-th coordinate, along either axis of a square grid, at
// which a wall can have a face. Walls lie from an even line to the next, and
// rooms from an odd one.
func (l *Layout) Line(i int) float64 {
	// The conversions forbid a fused multiply-add, which would round differently.
	return float64(float64(i>>1)*l.BlockWidth) + float64((float64(i&1)-0.5)*l.WallThickness)
}
