package studio

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/solve"
)

// A sheet is a flat maze as draw.SVG lays it out, with y down from the top left corner.
type sheet struct{ object.FlatPicture }

// newSheet returns nil for a maze that does not lie flat.
func newSheet(m *blocks.Maze, sizes blocks.Sizes) *sheet {
	p, err := object.NewFlatPicture(m, sizes)
	if err != nil {
		return nil
	}
	return &sheet{p}
}

func (s *sheet) board() *board {
	b := newBoard(s.Maze, s)
	b.Corridor = s.Corridor()
	if s.Outline != nil {
		for i, r := range b.Rooms {
			var to blocks.Neighbors
			for side := range s.Maze.Neighbors(i, &to).All() {
				if w := slices.IndexFunc(r.Ways, func(w way) bool { return w.To == to[side] }); w >= 0 {
					r.Ways[w].Door = s.place(s.Door(s.Grid.Point(i), side))
				}
			}
		}
	}
	return b
}

func (s *sheet) place(p geom.XY) point {
	at := s.FromTopLeft(p)
	return rounded(at.X, at.Y)
}

// rounded keeps the answer short.
func rounded(x, y float64) point { return point{math.Round(x*1000) / 1000, math.Round(y*1000) / 1000} }

func (s *sheet) middle(b int) point { return s.place(s.Center(s.Grid.Point(b))) }

// toward goes by the unbent grid, so that each side keeps its arrow key within an outline.
func (s *sheet) toward(b int, side blocks.Side) point {
	p, unbent := s.Grid.Point(b), s.Layout
	unbent.Outline = nil
	way := unbent.Door(p, side).Sub(unbent.Center(p))
	return rounded(way.X/way.Len(), way.Y/way.Len())
}

// path returns the data of an SVG path round a polygon.
func (s *sheet) path(corners []geom.XY) string {
	data := []byte{'M'}
	for _, corner := range corners {
		at := s.place(corner)
		data = fmt.Appendf(data, "%g,%g ", at[0], at[1])
	}
	return string(data) + "Z"
}

func (s *sheet) places(corners []geom.XY) []point {
	all := make([]point, len(corners))
	for i, corner := range corners {
		all[i] = s.place(corner)
	}
	return all
}

func (s *sheet) roomCorners(b int) (corners []geom.XY) {
	p := s.Grid.Point(b)
	for side := range s.Grid.Sides(p).All() {
		corners = s.Face(corners, p, side)
	}
	return corners
}

func (s *sheet) roomPath(b int) string { return s.path(s.roomCorners(b)) }

// wallArea returns the polygon from the ends of a wall to the middles of its two rooms.
// No two of those overlap, and none reaches into the outer wall.
func (s *sheet) wallArea(e blocks.Edge) []point {
	p := s.Grid.Point(e.Block)
	beyond, back := s.Grid.Across(p, e.Side)
	near, far := s.Face(nil, p, e.Side), s.Face(nil, beyond, back)
	return s.places([]geom.XY{near[0], s.Center(p), near[len(near)-1], far[0], s.Center(beyond), far[len(far)-1]})
}

func (s *sheet) wallPath(e blocks.Edge) string {
	p := s.Grid.Point(e.Block)
	beyond, back := s.Grid.Across(p, e.Side)
	return s.path(s.Face(s.Face(nil, p, e.Side), beyond, back))
}

// reachedIn returns the part of a flat maze that its start reaches, or "" if it has a route.
func reachedIn(m *blocks.Maze, sizes blocks.Sizes) string {
	if _, solvable := solve.Moves(m); solvable {
		return ""
	}
	s := newSheet(m, sizes)
	if s == nil {
		return ""
	}
	var data strings.Builder
	for b, moves := range solve.Distances(m, m.Start().Block) {
		if moves < 0 {
			continue
		}
		data.WriteString(s.roomPath(b))
		var to blocks.Neighbors
		for side := range m.Passages(b, &to).All() {
			if b < to[side] {
				data.WriteString(s.wallPath(blocks.Edge{Block: b, Side: side}))
			}
		}
	}
	return data.String()
}
