package flat

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
)

//go:embed scad
var files embed.FS

var vocabularies = map[blocks.Shape]object.Vocabulary{
	blocks.Square: {
		TypesComment: "A block owns its upper and its right wall. Block (1, 1) is the lower left.",
		Types:        object.SquareTypes,
		Sides:        object.SquareSides,
	},
	blocks.Hex: {
		TypesComment: "A block owns three walls, and its type is their sum. Block (1, 1) is the lower left.",
		Types:        object.WallTypes("UP_RIGHT_WALL", "RIGHT_WALL", "UP_LEFT_WALL"),
		Sides:        object.SideNames("RIGHT", "UP_RIGHT", "UP_LEFT", "LEFT", "DOWN_LEFT", "DOWN_RIGHT"),
	},
	blocks.Circle: {
		TypesComment: "A block owns two walls, and its type is their sum. Block (1, 0) is the centre.",
		Types:        object.WallTypes("INNER_WALL", "ANTICLOCKWISE_WALL"),
		Sides:        object.SideNames("OUT"),
	},
	blocks.Triangle: {
		TypesComment: "A block owns its right wall, and its upper one if it points down. Block (1, 1) is the lower left.",
		Types:        object.SquareTypes,
		Sides:        object.SquareSides,
	},
}

// mostReadable is the most blocks that are drawn a wall at a time. OpenSCAD takes seconds to join so many.
const mostReadable = 900

// settings fill in the templates.
type settings struct {
	plan.Layout
	object.Vocabulary
	Recipe      string
	Start, Goal string
	Fast        bool // The solid is one polyhedron.

	HasExtras, Keyring bool
	Label              string // in quotes
	Finish             blocks.Finish

	Live                    bool
	Seed                    uint32
	GivenWidth, GivenHeight float64 // 0 for the size that suits the ball
}

func (s settings) MayBeCircle() bool { return s.Live || s.Grid.Shape == blocks.Circle }

// Columns gives a live circle some, for when another grid is chosen.
func (s settings) Columns() int { return cmp.Or(s.Grid.Cols, s.Grid.Rows+2) }

func (f Maze) Script(style object.Style) (object.Script, error) {
	g, m, extras := f.Plan.Grid, f.Plan.Maze, f.Spec.Extras
	s := settings{Layout: f.Plan.Layout, Vocabulary: vocabularies[g.Shape], Recipe: style.Recipe, Live: style.Seed != nil}
	s.Start, s.Goal = s.End(g, m.Start()), s.End(g, m.Goal())
	if _, usual := g.Ends(); m.Goal() == usual && usual.Side == blocks.Right && (s.Live || !style.Simple) {
		s.Goal = "[maze_columns, maze_rows, RIGHT]"
	}
	s.Label, s.Keyring, s.Finish = object.Quote(f.Spec.Lettering.Text), extras.Keyring, cmp.Or(extras.Finish, openGoal)
	s.HasExtras = f.Spec.Lettering.Text != "" || extras != blocks.Extras{}
	if s.Live {
		s.Seed = *style.Seed
	}
	if s.Outline != nil {
		return f.shapedScript(s, style)
	}
	if style.Simple {
		return s.simple()
	}

	var code string
	s.Fast = style.Fast || s.Live || g.Shape != blocks.Square || g.Len() > mostReadable
	switch {
	case s.Live:
		s.HasExtras = true
		s.GivenWidth, s.GivenHeight = unlessUsual(s.Layout)
		code = object.Code(files, "live", "carve", "walk-fast", "draw", "marks", "types", "route", "levels") + everyGrid()
	case !s.Fast:
		code = object.Code(files, "block", "draw", "marks", "square", "types") + strings.TrimPrefix(object.Code(files, "ways", "route"), "\n")
	case g.Shape == blocks.Square:
		code = object.Code(files, "block", "draw", "marks", "square", "types", "route", "levels", "square-solid")
	default:
		code = object.Code(files, "draw", "marks", g.Shape.String(), "types", "ways", "route", "free", "levels", "pieces")
	}
	return s.around(code)
}

// around puts the controls before some drawing code, and adds the extras and maze().
func (s settings) around(code string) (object.Script, error) {
	if s.HasExtras {
		extras, err := object.Fill(files, "extras.scad.tmpl", s)
		if err != nil {
			return object.Script{}, err
		}
		code = extras + code
	}
	if s.HasExtras || s.Outline != nil {
		code = object.Code(files, "spot") + code
	}
	head, headErr := object.Fill(files, "settings.scad.tmpl", s)
	part, partErr := object.Fill(files, "part.scad.tmpl", s)
	// A reader knows that a file is whole by a module at its very end, which maze() calls.
	if s.Fast {
		return object.Script{Head: head, Code: part + code}, cmp.Or(headErr, partErr)
	}
	return object.Script{Head: head, Code: code + part}, cmp.Or(headErr, partErr)
}

// openGoal is the file's word for a goal with no finish.
const openGoal = "open"

func (s settings) simple() (object.Script, error) {
	if err := limit.Simple(s.Grid); err != nil {
		return object.Script{}, err
	}
	if s.Ball > 0 || s.HasExtras {
		return object.Script{}, errors.New("a simple file has no ball, label or other extras; write the usual one")
	}
	code := object.Code(files, "block", "simple")
	if s.Live {
		code = object.Code(files, "live-simple", "walk", "carve")[1:] + code
	}
	head, err := object.Fill(files, "simple", s)
	return object.Script{Head: head, Code: code}, err
}

// unlessUsual returns a layout's block width and wall height, with 0 for one that follows from its ball.
func unlessUsual(l plan.Layout) (width, height float64) {
	usual := blocks.DefaultSizes()
	if l.Ball > 0 {
		usual.BlockWidth, usual.WallHeight = l.WidthForBall(), heightForBall(l.Ball)
	}
	if l.BlockWidth != usual.BlockWidth {
		width = l.BlockWidth
	}
	if l.WallHeight != usual.WallHeight {
		height = l.WallHeight
	}
	return width, height
}

// SeedSlider is empty for a seed beyond the Customizer's 32-bit sliders, which
// then gets a box to type in.
func (s settings) SeedSlider() string {
	if s.Seed > math.MaxInt32 {
		return ""
	}
	return fmt.Sprintf(" // [0:1:%d]", max(s.Seed, 999_999))
}

var scripts = object.ScriptReader{
	Grids:   vocabularies,
	Outline: readOutline,
	Options: map[string]string{
		"block_width": "block-width", "wall_thickness": "wall-thickness", "wall_height": "wall-height",
		"floor_thickness": "floor-thickness", "ball_diameter": "ball",
	},
	Sizes: func(v object.Variables) (object.Spec, bool, error) {
		s := blocks.DefaultSizes()
		sizes := []object.Size{
			{Name: "block_width", MM: &s.BlockWidth},
			{Name: "wall_thickness", MM: &s.WallThickness},
			{Name: "wall_height", MM: &s.WallHeight},
			{Name: "floor_thickness", MM: &s.FloorThickness, MayBeZero: true},
		}
		err := cmp.Or(v.ReadFrom("maze_sizes", sizes...), v.Read(object.Size{Name: "ball_diameter", MM: &s.Ball, MayBeZero: true}))
		if err != nil {
			return object.Spec{}, false, err
		}
		grid, _ := v.Text("maze_grid") // The reader has checked it.
		if door := s.BlockWidth/math.Sqrt(3) - s.WallThickness; grid == "hex" && v.IsTrue("round_ends") && s.Ball > 0 && door <= s.Ball {
			err := fmt.Errorf("round ends leave doors of %.2f mm, too narrow for the ball; make block_width larger", door)
			return object.Spec{}, false, v.Blame("round_ends", err)
		}
		spec := object.Spec{Sizes: s}
		if v.Defines("draw_extras") {
			var finish string
			spec.Extras.Keyring = v.IsTrue("keyring")
			spec.Lettering.Text, _ = v.Text("label") // What it says has no part in the verdict.
			if finish, err = v.Text("finish"); finish != openGoal && s.Ball > 0 {
				spec.Extras.Finish = blocks.Finish(finish)
			}
		}
		return spec, spec.Extras != blocks.Extras{} || spec.Lettering.Text != "" || v.IsTrue("round_ends"), err
	},
}
