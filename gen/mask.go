package gen

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that a mask may have
	_ "image/jpeg"
	_ "image/png"
	"io"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/sets"
)

// maxMaskPixels admits a photo from most cameras.
const maxMaskPixels = 50_000_000

// A Mask is the shape of a picture, laid on a grid.
type Mask struct {
	Grid    blocks.Grid
	Inside  []bool // for Options.Mask: the blocks of the largest island
	Islands int    // how many the picture has at this size
}

// ReadMask lays a PNG, JPEG or GIF picture of up to 50 million pixels on a
// square or hex grid. A block is inside if most of the pixels under it are
// dark; transparent counts as light. If g.Rows or g.Cols is 0, it follows from
// the picture's proportions.
func ReadMask(r io.Reader, g blocks.Grid) (Mask, error) {
	if g.Shape == blocks.Circle {
		return Mask{}, errors.New("a mask does not fit a circle grid; use a square or hex grid")
	}
	pic, err := readPicture(r)
	if err != nil {
		return Mask{}, err
	}
	rowsPerCol := float64(pic.height) / float64(pic.width)
	if g.Shape == blocks.Hex {
		rowsPerCol /= math.Sqrt(3) / 2
	}
	round := func(n float64) int { return int(min(max(math.Round(n), 1), blocks.MaxBlocks+1)) }
	if g.Rows == 0 {
		g.Rows = round(float64(g.Cols) * rowsPerCol)
	} else if g.Cols == 0 {
		g.Cols = round(float64(g.Rows) / rowsPerCol)
	}
	if err := g.Validate(); err != nil {
		return Mask{}, err
	}

	dark := make([]bool, g.Len())
	for b := range dark {
		dark[b] = pic.mostlyDark(pixelsUnder(g, g.Point(b), pic.width, pic.height))
	}
	inside, islands := largestIsland(g, dark)
	if islands == 0 {
		return Mask{}, fmt.Errorf("the mask is empty: no block of the %v grid lies on dark pixels; draw the shape dark on light, or use more columns", g)
	}
	return Mask{Grid: g, Inside: inside, Islands: islands}, nil
}

// pixelsUnder returns the part of a picture, at least one pixel, that p covers.
func pixelsUnder(g blocks.Grid, p blocks.Point, width, height int) image.Rectangle {
	left, across := 2*(p.X-1), 2*g.Cols // in half blocks
	if g.Shape == blocks.Hex && g.Rows > 1 {
		left, across = left+1-p.Y&1, across+1
	}
	span := func(from, to, of, pixels int) (int, int) {
		scale := func(n int) int { return int(int64(n) * int64(pixels) / int64(of)) }
		if (to-from)*pixels < of {
			middle := int(int64(from+to) * int64(pixels) / int64(2*of))
			return middle, middle + 1
		}
		return scale(from), scale(to)
	}
	x0, x1 := span(left, left+2, across, width)
	y0, y1 := span(g.Rows-p.Y, g.Rows-p.Y+1, g.Rows, height)
	return image.Rect(x0, y0, x1, y1)
}

// largestIsland returns the largest group of blocks that are inside and joined
// by their sides, and the number of such groups.
func largestIsland(g blocks.Grid, inside []bool) (largest []bool, islands int) {
	joined := sets.New(len(inside))
	for b := range inside {
		if !inside[b] {
			continue
		}
		islands++
		p := g.Point(b)
		for s := range g.Sides(p).All() {
			if q, _ := g.Across(p, s); g.Contains(q) && inside[g.Index(q)] && joined.Join(b, g.Index(q)) {
				islands--
			}
		}
	}
	winner := -1
	for b := range inside {
		if inside[b] && (winner < 0 || joined.Size(b) > joined.Size(winner)) {
			winner = joined.Find(b)
		}
	}
	largest = make([]bool, len(inside))
	for b := range inside {
		largest[b] = joined.Find(b) == winner
	}
	return largest, islands
}

// A picture is an image the way up that a viewer shows it.
type picture struct {
	image         image.Image
	turn          orientation
	width, height int
}

func readPicture(r io.Reader) (picture, error) {
	var head bytes.Buffer
	size, format, err := image.DecodeConfig(io.TeeReader(r, &head))
	switch {
	case errors.Is(err, image.ErrFormat):
		return picture{}, errors.New("this is not a PNG, JPEG or GIF picture; save it as one")
	case err != nil:
		return picture{}, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	case size.Width < 1 || size.Height < 1 || size.Width > maxMaskPixels/size.Height:
		return picture{}, fmt.Errorf("the picture is %dx%d pixels, and a mask may have 1 to 50,000,000; scale it", size.Width, size.Height)
	}
	pic := picture{width: size.Width, height: size.Height}
	if format == "jpeg" {
		pic.turn = jpegOrientation(head.Bytes())
	}
	if pic.turn.transposed {
		pic.width, pic.height = pic.height, pic.width
	}
	if pic.image, _, err = image.Decode(io.MultiReader(&head, r)); err != nil {
		return picture{}, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	}
	return pic, nil
}

func (p picture) mostlyDark(area image.Rectangle) bool {
	dark := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			// A GIF's first frame may cover only a part of the picture.
			if at := p.turn.stored(x, y, p.width, p.height); at.In(p.image.Bounds()) {
				r, g, b, a := p.image.At(at.X, at.Y).RGBA()
				if onWhite := (299*r+587*g+114*b)/1000 + 0xffff - a; onWhite < 0x8000 {
					dark++
				}
			}
		}
	}
	return 2*dark >= area.Dx()*area.Dy()
}
