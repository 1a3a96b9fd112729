package main

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

// boxOptions are for every format but text.
func boxOptions() []option {
	usual := blocks.DefaultBox(0, 0)
	return grouped(boxGroup,
		option{name: "box", value: "DxH", usage: "make a puzzle box whose cavity is DxH: mm across, and mm deep"},
		option{name: "nubs", value: "N", usage: "N nubs in the lid, 1 to 3", preset: fmt.Sprint(usual.Nubs)},
		option{name: "clearance", value: "MM", usage: "a gap of MM between the parts, 0.1 to 0.6", preset: decimal(usual.Clearance)},
	)
}

var partOption = option{
	name: "part", value: "NAME", usage: "write only NAME: core, lid or test; stl also takes floor or walls, of a flat maze",
	choices: []string{"core", "lid", "test", "floor", "walls"}, group: boxGroup,
}

// flatOnly are the flags that make no sense for a box.
var flatOnly = strings.Fields("grid rows cols rings mask rooms ends unsolvable ball fit block-width wall-thickness wall-height floor-thickness two-color color-change live simple word finish captive cover keyring cut")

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
	return b
}

// readPart returns a part of a box, or else one of a flat maze.
func readPart(f *flags) (ofBox, flat blocks.Part) {
	if !f.given("part") {
		return "", ""
	}
	f.choice("part")
	part := blocks.Part(f.used["part"])
	if part != blocks.Floor && part != blocks.Walls {
		return part, ""
	}
	if f.name != "stl" || f.given("box") {
		f.failf("--part %s is only for a flat maze as stl; leave it out", part)
	}
	return "", part
}
