package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// An option describes a flag.
type option struct {
	name, short string
	value       string   // what help calls its value; "" for a switch
	usage       string   // with the value's name in it
	preset      string   // its default, if that is a fixed value
	choices     []string // all its values, if they are few
	group       string
}

// build declares every value as a string, because the library reads 010 as
// eight and takes NaN for a number. The methods of flags parse them.
func (o option) build() cli.Flag {
	if o.value == "" {
		return &cli.BoolFlag{Name: o.name}
	}
	return &cli.StringFlag{Name: o.name, Value: o.preset}
}

func grouped(group string, options ...option) []option {
	for i := range options {
		options[i].group = group
	}
	return options
}

func names[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.String()
	}
	return all
}

// writeOptions are all the options of a command that writes a maze.
func writeOptions(sizes []option, own ...option) []option {
	return slices.Concat(mazeOptions(), grouped(formatGroup, own...), sizes, grouped(outputGroup,
		option{name: "output", short: "o", value: "FILE", usage: "write to FILE, which appears only once it is whole"},
		quietOption))
}

var quietOption = option{name: "quiet", short: "q", usage: "leave out the summary line"}

func mazeOptions() []option {
	algorithms, shapes := names(gen.Algorithms()), names(blocks.Shapes())
	return slices.Concat(grouped(carvingGroup,
		option{name: "seed", value: "N", usage: "the same N, 0 to 4294967295, gives the same maze (default: drawn)"},
		option{name: "algorithm", value: "NAME", usage: "carve with NAME; see mazegen algorithms", preset: algorithms[0], choices: algorithms},
		option{name: "loops", value: "PERCENT", usage: "open PERCENT of the dead ends"},
		option{name: "rooms", value: "N", usage: "clear N open areas"},
		option{name: "unsolvable", usage: "cut the start off from the goal"},
		option{name: "min-moves", value: "N", usage: "keep carving until the solution is N blocks long or more"},
		option{name: "max-moves", value: "N", usage: "keep carving until the solution is N blocks long or less"},
		endsOption,
	), grouped(shapeGroup,
		option{name: "mask", value: "FILE", usage: "carve inside the shape in a PNG, JPEG or GIF FILE"},
		option{name: "mask-by", value: "RULE", usage: "the RULE for what is inside a mask: dark, light, or shape for all but the background", preset: "dark", choices: []string{"dark", "light", "shape"}},
		option{name: "word", value: "TEXT", usage: "carve inside the letters of TEXT, joined into one piece"},
		option{name: "font", value: "FILE", usage: "take all letters from a TrueType or OpenType FILE"},
		option{name: "from", value: "FILE", usage: "take the maze from a scad, stl, 3mf, text or picture FILE, or - for stdin"},
		symbolsOption,
	), grouped(gridGroup,
		option{name: "grid", value: "SHAPE", usage: "the SHAPE: " + strings.Join(shapes, ", "), preset: shapes[0], choices: shapes},
		option{name: "rows", value: "N", usage: "N blocks from bottom to top", preset: "10"},
		option{name: "cols", value: "N", usage: "N blocks from left to right", preset: "10"},
		option{name: "rings", value: "N", usage: "N rings round the centre of a circle", preset: "10"},
	))
}

// sizeOptions size a picture or, with heights, a solid.
func sizeOptions(heights ...option) []option {
	usual := blocks.DefaultSizes()
	return slices.Concat(grouped(sizeGroup,
		option{name: "ball", value: "MM", usage: "make a marble maze for a ball MM across"},
		option{name: "fit", value: "WxD", usage: "fill a bed of WxD, such as 220x220, or 220 for short"},
	), grouped(sizeGroup, heights...), grouped(sizeGroup,
		option{name: "block-width", value: "MM", usage: "MM from the middle of one wall to the next", preset: decimal(usual.BlockWidth)},
		option{name: "wall-thickness", value: "MM", usage: "walls MM thick", preset: decimal(usual.WallThickness)},
	), boxOptions())
}

func solidOptions(extras ...option) []option {
	usual := blocks.DefaultSizes()
	return append(sizeOptions(
		option{name: "wall-height", value: "MM", usage: "walls MM above the floor", preset: decimal(usual.WallHeight)},
		option{name: "floor-thickness", value: "MM", usage: "a floor MM thick, or 0 for walls alone", preset: decimal(usual.FloorThickness)},
	), append([]option{partOption}, extras...)...)
}
