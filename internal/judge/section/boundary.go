package section

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Gap is a stretch of the boundary that no wall follows.
type Gap struct {
	geom.Segment      // from wall to wall, anticlockwise round the maze
	Opening      bool // a way in, rather than a notch in the outer wall
}

// Gaps returns them all, those nearest the lower left first.
func (s *Section) Gaps() []Gap {
	slices.SortFunc(s.gaps, func(a, b Gap) int { return cmp.Compare(a.Middle().X+a.Middle().Y, b.Middle().X+b.Middle().Y) })
	return s.gaps
}

// slack is how far inside the boundary a wall may stay and still follow it.
func (s *Section) slack() float64 { return max(min(s.Thickness, s.Corridor)/4, s.noise) }

// findGaps takes the floor's outline as the boundary if the walls follow it,
// which suits any shape of maze. Otherwise it shrinks the walls' convex hull onto
// the outer wall.
func (s *Section) findGaps(floor []geom.Segment) {
	s.Corridor = max(2*(geom.Area(Hull(s.walls))-math.Abs(geom.Area(s.walls)))/geom.Length(s.walls), s.Thickness/8)
	var outline []geom.Segment
	for _, loop := range Loops(floor) {
		if geom.Area(loop) > geom.Area(outline) {
			outline = loop
		}
	}
	box := geom.Bounds(outline)
	overhang := max(box.Min.X-s.Box.Min.X, box.Min.Y-s.Box.Min.Y, s.Box.Max.X-box.Max.X, s.Box.Max.Y-box.Max.Y)
	if overhang <= s.slack() && s.follow(outline) < geom.Length(outline)/2 && !slices.ContainsFunc(s.gaps, s.cutsAcross) {
		for i, g := range s.gaps { // a floor has no notches between its walls
			s.gaps[i].Opening = g.Opening || g.Length() > 2*s.Thickness && !s.Reaches(g.Middle(), s.slack())
		}
	} else {
		s.Loose = true
		s.follow(Hull(s.findOuterWalls()))
	}

	// Bays make the corridors seem wider than they are, so they are measured again without them.
	var bays [][]Gap
	wide, inside := s.gaps, geom.Area(s.boundary)
	for _, g := range wide {
		parts := []Gap{g}
		if s.Loose || len(wide) > 2 && g.Length() > 2*s.Corridor { // a bay, over a floor that cuts across it
			parts = s.shrink(g, 0)
		}
		for _, part := range parts {
			inside += part.A.Sub(g.A).Cross(part.B.Sub(g.A)) / 2
		}
		bays = append(bays, parts)
	}
	corridor := 2 * (inside - math.Abs(geom.Area(s.walls))) / geom.Length(s.walls)

	s.gaps = nil
	for i, g := range wide {
		if openings, _ := measureOpenings(bays[i]); openings > 1 {
			bays[i] = s.shrink(g, 4*corridor)
		}
		s.boundary = append(s.boundary, geom.Segment{A: g.B, B: g.A}) // This undoes the gap's part in it.
		for _, part := range bays[i] {
			s.boundary = append(s.boundary, part.Segment)
			if !s.covered(part) {
				s.gaps = append(s.gaps, part)
			}
		}
	}
}

// measureOpenings counts those among some stretches, and returns their share of the length.
func measureOpenings(stretches []Gap) (count int, share float64) {
	open, all := 0.0, 0.0
	for _, g := range stretches {
		all += g.Length()
		if g.Opening {
			count++
			open += g.Length()
		}
	}
	return count, open / all
}

// cutsAcross reports whether walls stand beyond a long gap, as they do where the
// floor leaves a round maze to make a plate.
func (s *Section) cutsAcross(g Gap) bool {
	beyond, trim := g.Shifted(s.slack()), 2*s.slack()/g.Length()
	trimmed := geom.Segment{A: beyond.A.Toward(beyond.B, trim), B: beyond.B.Toward(beyond.A, trim)}
	return g.Length() > 1.5*s.Corridor && s.Touches(trimmed, s.noise)
}

// follow sets the boundary and finds its gaps. It returns their length.
func (s *Section) follow(boundary []geom.Segment) (open float64) {
	s.boundary, s.gaps = boundary, nil
	contacts := s.contacts()
	if len(contacts) < 3 {
		return math.Inf(1)
	}
	for i, a := range contacts {
		b := contacts[(i+1)%len(contacts)]
		if g := (Gap{Segment: geom.Segment{A: a.at, B: b.at}}); !s.covered(g) {
			g.Opening = s.leadsIn(g)
			s.gaps = append(s.gaps, g)
			open += g.Length()
		}
	}
	return open
}

// covered reports whether a wall lies along a stretch of the boundary.
func (s *Section) covered(g Gap) bool {
	return g.Length() <= 2*s.noise || g.Length() <= s.Cell()+2*s.slack() && s.Reaches(g.Middle(), s.noise)
}

// shrink pushes a gap inward for as long as a corner of a wall lies within the half circle on it.
// That fills bays and notches, and stops at a doorway. It returns the stretches that take the gap's place.
func (s *Section) shrink(g Gap, widestDoor float64) []Gap {
	best, widest := -1, -0.1 // as the cosine of the angle that the gap makes at the corner
	for i := range s.Near(g.Length()/2, g.Middle()) {
		at := s.Pieces[i].A
		a, b := g.A.Sub(at), g.B.Sub(at)
		inside := at.Sub(g.A).Dot(g.Outward()) <= s.noise && min(a.Len(), b.Len()) > 2*s.noise
		if cos := a.Dot(b) / a.Len() / b.Len(); inside && cos < widest && (s.pillar == nil || !s.pillar[i]) {
			best, widest = i, cos
		}
	}
	if best < 0 || s.covered(g) {
		g.Opening = !s.covered(g) && s.leadsIn(g)
		return []Gap{g}
	}
	corner := s.Pieces[best].A
	parts := s.shrink(Gap{Segment: geom.Segment{A: g.A, B: corner}}, widestDoor)
	parts = append(parts, s.shrink(Gap{Segment: geom.Segment{A: corner, B: g.B}}, widestDoor)...)

	// A bay is wide, and mostly wall. Anything else is one door, with corridors that branch behind it.
	if openings, share := measureOpenings(parts); openings > 1 && (g.Length() < widestDoor || share > 0.5) {
		return []Gap{{g.Segment, true}}
	}
	return parts
}

// findOuterWalls returns the pieces of all but the small walls that stand alone,
// such as posts on the floor's margin, which it marks as pillars.
func (s *Section) findOuterWalls() (walls []geom.Segment) {
	joined := sets.New(len(s.Pieces))
	for i, piece := range s.Pieces {
		for j := range s.Near(s.noise, piece.A, piece.B) {
			if j > i && piece.Within(s.Pieces[j], s.noise) {
				joined.Join(i, j)
			}
		}
	}
	lengths, longest := make([]float64, len(joined)), 0
	for i, piece := range s.Pieces {
		wall := joined.Find(i)
		lengths[wall] += piece.Length()
		if lengths[wall] > lengths[longest] {
			longest = wall
		}
	}
	var main []geom.Segment
	s.pillar = make([]bool, len(s.Pieces))
	for i, piece := range s.Pieces {
		s.pillar[i] = lengths[joined.Find(i)] < min(2*s.Corridor, lengths[longest]/10)
		if !s.pillar[i] {
			walls = append(walls, piece)
		}
		if joined.Find(i) == longest {
			main = append(main, piece)
		}
	}
	// Blocks fill most of their hull, even in a heap. Walls with corridors between them do not.
	hull := Hull(main)
	round, solid := geom.Area(hull), math.Abs(geom.Area(main))
	s.bent = round > 1.5*solid || geom.Length(main) > 1.5*geom.Length(hull) && round > solid
	return walls
}

// A contact is a corner of a wall that lies on the boundary.
type contact struct {
	at         geom.XY
	piece      int
	along, off float64 // the boundary
}

// contacts returns them in order round the boundary.
func (s *Section) contacts() []contact {
	nearest := map[int]contact{} // by piece
	walked := 0.0
	for _, edge := range s.boundary {
		for i := range s.Near(s.slack(), edge.A, edge.B) {
			at := s.Pieces[i].A
			c := contact{at, i, walked + edge.Nearest(at).Sub(edge.A).Len(), edge.Distance(at)}
			if best, seen := nearest[i]; c.off <= s.slack() && (s.pillar == nil || !s.pillar[i]) && (!seen || c.off < best.off) {
				nearest[i] = c
			}
		}
		walked += edge.Length()
	}
	return slices.SortedFunc(maps.Values(nearest), func(a, b contact) int {
		return cmp.Or(cmp.Compare(a.along, b.along), cmp.Compare(a.piece, b.piece))
	})
}

// leadsIn reports whether a gap is deep for its width. The notches along a hex
// maze are 0.29 as deep as wide, and those at the corners of boxes 0.5. The
// narrow ones between raised letters end before a corridor would.
func (s *Section) leadsIn(g Gap) bool {
	depth := max(0.6*g.Length(), min(min(s.Thickness, s.Corridor)/2+s.Corridor/2, 3*g.Length()))
	if g.Length() > s.Corridor/2 {
		depth = 0.6 * g.Length()
	}
	inward := g.Outward().Times(-depth)
	for _, share := range []float64{0.5, 0.3, 0.7, 0.15, 0.85} {
		from := g.A.Toward(g.B, share)
		if !s.Touches(geom.Segment{A: from, B: from.Add(inward)}, s.noise) && g.Length() > 2*s.slack() && !s.InWall(from) {
			return true
		}
	}
	return false
}
