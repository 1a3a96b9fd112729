package box

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/text"
)

// draw shows the maze of a box, cut open along a seam and laid flat.
func draw(m *blocks.Maze, spec object.Spec, route []int) (*object.Picture, error) {
	p, err := object.NewPicture(tube.Unroll(m), spec.Sizes)
	if err != nil {
		return nil, err
	}
	if len(route) > 0 {
		p.Lines = unrolledRoute(p, m, route)
		addDirections(p, tube.Card(m, route, spec.Box))
	}
	return p, nil
}

// unrolledRoute returns a path through the tube m as lines on the flat plan. Where
// the path crosses the seam, one line ends at the edge and the next begins at the
// other edge. The last line leaves by the top, as the lid does.
//
//	+-----|-------+
//	|     |       |
//	b-----+   +---a    The route goes out at a, and comes back at b.
//	|         |   |
//	+-------------+
func unrolledRoute(p *object.Picture, m *blocks.Maze, path []int) [][]geom.XY {
	var lines [][]geom.XY
	at := p.Grid.Point(path[0])
	line := []geom.XY{p.Center(at)}
	for _, side := range append(tube.Sides(m, path), blocks.Up) {
		next, back := m.Grid().Across(at, side)
		nextOnPlan, _ := p.Grid.Across(at, side)
		switch {
		case p.Grid.Contains(nextOnPlan):
			line = append(line, p.Center(next))
		case p.Grid.Contains(next): // across the seam
			lines = append(lines, append(line, p.Door(at, side)))
			line = []geom.XY{p.Door(next, back), p.Center(next)}
		default: // out of the maze
			line = append(line, p.Door(at, side))
		}
		at = next
	}
	return append(lines, line)
}

// addDirections sets paragraphs under the maze, and extends the bounds to hold them.
func addDirections(p *object.Picture, paragraphs []string) {
	const (
		lineLength   = 64   // in letters
		letterWidth  = 0.53 // in ems, with room to spare
		lineSpacing  = 1.4  // in ems
		paragraphGap = 0.6  // in ems
	)
	// Under a tall and narrow map the text is wider than the map, or it would be too small to read.
	width := max(p.Frame.Size().X, 1.1*p.Frame.Size().Y)
	spare := (width - p.Frame.Size().X) / 2
	p.Frame.Min.X -= spare
	p.Frame.Max.X += spare
	p.FontSize = width / (letterWidth * lineLength)
	pen := p.Frame.Min
	for _, paragraph := range paragraphs {
		pen.Y -= paragraphGap * p.FontSize
		for _, text := range wrap(paragraph, lineLength) {
			pen.Y -= lineSpacing * p.FontSize
			p.Text = append(p.Text, object.TextLine{Text: text, At: pen})
		}
	}
	p.Frame.Min.Y = pen.Y - p.FontSize/2
}

// wrap breaks a paragraph into lines between words, but never before a number.
func wrap(paragraph string, lineLength int) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		last := len(lines) - 1
		if last >= 0 && (len(lines[last])+len(word) < lineLength || unicode.IsDigit(rune(word[0]))) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// sketchUnrolled draws the maze of a box with the gaps in its edges, and then its route in words.
func sketchUnrolled(m *blocks.Maze, path []int) ([]byte, error) {
	flat := tube.Unroll(m)
	squares, err := text.Expand(flat, text.Bordered)
	if err != nil {
		return nil, err
	}
	c := sketch.Squares(squares)
	beside := func(b int, s blocks.Side) *byte {
		p := flat.Grid().Point(b)
		at, _ := squares.Grid().Across(blocks.Point{X: 2 * p.X, Y: 2 * p.Y}, s)
		return c.Square(squares.Grid().Index(at))
	}
	for _, gap := range flat.Gaps() {
		*beside(gap.Block, gap.Side) = '.'
	}
	for i, side := range tube.Sides(m, path) {
		_, back := m.Grid().Across(m.Grid().Point(path[i]), side)
		sketch.Mark(beside(path[i], side))
		sketch.Mark(beside(path[i+1], back))
		sketch.Mark(beside(path[i+1], blocks.NoSide))
	}
	if path == nil {
		return c.Chars, nil
	}
	return fmt.Appendf(c.Chars, "\nSeen from the closed end of the lid:\n%s\n", strings.Join(tube.Directions(m, path), "\n")), nil
}
