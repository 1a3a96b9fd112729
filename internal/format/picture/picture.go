// Package picture decodes a PNG, JPEG or GIF the way up that a viewer shows it.
// It uses only the standard library, because package gen imports it.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
)

// maxPixels admits a photo from most cameras.
const maxPixels = 50_000_000

// decoders holds the formats that are read, whichever others a program has registered.
var decoders = map[string]func(io.Reader) (image.Image, error){
	"png":  png.Decode,
	"gif":  gif.Decode,
	"jpeg": decodeUprightJPEG,
}

// Read decodes a picture, unless its header shows it to be too large. It also
// returns the size, of which a GIF's first frame may cover only a part.
func Read(r io.Reader) (image.Image, image.Point, error) { return ReadAlso(r, "", nil) }

// ReadAlso is Read for one more format, which must be registered with package image.
func ReadAlso(r io.Reader, name string, decodeOther func(io.Reader) (image.Image, error)) (image.Image, image.Point, error) {
	var head bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(r, &head))
	size := image.Pt(config.Width, config.Height)
	decode := decoders[format]
	if format == name {
		decode = decodeOther
	}
	switch {
	case errors.Is(err, image.ErrFormat), format != "" && decode == nil:
		return nil, size, errors.New("this is not a PNG, JPEG or GIF picture; save it as one")
	case err != nil:
		return nil, size, unreadable(err)
	case size.X < 1 || size.Y < 1 || size.X > maxPixels/size.Y:
		return nil, size, fmt.Errorf("the picture is %dx%d pixels, and may have 1 to 50,000,000; scale it", size.X, size.Y)
	}
	img, err := decode(io.MultiReader(&head, r))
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

func decodeUprightJPEG(r io.Reader) (image.Image, error) {
	var file bytes.Buffer
	img, err := jpeg.Decode(io.TeeReader(r, &file))
	if err != nil {
		return nil, err
	}
	return orientationOf(file.Bytes()).apply(img), nil
}
