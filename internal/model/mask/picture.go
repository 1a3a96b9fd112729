package mask

import (
	"image"
	"io"

	"github.com/mazegen/mazegen/internal/format/picture"
)

// A Picture is an image the way up that a viewer shows it.
type Picture struct {
	image image.Image
	size  image.Point // of which a GIF's first frame may cover only a part
	By    Rule

	word bool
}

// Read decodes a PNG, JPEG or GIF, unless its header shows it to be too large.
func Read(r io.Reader) (*Picture, error) {
	img, size, err := picture.Read(r)
	if err != nil {
		return nil, err
	}
	return &Picture{image: img, size: size}, nil
}

// OfWord returns a picture of dark letters, in which nothing is a speck.
func OfWord(ink image.Image) *Picture {
	return &Picture{image: ink, size: ink.Bounds().Size(), word: true}
}
