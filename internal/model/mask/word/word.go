// Package word turns a line of text into the shape of a maze, or sets it into one. It is apart from
// package mask so that gen need not link any fonts.
package word

import (
	"image"

	"golang.org/x/image/vector"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/model/mask"
)

const (
	height    = 200 // The picture is this many pixels high, unless the line is very long.
	maxAspect = 100 // It is never more than this many heights wide.
	spacing   = 7   // These hundredths of an em keep the letters from running together.
)

// Lettering is a Word or an Inlay.
type Lettering interface {
	// Problem says why the letters cannot be read on a grid, or returns "".
	Problem(blocks.Grid) string
	// UsualGrid returns a grid on which they can, unless the font is too fine for any.
	UsualGrid(blocks.Shape) blocks.Grid
}

// A Word is a line of letters to carve a maze in.
type Word struct {
	Picture *mask.Picture // with no margin
	glyphs  []letters.Glyph
	height  float64 // in the units of the glyphs
}

// New takes the letters from their font.
func New(l blocks.Lettering) (*Word, error) {
	glyphs, err := letters.Clusters(l)
	if err != nil {
		return nil, err
	}
	var line geom.Shape
	for i, glyph := range glyphs {
		shift := geom.XY{X: float64(i * spacing)}
		line = append(line, glyph.Map(shift.Add)...)
	}
	return &Word{mask.OfWord(fill(line)), glyphs, line.Bounds().Size().Y}, nil
}

// fill paints the inside of the outlines black, on a transparent ground.
func fill(line geom.Shape) image.Image {
	box := line.Bounds()
	scale := height / max(box.Size().Y, box.Size().X/maxAspect)
	size := image.Pt(int(box.Size().X*scale)+1, int(box.Size().Y*scale)+1)
	raster := vector.NewRasterizer(size.X, size.Y)
	for _, loop := range line {
		pen := raster.MoveTo
		for _, p := range loop {
			pen(float32((p.X-box.Min.X)*scale), float32((box.Max.Y-p.Y)*scale))
			pen = raster.LineTo
		}
		raster.ClosePath()
	}
	ink := image.NewNRGBA(image.Rectangle{Max: size})
	raster.Draw(ink, ink.Rect, image.Black, image.Point{})
	return ink
}

// UsualGrid has 14 rows, at which a stroke is two or three blocks wide, or as many more as
// dots and holes need.
func (w *Word) UsualGrid(shape blocks.Shape) blocks.Grid {
	const usualRows, mostRows = 14, 80
	for rows := usualRows; ; rows++ {
		g := w.Picture.GridFor(blocks.Grid{Shape: shape, Rows: rows})
		if rows == mostRows || w.Problem(g) == "" {
			return g
		}
	}
}

// Problem goes by the columns if they squeeze the letters.
func (w *Word) Problem(g blocks.Grid) string {
	const fewestRows = 9
	const narrowestDot = 2 // Its bridge is a block wide, so a narrower dot looks like more of its stem.
	rows := min(g.Rows, w.Picture.GridFor(blocks.Grid{Shape: g.Shape, Cols: g.Cols + 1}).Rows)
	if rows < fewestRows {
		return tooFewBlocks
	}
	return lostDetail(w.glyphs, w.height/float64(rows), narrowestDot)
}

const tooFewBlocks = "the letters have too few blocks to be read"
