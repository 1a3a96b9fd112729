package picture

import (
	"image"
	"image/color"
	"slices"
)

// GuideColor is kept for the cuts, folds and outlines in a picture of a maze that is not flat.
var GuideColor = color.RGBA{0x4d, 0xa6, 0xf1, 0xff}

// HasGuides goes by the palette, so it knows only a picture that is as mazegen wrote it.
func HasGuides(img image.Image) bool {
	palette, _ := img.ColorModel().(color.Palette)
	return slices.ContainsFunc(palette, func(c color.Color) bool { return color.RGBAModel.Convert(c) == GuideColor })
}
