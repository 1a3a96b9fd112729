package scad

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// A File is what Decode finds. Either Maze or Live is set.
type File struct {
	Maze *blocks.Maze
	Live *Live

	// Sizes has the default for each size that the file does not set, or sets by
	// code that is not worked out here. Unread names the latter, and any other variable
	// whose recursion may never end.
	Sizes  blocks.Sizes
	Unread []string

	Box       blocks.Box    // Box is set instead of Sizes for a maze on the Tube grid.
	Extras    blocks.Extras // of a flat maze
	Label     string        // likewise
	Decorated bool          // It has a label, extras or round walls.

	// Recipe is the command that the file says it was made with.
	Recipe string

	// Included has the paths of the other files that were read.
	Included []string
	// Missing names the included files that were not found, and may change anything.
	Missing []string
	// Warning, unless "", says why OpenSCAD will not open the file as it is saved.
	Warning string
}

// Decode reads the data of an OpenSCAD file, and does not run its drawing code.
// Only the maze_blocks list is required. It may be in any order, and must list
// each block once. Assignments count in OpenSCAD's order, and what OpenSCAD would
// not parse is an error. Decode opens no other file, so every include is Missing.
func Decode(r io.Reader) (*File, error) { return DecodeAt(r, "") }

// DecodeAt is Decode for the content of the file at path, and follows its includes.
func DecodeAt(r io.Reader, path string) (*File, error) {
	in := bufio.NewReader(r)
	head, _ := in.Peek(3)
	plain, _ := textenc.NewReader(bytes.NewReader(head)).Peek(3)
	marked := !bytes.Equal(head, plain)
	recipe := recipeIn(in)
	p, err := parse(in, path)
	if err != nil {
		return nil, err
	}
	f := &File{Recipe: recipe, Included: p.read, Missing: p.missing}
	if marked {
		f.Warning = "OpenSCAD 2021 will not open a file in UTF-16 or with a byte order mark; save it as plain UTF-8, or write it with -o"
	} else if p.loneCR {
		f.Warning = "OpenSCAD does not end a line at a lone CR; save the file with LF or CRLF"
	}
	s := &source{evaluator: evaluator{program: p, values: map[string]value{}, places: map[string]place{}}}
	if err := s.run(); err != nil {
		return nil, err
	}
	spec, decorated, err := readerFor(s.shape).Sizes(s)
	if err := cmp.Or(err, s.checkConstants()); err != nil {
		return nil, err
	}
	f.Sizes, f.Box, f.Decorated, f.Unread = spec.Sizes, spec.Box, decorated, s.unread
	s.onBody = spec.Grid
	f.Extras, f.Label = spec.Extras, spec.Lettering.Text
	for _, name := range s.unfinished {
		if !slices.Contains(f.Unread, name) {
			f.Unread = append(f.Unread, name)
		}
	}
	if s.isLive() {
		f.Live, err = s.live()
	} else if f.Maze, err = s.maze(); err == nil {
		err = s.addOutline(f)
	}
	if err = cmp.Or(err, s.checkAsserts(f)); err != nil {
		return nil, err
	}
	return f, nil
}

func (s *source) addOutline(f *File) error {
	read := readerFor(s.shape).Outline
	if read == nil {
		return nil
	}
	outline, err := read(s, f.Maze, f.Sizes)
	if err != nil {
		return object.NeedsData{Err: err}
	}
	f.Maze.SetOutline(outline)
	return nil
}

// recipeIn finds the comment that the templates put near the top.
func recipeIn(in *bufio.Reader) string {
	head, _ := in.Peek(in.Size())
	_, rest, _ := bytes.Cut(head, []byte("\n// Made with: "))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	return string(bytes.TrimSpace(line))
}

// A source is a program, evaluated.
type source struct {
	evaluator
	shape   blocks.Shape
	onBody  blocks.Grid // of a surface, whose sizes give it
	ours    bool        // it has mazegen's drawing code, which needs every variable that it mentions
	blocks  *node       // of maze_blocks
	entries []value

	unread     []string // Only OpenSCAD can work out these sizes.
	unfinished []string // These variables take too long to work out, and perhaps for ever.
}

// run evaluates the assignments, and finds the grid and the entries of maze_blocks.
func (s *source) run() error {
	for _, a := range s.assignments {
		s.places[a.name] = a.value.place
		if a.name == "maze_blocks" {
			s.blocks = a.value
		}
		if a.name == "maze_grid" && a.value.op == "literal" { // It says what the constants of a bare list mean.
			s.shape, _ = shapeNamed(a.value.value)
		}
	}
	if s.blocks == nil {
		return mend.Give(mend.Render, fmt.Errorf("there is no maze_blocks list in this OpenSCAD file%s", s.besides()))
	}
	if err := s.checkNotCutShort(); err != nil {
		return err
	}
	s.ours = s.modules["draw_solid"] || s.modules["draw_maze"] && s.mentions["maze_start"]
	if !s.ours {
		s.assumed = usualConstants(s.shape)
	}
	for _, a := range s.assignments {
		s.calledFunction = false
		s.values[a.name] = s.top(a.value)
		if a.value == s.blocks {
			s.evaluateEntries()
		} else if s.fuel < 0 && s.calledFunction {
			s.unfinished = append(s.unfinished, a.name)
		}
	}
	return s.readGrid()
}

// checkNotCutShort goes by the modules that a file from mazegen calls before its data, and defines last.
func (s *source) checkNotCutShort() error {
	_, hasEnds := s.places["maze_start"]
	for _, name := range []string{"maze", "draw_maze", "draw_solid"} {
		at, called := s.calls[name]
		isOurs := hasEnds || name == "draw_solid"
		if called && isOurs && !s.modules[name] && s.missing == nil {
			return at.errorf("%s is called but never defined, so the file is cut short; save it again", name)
		}
	}
	return nil
}

// evaluateEntries works out the items of a block list, or the arguments of a live file's carver.
func (s *source) evaluateEntries() {
	var items []*node
	if s.isLive() {
		items = s.blocks.items[1].items
		s.err = nil // The carver's asserts are checked by live.
	} else if s.blocks.op == "blocks" {
		items = s.blocks.items
	}
	for _, item := range items {
		s.entries = append(s.entries, s.top(item))
	}
}

func (s *source) readGrid() error {
	v, assigned := s.values["maze_grid"]
	if !assigned {
		return nil
	}
	shape, ok := shapeNamed(v)
	if !ok {
		return s.places["maze_grid"].errorf("maze_grid is not a grid; write one of %q", phrase.Names(blocks.Shapes()))
	}
	s.shape = shape
	return nil
}

// besides names the includes that were not found, for a message.
func (s *source) besides() string {
	if s.missing == nil {
		return ""
	}
	return ", and " + strings.Join(s.missing, ", ") + " cannot be found"
}

func shapeNamed(v value) (blocks.Shape, bool) {
	for _, kind := range kinds.All {
		for shape := range kind.Scripts.Grids {
			if v.kind == isString && v.text == shape.String() {
				return shape, true
			}
		}
	}
	return 0, false
}

// readerFor returns the share of a grid's kind in reading its files.
func readerFor(shape blocks.Shape) object.ScriptReader {
	return kinds.OfGrid(blocks.Grid{Shape: shape}).Scripts
}

// get returns a variable, and false if it may be left out and is. The error is for undef.
func (s *source) get(name string) (v value, assigned bool, err error) {
	v, assigned = s.values[name]
	switch {
	case !assigned && s.ours && s.mentions[name] && s.missing == nil:
		return v, false, fmt.Errorf("%s is never assigned, and the drawing code needs it; put it back", name)
	case assigned && v.kind == isUndef:
		return v, true, s.places[name].errorf("%s is undef in OpenSCAD, as %s; mend that", name, cmp.Or(v.text, "it is set so"))
	}
	return v, assigned, nil
}

// checkConstants refuses a file in which the numbers would mean other walls.
func (s *source) checkConstants() error {
	usual := usualConstants(s.shape)
	for _, name := range slices.Sorted(maps.Keys(usual)) {
		if !s.ours && !strings.HasSuffix(name, "_WALL") {
			continue
		}
		if v, assigned, err := s.get(name); err != nil {
			return err
		} else if assigned && (v.kind != isNumber || v.number != float64(usual[name])) {
			return s.places[name].errorf("%s is not %d, which changes what the blocks mean; set it back", name, usual[name])
		}
	}
	return nil
}

// checkAsserts applies those of mazegen's drawing code, and any others at the top
// level. A ball that is too wide is left for the judge, who says where.
func (s *source) checkAsserts(f *File) error {
	known := func(names ...string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return s.values[name].kind != isNumber })
	}
	switch z, at := f.Sizes, s.places["wall_thickness"]; {
	case z.Ball > 0 && z.FloorThickness == 0:
		return s.places["floor_thickness"].errorf("a ball needs a floor to roll on; make floor_thickness more than 0")
	case !known("block_width", "wall_thickness"):
	case z.WallThickness >= z.BlockWidth:
		return at.errorf("a wall of %v mm leaves no corridor in a block of %v mm; make it thinner", z.WallThickness, z.BlockWidth)
	case s.shape == blocks.Circle && z.WallThickness > z.BlockWidth/2:
		return at.errorf("a wall of %v mm closes the doors of a circle; make wall_thickness at most half of block_width", z.WallThickness)
	case z.Ball >= z.BlockWidth-z.WallThickness:
		return nil
	}
	for _, arguments := range s.asserts {
		s.fuel = fuel
		s.assert(arguments, nil)
	}
	return s.err
}

func usualConstants(shape blocks.Shape) map[string]int {
	vocabulary := readerFor(shape).Grids[shape]
	all := map[string]int{"SOLID": int(blocks.SolidBlock), "OUTSIDE": int(blocks.AbsentBlock), "NO_DOOR": int(blocks.NoSide)}
	for _, c := range slices.Concat(vocabulary.Types, vocabulary.Sides) {
		all[c.Name] = c.Value
	}
	return all
}
