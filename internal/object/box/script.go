package box

import (
	"cmp"
	"embed"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

//go:embed scad
var files embed.FS

var vocabulary = object.Vocabulary{
	TypesComment: "A block owns its upper and its right wall, seen from outside. The columns wrap round.",
	Types:        object.SquareTypes,
	Sides:        object.SquareSides,
}

func (b box) Script(style object.Style) (object.Script, error) {
	l := b.layout
	labels, err := l.Labels(b.label)
	if err := cmp.Or(style.CheckPlain("box"), err); err != nil {
		return object.Script{}, err
	}
	head, err := object.Fill(files, "box.scad.tmpl", struct {
		object.Vocabulary
		Grid                blocks.Grid
		Box                 blocks.Box
		Parts               []blocks.Part
		Wall                float64
		Start, Goal, Recipe string
	}{
		vocabulary, l.Grid, l.Box, tube.Parts(l.Box), tube.WallOf(l.Box),
		vocabulary.End(l.Grid, b.whole.Start()), vocabulary.End(l.Grid, b.whole.Goal()), style.Recipe,
	})
	outlines := object.Outlines("label", "on the lid's end", labels.End) + object.Outlines("side", "along the lid's side", labels.Side)
	return object.Script{Head: head, Code: outlines + object.Code(files, "box")}, err
}

var scripts = object.ScriptReader{
	Grids:   map[blocks.Shape]object.Vocabulary{blocks.Tube: vocabulary},
	Options: map[string]string{"box_diameter": "box", "box_depth": "box", "wall": "wall-thickness", "nubs": "nubs", "clearance": "clearance"},
	Sizes:   readSizes,
	Levels: func(v object.Variables, g blocks.Grid) (_ blocks.Grid, err error) {
		g.Levels, err = readNest(v)
		return g, err
	},
}

// readNest returns 0 for a box with one maze, whose file may not say so.
func readNest(v object.Variables) (int, error) {
	levels, err := v.Count("maze_levels", 1)
	if levels < 2 {
		return 0, err
	}
	return min(levels, math.MaxInt16), err
}

func readSizes(v object.Variables) (s object.Spec, decorated bool, err error) {
	b := blocks.DefaultBox(30, 50)
	nubs, wall := float64(b.Nubs), tube.UsualWall
	err = v.Read(
		object.Size{Name: "box_diameter", MM: &b.Diameter},
		object.Size{Name: "box_depth", MM: &b.Depth},
		object.Size{Name: "clearance", MM: &b.Clearance},
		object.Size{Name: "nubs", MM: &nubs},
		object.Size{Name: "wall", MM: &wall})
	part, partErr := v.Text("part")
	nest, nestErr := readNest(v)
	if err := cmp.Or(err, partErr, nestErr); err != nil {
		return s, false, err
	}
	if nubs != math.Trunc(nubs) || nubs > 99 {
		return s, false, v.Blame("nubs", fmt.Errorf("a lid cannot have %v nubs; give it 1 to 3", nubs))
	}
	if slices.Contains([]string{"core", "sleeve1", "sleeve2", "lid", "test"}, part) {
		b.Part = blocks.Part(part)
	}
	b.Nubs, b.Nest = int(nubs), nest
	return object.Spec{Box: tube.WithWall(b, wall)}, v.HasOutlines("label") || v.HasOutlines("side"), nil
}
