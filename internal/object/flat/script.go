package flat

import (
	"embed"
	"errors"
	"fmt"
	"math"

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

// settings fill in the templates, which are the part of a file above its blocks.
type settings struct {
	plan.Layout
	object.Vocabulary
	Recipe      string
	Start, Goal string
	Live        bool
	Seed        uint32
}

func (f Maze) Script(style object.Style) (object.Script, error) {
	g, m := f.Plan.Grid, f.Plan.Maze
	s := settings{Layout: f.Plan.Layout, Vocabulary: vocabularies[g.Shape], Recipe: style.Recipe}
	s.Start, s.Goal = s.End(g, m.Start()), s.End(g, m.Goal())
	if style.Simple {
		switch {
		case limit.Simple(g) != nil:
			return object.Script{}, limit.Simple(g)
		case s.Ball > 0 || style.Seed != nil:
			return object.Script{}, errors.New("a simple file can neither draw a maze for a ball nor carve its own; write the usual one")
		}
		head, err := object.Fill(files, "simple", s)
		return object.Script{Head: head, Code: object.Code(files, "simple")}, err
	}

	if _, usual := g.Ends(); m.Goal() == usual && usual.Side == blocks.Right {
		s.Goal = "[maze_columns, maze_rows, RIGHT]"
	}
	code := object.Code(files, "maze", "route", g.Shape.String())
	if g.Shape != blocks.Square { // That has a quicker mesher of its own.
		code += object.Code(files, "pieces")
	}
	if style.Seed != nil {
		s.Live, s.Seed = true, *style.Seed
		code = "// [x, y, wall_type] for each block.\nmaze_blocks = carve_maze(maze_rows, maze_columns, seed, ball_diameter > 0);\n" +
			object.Code(files, "carve") + code
	}
	head, err := object.Fill(files, "settings.scad.tmpl", s)
	return object.Script{Head: head, Code: code}, err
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
	Grids: vocabularies,
	Options: map[string]string{
		"block_width": "block-width", "wall_thickness": "wall-thickness", "wall_height": "wall-height",
		"floor_thickness": "floor-thickness", "ball_diameter": "ball",
	},
	Sizes: func(v object.Variables) (object.Spec, bool, error) {
		s := blocks.DefaultSizes()
		err := v.Read(
			object.Size{Name: "block_width", MM: &s.BlockWidth},
			object.Size{Name: "wall_thickness", MM: &s.WallThickness},
			object.Size{Name: "wall_height", MM: &s.WallHeight},
			object.Size{Name: "floor_thickness", MM: &s.FloorThickness, MayBeZero: true},
			object.Size{Name: "ball_diameter", MM: &s.Ball, MayBeZero: true})
		return object.Spec{Sizes: s}, false, err
	},
}
