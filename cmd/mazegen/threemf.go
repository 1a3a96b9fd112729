package main

import (
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/mesh"
)

func threeMFCommand() command {
	return command{
		name: "3mf", usage: "write a maze as 3MF for a slicer, in one colour or two",
		examples: []string{"3mf --ball 12 --fit 180x120 --two-color -o marble.3mf"},
		options:  writeOptions(solidOptions(), option{name: "two-color", usage: "make floor and walls two volumes, for two filaments"}),
		action:   write3MF,
	}
}

func write3MF(f *flags) error {
	twoColor := f.on("two-color")
	return write(f, writer{format: mazefile.ThreeMF, binary: true, bytesPerBlock: 60, encode: func(w io.Writer, m *blocks.Maze, d *design, recipe string) error {
		return mesh.Encode3MF(w, m, mesh.Options{Sizes: d.sizes, Recipe: recipe, TwoColor: twoColor})
	}})
}
