package main

import (
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

var solutionOption = option{name: "solution", usage: "draw the shortest route"}

func svgCommand() command {
	return command{
		name: "svg", usage: "draw a maze as SVG, at its true size, or lay it out for a laser cutter",
		examples: []string{"svg --grid circle --rings 8 -o maze.svg", "svg --from maze.stl --solution -o answer.svg", "svg --cut --ball 8 --fit 150 --wall-thickness 3 --kerf 0.15 -o cut.svg"},
		options: writeOptions(sizeOptions(), append(seriesOptions, solutionOption,
			option{name: "cut", usage: "lay out the walls and the floor as hairlines for a laser"},
			option{name: "kerf", value: "MM", usage: "with --cut, allow for a beam MM wide"},
			option{name: "cover", value: "MM", usage: "with --cut, add a cover, to be cut from a clear sheet MM thick"})...),
		action: writeSVG,
	}
}

func writeSVG(f *flags) error {
	if !f.on("cut") {
		f.refuse("is only for --cut", "kerf", "cover")
		return writePicture(f, false, draw.SVG)
	}
	f.refuse("does not go with --cut, whose every line is burnt", "solution")
	cut := draw.CutOptions{Kerf: f.number("kerf", "mm", 0, 5), Cover: f.number("cover", "mm", 0.1, 20) > 0}
	return writePicture(f, false, func(w io.Writer, m *blocks.Maze, o draw.Options) error {
		cut.Sizes, cut.Recipe = o.Sizes, o.Recipe
		return draw.Cut(w, m, cut)
	})
}

func pngCommand() command {
	return command{
		name: "png", usage: "draw a maze as a PNG picture",
		examples: []string{"png --grid hex --solution -o maze.png", "png --mask heart.png --cols 40 -o maze.png"},
		options:  writeOptions(sizeOptions(), append(seriesOptions, solutionOption)...),
		action:   func(f *flags) error { return writePicture(f, true, draw.PNG) },
	}
}

// writePicture numbers the files of a series, and keeps none unless it has all.
func writePicture(f *flags, binary bool, encode func(io.Writer, *blocks.Maze, draw.Options) error) error {
	showRoute, book := readSolutionFlag(f), readSeries(f)
	j, err := settleJob(f)
	if err != nil {
		return err
	}
	if largest, err := book.largest(j); err != nil {
		return err
	} else if err := j.admit(f, largest); err != nil {
		return err
	}
	if book.count > 1 && (j.output == "" || j.output == "-") {
		return fmt.Errorf("--count writes numbered files; add -o maze.%s", j.command)
	}
	var facts []string
	var outputs []*output
	for i := range book.count {
		book.advance(j, i)
		path := j.output
		if book.count > 1 {
			path = book.numbered(path, i)
		}
		if j.out, err = openOutput(path, j.command, binary); err != nil {
			return err
		}
		defer j.out.abandon()
		m, route, err := checkedMaze(j)
		if err != nil {
			return err
		}
		o := draw.Options{Sizes: j.design.Sizes, Recipe: j.recipe()}
		if showRoute {
			o.Route = route.Path
		}
		meter.Phase("drawing", 0)
		if err := encode(j.out, m, o); err != nil {
			return err
		}
		if outputs = append(outputs, j.out); i == 0 {
			facts = j.summary(route.Solvable(), route.Moves())
		}
	}
	for _, out := range outputs[:len(outputs)-1] {
		if err := out.commit(); err != nil {
			return err
		}
	}
	return j.finish(append(facts, book.facts(j)...))
}

func readSolutionFlag(f *flags) bool {
	if f.given("unsolvable") {
		f.refuse("has no route to draw in an --unsolvable maze", "solution")
	}
	return f.on("solution")
}

// checkedMaze solves a maze before it is drawn, since a picture is not read back.
func checkedMaze(j *job) (*blocks.Maze, solve.Result[int], error) {
	m, err := j.maze()
	if err != nil {
		return nil, solve.Result[int]{}, err
	}
	route := solve.Maze(m, solve.BFS)
	if route.Solvable() == j.Unsolvable {
		err = failedCheck("the maze", fmt.Errorf("%w: whether it has a route is not as asked", mazefile.ErrRefuted))
	}
	return m, route, err
}
