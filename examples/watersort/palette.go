package main

import "image/color"

// A paint is one colour of water, as a code of the 256-colour terminal. All lie
// in its 6×6×6 cube, and are light enough to carry a black letter.
type paint uint8

var palette = [...]paint{
	196, // red
	33,  // blue
	226, // yellow
	34,  // green
	208, // orange
	135, // purple
	51,  // cyan
	218, // pink
	118, // lime
	130, // brown
	201, // magenta
	145, // grey
	30,  // teal
	223, // sand
	153, // sky
	100, // olive
}

// rgb returns the colour that xterm shows for p.
func (p paint) rgb() color.RGBA {
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	cube := p - 16
	return color.RGBA{levels[cube/36], levels[cube/6%6], levels[cube%6], 255}
}
