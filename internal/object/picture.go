package object

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Picture is a maze laid flat, as every format draws it. It is in millimetres, and y points up.
type Picture struct {
	*plan.Plan           // has the walls and the two ends
	Frame      geom.Rect // round the walls and the text

	Lines  [][]geom.XY // of the route, which breaks where the maze was cut open
	Arrows geom.Shape  // where a passage leads out of the plane

	Text     []TextLine
	FontSize float64
}

// A TextLine has the left end of its baseline.
type TextLine struct {
	Text string
	At   geom.XY
}

// NewPicture lays out a flat maze, and takes only the widths from the given sizes.
func NewPicture(m *blocks.Maze, given blocks.Sizes) (*Picture, error) {
	sizes := blocks.DefaultSizes()
	if given != (blocks.Sizes{}) {
		sizes.BlockWidth = given.BlockWidth
		sizes.WallThickness = given.WallThickness
	}
	p, err := plan.New(m, sizes)
	if err != nil {
		return nil, err
	}
	return &Picture{Plan: p, Frame: p.Bounds()}, nil
}

// Corridor returns the width of a room.
func (p *Picture) Corridor() float64 { return p.BlockWidth - p.WallThickness }

// CenterOf takes a block of the flat maze.
func (p *Picture) CenterOf(block int) geom.XY { return p.Center(p.Grid.Point(block)) }

// FromTopLeft returns where a point is on a page, whose y points down.
func (p *Picture) FromTopLeft(at geom.XY) geom.XY {
	return geom.XY{X: at.X - p.Frame.Min.X, Y: p.Frame.Max.Y - at.Y}
}
