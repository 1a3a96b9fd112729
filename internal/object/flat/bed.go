package flat

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"sort"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object"
)

// A bed fits a request to its Bed, by the number of blocks or else by their width.
type bed struct {
	object.Request
	additions Additions
	covered   blocks.Grid     // the part of the grid that a mask leaves, if there is one
	filled    bool            // the bed chose the rows or columns
	ends      *[2]blocks.Edge // of the shape, once it is laid
}

// cover notes the rows and columns that have blocks, since only those need the bed.
func (b *bed) cover(g blocks.Grid, inside func(block int) bool) {
	if b.Bed == (geom.XY{}) || g.Shape == blocks.Circle || b.Outline != nil {
		return
	}
	var box image.Rectangle
	for block := range g.Len() {
		if p := g.Point(block); inside(block) {
			box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	b.covered = blocks.Grid{Shape: g.Shape, Rows: box.Dy(), Cols: box.Dx()}
}

// spare returns the room that is left across the bed and along it.
func (b *bed) spare(l plan.Layout) geom.XY {
	const rounding = 1e-9
	return b.Bed.Sub(b.size(l)).Add(geom.XY{X: rounding, Y: rounding})
}

// size returns the room that a maze takes with its extras.
func (b *bed) size(l plan.Layout) geom.XY {
	l.Grid = cmp.Or(b.covered, l.Grid)
	size := l.Extent()
	if b.additions == nil {
		return size
	}
	width := size.X
	if l.Grid.Shape != blocks.Circle && l.Grid.Cols == 0 { // They are still to be chosen.
		width = b.Bed.X
	}
	return size.Add(b.additions.Room(width))
}

func (b *bed) fits(l plan.Layout) bool { return min(b.spare(l).X, b.spare(l).Y) >= 0 }

// fill gives a grid as many rows and columns as fit, where it has 0.
func (b *bed) fill(g blocks.Grid) (blocks.Grid, error) {
	if b.Bed == (geom.XY{}) {
		return g, object.Refuse(g.Validate(), object.SideOptions...)
	}
	var chosen *int // the last count that the bed decided
	most := func(side *int, limit int, fits func(plan.Layout) bool) {
		if *side == 0 {
			b.filled, chosen = true, side
			*side = max(1, sort.Search(limit, func(n int) bool { *side = n + 1; return !fits(b.on(g)) }))
		}
	}
	if g.Shape != blocks.Circle {
		most(&g.Rows, blocks.MaxBlocks, func(l plan.Layout) bool { return b.spare(l).Y >= 0 })
		most(&g.Cols, blocks.MaxBlocks, func(l plan.Layout) bool { return b.spare(l).X >= 0 })
	} else {
		most(&g.Rows, 10_000, b.fits)
	}
	if chosen != nil && (g.Len() == 1 || *chosen == 1 && g.Validate() != nil) { // too few for a maze
		*chosen = 2
	}
	return g, object.Refuse(g.Validate(), object.SideOptions...)
}

func (b *bed) lay(g blocks.Grid) (mask.Mask, error) {
	if b.MaxBlocks > 0 && b.Picture.GridFor(g).Len() > 10*b.MaxBlocks { // Its shape may fill only a part.
		return mask.Mask{}, object.Refuse(object.TooLarge(b.MaxBlocks), object.SideOptions...)
	}
	m, err := b.Picture.Lay(g)
	if err != nil && b.Word != nil && m.Grid.Len() > 0 { // Its strokes fell between the blocks.
		err = cmp.Or(b.checkLetters(m.Grid), err)
	}
	if err != nil {
		return m, object.Refuse(err, pictureOptions...)
	}
	b.cover(m.Grid, func(block int) bool { return m.Inside[block] })
	return m, nil
}

// fillWithPicture lays the picture on the most columns at which its shape,
// without the light margins round it, fits.
func (b *bed) fillWithPicture() (mask.Mask, error) {
	const fine = 200 // columns, to see what share of the picture the shape takes
	room, err := b.fill(b.Grid)
	if err == nil {
		_, err = b.lay(blocks.Grid{Shape: room.Shape, Cols: fine})
	}
	if err != nil {
		return mask.Mask{}, err
	}
	scale := min(float64(room.Cols+1)/float64(b.covered.Cols), float64(room.Rows+1)/float64(b.covered.Rows))
	for cols := int(scale*fine) + 1; ; cols -= 1 + cols/fine {
		m, err := b.lay(blocks.Grid{Shape: room.Shape, Cols: cols})
		if err != nil || cols == 1 || b.covered.Rows <= room.Rows && b.covered.Cols <= room.Cols {
			return m, err
		}
	}
}

// bend lays the shape on a grid, and keeps its outline and its ends.
func (b *bed) bend(g blocks.Grid) (mask.Mask, error) {
	if b.MaxBlocks > 0 && b.Shape.GridFor(g).Len() > b.MaxBlocks {
		return mask.Mask{}, object.Refuse(object.TooLarge(b.MaxBlocks), object.SideOptions...)
	}
	laid, err := b.Shape.Lay(g)
	if err != nil {
		return mask.Mask{}, object.Refuse(err, "shape")
	}
	b.Outline, b.ends = laid.Outline, &[2]blocks.Edge{laid.Start, laid.Goal}
	return mask.Mask{Grid: laid.Grid, Inside: laid.Inside}, nil
}

// colsForBall returns the usual columns of a shape, or fewer if its ball would make it too large for a common printer.
func (b *bed) colsForBall() int {
	const commonBed, fewest = 200, 8
	cols := shape.UsualCols
	for ; cols > fewest; cols-- {
		if size := b.size(b.on(b.Shape.GridFor(blocks.Grid{Shape: b.Grid.Shape, Cols: cols}))); max(size.X, size.Y) <= commonBed {
			break
		}
	}
	return cols
}

// fillWithShape lays the shape on the most columns at which it fits. Its blocks may then widen to fill the bed.
func (b *bed) fillWithShape() (mask.Mask, error) {
	room, err := b.fill(b.Grid)
	if err != nil {
		return mask.Mask{}, err
	}
	b.filled = false
	g := blocks.Grid{Shape: room.Shape}
	cols := min(room.Cols, b.Shape.GridFor(blocks.Grid{Shape: room.Shape, Rows: room.Rows + 1}).Cols)
	for g.Cols = cols; ; g.Cols-- {
		m, err := b.bend(g)
		if errors.Is(err, shape.ErrTooCoarse) {
			const message = "%w in blocks of %v mm on that bed; give a larger --fit, or a smaller --ball or --block-width"
			return m, object.Refuse(fmt.Errorf(message, shape.ErrTooCoarse, b.on(g).BlockWidth), "shape")
		}
		if err != nil || g.Cols == 1 || b.fits(b.on(m.Grid)) {
			return m, err
		}
	}
}

// stretch picks the block width if nothing else has, and checks the fit.
func (b *bed) stretch(l plan.Layout) (plan.Layout, error) {
	if b.Bed == (geom.XY{}) {
		return l, nil
	}
	if !b.filled && b.Sizes.BlockWidth == 0 {
		narrowest := b.narrowestBlock(l)
		tooWide := func(hundredths int) bool { return !b.fits(b.withBlocks(l, float64(hundredths+1)/100)) }
		l = b.withBlocks(l, max(float64(sort.Search(100*plan.MaxSize, tooWide))/100, narrowest))
	}
	if b.fits(l) {
		return l, nil
	}
	size, mend := b.size(l), "use fewer blocks or a larger bed"
	if b.filled && l.Ball > 0 {
		mend = "use a smaller ball or a larger bed"
	} else if b.filled {
		mend = "use a smaller --block-width or a larger bed"
	}
	return l, fmt.Errorf("%w a bed of %vx%v mm: a %v maze with blocks of %v mm needs %.0fx%.0f mm; %s",
		ErrNoRoom, b.Bed.X, b.Bed.Y, l.Grid, l.BlockWidth, math.Ceil(size.X), math.Ceil(size.Y), mend)
}

// mayThinWalls is false for a marble maze, whose corridors are wide enough for its ball.
func (b *bed) mayThinWalls(l plan.Layout) bool { return b.Sizes.WallThickness == 0 && l.Ball == 0 }

// withBlocks sets the block width, and keeps walls that were not given from getting wider than the corridors.
func (b *bed) withBlocks(l plan.Layout, width float64) plan.Layout {
	l.BlockWidth = width
	if b.mayThinWalls(l) {
		l.WallThickness = min(l.WallThickness, math.Floor(100*thickestShare(l)*width)/100)
	}
	return l
}

// thickestShare returns how much of a block's width its wall may take.
func thickestShare(l plan.Layout) float64 {
	if l.Outline != nil {
		return plan.ThickestBent(l.Grid.Shape)
	}
	return 0.5
}

func (b *bed) narrowestBlock(l plan.Layout) float64 {
	if b.mayThinWalls(l) {
		return math.Ceil(100*min(l.WallThickness, thinnestWall)/thickestShare(l)-1e-9) / 100
	}
	return l.WidthForBall()
}
