package draw

import (
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// A skyline knows how far the walls reach up and down in each of some upright strips, and
// left and right in each of some level ones. What lies beyond them is outside the maze.
type skyline struct {
	frame         geom.Rect
	columns, rows []geom.Span // nil if all the frame is taken
}

const strips = 256

func newSkyline(p *object.Picture) *skyline {
	s := &skyline{frame: p.Frame}
	if p.Entrance == nil && p.Exit == nil { // It may have been cut open, or have words round it.
		return s
	}
	for range strips {
		s.columns, s.rows = append(s.columns, geom.NoSpan()), append(s.rows, geom.NoSpan())
	}
	for outline := range p.Ink.Outlines() {
		for i := range outline {
			s.add(outline.Edge(i))
		}
	}
	for _, door := range []*object.Door{p.Entrance, p.Exit} {
		if door != nil { // It is shut, or the room behind it would seem to be outside.
			half := geom.XY{X: -door.Outward.Y, Y: door.Outward.X}.Times(p.Pitch / 2)
			s.add(geom.Segment{A: door.At.Sub(half), B: door.At.Add(half)})
		}
	}
	return s
}

func (s *skyline) add(edge geom.Segment) {
	box := boxOf(edge)
	columns, rows := s.under(box)
	for i := range columns {
		columns[i].Include(box.Min.Y)
		columns[i].Include(box.Max.Y)
	}
	for i := range rows {
		rows[i].Include(box.Min.X)
		rows[i].Include(box.Max.X)
	}
}

// under returns the strips that a box reaches into.
func (s *skyline) under(box geom.Rect) (columns, rows []geom.Span) {
	strip := func(v, size float64) int { return min(max(int(v/size*strips), 0), strips-1) }
	low, high, size := box.Min.Sub(s.frame.Min), box.Max.Sub(s.frame.Min), s.frame.Size()
	return s.columns[strip(low.X, size.X) : strip(high.X, size.X)+1], s.rows[strip(low.Y, size.Y) : strip(high.Y, size.Y)+1]
}

func (s *skyline) isOutside(box geom.Rect) bool {
	if !box.Overlaps(s.frame) {
		return true
	}
	if s.columns == nil {
		return false
	}
	misses := func(spans []geom.Span, low, high float64) bool {
		return !slices.ContainsFunc(spans, func(s geom.Span) bool { return s.From <= high && low <= s.To })
	}
	columns, rows := s.under(box)
	return misses(columns, box.Min.Y, box.Max.Y) || misses(rows, box.Min.X, box.Max.X)
}
