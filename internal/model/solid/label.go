package solid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/toy"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// A Label tells a reader where to look, with sizes to a number of digits.
// docs/formats.md has its grammar.
type Label func(digits int) string

// LabelOf returns the label of a flat maze.
func LabelOf(p *plan.Plan) Label { return func(digits int) string { return label(p, digits) } }

// ToyLabel returns the label of a flat maze with extras.
func ToyLabel(l *toy.Layout) Label {
	switch plain := LabelOf(l.Plan); {
	case l.Captive:
		return plain.With("captive")
	case toy.HasCup(l.Extras):
		return plain.With("cup")
	default:
		return plain.With("toy")
	}
}

// With adds a word to a label.
func (l Label) With(word string) Label {
	return func(digits int) string { return l(digits) + " " + word }
}

// BoxLabel returns the label of a puzzle box.
func BoxLabel(l *tube.Layout) Label {
	return func(digits int) string {
		return strings.TrimSpace(fmt.Sprintf("mazegen/1 %v%dx%d %.*g/%.*g/%d/%.*g %s",
			l.Grid.Shape, l.Grid.Rows, l.Grid.Cols, digits, l.Diameter, digits, l.Depth, l.Nubs, digits, l.Clearance, l.Part))
	}
}

// The block width keeps more digits than the other sizes, because an error in it
// grows with every column.
func label(p *plan.Plan, digits int) string {
	g, m := p.Grid, p.Maze
	size := strings.TrimSuffix(fmt.Sprintf("%v%dx%d", g.Shape, g.Rows, g.Cols), "x0")
	text := fmt.Sprintf("mazegen/1 %s %.*g/%.*g/%.*g/%.*g", strings.TrimPrefix(size, "square"),
		max(digits, 9), p.BlockWidth, digits, p.WallThickness, digits, p.WallHeight, digits, p.FloorThickness)
	if p.Ball > 0 {
		text += fmt.Sprintf(" ball=%.*g", digits, p.Ball)
	}
	if start, goal := g.Ends(); m.Start() != start || m.Goal() != goal {
		text += fmt.Sprintf(" ends=%d.%d,%d.%d", m.Start().Block, m.Start().Side, m.Goal().Block, m.Goal().Side)
	}
	if !m.Full() {
		text += " shaped"
	}
	return text
}

// Line returns the label and the whole recipe as one line of printable ASCII.
func (l Label) Line(recipe string) string { return withRecipe(l(15), recipe) }

func withRecipe(label, recipe string) string {
	if recipe == "" {
		return label
	}
	return label + " | " + strings.Map(func(r rune) rune {
		if r < ' ' || r >= unicode.MaxASCII {
			return '?'
		}
		return r
	}, recipe)
}

// Header returns the label, and as many of the recipe's flags as fit, as the
// header of a binary STL.
func (l Label) Header(recipe string) (string, error) {
	text := l(15)
	if len(text) > stlfile.HeaderSize {
		text = l(4)
	}
	if len(text) > stlfile.HeaderSize {
		return "", errors.New("the sizes have too many digits for an STL header; round them, or write ASCII")
	}
	for len(withRecipe(text, recipe)) > stlfile.HeaderSize {
		if cut := strings.LastIndex(recipe, " --"); cut >= 0 {
			recipe = recipe[:cut] + " ..."
		} else {
			recipe = ""
		}
	}
	return withRecipe(text, recipe), nil
}
