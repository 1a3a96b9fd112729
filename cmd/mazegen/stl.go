package main

import (
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/mesh"
)

func stlCommand() command {
	return command{
		name: "stl", usage: "write a maze as a watertight STL for a slicer",
		examples: []string{"stl --rows 20 --cols 30 --seed 7 -o maze.stl", "stl --ball 12 --fit 220x220 -o marble.stl", "stl --from maze.txt -o maze.stl"},
		options:  writeOptions(solidOptions(), option{name: "ascii", usage: "write ASCII instead of binary"}),
		action:   writeSTL,
	}
}

func writeSTL(f *flags) error {
	ascii := f.on("ascii")
	w := writer{format: mazefile.STL, binary: !ascii, bytesPerBlock: 280, encode: func(w io.Writer, m *blocks.Maze, d *design, recipe string) error {
		return mesh.EncodeSTL(w, m, mesh.Options{Sizes: d.sizes, Recipe: recipe, ASCII: ascii})
	}}
	if ascii {
		w.bytesPerBlock = 650
	}
	return write(f, w)
}
