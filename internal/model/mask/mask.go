// Package mask finds the blocks that lie inside the shape of a picture.
package mask

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/islands"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Mask is the shape of a picture, laid on a grid.
type Mask struct {
	Grid    blocks.Grid
	Inside  []bool // one piece, with bridges between the picture's islands
	Islands int    // how many the picture has at this size, specks and all
}

// ErrEmpty is wrapped by the error for a grid that is too coarse for a shape, or a picture with none.
var ErrEmpty = errors.New("the mask is empty")

// ErrRings is the error for a grid that has no columns to scale a picture to.
var ErrRings = errors.New("a mask does not fit a circle grid; use a grid with rows and columns")

// Lay scales the picture to a grid. If g.Rows or g.Cols is 0, it follows from
// the picture's proportions.
func (p *Picture) Lay(g blocks.Grid) (Mask, error) {
	if g.Shape == blocks.Circle {
		return Mask{}, ErrRings
	}
	if !slices.Contains(blocks.Shapes(), g.Shape) {
		return Mask{}, fmt.Errorf("a mask does not fit the %v grid; use one that lies flat", g.Shape)
	}
	g = p.GridFor(g)
	if err := g.Validate(); err != nil {
		return Mask{}, err
	}

	l := &plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 1}}
	inside, isInside := make([]bool, g.Len()), p.inside(p.By)
	for b := range inside {
		inside[b] = p.share(pixelsUnder(l, g.Point(b), p.size.X, p.size.Y), 1, isInside) >= 0.5
	}
	found := islands.Find(g, inside)
	if !p.word { // The dot of an i is no speck.
		removeSpecks(found, inside)
	}
	if found.Count == 0 {
		return Mask{Grid: g}, fmt.Errorf("%w: no block of the %v grid lies on its shape; use more columns, or another part of the picture", ErrEmpty, g)
	}
	return Mask{Grid: g, Inside: inside, Islands: found.Count}, joinIslands(g, inside)
}

// GridFor fills in the rows or the columns of a flat grid from the picture's proportions.
func (p *Picture) GridFor(g blocks.Grid) blocks.Grid {
	l := &plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 1}}
	pitch := l.Center(blocks.Point{X: 3, Y: 3}).Sub(l.Center(blocks.Point{X: 1, Y: 1}))
	rowsPerCol := float64(p.size.Y) / float64(p.size.X) / (pitch.Y / pitch.X)
	round := func(n float64) int { return int(min(max(math.Round(n), 1), blocks.MaxBlocks+1)) }
	if g.Rows == 0 {
		g.Rows = round(float64(g.Cols) * rowsPerCol)
	} else if g.Cols == 0 {
		g.Cols = round(float64(g.Rows) / rowsPerCol)
	}
	return g
}

// pixelsUnder returns the part of a picture, at least one pixel, that p covers.
func pixelsUnder(l *plan.Layout, p blocks.Point, width, height int) image.Rectangle {
	left, right, across := l.Footprint(p)
	span := func(from, to, of, pixels int) (int, int) {
		scale := func(n int) int { return int(int64(n) * int64(pixels) / int64(of)) }
		if (to-from)*pixels < of {
			middle := int(int64(from+to) * int64(pixels) / int64(2*of))
			return middle, middle + 1
		}
		return scale(from), scale(to)
	}
	x0, x1 := span(left, right, across, width)
	y0, y1 := span(l.Grid.Rows-p.Y, l.Grid.Rows-p.Y+1, l.Grid.Rows, height)
	return image.Rect(x0, y0, x1, y1)
}
