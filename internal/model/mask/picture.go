package mask

import (
	"image"
)

// A Picture is an image the way up that a viewer shows it.
type Picture struct {
	image image.Image
	size  image.Point // of which a GIF's first frame may cover only a part
	By    Rule

	word bool
}

// Of returns the picture of an image on a canvas of the given size.
func Of(img image.Image, size image.Point) *Picture { return &Picture{image: img, size: size} }

// OfWord returns a picture of dark letters, in which nothing is a speck.
func OfWord(ink image.Image) *Picture {
	return &Picture{image: ink, size: ink.Bounds().Size(), word: true}
}
