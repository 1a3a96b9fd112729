package mesh

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// A label tells a reader where to look for the walls of a mesh, and never what
// it will find there. docs/formats.md has its grammar:
//
//	mazegen/1 hex20x30 10/1.6/6/2 ball=3 ends=0.3,17.6 shaped | mazegen stl --seed 7
type label struct {
	plan.Layout
	start, goal blocks.Edge
	shaped      bool // some blocks are solid or absent
}

const (
	labelMagic = "mazegen/1"
	headerSize = 80
)

func labelFor(p *plan.Plan) label {
	return label{p.Layout, p.Maze.Start(), p.Maze.Goal(), !p.Maze.Full()}
}

// format writes sizes to the given number of digits. The block width keeps more,
// because an error in it grows with every column.
func (l label) format(digits int) string {
	grid := fmt.Sprintf("%dx%d", l.Grid.Rows, l.Grid.Cols)
	if l.Grid.Shape != blocks.Square {
		grid = l.Grid.Shape.String() + strings.TrimSuffix(grid, "x0")
	}
	text := fmt.Sprintf("%s %s %.*g/%.*g/%.*g/%.*g", labelMagic, grid,
		max(digits, 9), l.BlockWidth, digits, l.WallThickness, digits, l.WallHeight, digits, l.FloorThickness)
	if l.Ball > 0 {
		text += fmt.Sprintf(" ball=%.*g", digits, l.Ball)
	}
	if start, goal := l.Grid.Ends(); l.start != start || l.goal != goal {
		text += fmt.Sprintf(" ends=%d.%d,%d.%d", l.start.Block, l.start.Side, l.goal.Block, l.goal.Side)
	}
	if l.shaped {
		text += " shaped"
	}
	return text
}

// line returns the label and the whole recipe as one line of printable ASCII.
func (l label) line(recipe string) string { return withRecipe(l.format(15), recipe) }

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

// header returns the label, and as many of the recipe's flags as fit, as the
// header of a binary STL.
func (l label) header(recipe string) ([]byte, error) {
	text := l.format(15)
	if len(text) > headerSize {
		text = l.format(4)
	}
	if len(text) > headerSize {
		return nil, errors.New("the sizes have too many digits for an STL header; round them, or write ASCII")
	}
	for len(withRecipe(text, recipe)) > headerSize {
		if cut := strings.LastIndex(recipe, " --"); cut >= 0 {
			recipe = recipe[:cut] + " ..."
		} else {
			recipe = ""
		}
	}
	return fmt.Appendf(nil, "%-*s", headerSize, withRecipe(text, recipe)), nil
}

// parseLabel returns nil unless text is a sound label. The file is then judged
// like one from another program.
func parseLabel(text string) *label {
	text, _, _ = strings.Cut(text, "|")
	fields := strings.Fields(strings.TrimRight(text, "\x00"))
	if len(fields) < 3 || fields[0] != labelMagic {
		return nil
	}
	var l label
	g := &l.Grid
	scanned := func(_ int, err error) bool { return err == nil }
	switch {
	case scanned(fmt.Sscanf(fields[1], "hex%dx%d\n", &g.Rows, &g.Cols)):
		g.Shape = blocks.Hex
	case scanned(fmt.Sscanf(fields[1], "circle%d\n", &g.Rows)):
		g.Shape = blocks.Circle
	case !scanned(fmt.Sscanf(fields[1], "%dx%d\n", &g.Rows, &g.Cols)):
		return nil
	}
	if g.Validate() != nil || !scanned(fmt.Sscanf(fields[2], "%g/%g/%g/%g\n", &l.BlockWidth, &l.WallThickness, &l.WallHeight, &l.FloorThickness)) {
		return nil
	}
	l.start, l.goal = g.Ends()
	for _, field := range fields[3:] {
		switch {
		case field == "shaped":
			l.shaped = true
		case scanned(fmt.Sscanf(field, "ball=%g\n", &l.Ball)):
		case scanned(fmt.Sscanf(field, "ends=%d.%d,%d.%d\n", &l.start.Block, &l.start.Side, &l.goal.Block, &l.goal.Side)):
		default:
			return nil
		}
	}
	for _, end := range []blocks.Edge{l.start, l.goal} {
		if end.Block < 0 || end.Block >= g.Len() || end.Side != blocks.NoSide && !g.Sides(g.Point(end.Block)).Has(end.Side) {
			return nil
		}
	}
	if l.Validate() != nil {
		return nil
	}
	return &l
}
