package section

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazegen/mazegen/internal/plan"
)

// A gap is a stretch of the boundary that no wall follows.
type gap struct {
	Segment       // from wall to wall, anticlockwise round the maze
	from, to int  // the pieces at its ends
	opening  bool // a way in, rather than a notch in the outer wall
}

// Openings returns a point just outside each opening in the outer wall, those
// nearest the lower left first.
func (s *Section) Openings() []plan.XY {
	var points []plan.XY
	for _, g := range s.gaps {
		if g.opening {
			points = append(points, s.outside(g, 1))
		}
	}
	slices.SortFunc(points, func(a, b plan.XY) int { return cmp.Compare(a.X+a.Y, b.X+b.Y) })
	return points
}

// slack is how far inside the boundary a wall may stay and still follow it.
func (s *Section) slack() float64 { return max(s.thickness/4, s.noise) }

// outside returns a point some small steps out from the middle of a gap.
func (s *Section) outside(g gap, steps float64) plan.XY {
	return g.middle().Add(g.outward().Times(steps * 2 * s.slack()))
}

// findGaps takes the floor's outline as the boundary if the walls follow it,
// which suits any shape of maze. Otherwise it takes the walls' convex hull.
func (s *Section) findGaps(floor []Segment) {
	for try, boundary := range [][]Segment{outerLoop(floor), hull(s.walls)} {
		s.boundary, s.gaps = boundary, nil
		contacts := s.contacts()
		open := 0.0
		for i, a := range contacts {
			b := contacts[(i+1)%len(contacts)]
			g := gap{Segment: Segment{a.at, b.at}, from: a.piece, to: b.piece}
			if g.length() > 2*s.noise && !s.touches(Segment{g.middle(), g.middle()}) {
				g.opening = try == 0 && g.length() > 2*s.thickness || s.leadsIn(g) // only a hull has notches
				s.gaps = append(s.gaps, g)
				open += g.length()
			}
		}
		if len(contacts) > 2 && open < Length(boundary)/2 {
			return
		}
	}
}

// A contact is a corner of a wall that lies on the boundary.
type contact struct {
	at         plan.XY
	piece      int
	along, off float64 // the boundary
}

// contacts returns them in order round the boundary.
func (s *Section) contacts() []contact {
	nearest := map[int]contact{} // by piece
	walked := 0.0
	for _, edge := range s.boundary {
		for _, part := range s.appendParts(nil, edge) {
			for i := range s.near(part, s.slack()) {
				at := s.pieces[i].A
				c := contact{at, i, walked + edge.Nearest(at).Sub(edge.A).Len(), edge.distance(at)}
				if best, seen := nearest[i]; c.off <= s.slack() && (!seen || c.off < best.off) {
					nearest[i] = c
				}
			}
		}
		walked += edge.length()
	}
	return slices.SortedFunc(maps.Values(nearest), func(a, b contact) int {
		return cmp.Or(cmp.Compare(a.along, b.along), cmp.Compare(a.piece, b.piece))
	})
}

// leadsIn reports whether a gap is deep for its width. The notches along a hex
// maze are 0.29 as deep as wide, and those at the corners of boxes 0.5.
func (s *Section) leadsIn(g gap) bool {
	inward := g.outward().Times(-0.6 * g.length())
	for _, share := range []float64{0.5, 0.3, 0.7, 0.15, 0.85} {
		from := g.A.Toward(g.B, share)
		if !s.touches(Segment{from, from.Add(inward)}) && g.length() > 2*s.slack() && !encloses(s.walls, from) {
			return true
		}
	}
	return false
}

// outerLoop chains the outline that reaches farthest left, or returns nil if
// that does not close.
func outerLoop(segments []Segment) []Segment {
	if len(segments) == 0 {
		return nil
	}
	next := make(map[plan.XY]Segment, len(segments))
	for _, s := range segments {
		next[s.A] = s
	}
	loop := []Segment{slices.MinFunc(segments, func(a, b Segment) int { return cmp.Compare(a.A.X, b.A.X) })}
	for loop[len(loop)-1].B != loop[0].A {
		s, ok := next[loop[len(loop)-1].B]
		if !ok || len(loop) > len(segments) {
			return nil
		}
		loop = append(loop, s)
	}
	if area(loop) <= 0 {
		return nil
	}
	return loop
}

// hull returns the convex hull of the segments, by Andrew's monotone chain.
func hull(segments []Segment) []Segment {
	points := make([]plan.XY, len(segments))
	for i, s := range segments {
		points[i] = s.A
	}
	slices.SortFunc(points, func(a, b plan.XY) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	var edges []Segment
	for range 2 { // the lower half, then the upper
		var chain []plan.XY
		for _, p := range points {
			for n := len(chain); n >= 2 && chain[n-1].Sub(chain[n-2]).Cross(p.Sub(chain[n-2])) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, p)
		}
		for i := range chain[1:] {
			edges = append(edges, Segment{chain[i], chain[i+1]})
		}
		slices.Reverse(points)
	}
	return edges
}
