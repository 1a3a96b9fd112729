package mazetest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Figure says which points of the square from (0, 0) to (1, 1) are dark. It has y up.
type Figure func(geom.XY) bool

// Picture draws the figure in black on white. With one sample along a pixel's side, its edge has no greys.
func (f Figure) Picture(pixels, samples int) *image.Gray {
	img, fine := image.NewGray(image.Rect(0, 0, pixels, pixels)), float64(pixels*samples)
	for y := range pixels {
		for x := range pixels {
			light := 0
			for i := range samples * samples {
				if !f(geom.XY{X: (float64(x*samples+i%samples) + 0.5) / fine, Y: 1 - (float64(y*samples+i/samples)+0.5)/fine}) {
					light++
				}
			}
			img.SetGray(x, y, color.Gray{Y: uint8(255 * light / (samples * samples))})
		}
	}
	return img
}

// PNG returns the file of a picture with soft edges.
func (f Figure) PNG(pixels int) []byte {
	var file bytes.Buffer
	png.Encode(&file, f.Picture(pixels, 3)) // A buffer takes every write.
	return file.Bytes()
}

// With adds another figure.
func (f Figure) With(other Figure) Figure { return func(p geom.XY) bool { return f(p) || other(p) } }

// Without cuts another figure out.
func (f Figure) Without(other Figure) Figure {
	return func(p geom.XY) bool { return f(p) && !other(p) }
}

// Disc takes the centre and the radius.
func Disc(x, y, radius float64) Figure { return Bar(x, y, x, y, 2*radius) }

// Bar is a line with round ends.
func Bar(x0, y0, x1, y1, width float64) Figure {
	line := geom.Segment{A: geom.XY{X: x0, Y: y0}, B: geom.XY{X: x1, Y: y1}}
	return func(p geom.XY) bool { return line.Distance(p) < width/2 }
}

// Figures are hard to fit a maze into, each in its own way.
var Figures = map[string]Figure{
	"ring":   Disc(0.5, 0.5, 0.45).Without(Disc(0.5, 0.5, 0.2)),
	"holes":  Disc(0.5, 0.5, 0.45).Without(Disc(0.35, 0.65, 0.08)).Without(Disc(0.65, 0.65, 0.03)).Without(Bar(0.3, 0.3, 0.7, 0.33, 0.04)),
	"tails":  Disc(0.36, 0.45, 0.3).With(Bar(0.5, 0.5, 0.95, 0.85, 0.025)).With(Bar(0.5, 0.3, 0.93, 0.12, 0.07)),
	"neck":   Disc(0.25, 0.3, 0.22).With(Disc(0.75, 0.7, 0.22)).With(Bar(0.25, 0.3, 0.75, 0.7, 0.02)),
	"pieces": Disc(0.28, 0.3, 0.25).With(Disc(0.78, 0.35, 0.18)).With(Bar(0.3, 0.8, 0.8, 0.8, 0.26)),
}

// RandomFigure returns a body with some of each: limbs of any width, loose pieces and holes.
func RandomFigure(seed uint64) Figure {
	random := rand.New(rand.NewPCG(seed, 0))
	between := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	around := func(least, most float64) geom.XY {
		return geom.Polar(between(least, most), between(0, 2*math.Pi)).Add(geom.XY{X: 0.5, Y: 0.5})
	}
	f := Disc(0.5, 0.5, between(0.25, 0.33))
	for range random.IntN(5) {
		from, to := around(0, 0.2), around(0.3, 0.42)
		f = f.With(Bar(from.X, from.Y, to.X, to.Y, between(0.01, 0.15)))
	}
	for range random.IntN(3) {
		at := around(0.4, 0.42)
		f = f.With(Disc(at.X, at.Y, between(0.03, 0.08)))
	}
	for range random.IntN(4) {
		at := around(0, 0.25)
		f = f.Without(Disc(at.X, at.Y, between(0.01, 0.08)))
	}
	return f
}
