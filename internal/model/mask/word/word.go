// Package word draws a line of text as a picture for a mask. It is apart from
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

// Picture returns a picture of a line of text, with no margin.
func Picture(l blocks.Lettering) (*mask.Picture, error) {
	glyphs, err := letters.Clusters(l)
	if err != nil {
		return nil, err
	}
	var line geom.Shape
	for i, glyph := range glyphs {
		shift := geom.XY{X: float64(i * spacing)}
		line = append(line, glyph.Map(shift.Add)...)
	}
	return mask.OfWord(fill(line)), nil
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

// Unclear returns the letters of a word that will not be readable on so many rows. The bridge
// to a dot is a block wide, so a narrow dot looks like more of its stem.
func Unclear(l blocks.Lettering, rows int) []string {
	const narrowestDot = 2
	glyphs, err := letters.Clusters(l)
	if err != nil {
		return nil // Picture reports it.
	}
	var line geom.Shape
	for _, glyph := range glyphs {
		line = append(line, glyph.Shape...)
	}
	return unclearLetters(glyphs, line.Bounds().Size().Y/float64(rows), narrowestDot)
}
