package flat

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
)

// thinnestWall is two lines of a common nozzle, in mm.
const thinnestWall = 0.8

// Additions are what another kind adds to a flat maze.
type Additions interface {
	// Room returns how much wider and deeper they make a maze of that width, at most.
	Room(mazeWidth float64) geom.XY
	// Adjust changes the sizes to suit them, or says why it cannot.
	Adjust(plan.Layout) (plan.Layout, error)
}

// ErrNoRoom is wrapped by the error for a maze that a larger bed would take.
var ErrNoRoom = errors.New("nothing fits")

var pictureOptions = []string{"word", "inlay", "mask", "shape"}

// Settle works out the grid and the sizes. The additions may be nil.
func Settle(r object.Request, additions Additions) (object.Design, error) {
	if r.Lettering.Side != "" {
		return object.Design{}, object.Refuse(errors.New("--side-label is for a box, and this is not one; use --label"), "side-label")
	}
	if r.Word != nil {
		r.Picture = r.Word.Picture
	}
	b := &bed{Request: r, additions: additions}
	shape, err := b.settleShape()
	if err != nil {
		return object.Design{}, err
	}
	if r.MaxBlocks > 0 && shape.Grid.Len() > r.MaxBlocks {
		return object.Design{}, object.Refuse(object.TooLarge(r.MaxBlocks), object.SideOptions...)
	}
	if err := b.checkLetters(shape.Grid); err != nil {
		return object.Design{}, object.Refuse(err, pictureOptions...)
	}
	d := object.Design{Spec: r.Spec, Inside: shape.Inside}
	d.Grid, d.Outline, d.Ends = shape.Grid, b.Outline, b.ends
	if r.Inlay != nil {
		d.Solid = r.Inlay.Lay(d.Grid)
	}
	if hasSizes := r.Base != (blocks.Sizes{}); !hasSizes {
		return d, nil
	}

	l, err := b.stretch(b.on(d.Grid))
	if err != nil {
		return d, object.Refuse(err, "fit")
	}
	if additions != nil {
		if l, err = additions.Adjust(l); err != nil {
			return d, err
		}
	}
	d.Sizes = l.Sizes
	d.StopsAtGoal = l.Ball > 0
	return d, object.Refuse(l.Validate(), "block-width", "wall-thickness", "ball", "fit", "wall-height")
}

// settleShape works out the grid, and which of its blocks a picture leaves.
func (b *bed) settleShape() (mask.Mask, error) {
	switch {
	case b.Maze != nil:
		g := b.Maze.Grid()
		b.cover(g, func(block int) bool { return b.Maze.Kind(block) != blocks.Absent })
		return mask.Mask{Grid: g}, nil
	case b.Shape != nil && (b.Grid.Rows > 0 || b.Grid.Cols > 0):
		return b.bend(b.Grid)
	case b.Shape != nil && b.Bed == geom.XY{}:
		return b.bend(blocks.Grid{Shape: b.Grid.Shape, Cols: b.colsForBall()})
	case b.Shape != nil:
		return b.fillWithShape()
	case b.Inlay != nil && !b.bedCountsBlocks():
		g := b.Inlay.UsualGrid(b.Grid.Shape)
		g.Rows, g.Cols = cmp.Or(b.Grid.Rows, g.Rows), cmp.Or(b.Grid.Cols, g.Cols)
		return mask.Mask{Grid: g}, object.Refuse(g.Validate(), object.SideOptions...)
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
func (b *bed) bedCountsBlocks() bool {
	return b.Bed != geom.XY{} && (b.Sizes.Ball > 0 || b.Sizes.BlockWidth > 0)
}

// checkLetters refuses a grid on which a word or an inlay cannot be read, and names one on which it can.
func (b *bed) checkLetters(g blocks.Grid) error {
	var text word.Lettering
	switch {
	case b.Word != nil:
		text = b.Word
	case b.Inlay != nil:
		text = b.Inlay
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
	case b.bedCountsBlocks() && b.Grid.Rows == 0 && b.Grid.Cols == 0:
		size := (&bed{Request: b.Request, additions: b.additions}).size(b.on(usual))
		mend = fmt.Sprintf("give --fit %.0fx%.0f, or use smaller blocks or fewer letters", math.Ceil(size.X), math.Ceil(size.Y))
	case g.Shape == blocks.Circle:
		mend = fmt.Sprintf("give --rings %d", usual.Rows)
	}
	return fmt.Errorf("in a %v maze %s; %s", g, problem, mend)
}

// on returns the sizes on a grid, leaving the bed aside.
func (b *bed) on(g blocks.Grid) plan.Layout {
	l := plan.Layout{Grid: g, Sizes: b.Base, Outline: b.Outline}
	l.WallThickness = cmp.Or(b.Sizes.WallThickness, l.WallThickness)
	if ball := b.Sizes.Ball; ball > 0 {
		l.Ball = ball
		l.BlockWidth = l.WidthForBall()
		l.WallHeight = heightForBall(ball)
		l.FloorThickness = InLayers(max(2, ball/12))
	}
	l.BlockWidth = cmp.Or(b.Sizes.BlockWidth, l.BlockWidth)
	l.WallHeight = cmp.Or(b.Sizes.WallHeight, l.WallHeight)
	l.FloorThickness = cmp.Or(b.Sizes.FloorThickness, l.FloorThickness)
	if b.NoFloor {
		l.FloorThickness = 0
	}
	if l.Outline != nil {
		l = b.withBlocks(l, l.BlockWidth)
	}
	return l
}

// heightForBall is well above its middle, so that it stays in when tilted. scad/live.scad has these rules too.
func heightForBall(ball float64) float64 { return InLayers(0.75 * ball) }

// InLayers rounds a height up to whole layers of 0.2 mm.
func InLayers(mm float64) float64 { return math.Ceil(mm*5-1e-9) / 5 }
