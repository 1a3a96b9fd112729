package draw

import (
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// unrolledScene shows the maze of a box, cut open along a seam and laid flat.
func unrolledScene(m *blocks.Maze, o Options) (*scene, error) {
	p, err := newPlan(tube.Unroll(m), o.Sizes)
	if err != nil {
		return nil, err
	}
	s := sceneOf(p)
	if len(o.Route) > 0 {
		s.route = s.unrolledRoute(m, o.Route)
		s.addDirections(tube.Card(m, o.Route, o.Box))
	}
	return s, nil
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
func (s *scene) unrolledRoute(m *blocks.Maze, path []int) [][]geom.XY {
	var lines [][]geom.XY
	at := s.Grid.Point(path[0])
	line := []geom.XY{s.Center(at)}
	for _, side := range append(tube.Sides(m, path), blocks.Up) {
		next, back := m.Grid().Across(at, side)
		nextOnPlan, _ := s.Grid.Across(at, side)
		switch {
		case s.Grid.Contains(nextOnPlan):
			line = append(line, s.Center(next))
		case s.Grid.Contains(next): // across the seam
			lines = append(lines, append(line, s.Door(at, side)))
			line = []geom.XY{s.Door(next, back), s.Center(next)}
		default: // out of the maze
			line = append(line, s.Door(at, side))
		}
		at = next
	}
	return append(lines, line)
}

// addDirections sets paragraphs under the maze, and extends the bounds to hold them.
func (s *scene) addDirections(paragraphs []string) {
	const (
		lineLength   = 64   // in letters
		letterWidth  = 0.53 // in ems, with room to spare
		lineSpacing  = 1.4  // in ems
		paragraphGap = 0.6  // in ems
	)
	// Under a tall and narrow map the text is wider than the map, or it would be too small to read.
	width := max(s.bounds.Size().X, 1.1*s.bounds.Size().Y)
	spare := (width - s.bounds.Size().X) / 2
	s.bounds.Min.X -= spare
	s.bounds.Max.X += spare
	s.fontSize = width / (letterWidth * lineLength)
	pen := s.bounds.Min
	for _, paragraph := range paragraphs {
		pen.Y -= paragraphGap * s.fontSize
		for _, text := range wrap(paragraph, lineLength) {
			pen.Y -= lineSpacing * s.fontSize
			s.directions = append(s.directions, textLine{text, pen})
		}
	}
	s.bounds.Min.Y = pen.Y - s.fontSize/2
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
