package surface

import (
	"cmp"
	"embed"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
)

//go:embed scad
var files embed.FS

// A constant is one that the mesher and a file's code share.
type constant struct {
	Name    string
	Value   float64
	Comment string
}

// scriptFor returns the files of code that draw a body, in their order, and the constants that they use.
func scriptFor(b *Body) (code []string, constants []constant) {
	constants = []constant{{"least_depth", leastDepth, ""}}
	if b.lathe == nil {
		constants = append(constants,
			constant{"stud_height", rounded(-b.tiles[b.start.Block].floor / b.Depth), "at the start, as a share of the groove's depth"},
			constant{"pit_depth", rounded(b.tiles[b.goal.Block].floor / b.Depth), "at the goal, likewise"})
	}
	if b.Name == modelName {
		return []string{"cage", "model", "groove"}, constants
	}

	f, _ := formNamed(b.Name)
	constants = append(constants, constant{"least_across", f.least.X, ""}, constant{"most_across", MaxSize, ""})
	if b.onto == nil {
		return []string{"cube", "six-faces", "cage", "groove"}, append(constants,
			constant{"least_crest", thinnestCrest, "the width of a wall's top"},
			constant{"vee_floor", veeFloor, ""},
			constant{"vee_flank", veeFlank, "its width, as a share of the depth"},
			constant{"vee_upper_flank", veeUpperFlank, ""})
	}
	constants = append(constants,
		constant{"least_crest", rounded(crestFor(0)), "the width of a wall's top"},
		constant{"most_crest", crestFor(math.Inf(1)), ""})
	if b.lathe == nil {
		return []string{"sphere", "six-faces", "round", "cage", "groove"}, constants
	}
	return []string{"lathe", "round", "cage", "groove"}, append(constants,
		constant{"least_high", f.least.Y, ""},
		constant{"under_groove", underGroove, "the wall that is left"},
		constant{"base_height", baseHeight, ""},
		constant{"usual_slope", usualSlope, "how deep a flank goes for its width"},
		constant{"belly", belly, "where a vase is widest, as a share of its height"},
		constant{"vase_steps", vaseSteps, "the straight pieces of its inside"},
		constant{"plate_corners", plateCorners, ""})
}

func (s surface) Script(style object.Style) (object.Script, error) {
	base, err := s.plateFor(s.label)
	if err := cmp.Or(style.CheckPlain("surface"), limit.Script(s.Grid()), err); err != nil {
		return object.Script{}, err
	}
	var data string
	if s.lathe != nil {
		data = base.script()
	} else if s.Name == modelName {
		if len(s.tiles) > mostScriptTiles {
			const message = "an OpenSCAD file has at most 10,000 faces of a model, and this has %d; use fewer, or write stl or 3mf"
			return object.Script{}, object.Refuse(fmt.Errorf(message, len(s.tiles)), "on", "from")
		}
		data = s.cageScript()
	}
	f, _ := formNamed(s.Name)
	code, constants := scriptFor(s.Body)
	head, err := object.Fill(files, "surface.scad.tmpl", struct {
		Plan
		Least             geom.XY
		LeastDepth, Crest float64
		StartRow, GoalRow int
		Constants         []constant
		Types             []object.Constant
		Recipe            string
	}{s.Plan, f.least, leastDepth, s.crest, s.start.Block + 1, s.goal.Block + 1, constants, object.SquareTypes, style.Recipe})
	return object.Script{Head: head, Code: data + object.Code(files, code...)}, err
}

// mostScriptTiles counts the plain faces too, which limit.Script does not see.
const mostScriptTiles = 10_000

// cageScript has every digit, so that the body that is read back is the same.
func (b *Body) cageScript() string {
	var corners, tiles []string
	for _, c := range b.corners {
		corners = append(corners, fmt.Sprintf("[%v, %v, %v]", c.at.X, c.at.Y, c.at.Z))
	}
	for _, t := range b.tiles {
		tiles = append(tiles, strings.ReplaceAll(fmt.Sprint(t.corners), " ", ", "))
	}
	return "\n// The model's points in mm, and its faces. Row y of maze_blocks is tiles[y - 1], and the rest stay plain.\n" +
		listOf("corners", corners, 4) + listOf("tiles", tiles, 5)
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
