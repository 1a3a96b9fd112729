package geom

import (
	"cmp"
	"math"
	"slices"
)

// A Span is a range of one coordinate, or of shares of a segment.
type Span struct{ From, To float64 }

// NoSpan returns the empty span that Include starts from.
func NoSpan() Span { return Span{math.Inf(1), math.Inf(-1)} }

// Include grows the span to hold v.
func (s *Span) Include(v float64) {
	if v < s.From {
		s.From = v
	}
	if v > s.To {
		s.To = v
	}
}

// IncludeBetween takes in the x of the part of a segment between two heights.
func (s *Span) IncludeBetween(seg Segment, low, high float64) {
	a, b := seg.A, seg.B
	if a.Y > b.Y {
		a, b = b, a
	}
	if b.Y < low || a.Y > high {
		return
	}
	from, to := a.X, b.X
	if a.Y < low {
		from = a.X + (b.X-a.X)*(low-a.Y)/(b.Y-a.Y)
	}
	if b.Y > high {
		to = a.X + (b.X-a.X)*(high-a.Y)/(b.Y-a.Y)
	}
	s.Include(from)
	s.Include(to)
}

// Gaps appends to rest what lies in whole but in none of the spans, which it sorts.
func Gaps(rest, spans []Span, whole Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.From, b.From) })
	for _, s := range append(spans, Span{whole.To, whole.To}) {
		if s.From > whole.From {
			rest = append(rest, Span{whole.From, s.From})
		}
		whole.From = max(whole.From, s.To)
	}
	return rest
}
