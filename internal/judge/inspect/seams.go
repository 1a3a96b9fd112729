package inspect

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// seams notes where a face of the mesh crosses the line between two blocks. At
// an open door the posts do. A wall whose line no face crosses is whole from
// post to post, and such walls make a barrier.
type seams struct {
	*plan.Layout
	bits    []uint64
	perSlot int  // how many sides have a bit: on a square grid only Right and Up
	count   int  // of the crossings that follow has found
	lost    bool // a face went where this cannot follow it
}

func newSeams(l *plan.Layout) *seams {
	s := &seams{Layout: l, perSlot: blocks.MaxSides}
	if l.Grid.Shape == blocks.Square {
		s.perSlot = 2
	}
	s.bits = make([]uint64, l.Slots()*s.perSlot/64+1)
	return s
}

func (s *seams) set(slot int, side blocks.Side) {
	bit := slot*s.perSlot + int(side)
	s.bits[bit>>6] |= 1 << (bit & 63)
}

// add takes a face that lies within the tracer's reach.
func (s *seams) add(face geom.Segment) {
	if s.perSlot != 2 || face.A.X != face.B.X && face.A.Y != face.B.Y {
		s.follow(face, s.Locate(face.A), s.Locate(face.B))
		return
	}
	stride, perBlock := s.Grid.Cols+2, 1/s.BlockWidth
	slot := func(p geom.XY) int {
		return min(int(p.Y*perBlock+1), s.Grid.Rows+1)*stride + min(int(p.X*perBlock+1), stride-1)
	}
	from, to, step, side := slot(face.A), slot(face.B), 1, blocks.Right
	if face.A.X == face.B.X {
		step, side = stride, blocks.Up
	}
	for at, end := min(from, to), max(from, to); at < end; at += step {
		s.set(at, side)
	}
}

// follow halves a face until it sees which side leads from block p to block q.
func (s *seams) follow(face geom.Segment, p, q blocks.Point) {
	if p == q {
		return
	}
	if face.Length() > s.WallThickness/4 {
		middle := face.Middle()
		between := s.Locate(middle)
		s.follow(geom.Segment{A: face.A, B: middle}, p, between)
		s.follow(geom.Segment{A: middle, B: face.B}, between, q)
		return
	}
	if !s.Grid.Contains(p) && !s.Grid.Contains(q) {
		return
	} else if !s.Grid.Contains(p) {
		p, q = q, p
	}
	for side := range s.Grid.Sides(p).All() {
		if beyond, back := s.Grid.Across(p, side); beyond == q {
			if int(side) >= s.perSlot {
				p, side = q, back
			}
			s.set(s.Slot(p), side)
			s.count++
			return
		}
	}
	s.lost = true
}

// whole reports whether no face crosses the line of any wall of m.
func (s *seams) whole(m *blocks.Maze) bool {
	crossed := func(p blocks.Point, side blocks.Side) bool {
		bit := s.Slot(p)*s.perSlot + int(side)
		return int(side) < s.perSlot && s.bits[bit>>6]>>(bit&63)&1 != 0
	}
	for p := range s.Places(false) {
		for side := range s.Grid.Sides(p).All() {
			if (crossed(p, side) || crossed(s.Grid.Across(p, side))) && m.Wall(s.Grid.Index(p), side) {
				return false
			}
		}
	}
	return !s.lost
}
