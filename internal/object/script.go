package object

import (
	"fmt"
	"io/fs"
	"math"
	"strings"
	"text/template"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Script is an OpenSCAD file without its list of blocks, which goes between the two parts.
type Script struct {
	Head, Code string
}

// A Style says which of an object's OpenSCAD files is wanted.
type Style struct {
	Recipe string  // for a comment; it is one line
	Simple bool    // a short file to learn from
	Fast   bool    // one polyhedron, however small the maze
	Seed   *uint32 // Unless it is nil, the file has no list and carves its maze from this.
}

// CheckPlain refuses the styles that only a flat maze has, for a kind by that name.
func (s Style) CheckPlain(kind string) error {
	if s.Simple || s.Seed != nil {
		return fmt.Errorf("a %s has neither a simple nor a live file; write the usual one", kind)
	}
	return nil
}

// A Vocabulary is what a file says of one grid.
type Vocabulary struct {
	TypesComment string
	Types, Sides []Constant
}

// A Constant is a name that a file gives to a wall type or a side.
type Constant struct {
	Name  string
	Value int
}

// These serve every grid whose blocks own an upper and a right wall.
var (
	SquareTypes = []Constant{{"NO_WALL", 0}, {"UP_WALL", 1}, {"RIGHT_WALL", 2}, {"UP_RIGHT_WALL", 3}}
	SquareSides = []Constant{{"RIGHT", 0}, {"UP", 1}, {"LEFT", 3}, {"DOWN", 4}}
)

// WallTypes names the bits of a wall type, from the lowest.
func WallTypes(names ...string) []Constant {
	all := []Constant{{"NO_WALL", 0}}
	for bit, name := range names {
		all = append(all, Constant{name, 1 << bit})
	}
	return all
}

// SideNames names the sides, from 0.
func SideNames(names ...string) (all []Constant) {
	for side, name := range names {
		all = append(all, Constant{name, side})
	}
	return all
}

// End returns a start or a goal as a file has it.
func (v Vocabulary) End(g blocks.Grid, e blocks.Edge) string {
	door := "NO_DOOR"
	for _, c := range v.Sides {
		if c.Value == int(e.Side) {
			door = c.Name
		}
	}
	p := g.Point(e.Block)
	return fmt.Sprintf("[%d, %d, %s]", p.X, p.Y, door)
}

// Fill fills in one of the templates in a kind's folder scad.
func Fill[Data any](files fs.FS, name string, data Data) (string, error) {
	t, err := template.New("").Funcs(template.FuncMap{"number": phrase.Decimal, "slider": slider, "countSlider": countSlider}).ParseFS(files, "scad/*.tmpl")
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = t.ExecuteTemplate(&text, name, data)
	return text.String(), err
}

// slider ends an assignment with a range that holds the value, in steps that hit it.
func slider(v, least, most float64) string {
	step := 0.1
	if _, decimals, _ := strings.Cut(phrase.Decimal(v), "."); len(decimals) > 1 {
		step = math.Pow10(-min(len(decimals), 4))
	}
	return fmt.Sprintf("%s; // [%s:%s:%s]", phrase.Decimal(v), phrase.Decimal(min(v, least)), phrase.Decimal(step), phrase.Decimal(max(math.Ceil(v), most)))
}

// countSlider returns a range for rows or columns, in which every grid exports in a few seconds.
func countSlider(n, least int) string { return fmt.Sprintf("[%d:1:%d]", min(n, least), max(n, 50)) }

// Quote returns text as an OpenSCAD string in plain ASCII, since some customizers take nothing else.
func Quote(text string) string {
	return `"` + InASCII(strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text)) + `"`
}

// InASCII writes each other character, and each control character, as OpenSCAD's escape for it.
func InASCII(text string) string {
	var plain strings.Builder
	for _, r := range text {
		switch {
		case r > 0xffff:
			fmt.Fprintf(&plain, `\U%06x`, r)
		case r < ' ' || r > '~':
			fmt.Fprintf(&plain, `\u%04x`, r)
		default:
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// Code returns some files of that folder, each after a blank line.
func Code(files fs.FS, names ...string) string {
	var code []byte
	for _, name := range names {
		text, _ := fs.ReadFile(files, "scad/"+name+".scad") // They are embedded.
		code = append(append(code, '\n'), text...)
	}
	return string(code)
}

// Outlines returns lettering as the points and paths of a polygon, so that no font is needed.
func Outlines(name, where string, shape geom.Shape) string {
	var points, paths strings.Builder
	count := 0
	for _, loop := range shape {
		for i, p := range loop {
			if i%6 == 0 {
				points.WriteString("\n   ")
			}
			fmt.Fprintf(&points, " [%.3f, %.3f],", p.X, p.Y)
		}
		fmt.Fprintf(&paths, "\n    [each [%d : %d]],", count, count+len(loop)-1)
		count += len(loop)
	}
	return fmt.Sprintf("\n// The outlines of the label %s.\n%s_points = [%s];\n%[2]s_paths = [%[4]s];\n", where, name, &points, &paths)
}

// A ScriptReader is a kind's share in reading an OpenSCAD file.
type ScriptReader struct {
	Grids map[blocks.Shape]Vocabulary

	// Options names the option for each size that a file may have.
	Options map[string]string

	// Sizes reads those, and the grid if that has a body. It also reports whether there is a label or an
	// extra, which they do not describe.
	Sizes func(Variables) (s Spec, decorated bool, err error)

	// Levels, unless nil, completes a grid that has only its rows and columns.
	Levels func(Variables, blocks.Grid) (blocks.Grid, error)

	// Outline, unless nil, reads the one that a maze lies within, or returns nil if the file has none.
	Outline func(Variables, *blocks.Maze, blocks.Sizes) (*blocks.Outline, error)
}

// NeedsData wraps an error in reading a file whose export cannot be judged without what was to be read.
type NeedsData struct{ Err error }

func (n NeedsData) Error() string { return n.Err.Error() }
func (n NeedsData) Unwrap() error { return n.Err }

// Variables are those at the top level of a file.
type Variables interface {
	// Read sets the sizes that are assigned and can be worked out, and notes those that cannot.
	Read(...Size) error
	// ReadFrom takes them from a list instead, if a live file has one by that name.
	ReadFrom(list string, sizes ...Size) error
	// Expect notes a variable as one that cannot be worked out, unless it has that value.
	Expect(name string, value float64)
	// Table returns a list of lists of numbers.
	Table(name string) ([][]float64, error)
	Defines(module string) bool
	Count(name string, otherwise int) (int, error)
	Text(name string) (string, error)
	IsTrue(name string) bool
	HasOutlines(name string) bool

	// Blame puts the place of a variable before an error.
	Blame(name string, err error) error
}

// A Size is a variable in millimetres.
type Size struct {
	Name      string
	MM        *float64
	MayBeZero bool
}
