package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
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
		return fmt.Errorf("%s: no square grid of thin walls was found in this mesh, so it can be checked but not converted", path)
	}
	if file.Layout == text.Squares && (d.Loops > 0 || d.Rooms > 0) {
		return fmt.Errorf("%s: --loops and --rooms remove thin walls, and the walls of this maze are whole squares; edit its text instead", path)
	}
	if file.Live && !f.given("quiet") {
		note(path + ": " + liveNote)
	}
	if file.Format != mazefile.Text {
		wish.base = file.Sizes
	}
	for _, name := range file.Unread {
		if flag := strings.ReplaceAll(strings.TrimSuffix(name, "_diameter"), "_", "-"); wish.matter && !f.given(flag) {
			warn("%s computes %s by more than arithmetic, so the default is used; give --%s", path, name, flag)
		}
	}
	d.source, d.Grid = file, file.Maze.Grid()
	wish.cover(d.Grid, func(b int) bool { return file.Maze.Kind(b) != blocks.Absent })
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

	if mask != "" {
		return d.useMask(mask, wish)
	}
	var err error
	d.Grid, err = wish.fill(d.Grid)
	return err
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
	if d.Unsolvable || d.source.Solvable && d.Changes == (gen.Changes{}) { // reading it has solved it
		return m, nil
	}
	if _, solvable := solve.Moves(m); !solvable {
		return nil, exit{exitFailed, "the maze has no solution, so nothing was written; mend it, or add --unsolvable"}
	}
	return m, nil
}

// keepNearestGoal suits a maze to the formats that have only one.
func keepNearestGoal(m *blocks.Maze) {
	if len(m.OtherGoals()) == 0 {
		return
	}
	warn("this format has one goal, so of %d only the nearest is kept", 1+len(m.OtherGoals()))
	goal := m.Goal()
	if path := solve.Maze(m, solve.BFS).Path; path != nil && path[len(path)-1] != goal.Block {
		goal.Block = path[len(path)-1]
		goal.Side = m.Grid().Rim(goal.Block).From(blocks.Right)
	}
	m.SetEnds(m.Start(), goal)
}
