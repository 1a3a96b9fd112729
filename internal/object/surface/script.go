package surface

import (
	"cmp"
	"embed"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
)

//go:embed scad
var files embed.FS

var vocabulary = object.Vocabulary{
	TypesComment: "A block owns its upper and its right wall.",
	Types:        object.SquareTypes,
}

// A fixed is a constant of the mesher, as a file has it.
type fixed struct {
	Name    string
	Value   float64
	Comment string
}

func (s surface) Script(style object.Style) (object.Script, error) {
	base, err := s.plateFor(s.label)
	if err := cmp.Or(style.CheckPlain("surface"), limit.Script(s.Grid()), err); err != nil {
		return object.Script{}, err
	}
	f, _ := formNamed(s.Name)
	constants := []fixed{
		{"least_depth", leastDepth, ""},
		{"least_crest", rounded(crestFor(0)), "the width of a wall's top"},
		{"most_crest", crestFor(math.Inf(1)), ""},
		{"least_across", f.least.X, ""},
		{"most_across", MaxSize, ""},
	}
	var code string
	switch {
	case s.lathe != nil:
		code = base.script() + object.Code(files, "lathe")
		constants = append(constants,
			fixed{"least_high", f.least.Y, ""},
			fixed{"under_groove", underGroove, "the wall that is left"},
			fixed{"base_height", baseHeight, ""},
			fixed{"usual_slope", usualSlope, "how deep a flank goes for its width"},
			fixed{"belly", belly, "where a vase is widest, as a share of its height"},
			fixed{"vase_steps", vaseSteps, "the straight pieces of its inside"},
			fixed{"plate_corners", plateCorners, ""})
	case s.Name == "cube":
		code = object.Code(files, "cube", "six-faces")
		constants = append(constants,
			fixed{"thinnest_crest", thinnestCrest, ""},
			fixed{"vee_floor", veeFloor, ""},
			fixed{"vee_flank", veeFlank, "its width, as a share of the depth"},
			fixed{"vee_upper_flank", veeUpperFlank, ""})
	default:
		code = object.Code(files, "sphere", "six-faces")
	}
	if s.lathe == nil {
		constants = append(constants,
			fixed{"stud_height", rounded(-s.tiles[s.start.Block].floor / s.Depth), "at the start, as a share of the groove's depth"},
			fixed{"pit_depth", rounded(s.tiles[s.goal.Block].floor / s.Depth), "at the goal, likewise"})
	}
	head, err := object.Fill(files, "surface.scad.tmpl", struct {
		Plan
		object.Vocabulary
		IsLathe, IsModel bool
		Least            geom.XY
		LeastDepth       float64
		Fixed            []fixed
		Recipe           string
	}{s.Plan, vocabulary, s.lathe != nil, false, f.least, leastDepth, constants, style.Recipe})
	return object.Script{Head: head, Code: code + object.Code(files, "surface")}, err
}

// script gives the plate as ready-made triangles, so that no font and no cutting is needed.
func (p plate) script() string {
	numbers, radius := map[tri.Vec]int{}, 1.0
	for i, corner := range p.rim {
		numbers[tri.Round(corner.At(0))], radius = i, corner.Len()
	}
	var points, faces []string
	for _, t := range p.faces {
		for _, v := range t.V {
			if _, isKnown := numbers[v]; !isKnown {
				numbers[v] = len(numbers)
				points = append(points, fmt.Sprintf("[%v, %v, %v]", v.X, v.Y, v.Z))
			}
		}
		faces = append(faces, fmt.Sprintf("[%d, %d, %d]", numbers[t.V[2]], numbers[t.V[1]], numbers[t.V[0]]))
	}
	return "\n// The middle of the underside, with its label if there is one. The faces count the plate's own corners first.\n" +
		"label_radius = " + strconv.FormatFloat(radius, 'f', -1, 32) + ";\n" +
		listOf("label_points", points, 3) + listOf("plate_faces", faces, 7)
}

func listOf(name string, items []string, perLine int) string {
	var text strings.Builder
	for i, item := range items {
		if i%perLine == 0 {
			text.WriteString("\n   ")
		}
		text.WriteString(" " + item + ",")
	}
	return name + " = [" + text.String() + "];\n"
}

var scripts = object.ScriptReader{
	Grids: map[blocks.Shape]object.Vocabulary{blocks.Surface: vocabulary},
	Sizes: func(v object.Variables) (object.Spec, bool, error) {
		b, err := readBody(v)
		if err != nil {
			return object.Spec{}, false, err
		}
		return object.Spec{Sizes: b.Sizes()}, v.HasOutlines("label"), nil
	},
	Complete: func(v object.Variables, g blocks.Grid) (blocks.Grid, error) {
		b, err := readBody(v)
		if err != nil {
			return g, err
		}
		return b.Grid(), nil
	},
}

// readBody needs every size, as even OpenSCAD's export can be judged only with them.
func readBody(v object.Variables) (*Body, error) {
	name, nameErr := v.Text("maze_body")
	rows, rowsErr := v.Count("maze_rows", 0)
	cols, colsErr := v.Count("maze_columns", 0)
	if err := cmp.Or(nameErr, rowsErr, colsErr); err != nil {
		return nil, err
	}
	f, isKnown := formNamed(name)
	if !isKnown {
		return nil, v.Blame("maze_grid", fmt.Errorf("a surface needs a maze_body; write one of %q", Names))
	}
	if rows == 0 || cols == 0 {
		return nil, v.Blame("maze_grid", fmt.Errorf("a %s needs its maze_rows and maze_columns; put them back", name))
	}
	p := Plan{Name: name, Rows: rows, Cols: cols}
	sizes := []object.Size{{Name: "body_across", MM: &p.Size.X}, {Name: "groove_depth", MM: &p.Depth}}
	if f.usual.Y != 0 {
		sizes = append(sizes, object.Size{Name: "body_high", MM: &p.Size.Y})
	}
	if err := v.Read(sizes...); err != nil {
		return nil, err
	}
	for _, size := range sizes {
		if *size.MM == 0 {
			return nil, v.Blame(size.Name, fmt.Errorf("a surface is proved only with its sizes, and %s cannot be worked out; give it as a number", size.Name))
		}
	}

	// The file has the same refusals as asserts. Here they name its variables, and not the command's options.
	switch {
	case p.Size.X < f.least.X || p.Size.X > MaxSize:
		return nil, v.Blame("body_across", fmt.Errorf("a %s cannot be %v mm across; make body_across %v to %d", name, p.Size.X, f.least.X, MaxSize))
	case p.Size.Y < f.least.Y || p.Size.Y > MaxSize:
		return nil, v.Blame("body_high", fmt.Errorf("a %s cannot be %v mm high; make body_high %v to %d", name, p.Size.Y, f.least.Y, MaxSize))
	case p.Depth < leastDepth:
		return nil, v.Blame("groove_depth", fmt.Errorf("a pen would not follow a groove of %v mm; make groove_depth %v or more", p.Depth, leastDepth))
	case rows > MaxBlocks/cols:
		return nil, v.Blame("maze_rows", fmt.Errorf("a surface cannot have %d by %d blocks; set maze_rows and maze_columns back", rows, cols))
	}
	b, err := p.Build()
	if err == errNoRoom {
		return nil, v.Blame("groove_depth", fmt.Errorf("%w; make groove_depth smaller, or the %s larger", err, name))
	} else if err != nil {
		return nil, v.Blame("maze_rows", fmt.Errorf("%w; set maze_rows and maze_columns back", err))
	}
	return b, nil
}
