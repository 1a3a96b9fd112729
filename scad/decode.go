package scad

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/textenc"
)

// A File is what Decode finds. Either Maze or Live is set.
type File struct {
	Maze *blocks.Maze
	Live *Live

	// Sizes has the default for each size that the file does not set, or sets
	// by more than arithmetic. Unread names the latter.
	Sizes  blocks.Sizes
	Unread []string
}

// Decode reads the data of an OpenSCAD file, and does not run its code. Only
// the maze_blocks list is required. It may be in any order, and must list each
// block once.
func Decode(r io.Reader) (*File, error) {
	s, err := parse(textenc.NewReader(r))
	if err != nil {
		return nil, err
	}
	if err := s.checkConstants(); err != nil {
		return nil, err
	}
	f := &File{}
	if err := s.readSizes(f); err != nil {
		return nil, err
	}
	switch v, assigned := s.values["maze_blocks"]; {
	case !assigned:
		return nil, errors.New("there is no maze_blocks list in this OpenSCAD file; write maze_blocks = [[x, y, wall_type], ...];")
	case s.table != nil:
		f.Maze, err = s.maze()
	case strings.Join(v.tokens, "") == strings.ReplaceAll(liveBlocks, " ", ""):
		f.Live, err = s.live()
	default:
		err = fmt.Errorf("line %d: maze_blocks is computed, and mazegen does not run OpenSCAD; echo it there and paste the list in", v.line)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// checkConstants refuses a file in which the numbers would mean other walls.
func (s *source) checkConstants() error {
	shape, ok := s.shape()
	if !ok {
		return fmt.Errorf("line %d: maze_grid is not a grid; write one of %q", s.values["maze_grid"].line, blocks.Shapes())
	}
	for _, name := range slices.Sorted(maps.Keys(usualConstants[shape])) {
		want := usualConstants[shape][name]
		if v, _ := s.number(name); v != float64(want) && strings.HasSuffix(name, "_WALL") {
			return fmt.Errorf("line %d: %s is not %d, which changes what the blocks mean; set it back", s.values[name].line, name, want)
		}
	}
	return nil
}

func (s *source) readSizes(f *File) error {
	f.Sizes = blocks.DefaultSizes()
	for _, size := range []struct {
		name      string
		mm        *float64
		mayBeZero bool
	}{
		{"block_width", &f.Sizes.BlockWidth, false}, {"wall_thickness", &f.Sizes.WallThickness, false}, {"wall_height", &f.Sizes.WallHeight, false},
		{"floor_thickness", &f.Sizes.FloorThickness, true}, {"ball_diameter", &f.Sizes.Ball, true},
	} {
		v, assigned := s.values[size.name]
		switch mm, ok := s.number(size.name); {
		case !assigned:
		case len(v.tokens) == 1 && v.tokens[0][0] == '"':
			return fmt.Errorf("line %d: %s is a string; remove the quotes", v.line, size.name)
		case !ok:
			f.Unread = append(f.Unread, size.name)
		case mm < 0 || mm == 0 && !size.mayBeZero:
			return fmt.Errorf("line %d: %s is %v; make it more than 0", v.line, size.name, mm)
		default:
			*size.mm = mm
		}
	}
	if f.Sizes.Ball > 0 && f.Sizes.FloorThickness == 0 {
		return fmt.Errorf("line %d: a ball needs a floor to roll on; make floor_thickness more than 0", s.values["floor_thickness"].line)
	}
	width, hasWidth := s.number("block_width")
	if thickness, ok := s.number("wall_thickness"); ok && hasWidth && thickness >= width {
		return fmt.Errorf("line %d: a wall of %v mm leaves no corridor in a block of %v mm; make it thinner", s.values["wall_thickness"].line, thickness, width)
	}
	return nil
}

// count returns a variable that must be a whole number, or otherwise if it is not set.
func (s *source) count(name string, otherwise int64) (int64, error) {
	v, assigned := s.values[name]
	if !assigned {
		return otherwise, nil
	}
	n, ok := s.number(name)
	if !ok || n != math.Trunc(n) || n < 0 || n > math.MaxUint32 {
		return 0, fmt.Errorf("line %d: %s is not a plain whole number from 0 to 4294967295; write one", v.line, name)
	}
	return int64(n), nil
}

// grid takes the size from the file, or else from its blocks.
func (s *source) grid(listed *table) (blocks.Grid, error) {
	shape, _ := s.shape()
	rows, err := s.count("maze_rows", int64(listed.maxY))
	if err != nil {
		return blocks.Grid{}, err
	}
	cols, err := s.count("maze_columns", int64(listed.maxX))
	if err != nil {
		return blocks.Grid{}, err
	}
	if !shape.HasColumns() {
		cols = 0
	}
	g := blocks.Grid{Shape: shape, Rows: int(min(rows, math.MaxInt32)), Cols: int(min(cols, math.MaxInt32))}
	if err := g.Validate(); err != nil {
		return g, fmt.Errorf("line %d: %w", s.values["maze_blocks"].line, err)
	}
	return g, nil
}

func (s *source) maze() (*blocks.Maze, error) {
	g, err := s.grid(s.table)
	if err != nil {
		return nil, err
	}
	types, err := s.table.types(g)
	if err != nil {
		return nil, err
	}
	start, goal, err := s.ends(g)
	if err != nil {
		return nil, err
	}
	return blocks.FromTypes(g, types, start, goal)
}

func (s *source) live() (*Live, error) {
	g, err := s.grid(&table{})
	if err != nil {
		return nil, err
	}
	seed, err := s.count("seed", -1)
	if err != nil {
		return nil, err
	}
	start, goal, err := s.ends(g)
	if err != nil {
		return nil, err
	}
	if usualStart, usualGoal := g.Ends(); seed < 0 || g.Shape != blocks.Square || start != usualStart || goal != usualGoal {
		return nil, errors.New("a live file needs a seed, a square grid and its usual ends; write it again with mazegen scad --live")
	}
	live := &Live{Rows: g.Rows, Cols: g.Cols, Seed: uint32(seed)}
	return live, live.validate()
}

func (s *source) ends(g blocks.Grid) (start, goal blocks.Edge, err error) {
	start, goal = g.Ends()
	if start, err = s.end("maze_start", g, start); err == nil {
		goal, err = s.end("maze_goal", g, goal)
	}
	return start, goal, err
}

// end reads [x, y, side].
func (s *source) end(name string, g blocks.Grid, otherwise blocks.Edge) (blocks.Edge, error) {
	v, assigned := s.values[name]
	if !assigned {
		return otherwise, nil
	}
	var n []int
	for part := range strings.SplitSeq(strings.Trim(strings.Join(v.tokens, " "), "[]"), ",") {
		if f, ok := s.evaluate(strings.Fields(part), 0); ok && f == math.Trunc(f) && f >= 0 && f <= blocks.MaxBlocks {
			n = append(n, int(f))
		} else {
			n = append(n, -1)
		}
	}
	if len(n) != 3 || !g.Contains(blocks.Point{X: n[0], Y: n[1]}) || n[2] < 0 || n[2] > int(blocks.NoSide) {
		return otherwise, fmt.Errorf("line %d: %s is not [x, y, side] for a block of the %v maze; mend it", v.line, name, g)
	}
	return blocks.Edge{Block: g.Index(blocks.Point{X: n[0], Y: n[1]}), Side: blocks.Side(n[2])}, nil
}
