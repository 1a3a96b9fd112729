package geom

import "math"

// A Segment is a piece of an outline, with the solid on its left.
type Segment struct{ A, B XY }

func (s Segment) Length() float64 { return s.B.Sub(s.A).Len() }
func (s Segment) Middle() XY      { return s.A.Toward(s.B, 0.5) }

// Outward returns the unit step to the right of the segment.
func (s Segment) Outward() XY {
	along := s.B.Sub(s.A)
	return XY{X: along.Y, Y: -along.X}.Times(1 / along.Len())
}

// Length returns the total length of the segments.
func Length(segments []Segment) float64 {
	sum := 0.0
	for _, s := range segments {
		sum += s.Length()
	}
	return sum
}

// Area returns the area that closed outlines enclose, negative if they run clockwise.
func Area(segments []Segment) float64 {
	sum := 0.0
	for _, s := range segments {
		sum += s.A.Sub(segments[0].A).Cross(s.B.Sub(segments[0].A))
	}
	return sum / 2
}

// Nearest returns the point of s that is nearest to p.
func (s Segment) Nearest(p XY) XY {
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

func (s Segment) Distance(p XY) float64 { return s.Nearest(p).Sub(p).Len() }

// Crossing returns where other crosses s. A point on the line through s counts
// as right of it, so that a closed chain never gains or loses a crossing.
func (s Segment) Crossing(other Segment) (at XY, crosses bool) {
	along := s.B.Sub(s.A)
	a, b := along.Cross(other.A.Sub(s.A)), along.Cross(other.B.Sub(s.A))
	if a > 0 == (b > 0) {
		return at, false
	}
	at = other.A.Toward(other.B, a/(a-b))
	k := at.Sub(s.A).Dot(along)
	return at, 0 <= k && k <= along.Dot(along)
}

// Bridge returns the shortest segment from s to other.
func (s Segment) Bridge(other Segment) Segment {
	if at, ok := s.Crossing(other); ok {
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

// Shifted returns the segment moved to its right, away from the solid.
func (s Segment) Shifted(by float64) Segment {
	step := s.Outward().Times(by)
	return Segment{s.A.Add(step), s.B.Add(step)}
}

// Within reports whether two segments come within reach of each other.
func (s Segment) Within(t Segment, reach float64) bool {
	return !s.Apart(t, reach) && s.Bridge(t).Length() <= reach
}

// Apart is a quick test that is only true of segments more than reach from each other.
func (s Segment) Apart(t Segment, reach float64) bool {
	beyond := func(a, b, c, d float64) bool { return a+reach < c && a+reach < d && b+reach < c && b+reach < d }
	return beyond(s.A.X, s.B.X, t.A.X, t.B.X) || beyond(t.A.X, t.B.X, s.A.X, s.B.X) ||
		beyond(s.A.Y, s.B.Y, t.A.Y, t.B.Y) || beyond(t.A.Y, t.B.Y, s.A.Y, s.B.Y)
}

// Turns returns what s adds to the number of times that its outline winds round p.
func (s Segment) Turns(p XY) int {
	switch rises := s.B.Y > p.Y; {
	case rises == (s.A.Y > p.Y), rises != (s.B.Sub(s.A).Cross(p.Sub(s.A)) > 0):
		return 0
	case rises:
		return 1
	}
	return -1
}

// Winding returns how many times closed outlines wind round p.
func Winding(outlines []Segment, p XY) (turns int) {
	for _, s := range outlines {
		turns += s.Turns(p)
	}
	return turns
}

// Bounds returns the box round the segments.
func Bounds(segments []Segment) Rect {
	bounds := EmptyRect()
	for _, s := range segments {
		bounds.Include(s.A)
		bounds.Include(s.B)
	}
	return bounds
}

// Centroid returns the middle of the area within a closed outline.
func Centroid(loop []Segment) (middle XY) {
	origin, area := loop[0].A, Area(loop)
	for _, s := range loop {
		a, b := s.A.Sub(origin), s.B.Sub(origin)
		middle = middle.Add(a.Add(b).Times(a.Cross(b) / (6 * area)))
	}
	return origin.Add(middle)
}

// AppendParts cuts a segment into equal parts that are shorter than a length.
func (s Segment) AppendParts(parts []Segment, length float64) []Segment {
	from, n := s.A, int(min(s.Length()/length, 1e6))+1
	for k := 1; k < n; k++ {
		to := s.A.Toward(s.B, float64(k)/float64(n))
		parts = append(parts, Segment{A: from, B: to})
		from = to
	}
	return append(parts, Segment{A: from, B: s.B})
}

// Nearness returns how close two segments come, which is 0 if they cross.
func (s Segment) Nearness(other Segment) float64 {
	if _, crosses := s.Crossing(other); crosses {
		return 0
	}
	least := math.Inf(1)
	for _, step := range [...]XY{s.Nearest(other.A).Sub(other.A), s.Nearest(other.B).Sub(other.B), other.Nearest(s.A).Sub(s.A), other.Nearest(s.B).Sub(s.B)} {
		if square := step.Dot(step); square < least {
			least = square
		}
	}
	return math.Sqrt(least)
}
