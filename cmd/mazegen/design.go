package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
)

const mazeGroup, sizeGroup, formatGroup, outputGroup = "Maze", "Sizes in mm", "Format", "Output"

// mazeOptions are those of every command that writes a maze.
func mazeOptions() []option {
	var algorithms []string
	for _, a := range gen.Algorithms() {
		algorithms = append(algorithms, a.String())
	}
	return grouped(mazeGroup,
		option{name: "seed", value: "N", usage: "the same N, 0 to 4294967295, gives the same maze (default: drawn)"},
		option{name: "algorithm", value: "NAME", usage: "carve with NAME; see mazegen algorithms", preset: algorithms[0], choices: algorithms},
		option{name: "loops", value: "PERCENT", usage: "open PERCENT of the dead ends"},
		option{name: "rooms", value: "N", usage: "clear N open areas"},
		option{name: "unsolvable", usage: "cut the start off from the goal"},
		option{name: "min-moves", value: "N", usage: "keep carving until the solution is N blocks long or more"},
		option{name: "ends", value: "WHERE", usage: "WHERE to start and end: corners or farthest", preset: "corners", choices: []string{"corners", "farthest"}},
		option{name: "mask", value: "FILE", usage: "carve inside the dark pixels of a PNG, JPEG or GIF FILE"},
		option{name: "from", value: "FILE", usage: "take the maze from a scad, stl, 3mf or text FILE, or - for stdin"},
		option{name: "grid", value: "SHAPE", usage: "the SHAPE: square, hex or circle", preset: "square", choices: []string{"square", "hex", "circle"}},
		option{name: "rows", value: "N", usage: "N blocks from bottom to top", preset: "10"},
		option{name: "cols", value: "N", usage: "N blocks from left to right", preset: "10"},
		option{name: "rings", value: "N", usage: "N rings round the centre of a circle", preset: "10"},
	)
}

// A design is what the flags ask for, checked and ready to carve.
type design struct {
	gen.Options
	sizes  blocks.Sizes
	source *mazefile.File // with --from
}

func readDesign(f *flags) (*design, error) {
	d := &design{Options: gen.Options{
		Seed:      f.seed(),
		Algorithm: gen.Algorithm(f.choice("algorithm")),
		MinMoves:  int(f.whole("min-moves", 0, blocks.MaxBlocks)),
		Changes: gen.Changes{
			Loops:        f.number("loops", "%", 0, 100),
			Rooms:        int(f.whole("rooms", 0, blocks.MaxBlocks)),
			Unsolvable:   f.on("unsolvable"),
			FarthestEnds: f.choice("ends") == 1,
		},
	}}
	wish := readSizes(f)
	var err error
	if from := f.path("from"); from != "" {
		err = d.load(f, from, &wish)
	} else {
		err = d.chooseGrid(f, &wish)
	}
	if err != nil {
		return nil, err
	}
	d.sizes, err = wish.settle(d.Grid)
	return d, err
}

func (d *design) load(f *flags, path string, wish *sizeWish) error {
	f.refuse("does not go with --from, which gives the maze", "rows", "cols", "rings", "grid", "algorithm", "mask", "min-moves")
	if f.err != nil {
		return f.err
	}
	file, err := readSoundFile(path, mesh.DecodeOptions{})
	if err != nil {
		return err
	}
	if file.Maze == nil {
		return fmt.Errorf("%s: the walls of this mesh are on no square grid, so it can be checked but not converted", path)
	}
	if file.Live && !f.given("quiet") {
		note(path + ": " + liveNote)
	}
	if file.Format != mazefile.Text {
		wish.base = file.Sizes
	}
	d.source, d.Grid = file, file.Maze.Grid()
	return nil
}

func (d *design) chooseGrid(f *flags, wish *sizeWish) error {
	d.Grid.Shape = blocks.Shape(f.choice("grid"))
	mask := f.path("mask")
	side := func(name string) int { // 0 if the bed or the mask is to decide
		if !f.given(name) && (wish.bed != nil || mask != "" && (name == "rows" || f.given("rows"))) {
			return 0
		}
		return int(f.whole(name, 1, blocks.MaxBlocks))
	}
	if d.Grid.Shape == blocks.Circle {
		f.refuse("does not go with --grid circle, whose size is --rings", "rows", "cols", "mask")
		d.Grid.Rows = side("rings")
	} else {
		f.refuse("is only for --grid circle", "rings")
		d.Grid.Rows, d.Grid.Cols = side("rows"), side("cols")
	}
	if f.err != nil {
		return f.err
	}

	asked := d.Grid
	var err error
	if d.Grid, err = wish.fill(asked); err != nil {
		return err
	}
	if mask != "" {
		return d.readMask(mask, asked)
	}
	return d.Grid.Validate()
}

// readMask scales the picture to the size asked for or, where that leaves it to
// the bed, to the most that fits in d.Grid.
func (d *design) readMask(path string, asked blocks.Grid) error {
	read := func(g blocks.Grid) (gen.Mask, error) {
		file, err := os.Open(path)
		if err != nil {
			return gen.Mask{}, ioError("read", path, err)
		}
		defer file.Close()
		mask, err := gen.ReadMask(file, g)
		if err != nil {
			return mask, fmt.Errorf("%s: %w", path, err)
		}
		return mask, nil
	}
	meter.Phase("reading "+path, 0)
	free := asked.Rows == 0 && asked.Cols == 0
	if free {
		asked.Cols = d.Grid.Cols
	}
	mask, err := read(asked)
	if err == nil && free && mask.Grid.Rows > d.Grid.Rows {
		mask, err = read(blocks.Grid{Shape: asked.Shape, Rows: d.Grid.Rows})
	}
	if err != nil {
		return err
	}
	if mask.Islands > 1 {
		warn("%s has %d islands at this size, and only the largest is kept; more columns may join them", path, mask.Islands)
	}
	d.Grid, d.Mask = mask.Grid, mask.Inside
	return nil
}

// seedUsed returns nil if chance has no part in the maze.
func (d *design) seedUsed() *uint32 {
	if d.source != nil && d.Loops == 0 && d.Rooms == 0 && !d.Unsolvable {
		return nil
	}
	return &d.Seed
}

// maze carves the maze, or changes the one from a file.
func (d *design) maze() (*blocks.Maze, error) {
	meter.Phase("carving", 0)
	if d.source == nil {
		m, err := gen.Carve(d.Options)
		if short, ok := errors.AsType[*gen.TooShortError](err); ok {
			err = exit{exitFailed, "--min-moves: " + short.Error()}
		}
		if d.Grid.Len() > 2_000_000 { // or the carver's scratch would add to the peak of the check
			debug.FreeOSMemory()
		}
		return m, err
	}
	m := d.source.Maze
	if err := d.Apply(m, d.Seed); err != nil {
		return nil, err
	}
	if _, solvable := solve.Moves(m); !solvable && !d.Unsolvable {
		return nil, exit{exitFailed, "the maze has no solution, so nothing was written; mend it, or add --unsolvable"}
	}
	return m, nil
}

// keepNearestGoal suits a maze to the formats that have only one.
func keepNearestGoal(m *blocks.Maze) {
	if len(m.OtherGoals()) == 0 {
		return
	}
	goal := m.Goal()
	if path := solve.Maze(m, solve.BFS).Path; path != nil && path[len(path)-1] != goal.Block {
		goal.Block = path[len(path)-1]
		goal.Side = m.Grid().Rim(goal.Block).From(blocks.Right)
	}
	m.SetEnds(m.Start(), goal)
}
