// Package cube works out a marble cube: a maze of tunnels on several levels, which prints
// in one piece with no support. scad/cube.scad has the same rules.
//
//	   /\     Ridge                  |  |    Top
//	  /  \                           |  |    SlotFrom
//	 /    \   Eaves                 /    \
//	|      |                       |      |
//	|______|  0                    |______|
//
//	A tunnel has a gable.          In the top level that is cut short, and leaves a slot.
package cube

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/object"
)

// The fixed sizes, in millimetres.
const (
	UsualBall  = 8.0
	Thinnest   = 1.2 // of any wall or floor
	LabelDepth = 0.6

	// steep is how far a gable rises for its reach, so that it leans by 39°.
	steep = 1.25
)

// The limits keep a cube to a few seconds, since it is held in memory.
const maxBlocks, maxSide = 27_000, 60

// SizesFor returns the sizes of a cube for a ball. A thickness of 0 is the usual one.
func SizesFor(ball, wall, floor float64) blocks.Sizes {
	ball = cmp.Or(ball, UsualBall)
	wall = cmp.Or(wall, 1.6)
	width := ball + max(1, 0.12*ball)
	return blocks.Sizes{Ball: ball, WallThickness: wall, FloorThickness: cmp.Or(floor, Thinnest), BlockWidth: width + wall, WallHeight: RidgeOver(width)}
}

// RidgeOver returns the height of a tunnel, which just holds a circle as wide as itself.
func RidgeOver(width float64) float64 { return width / 2 * (1 + math.Hypot(1, steep)) }

// A Layout is a cube worked out. Its lowest corner is at the origin.
type Layout struct {
	blocks.Sizes
	Grid  blocks.Grid
	Blind bool

	Width, Slot float64

	// These are heights above a level's floor.
	Eaves, Ridge, SlotFrom, Top float64
}

// New takes only the ball and the two thicknesses from the sizes.
func New(g blocks.Grid, s blocks.Sizes, blind bool) (*Layout, error) {
	s = SizesFor(s.Ball, s.WallThickness, s.FloorThickness)
	switch {
	case g.Len() > maxBlocks || max(g.LevelRows(), g.Cols, g.Levels) > maxSide:
		return nil, fmt.Errorf("a cube has at most 27,000 blocks, and 60 to a side; make this %v smaller", g)
	case !(s.Ball >= 2 && s.Ball <= 24):
		return nil, fmt.Errorf("a cube cannot be made for a ball of %v mm; give 2 to 24", s.Ball)
	case !(min(s.WallThickness, s.FloorThickness) >= Thinnest && max(s.WallThickness, s.FloorThickness) <= 20):
		return nil, fmt.Errorf("a cube cannot have walls of %v mm and floors of %v mm; make them 1.2 to 20", s.WallThickness, s.FloorThickness)
	}
	l := &Layout{Sizes: s, Grid: g, Blind: blind, Width: s.BlockWidth - s.WallThickness, Ridge: s.WallHeight}
	l.Eaves = l.Ridge - steep*l.Width/2
	l.Slot = 0.62 * s.Ball // A crossing is √2 times as wide, and must still hold the ball.
	l.SlotFrom = l.Ridge - steep*l.Slot/2
	l.Top = l.SlotFrom + Thinnest
	if blind {
		l.Top = l.Ridge + Thinnest
	}
	return l, nil
}

// LevelHeight returns the distance from one floor to the next.
func (l *Layout) LevelHeight() float64 { return l.Ridge + l.FloorThickness }

// Floor returns the height of a level's floor. The lowest has room for a label under it.
func (l *Layout) Floor(level int) float64 {
	return LabelDepth + l.FloorThickness + float64(level-1)*l.LevelHeight()
}

// Size returns that of the body, without the arrows on its sides.
func (l *Layout) Size() geom.XYZ {
	across := func(n int) float64 { return float64(n)*l.BlockWidth + l.WallThickness }
	return geom.XYZ{X: across(l.Grid.Cols), Y: across(l.Grid.LevelRows()), Z: l.Floor(l.Grid.Levels) + l.Top}
}

// Room returns the middle of the floor of block b.
func (l *Layout) Room(b int) geom.XYZ {
	middle := func(i int) float64 { return l.WallThickness/2 + (float64(i)+0.5)*l.BlockWidth }
	return geom.XYZ{X: middle(b % l.Grid.Cols), Y: middle(b / l.Grid.Cols % l.Grid.LevelRows()), Z: l.Floor(l.Grid.Level(b))}
}

// Centre returns the point in block b that is as far from its floor as from its walls and its roof.
func (l *Layout) Centre(b int) geom.XYZ { return l.Room(b).Add(geom.XYZ{Z: l.Width / 2}) }

// Window returns a pointed one, too narrow for the ball, over the middle of a floor's edge.
func (l *Layout) Window() geom.Polygon {
	half, sill, eaves := l.Ball/4, 0.12*l.Ball, 0.37*l.Ball
	return geom.Polygon{{X: -half, Y: sill}, {X: half, Y: sill}, {X: half, Y: eaves}, {Y: eaves + steep*half}, {X: -half, Y: eaves}}
}

// Engraving returns a label as it lies in the underside, mirrored so that it reads from below.
func (l *Layout) Engraving(label blocks.Lettering) (geom.Shape, error) {
	if label.Text == "" {
		return nil, nil
	}
	body := l.Size().XY()
	shape, err := letters.Fit(label, func(size geom.XY) float64 { return min(0.8*body.X/size.X, 0.6*body.Y/size.Y) })
	return shape.Map(func(p geom.XY) geom.XY { return geom.XY{X: body.X/2 - p.X, Y: body.Y/2 + p.Y} }).Reversed(), object.Refuse(err, "label")
}
