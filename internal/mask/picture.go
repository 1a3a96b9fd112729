package mask

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/disintegration/imaging"
)

// maxPixels admits a photo from most cameras.
const maxPixels = 50_000_000

// A Picture is an image the way up that a viewer shows it.
type Picture struct {
	image image.Image
	size  image.Point // of which a GIF's first frame may cover only a part
	By    Rule

	word bool // its islands are joined, not dropped
}

// Read decodes a PNG, JPEG or GIF, unless its header shows it to be too large.
func Read(r io.Reader) (*Picture, error) {
	var head bytes.Buffer
	size, format, err := image.DecodeConfig(io.TeeReader(r, &head))
	switch {
	case errors.Is(err, image.ErrFormat), format != "" && !slices.Contains([]string{"png", "jpeg", "gif"}, format):
		return nil, errors.New("this is not a PNG, JPEG or GIF picture; save it as one")
	case err != nil:
		return nil, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	case size.Width < 1 || size.Height < 1 || size.Width > maxPixels/size.Height:
		return nil, fmt.Errorf("the picture is %dx%d pixels, and a mask may have 1 to 50,000,000; scale it", size.Width, size.Height)
	}
	p := &Picture{size: image.Pt(size.Width, size.Height)}
	if p.image, err = imaging.Decode(io.MultiReader(&head, r), imaging.AutoOrientation(true)); err != nil {
		return nil, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	}
	if format == "jpeg" { // which may have been turned
		p.size = p.image.Bounds().Size()
	}
	return p, nil
}
