package section

import "github.com/mazegen/mazegen/internal/plan"

// A Segment is a piece of an outline, with the solid on its left.
type Segment struct{ A, B plan.XY }

func (s Segment) length() float64 { return s.B.Sub(s.A).Len() }
func (s Segment) middle() plan.XY { return s.A.Toward(s.B, 0.5) }

// outward returns the unit step to the right of the segment.
func (s Segment) outward() plan.XY {
	along := s.B.Sub(s.A)
	return plan.XY{X: along.Y, Y: -along.X}.Times(1 / along.Len())
}

// Length returns the total length of the segments.
func Length(segments []Segment) float64 {
	sum := 0.0
	for _, s := range segments {
		sum += s.length()
	}
	return sum
}

// area returns the area that closed outlines enclose, negative if they run clockwise.
func area(segments []Segment) float64 {
	sum := 0.0
	for _, s := range segments {
		sum += s.A.Sub(segments[0].A).Cross(s.B.Sub(segments[0].A))
	}
	return sum / 2
}

// Nearest returns the point of s that is nearest to p.
func (s Segment) Nearest(p plan.XY) plan.XY {
	along := s.B.Sub(s.A)
	switch k := p.Sub(s.A).Dot(along); {
	case k <= 0:
		return s.A
	case k >= along.Dot(along):
		return s.B
	default:
		return s.A.Toward(s.B, k/along.Dot(along))
	}
}

func (s Segment) distance(p plan.XY) float64 { return s.Nearest(p).Sub(p).Len() }

// crossing returns where other crosses s. A point on the line through s counts
// as right of it, so that a closed chain never gains or loses a crossing.
func (s Segment) crossing(other Segment) (at plan.XY, crosses bool) {
	along := s.B.Sub(s.A)
	a, b := along.Cross(other.A.Sub(s.A)), along.Cross(other.B.Sub(s.A))
	if a > 0 == (b > 0) {
		return at, false
	}
	at = other.A.Toward(other.B, a/(a-b))
	k := at.Sub(s.A).Dot(along)
	return at, 0 <= k && k <= along.Dot(along)
}

// bridge returns the shortest segment from s to other.
func (s Segment) bridge(other Segment) Segment {
	if at, ok := s.crossing(other); ok {
		return Segment{at, at}
	}
	best := Segment{s.A, other.Nearest(s.A)}
	for _, b := range []Segment{{s.B, other.Nearest(s.B)}, {s.Nearest(other.A), other.A}, {s.Nearest(other.B), other.B}} {
		if d, least := b.B.Sub(b.A), best.B.Sub(best.A); d.Dot(d) < least.Dot(least) {
			best = b
		}
	}
	return best
}

// encloses reports whether closed outlines wind round p.
func encloses(outlines []Segment, p plan.XY) bool {
	winding := 0
	for _, s := range outlines {
		if rises := s.B.Y > p.Y; rises != (s.A.Y > p.Y) && rises == (s.B.Sub(s.A).Cross(p.Sub(s.A)) > 0) {
			if rises {
				winding++
			} else {
				winding--
			}
		}
	}
	return winding != 0
}
