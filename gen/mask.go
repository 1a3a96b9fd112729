package gen

import (
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/mask"
)

// A Mask is the shape of a picture, laid on a grid.
type Mask struct {
	Grid    blocks.Grid
	Inside  []bool // for Options.Mask: one piece, with bridges between the islands
	Islands int    // how many the picture has at this size
}

// ReadMask lays a PNG, JPEG or GIF picture of up to 50 million pixels on a grid
// with columns. A block is inside if most of the pixels under it are dark, or belong
// to a light shape with a dark or a clear ground all round. Islands are joined, and specks left out.
// If g.Rows or g.Cols is 0, it follows from the picture's proportions.
func ReadMask(r io.Reader, g blocks.Grid) (Mask, error) {
	picture, err := mask.Read(r)
	if err != nil {
		return Mask{}, err
	}
	picture.By, _ = picture.LikelyRule() // In doubt it is the dark pixels, as the comment above says.
	laid, err := picture.Lay(g)
	return Mask(laid), err
}
