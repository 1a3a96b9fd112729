package draw

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"codeberg.org/go-pdf/fpdf"
	"github.com/disintegration/imaging"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Figure is a picture that stands at an end of a maze, such as a mouse or its cheese.
// A PDF holds it once, however many pages show it.
type Figure struct{ pixels *image.NRGBA }

// NewFigure lays a picture on white, since printers take no transparency. It trims the blank
// edges, and scales a large one down.
func NewFigure(img image.Image) (*Figure, error) {
	const mostPixels = 720 // along a side, which is 300 to the inch at 6 cm
	whole := imaging.Fit(img, 3*mostPixels, 3*mostPixels, imaging.Box)
	flat := imaging.New(whole.Rect.Dx(), whole.Rect.Dy(), color.White)
	draw.Draw(flat, flat.Rect, whole, image.Point{}, draw.Over)
	var inked image.Rectangle
	for y := range flat.Rect.Dy() {
		for x := range flat.Rect.Dx() {
			if c := flat.NRGBAAt(x, y); min(c.R, c.G, c.B) < 245 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if inked.Empty() {
		return nil, errors.New("the picture is all white or clear, and would not show on paper; give a darker one")
	}
	return &Figure{imaging.Fit(flat.SubImage(inked), mostPixels, mostPixels, imaging.Lanczos)}, nil
}

// within returns its size when its longer side is so long.
func (f *Figure) within(side float64) geom.XY {
	size := geom.XY{X: float64(f.pixels.Rect.Dx()), Y: float64(f.pixels.Rect.Dy())}
	return size.Times(side / max(size.X, size.Y))
}

// An embedded figure has a name in the file, and may have gained white columns on its right.
type embedded struct {
	name     string
	widening float64
}

func (d *document) embed(f *Figure) embedded {
	if e, ok := d.figures[f]; ok {
		return e
	}
	size := f.pixels.Rect
	for other, e := range d.figures {
		if other.pixels.Rect == size && bytes.Equal(other.pixels.Pix, f.pixels.Pix) {
			return e
		}
	}
	// fpdf writes images in the order of their widths, and those of one width in an order that changes from run to run.
	padded := size
	for d.imageWidths[padded.Dx()] {
		padded.Max.X++
	}
	d.imageWidths[padded.Dx()] = true

	var img draw.Image = image.NewRGBA(padded)
	if d.sheet.BlackInk {
		img = image.NewGray(padded)
	}
	draw.Draw(img, padded, image.White, image.Point{}, draw.Src)
	draw.Draw(img, size, f.pixels, image.Point{}, draw.Over)
	var file bytes.Buffer
	d.SetError(png.Encode(&file, img))
	e := embedded{fmt.Sprint("figure", len(d.figures)), float64(padded.Dx()) / float64(size.Dx())}
	d.RegisterImageOptionsReader(e.name, fpdf.ImageOptions{ImageType: "png"}, &file)
	d.figures[f] = e
	return e
}

func (d *document) drawFigure(f *Figure, box geom.Rect) {
	e := d.embed(f)
	d.ClipRect(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, false)
	d.ImageOptions(e.name, box.Min.X, box.Min.Y, box.Size().X*e.widening, box.Size().Y, false, fpdf.ImageOptions{}, 0, "")
	d.ClipEnd()
}
