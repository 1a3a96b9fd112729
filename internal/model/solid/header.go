package solid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// A Header tells a reader where to look, with sizes to a number of digits.
// docs/formats.md has its grammar.
type Header func(digits int) string

// FlatHeader returns the header of a flat maze.
func FlatHeader(p *plan.Plan) Header { return func(digits int) string { return describe(p, digits) } }

// ToyHeader returns the header of a flat maze with extras.
func ToyHeader(l *toy.Layout) Header {
	switch plain := FlatHeader(l.Plan); {
	case l.Captive:
		return plain.With("captive")
	case toy.HasCup(l.Extras):
		return plain.With("cup")
	default:
		return plain.With("toy")
	}
}

// With adds a word to a header.
func (h Header) With(word string) Header {
	return func(digits int) string { return h(digits) + " " + word }
}

// BoxHeader returns the header of a puzzle box.
func BoxHeader(l *tube.Layout) Header {
	return func(digits int) string {
		text := fmt.Sprintf("mazegen/1 %v%dx%d %.*g/%.*g/%d/%.*g",
			l.Grid.Shape, l.Grid.LevelRows(), l.Grid.Cols, digits, l.Diameter, digits, l.Depth, l.Nubs, digits, l.Clearance)
		if l.Part != blocks.AllParts {
			text += " " + string(l.Part)
		}
		if l.Grid.Levels > 0 {
			text += fmt.Sprint(" nest=", l.Grid.Levels)
		}
		if wall := tube.WallOf(l.Box); wall != tube.UsualWall {
			text += fmt.Sprintf(" wall=%.*g", digits, wall)
		}
		return text
	}
}

// The block width keeps more digits than the other sizes, because an error in it
// grows with every column.
func describe(p *plan.Plan, digits int) string {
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

// Line returns the header and the whole recipe as one line of printable ASCII.
func (h Header) Line(recipe string) string { return withRecipe(h(15), recipe) }

// Unicode is Line for a format that can hold any letter.
func (h Header) Unicode(recipe string) string {
	if recipe == "" {
		return h(15)
	}
	return h(15) + " | " + phrase.OneLine(recipe)
}

func withRecipe(header, recipe string) string {
	if recipe == "" {
		return header
	}
	return header + " | " + strings.Map(func(r rune) rune {
		if r < ' ' || r >= unicode.MaxASCII {
			return '?'
		}
		return r
	}, recipe)
}

// Binary returns the header, and as many of the recipe's flags as fit, as the
// first 80 bytes of a binary STL.
func (h Header) Binary(recipe string) (string, error) {
	text := h(15)
	if len(text) > stlfile.HeaderSize {
		text = h(4)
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

// CubeHeader returns the header of a marble cube.
func CubeHeader(l *cube.Layout) Header {
	return func(digits int) string {
		g := l.Grid
		digits = min(digits, 9)
		return fmt.Sprintf("mazegen/1 cube%dx%dx%d %.*g/%.*g/%.*g", g.LevelRows(), g.Cols, g.Levels, digits, l.Ball, digits, l.WallThickness, digits, l.FloorThickness)
	}
}
