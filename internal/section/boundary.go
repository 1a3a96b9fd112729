package section

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/sets"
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
func (s *Section) slack() float64 { return max(min(s.thickness, s.corridor)/4, s.noise) }

// outside returns a point some small steps out from the middle of a gap.
func (s *Section) outside(g gap, steps float64) plan.XY {
	return g.middle().Add(g.outward().Times(steps * 2 * s.slack()))
}

// findGaps takes the floor's outline as the boundary if the walls follow it,
// which suits any shape of maze. Otherwise it takes the walls' convex hull and,
// unless that shows two openings, shrinks it onto the outer wall.
func (s *Section) findGaps(floor []Segment) {
	convex := hull(s.walls)
	s.corridor = max(2*(area(convex)-math.Abs(area(s.walls)))/Length(s.walls), s.thickness/8)
	if open := s.follow(outerLoop(floor)); open < Length(s.boundary)/2 {
		for i, g := range s.gaps { // only a hull has notches
			s.gaps[i].opening = g.opening || g.length() > 2*s.thickness
		}
		return
	}
	if s.follow(convex); len(s.Openings()) == 2 {
		return
	}
	s.pillar = s.findPillars()
	var walls []Segment
	for i, piece := range s.pieces {
		if !s.pillar[i] {
			walls = append(walls, piece)
		}
	}
	s.follow(hull(walls))
	wide := s.gaps
	s.gaps = nil
	for _, g := range wide {
		s.shrink(g)
	}
}

// follow sets the boundary and finds its gaps. It returns their length.
func (s *Section) follow(boundary []Segment) (open float64) {
	s.boundary, s.gaps = boundary, nil
	contacts := s.contacts()
	if len(contacts) < 3 {
		return math.Inf(1)
	}
	for i, a := range contacts {
		b := contacts[(i+1)%len(contacts)]
		open += s.addGap(gap{Segment: Segment{a.at, b.at}, from: a.piece, to: b.piece})
	}
	return open
}

// addGap notes a stretch of the boundary, unless a wall covers it.
func (s *Section) addGap(g gap) (open float64) {
	if s.covered(g) {
		return 0
	}
	g.opening = s.leadsIn(g)
	s.gaps = append(s.gaps, g)
	return g.length()
}

func (s *Section) covered(g gap) bool {
	return g.length() <= 2*s.noise || g.length() <= s.cell+2*s.slack() && s.touches(Segment{g.middle(), g.middle()})
}

// shrink pushes a gap inward for as long as a corner of a wall lies within the
// half circle on it. That fills bays and notches, and stops at a doorway.
func (s *Section) shrink(g gap) {
	best, widest := -1, -0.1 // as the cosine of the angle that the gap makes at the corner
	for i := range s.near(Segment{g.middle(), g.middle()}, g.length()/2) {
		at := s.pieces[i].A
		a, b := g.A.Sub(at), g.B.Sub(at)
		inside := at.Sub(g.A).Dot(g.outward()) <= s.noise && min(a.Len(), b.Len()) > 2*s.noise
		if cos := a.Dot(b) / a.Len() / b.Len(); inside && cos < widest && !s.pillar[i] {
			best, widest = i, cos
		}
	}
	if best < 0 || s.covered(g) {
		s.addGap(g)
		return
	}
	corner := s.pieces[best].A
	s.boundary = append(s.boundary, Segment{g.A, corner}, Segment{corner, g.B}, Segment{g.B, g.A})
	s.shrink(gap{Segment: Segment{g.A, corner}, from: g.from, to: best})
	s.shrink(gap{Segment: Segment{corner, g.B}, from: best, to: g.to})
}

// findPillars marks the pieces of small walls that stand alone, such as posts on
// the floor's margin. They are no part of the outer wall.
func (s *Section) findPillars() []bool {
	r := &rings{Section: s, linked: sets.New(2 * len(s.pieces))}
	for l := range r.links(s.noise) {
		r.join(l)
	}
	lengths, longest := make([]float64, len(r.linked)), 0.0
	for i, piece := range s.pieces {
		wall := r.linked.Find(2 * i)
		lengths[wall] += piece.length()
		longest = max(longest, lengths[wall])
	}
	pillar := make([]bool, len(s.pieces))
	for i := range pillar {
		pillar[i] = lengths[r.linked.Find(2*i)] < min(2*s.corridor, longest/10)
	}
	return pillar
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
				if best, seen := nearest[i]; c.off <= s.slack() && (s.pillar == nil || !s.pillar[i]) && (!seen || c.off < best.off) {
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
