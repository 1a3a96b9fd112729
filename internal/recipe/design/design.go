// Package design works out a grid and sizes from what is wanted: a ball, a bed,
// the shape of a picture.
package design

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/toy"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// A Request is what is wanted. A given size beats one that follows from the ball
// or the bed, which beats the base.
type Request struct {
	Grid    blocks.Grid   // with 0 rows or columns where the bed or the picture is to decide
	Maze    *blocks.Maze  // unless nil, gives the grid
	Picture *mask.Picture // unless nil, gives the shape
	Bed     geom.XY       // to fit on, unless zero

	Base    blocks.Sizes // zero for a format that has no sizes
	Given   blocks.Sizes // 0 where not given
	NoFloor bool

	Extras   blocks.Extras
	Labelled bool

	Box, BaseBox blocks.Box // as given, with 0 where not; and as a file has it
}

// A Design is a request worked out.
type Design struct {
	mask.Mask // Inside is nil without a picture
	Sizes     blocks.Sizes
	Box       blocks.Box // instead
}

// Settle returns the design, or why there is none and what would work.
func (r Request) Settle() (d Design, err error) {
	if r.Box != (blocks.Box{}) || r.BaseBox != (blocks.Box{}) {
		return r.settleBox()
	}
	b := &bed{Request: r}
	if r.Picture != nil && r.Picture.IsWord() && r.Grid.Rows == 0 && r.Grid.Cols == 0 && (r.Bed == geom.XY{} || r.Given.Ball+r.Given.BlockWidth == 0) {
		r.Grid.Rows = wordRows
	}
	switch {
	case r.Maze != nil:
		d.Grid = r.Maze.Grid()
		b.cover(d.Grid, func(block int) bool { return r.Maze.Kind(block) != blocks.Absent })
	case r.Picture == nil:
		d.Grid, err = b.fill(r.Grid)
	case r.Grid.Rows > 0 || r.Grid.Cols > 0:
		d.Mask, err = b.lay(r.Grid)
	default:
		d.Mask, err = b.fillWithPicture()
	}
	if err != nil || r.Base == (blocks.Sizes{}) {
		return d, err
	}
	l, err := b.stretch(r.on(d.Grid))
	if l = r.suit(l); err == nil && r.isToy() {
		err = toy.Validate(l, r.Extras)
	}
	d.Sizes = l.Sizes
	return d, cmp.Or(err, l.Validate())
}

// wordRows makes the strokes of a letter two or three blocks wide.
const wordRows = 14

func (r Request) isToy() bool { return r.Extras != blocks.Extras{} || r.Labelled }

func inLayers(mm float64) float64 { return math.Ceil(mm*5-1e-9) / 5 }

// suit raises the walls and the floor for the extras, unless they were given.
func (r Request) suit(l plan.Layout) plan.Layout {
	if need := toy.Suit(l.Sizes, r.Extras).WallHeight; r.Given.WallHeight == 0 && need > l.WallHeight {
		l.WallHeight = inLayers(need)
	}
	if need := toy.Suit(l.Sizes, r.Extras).FloorThickness; r.Given.FloorThickness == 0 && !r.NoFloor && need > l.FloorThickness {
		l.FloorThickness = inLayers(need)
	}
	return l
}

func (r Request) settleBox() (d Design, err error) {
	base := cmp.Or(r.BaseBox, blocks.DefaultBox(0, 0))
	d.Box = blocks.Box{
		Diameter: cmp.Or(r.Box.Diameter, base.Diameter), Depth: cmp.Or(r.Box.Depth, base.Depth),
		Nubs: cmp.Or(r.Box.Nubs, base.Nubs), Clearance: cmp.Or(r.Box.Clearance, base.Clearance), Part: r.Box.Part,
	}
	if base.Part == blocks.TestRings {
		d.Box.Part = cmp.Or(r.Box.Part, base.Part)
	}
	if d.Box.Diameter == 0 {
		return d, errors.New("--nubs, --clearance and --part are for a box; add --box, such as --box 30x50")
	}
	if r.Maze != nil {
		d.Grid = r.Maze.Grid()
	}
	l, err := tube.New(d.Box, d.Grid)
	if err == nil {
		d.Grid = l.Grid
	}
	return d, err
}

// on returns the sizes on a grid, leaving the bed aside.
func (r Request) on(g blocks.Grid) plan.Layout {
	l := plan.Layout{Grid: g, Sizes: r.Base}
	l.WallThickness = cmp.Or(r.Given.WallThickness, l.WallThickness)
	if ball := r.Given.Ball; ball > 0 {
		l.Ball = ball
		l.BlockWidth = l.WidthForBall()
		l.WallHeight = inLayers(0.75 * ball) // well above its middle, so that it stays in when tilted
		l.FloorThickness = inLayers(max(2, ball/12))
	}
	l.BlockWidth, l.WallHeight = cmp.Or(r.Given.BlockWidth, l.BlockWidth), cmp.Or(r.Given.WallHeight, l.WallHeight)
	if l.FloorThickness = cmp.Or(r.Given.FloorThickness, l.FloorThickness); r.NoFloor {
		l.FloorThickness = 0
	}
	return l
}

// Warnings points out what may spoil a print.
func (d Design) Warnings() (all []string) {
	s := d.Sizes
	if s.WallThickness > 0 && s.WallThickness < 0.8 {
		all = append(all, fmt.Sprintf("walls of %v mm are under 0.8 mm, two lines of a common nozzle, and may not print; 1.2 to 1.6 mm is usual", s.WallThickness))
	}
	if s.FloorThickness > 0 && s.FloorThickness < 0.8 {
		all = append(all, fmt.Sprintf("a floor of %v mm is under 0.8 mm, and may tear or curl; 1.6 to 2 mm is usual", s.FloorThickness))
	}
	if corridor := s.BlockWidth - s.WallThickness; corridor < s.WallThickness {
		all = append(all, fmt.Sprintf("corridors of %.4g mm are narrower than the walls of %v mm, and hard to follow; make the blocks wider or the walls thinner", corridor, s.WallThickness))
	}
	if s.Ball > 0 && s.WallHeight <= s.Ball/2 {
		all = append(all, fmt.Sprintf("walls %v mm high do not reach the middle of a %v mm ball, which may hop them; make them higher", s.WallHeight, s.Ball))
	}
	return all
}
