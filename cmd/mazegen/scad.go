package main

import (
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/scad"
)

func scadCommand() command {
	return command{
		name: "scad", usage: "write a maze as an OpenSCAD file that needs no library",
		about:    "In Windows PowerShell use -o: its > writes UTF-16, which OpenSCAD cannot open.",
		examples: []string{"scad --rows 10 --cols 10 > maze.scad", "scad --simple -o maze.scad", "scad --live --render -o live.scad", "scad --grid hex --seed 7 -o hex.scad"},
		options: writeOptions(solidOptions(option{name: "label", value: "TEXT", usage: "sink TEXT into the lid", group: boxGroup}),
			option{name: "simple", usage: "write a short file to learn from, for the square grid; it exports more slowly"},
			option{name: "live", usage: "write no maze, but OpenSCAD code that carves the same one from sliders"},
			option{name: "render", usage: "have OpenSCAD export the file, and prove that mesh too"}, timeLimitOption),
		action: writeSCAD,
	}
}

func writeSCAD(f *flags) error {
	w := writer{Options: mazefile.Options{Format: mazefile.SCAD, Simple: f.on("simple"), Render: renderer("", readRender(f))}, bytesPerBlock: 14}
	delete(f.used, "render") // the recipe is for the same bytes
	delete(f.used, "time-limit")
	if w.Simple {
		f.refuse("does not go with --simple, which draws a plain list of square blocks", "live", "ball")
	}
	if f.on("live") {
		refuseForLive(f)
		w.adapt = func(j *job, _ *blocks.Maze, o *mazefile.Options) error {
			o.Live = &scad.Live{Rows: j.Grid.Rows, Cols: j.Grid.Cols, Seed: j.Seed}
			return nil
		}
	}
	return write(f, w)
}

func refuseForLive(f *flags) {
	const why = "does not go with --live, which carves a plain square maze with the backtracker"
	for _, name := range []string{"algorithm", "grid"} {
		if f.choice(name) != 0 { // the first choice is the default
			f.refuse(why, name)
		}
	}
	if where, _ := f.text("ends"); !strings.EqualFold(where, "corners") {
		f.refuse(why, "ends")
	}
	f.refuse(why, "from", "mask", "word", "rings", "loops", "rooms", "unsolvable", "min-moves", "max-moves")
}
