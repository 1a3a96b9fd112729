package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

const boxGroup = "Puzzle box"

// boxOptions are for every format but text. A solid can also be written in parts.
func boxOptions() []option {
	usual := blocks.DefaultBox(0, 0)
	return grouped(boxGroup,
		option{name: "box", value: "DxH", usage: "make a puzzle box whose cavity is DxH: mm across, and mm deep"},
		option{name: "nubs", value: "N", usage: "N nubs in the lid, 1 to 3", preset: fmt.Sprint(usual.Nubs)},
		option{name: "clearance", value: "MM", usage: "a gap of MM between the parts, 0.1 to 0.6", preset: decimal(usual.Clearance)},
		option{name: "part", value: "NAME", usage: "write only the part NAME: core, lid, or test for a pair of rings to try the clearance", choices: []string{"core", "lid", "test"}},
	)
}

// flatOnly are the flags that make no sense for a box.
var flatOnly = strings.Fields("grid rows cols rings mask rooms ends unsolvable ball fit block-width wall-thickness wall-height floor-thickness two-color live simple")

// readBox returns what the flags say of a box, with 0 for what they leave open.
func readBox(f *flags) (b blocks.Box) {
	if cavity := f.pair("box", "xX×", "30x50"); cavity != nil {
		b.Diameter, b.Depth = cavity[0], cavity[1]
		f.refuse("does not go with --box, whose cavity gives the maze its grid and its sizes", flatOnly...)
		if min(b.Diameter, b.Depth) <= 0 {
			f.failf("--box %s is out of range; give a diameter and a depth, like 30x50", f.used["box"])
		}
	}
	if f.given("nubs") {
		b.Nubs = int(f.whole("nubs", 1, 3))
	}
	if f.given("clearance") {
		b.Clearance = f.number("clearance", "mm", 0.1, 0.6)
	}
	if f.given("part") {
		f.choice("part")
		b.Part = blocks.Part(f.used["part"])
	}
	return b
}

var labelOptions = grouped("Letters",
	option{name: "label", value: "TEXT", usage: "sink TEXT into a box's lid"},
	option{name: "font", value: "FILE", usage: "take the letters from a TrueType or OpenType FILE"},
)

const maxFont = 64 << 20

// loadFont returns "" for no path.
func loadFont(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	file, done, err := openInput(path)
	if err != nil {
		return "", err
	}
	defer done()
	data, err := io.ReadAll(io.LimitReader(file, maxFont+1))
	if err != nil {
		return "", ioError("read", path, err)
	} else if len(data) == 0 || len(data) > maxFont {
		return "", fmt.Errorf("%s is empty or over 64 MiB; give a TrueType or OpenType file", path)
	}
	return string(data), nil
}
