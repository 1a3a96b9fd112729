// Package picture decodes a PNG, JPEG, GIF or BMP the way up that a viewer shows it.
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

// formats are those that are read, whichever others a program has registered.
var formats = []string{"png", "jpeg", "gif", "bmp"}

// Read decodes a picture, unless its header shows it to be too large. It also
// returns the size, of which a GIF's first frame may cover only a part.
func Read(r io.Reader) (image.Image, image.Point, error) {
	var head bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(r, &head))
	size := image.Pt(config.Width, config.Height)
	switch {
	case errors.Is(err, image.ErrFormat), format != "" && !slices.Contains(formats, format):
		return nil, size, errors.New("this is not a PNG, JPEG, GIF or BMP picture; save it as one")
	case err != nil:
		return nil, size, unreadable(err)
	case size.X < 1 || size.Y < 1 || size.X > maxPixels/size.Y:
		return nil, size, fmt.Errorf("the picture is %dx%d pixels, and may have 1 to 50,000,000; scale it", size.X, size.Y)
	}
	img, err := imaging.Decode(io.MultiReader(&head, r), imaging.AutoOrientation(true))
	if err != nil {
		return nil, size, unreadable(err)
	}
	if format == "jpeg" {
		size = img.Bounds().Size() // It may have been turned.
	}
	return img, size, nil
}

func unreadable(cause error) error {
	return fmt.Errorf("the picture cannot be read (%w); save it again", cause)
}
