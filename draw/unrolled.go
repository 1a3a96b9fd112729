package draw

import (
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/tube"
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
		s.addDirections(tube.Directions(m, o.Route))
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

// addDirections lists the moves under the maze, and extends the bounds to hold them.
func (s *scene) addDirections(moves []string) {
	const (
		lineLength  = 58   // in letters
		letterWidth = 0.56 // in ems, with room to spare
		firstLine   = 2    // in ems below the maze
		lineSpacing = 1.4  // in ems
	)
	s.fontSize = s.bounds.Size().X / (letterWidth * lineLength)
	corner := s.bounds.Min
	for i, text := range wrapList(moves, lineLength) {
		baseline := corner.Y - (lineSpacing*float64(i)+firstLine)*s.fontSize
		s.directions = append(s.directions, textLine{text, geom.XY{X: corner.X, Y: baseline}})
		s.bounds.Min.Y = baseline - s.fontSize/2
	}
}

// wrapList joins items with commas into lines, and breaks a line only between items.
func wrapList(items []string, lineLength int) []string {
	var lines []string
	for item := range strings.SplitAfterSeq(strings.Join(items, ", "), ", ") {
		last := len(lines) - 1
		if last >= 0 && len(lines[last])+len(item) <= lineLength {
			lines[last] += item
		} else if item != "" {
			lines = append(lines, item)
		}
	}
	return lines
}
