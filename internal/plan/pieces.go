package plan

import "github.com/mazegen/mazegen/blocks"

// A Surface receives the pieces of a plan.
type Surface interface {
	// Flat is a triangle, anticlockwise from above, at a level other than Void.
	Flat(a, b, c XY, level Level)
	// Step is an edge with the high level on its left, going from a to b.
	Step(a, b XY, low, high Level)
}

// Pieces gives s the room of block b, and the strips and posts round it that no
// earlier block has. Pieces share whole edges.
func (p *Plan) Pieces(s Surface, b int) {
	if p.Maze.Kind(b) == blocks.Absent {
		return
	}
	at := p.Grid.Point(b)
	level, center := p.room(at), p.Center(at)
	var nearBuf, farBuf [12]XY
	for side := range p.Grid.Sides(at).All() {
		near := p.Face(nearBuf[:0], at, side)
		if level != Void {
			// A fan from the centre, since a room in a ring is not convex.
			rim := near
			if next := p.faceEnd(at, p.nextSide(at, side), 0); next != near[len(near)-1] {
				rim = append(rim, next)
			}
			for i := range rim[1:] {
				s.Flat(center, rim[i], rim[i+1], level)
			}
		}
		if beyond, back := p.Grid.Across(at, side); !p.earlier(beyond, b) {
			drawStrip(s, near, p.Face(farBuf[:0], beyond, back), p.strip(at, side), level, p.room(beyond))
		}
		p.drawPost(s, at, side)
	}
}

// earlier reports whether a place is part of the maze and comes before block b.
func (p *Plan) earlier(at blocks.Point, b int) bool {
	return p.kind(at) != blocks.Absent && p.Grid.Index(at) < b
}

// drawStrip fills in between two faces, which run in opposite directions.
func drawStrip(s Surface, near, far []XY, level, nearRoom, farRoom Level) {
	if level == Void {
		return
	}
	for i, j := 0, len(far)-1; j > 0; i, j = i+1, j-1 {
		s.Flat(near[i+1], near[i], far[j], level)
		s.Flat(near[i+1], far[j], far[j-1], level)
		if nearRoom < level {
			s.Step(near[i+1], near[i], nearRoom, level)
		}
		if farRoom < level {
			s.Step(far[j], far[j-1], farRoom, level)
		}
	}
}

// drawPost draws the post at the end of a side, by going clockwise from room
// to room round it.
func (p *Plan) drawPost(s Surface, first blocks.Point, side blocks.Side) {
	type corner struct {
		at   XY
		next Level // beyond the edge to the next corner
	}
	var buf [4]corner
	corners, level := buf[:0], Void
	for at, b := first, p.Grid.Index(first); len(corners) == 0 || at != first; {
		if p.earlier(at, b) {
			return
		}
		next := p.nextSide(at, side)
		start, strip := p.faceEnd(at, next, 0), p.strip(at, next)
		if end := p.faceEnd(at, side, 1); end != start { // where a ring splits
			corners = append(corners, corner{end, p.room(at)})
		}
		corners, level = append(corners, corner{start, strip}), max(level, strip)
		at, side = p.Grid.Across(at, next)
	}
	for i := 2; i < len(corners) && level != Void; i++ {
		s.Flat(corners[0].at, corners[i].at, corners[i-1].at, level)
	}
	for i, c := range corners {
		if c.next < level {
			s.Step(corners[(i+1)%len(corners)].at, c.at, c.next, level)
		}
	}
}
