package cube

import (
	"cmp"
	"embed"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
)

//go:embed scad
var files embed.FS

var vocabulary = object.Vocabulary{
	TypesComment: "A block owns three walls, and its type is their sum. Rows count on from one level into the next above.",
	Types:        object.WallTypes("UP_WALL", "RIGHT_WALL", "ROOF"),
}

func (c cube) Script(style object.Style) (object.Script, error) {
	engraving, err := c.layout.Engraving(c.label)
	if err := cmp.Or(style.CheckPlain("cube"), err); err != nil {
		return object.Script{}, err
	}
	head, err := object.Fill(files, "cube.scad.tmpl", struct {
		*Layout
		object.Vocabulary
		Recipe string
	}{c.layout, vocabulary, style.Recipe})
	return object.Script{Head: head, Code: object.Outlines("label", "in the underside", engraving) + object.Code(files, "cube")}, err
}

var scripts = object.ScriptReader{
	Grids:   map[blocks.Shape]object.Vocabulary{blocks.Cube: vocabulary},
	Options: map[string]string{"ball_diameter": "ball", "wall_thickness": "wall-thickness", "floor_thickness": "floor-thickness"},
	Sizes: func(v object.Variables) (object.Spec, bool, error) {
		s := SizesFor(0, 0, 0)
		err := v.Read(
			object.Size{Name: "ball_diameter", MM: &s.Ball},
			object.Size{Name: "wall_thickness", MM: &s.WallThickness},
			object.Size{Name: "floor_thickness", MM: &s.FloorThickness})
		return object.Spec{Sizes: SizesFor(s.Ball, s.WallThickness, s.FloorThickness)}, v.HasOutlines("label") || v.IsTrue("blind"), err
	},
	Levels: func(v object.Variables, g blocks.Grid) (blocks.Grid, error) {
		levels, err := v.Count("maze_levels", 0)
		return blocks.CubeGrid(g.Rows, g.Cols, min(levels, math.MaxInt16)), err
	},
}
