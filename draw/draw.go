// Package draw pictures a maze as SVG, PNG or PDF, or lays it out for a laser
// cutter.
//
// The start is a green disc and the goal is a red star. A marble maze has a closed
// outer wall, and its goal is a ring that shows the hole. The maze of a puzzle box
// is drawn unrolled, and with a route it is a card that says how to open the box.
// A cube has its levels side by side. A maze on a surface is unrolled or a net, and on a
// model it is seen from several sides.
//
// A PDF also has arrows at the doors, and keeps to what book printers ask for: black walls,
// no line under 0.75 pt and no type under 7 pt.
//
// This package only writes. Package mazefile can read a maze back from a PNG, but
// not from SVG or PDF.
package draw

import (
	"image/color"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/picture"
)

// Options say how to draw a maze. Nothing is written if they do not suit it.
type Options struct {
	Sizes  blocks.Sizes // the heights do not matter; zero means the defaults
	Box    blocks.Box   // for the size of a step in a box's directions; it may be left out
	Route  []int        // blocks to draw a line through, such as a solution
	Recipe string       // how to make the file again, for its metadata
}

var (
	wallColor  = color.RGBA{0x1c, 0x23, 0x33, 0xff}
	routeColor = color.RGBA{0xff, 0x9f, 0x1c, 0xff}
	guideColor = picture.GuideColor
	shaftColor = color.RGBA{0x3b, 0x4a, 0x73, 0xff}
	startColor = color.RGBA{0x1a, 0x93, 0x4f, 0xff}
	goalColor  = color.RGBA{0xd6, 0x28, 0x28, 0xff}
)

// inks are the colours of a PDF, whose walls and headings are always black.
type inks struct{ route, guide, shaft, start, goal, accent color.RGBA }

var (
	black     = grey(0)
	colorInks = inks{routeColor, guideColor, shaftColor, startColor, goalColor, routeColor}
	greyInks  = inks{route: grey(150), guide: grey(130), shaft: grey(70), start: grey(50), goal: grey(50), accent: grey(110)}
)

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 0xff} }
