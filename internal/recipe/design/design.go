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
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// A Request is what is wanted. A given size beats one that follows from the ball
// or the bed, which beats the base.
type Request struct {
	Grid    blocks.Grid   // with 0 rows or columns where the bed or the picture is to decide; a cube has the rows of one level
	Maze    *blocks.Maze  // unless nil, gives the grid
	Picture *mask.Picture // unless nil, gives the shape
	Word    *word.Word    // unless nil, gives the shape
	Inlay   *word.Inlay   // unless nil, is set into the maze
	Bed     geom.XY       // to fit on, unless zero

	Base    blocks.Sizes // zero for a format that has no sizes
	Given   blocks.Sizes // 0 where not given
	NoFloor bool

	MaxBlocks int // Unless it is 0, a larger maze is refused.

	Extras   blocks.Extras
	Labelled bool

	IsUsualKeyring bool // Neither its blocks nor their width are given.

	Box     blocks.Box // This is as given, with 0 for what is left open.
	BaseBox blocks.Box // This is the box of a file, whose sizes fill those in.
}

// A Design is a request worked out.
type Design struct {
	Kind      object.Kind
	mask.Mask        // Its Inside is nil without a picture.
	Solid     []bool // These are the blocks of an inlay.
	Sizes     blocks.Sizes
	Extras    blocks.Extras // These are as asked, with those that follow from them.
	Box       blocks.Box    // Box is set instead of Sizes for a puzzle box.
}

// An Error says which part of a request cannot be met, so that the caller can name an option.
type Error struct {
	Topic Topic
	Err   error
}

func (e Error) Error() string { return e.Err.Error() }
func (e Error) Unwrap() error { return e.Err }

// ErrTooLargeHere is wrapped by the error of TooLarge.
var ErrTooLargeHere = errors.New("this is too large to make here")

// TooLarge returns the error for a request past a caller's own limit.
func TooLarge(maxBlocks int) error {
	return fmt.Errorf("%w, where a maze has at most %d blocks and a series %d; use fewer, or run the command", ErrTooLargeHere, maxBlocks, 10*maxBlocks)
}

// A Topic is a part of a request.
type Topic int

// The topics.
const (
	AboutGrid Topic = iota
	AboutPicture
	AboutBed
	AboutSizes
	AboutExtras
	AboutBox
	AboutCube
)

// wrap returns nil for nil.
func (t Topic) wrap(err error) error {
	if err == nil {
		return nil
	}
	return Error{t, err}
}

func (r Request) shape() blocks.Shape {
	if r.Maze != nil {
		return r.Maze.Grid().Shape
	}
	return r.Grid.Shape
}

func (r Request) kind() object.Kind {
	return object.KindOf(r.shape(), cmp.Or(r.Box, r.BaseBox), r.Extras, r.Labelled)
}

// Settle returns the design, or why there is none and what would work.
func (r Request) Settle() (Design, error) {
	if r.kind() == object.Box {
		return r.settleBox()
	}
	if r.kind() == object.Cube {
		return r.settleCube()
	}
	asked := r.Extras
	r.Extras = r.allExtras()
	if r.Word != nil {
		r.Picture = r.Word.Picture
	}
	settle := r.settleFlat
	if r.IsUsualKeyring {
		settle = r.settleKeyring
	}
	d, err := settle()
	if fault, ok := errors.AsType[Error](err); ok && fault.Topic == AboutExtras && r.Extras != asked && !r.NoFloor {
		err = fmt.Errorf("%w, or let the ball out with --finish hole", err)
	}
	return d, err
}

// allExtras adds what keeps the ball in a keyring or under a cover, unless a finish is given.
func (r Request) allExtras() blocks.Extras {
	e := r.Extras
	hasBall := cmp.Or(r.Given.Ball, r.Base.Ball) > 0
	switch {
	case e.Finish != "":
	case e.Cover > 0:
		e.Finish = blocks.Cup
	case e.Keyring && hasBall && r.shape() == blocks.Square:
		e.Captive = true
	}
	return e
}

func (r Request) settleFlat() (Design, error) {
	b := &bed{Request: r}
	shape, err := b.settleShape()
	d := Design{Kind: r.kind(), Mask: shape, Extras: r.Extras}
	if err == nil && r.MaxBlocks > 0 && d.Grid.Len() > r.MaxBlocks {
		return d, AboutGrid.wrap(TooLarge(r.MaxBlocks))
	}
	if err == nil {
		err = AboutPicture.wrap(r.checkLetters(d.Grid))
	}
	if err == nil && r.Inlay != nil {
		d.Solid = r.Inlay.Lay(d.Grid)
	}
	if err != nil || r.Base == (blocks.Sizes{}) {
		return d, err
	}
	l, err := b.stretch(r.on(d.Grid))
	if err != nil {
		return d, AboutBed.wrap(err)
	}
	l = r.raiseForExtras(l)
	d.Sizes = l.Sizes
	if d.Kind == object.Toy {
		if err := toy.Validate(l, r.Extras); err != nil {
			return d, AboutExtras.wrap(err)
		}
	}
	return d, AboutSizes.wrap(l.Validate())
}

// settleShape works out the grid, and which of its blocks a picture leaves.
func (b *bed) settleShape() (mask.Mask, error) {
	switch {
	case b.Maze != nil:
		g := b.Maze.Grid()
		b.cover(g, func(block int) bool { return b.Maze.Kind(block) != blocks.Absent })
		return mask.Mask{Grid: g}, nil
	case b.Inlay != nil && !b.bedCountsBlocks():
		g := b.Inlay.UsualGrid(b.Grid.Shape)
		g.Rows, g.Cols = cmp.Or(b.Grid.Rows, g.Rows), cmp.Or(b.Grid.Cols, g.Cols)
		return mask.Mask{Grid: g}, AboutGrid.wrap(g.Validate())
	case b.Picture == nil:
		g, err := b.fill(b.Grid)
		return mask.Mask{Grid: g}, err
	case b.Grid.Rows > 0 || b.Grid.Cols > 0:
		return b.lay(b.Grid)
	case b.Word != nil && !b.bedCountsBlocks():
		return b.lay(b.Word.UsualGrid(b.Grid.Shape))
	default:
		return b.fillWithPicture()
	}
}

// bedCountsBlocks reports whether there is a bed, and a width for the blocks that fill it.
func (r Request) bedCountsBlocks() bool {
	return r.Bed != geom.XY{} && (r.Given.Ball > 0 || r.Given.BlockWidth > 0)
}

// checkLetters refuses a grid on which a word or an inlay cannot be read, and names one on which it can.
func (r Request) checkLetters(g blocks.Grid) error {
	var text word.Lettering
	switch {
	case r.Word != nil:
		text = r.Word
	case r.Inlay != nil:
		text = r.Inlay
	default:
		return nil
	}
	problem := text.Problem(g)
	if problem == "" {
		return nil
	}
	usual := text.UsualGrid(g.Shape)
	mend := fmt.Sprintf("give --rows %d --cols %d", usual.Rows, usual.Cols)
	switch {
	case text.Problem(usual) != "":
		return fmt.Errorf("%s at any usual size; use capitals, or a bolder --font", problem)
	case r.bedCountsBlocks() && r.Grid.Rows == 0 && r.Grid.Cols == 0:
		size := (&bed{Request: r}).size(r.on(usual))
		mend = fmt.Sprintf("give --fit %.0fx%.0f, or use smaller blocks or fewer letters", math.Ceil(size.X), math.Ceil(size.Y))
	case g.Shape == blocks.Circle:
		mend = fmt.Sprintf("give --rings %d", usual.Rows)
	}
	return fmt.Errorf("in a %v maze %s; %s", g, problem, mend)
}

// inLayers rounds a height up to whole layers of 0.2 mm.
func inLayers(mm float64) float64 { return math.Ceil(mm*5-1e-9) / 5 }

// raiseForExtras raises the walls and the floor for the extras, unless they were given.
func (r Request) raiseForExtras(l plan.Layout) plan.Layout {
	height := toy.Raised(l.Sizes, r.Extras).WallHeight
	if r.Given.WallHeight == 0 && height > l.WallHeight {
		l.WallHeight = inLayers(height)
	}
	floor := toy.Raised(l.Sizes, r.Extras).FloorThickness // This depends on the height.
	if r.Given.FloorThickness == 0 && !r.NoFloor && floor > l.FloorThickness {
		l.FloorThickness = inLayers(floor)
	}
	return l
}

func (r Request) settleBox() (d Design, err error) {
	d.Kind = object.Box
	d.Extras = r.Extras
	base := cmp.Or(r.BaseBox, blocks.DefaultBox(0, 0))
	d.Box = blocks.Box{
		Diameter: cmp.Or(r.Box.Diameter, base.Diameter), Depth: cmp.Or(r.Box.Depth, base.Depth),
		Nubs: cmp.Or(r.Box.Nubs, base.Nubs), Clearance: cmp.Or(r.Box.Clearance, base.Clearance), Part: r.Box.Part,
		Nest: cmp.Or(r.Box.Nest, base.Nest), Wall: cmp.Or(r.Given.WallThickness, base.Wall),
	}
	if base.Part == blocks.TestRings {
		d.Box.Part = cmp.Or(r.Box.Part, base.Part)
	}
	if tube.Mazes(d.Box) == 1 {
		d.Box.Nest = 0
	}
	if d.Box.Diameter == 0 {
		return d, AboutBox.wrap(errors.New("--nest, --nubs, --clearance and --part are for a box; add --box, such as --box 30x50"))
	}
	if r.Maze != nil {
		d.Grid = r.Maze.Grid()
	}
	l, err := tube.New(d.Box, d.Grid)
	if err != nil {
		return d, AboutBox.wrap(err)
	}
	d.Grid = l.Grid
	return d, nil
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
	l.BlockWidth = cmp.Or(r.Given.BlockWidth, l.BlockWidth)
	l.WallHeight = cmp.Or(r.Given.WallHeight, l.WallHeight)
	l.FloorThickness = cmp.Or(r.Given.FloorThickness, l.FloorThickness)
	if r.NoFloor {
		l.FloorThickness = 0
	}
	return l
}

// thinnestWall is two lines of a common nozzle, in mm.
const thinnestWall = 0.8

// Warnings points out the given sizes that may spoil a print.
func (d Design) Warnings() (all []string) {
	s := d.Sizes
	if s.WallThickness > 0 && s.WallThickness < thinnestWall {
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
