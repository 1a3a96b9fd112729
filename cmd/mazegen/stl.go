package main

import (
	"github.com/mazegen/mazegen/mazefile"
)

func stlCommand() command {
	return command{
		name: "stl", usage: "write a maze as a watertight STL for a slicer",
		examples: []string{"stl --rows 20 --cols 30 --seed 7 -o maze.stl", "stl --ball 12 --fit 220x220 -o marble.stl", "stl --box 30x50 -o box.stl", "stl --from maze.txt -o maze.stl"},
		options:  writeOptions(solidOptions(toyOptions...), option{name: "ascii", usage: "write ASCII instead of binary"}),
		action:   writeSTL,
	}
}

func writeSTL(f *flags) error {
	w := writer{Options: mazefile.Options{Format: mazefile.STL, ASCII: f.on("ascii")}, binary: true, bytesPerBlock: 280}
	if w.ASCII {
		w.binary, w.bytesPerBlock = false, 650
	}
	return write(f, w)
}
