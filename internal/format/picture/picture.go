// Package picture decodes a PNG, JPEG or GIF the way up that a viewer shows it.
package picture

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

// Read refuses a picture whose header shows it to be too large. It also returns
// the size, of which a GIF's first frame may cover only a part.
func Read(r io.Reader) (image.Image, image.Point, error) {
	var head bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(r, &head))
	size := image.Pt(config.Width, config.Height)
	switch {
	case errors.Is(err, image.ErrFormat), format != "" && !slices.Contains([]string{"png", "jpeg", "gif"}, format):
		return nil, size, errors.New("this is not a PNG, JPEG or GIF picture; save it as one")
	case err != nil:
		return nil, size, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	case size.X < 1 || size.Y < 1 || size.X > maxPixels/size.Y:
		return nil, size, fmt.Errorf("the picture is %dx%d pixels, and may have 1 to 50,000,000; scale it", size.X, size.Y)
	}
	img, err := imaging.Decode(io.MultiReader(&head, r), imaging.AutoOrientation(true))
	if err != nil {
		return nil, size, fmt.Errorf("the picture cannot be read (%w); save it again", err)
	}
	if format == "jpeg" { // which may have been turned
		size = img.Bounds().Size()
	}
	return img, size, nil
}
