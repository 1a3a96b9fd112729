package geom

// A Triangle may run either way round.
type Triangle [3]XY

// Contains reports whether p lies in the triangle or on its edge. One of no area contains nothing.
func (t Triangle) Contains(p XY) bool {
	inside := t.clip(Segment{A: p, B: p}, 0)
	return inside.From <= inside.To
}

// Distance returns how far p is from the triangle.
func (t Triangle) Distance(p XY) float64 {
	if t.Contains(p) {
		return 0
	}
	return min(Segment{t[0], t[1]}.Distance(p), Segment{t[1], t[2]}.Distance(p), Segment{t[2], t[0]}.Distance(p))
}

// clip returns the shares of s that lie in the triangle, or within margin of its edges' lines.
func (t Triangle) clip(s Segment, margin float64) Span {
	turn := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	if turn == 0 {
		return NoSpan()
	} else if turn < 0 {
		t[1], t[2] = t[2], t[1]
	}
	inside := Span{0, 1}
	for i, corner := range t {
		edge := t[(i+1)%3].Sub(corner)
		lead := margin * edge.Len()
		switch a, b := edge.Cross(s.A.Sub(corner))+lead, edge.Cross(s.B.Sub(corner))+lead; {
		case a < 0 && b < 0:
			return NoSpan()
		case a < 0:
			inside.From = max(inside.From, a/(a-b))
		case b < 0:
			inside.To = min(inside.To, a/(a-b))
		}
	}
	return inside
}

// Uncovered returns the parts of the segments that lie on none of the triangles,
// and that are longer than a hairline.
func Uncovered(segments []Segment, hairline float64, cover ...[]Triangle) (rest []Segment) {
	in := NewIndex(segments)
	covered := make([][]Span, len(in.Pieces))
	for _, triangles := range cover {
		for _, t := range triangles {
			for i := range in.Near(hairline/1000, t[:]...) {
				if s := t.clip(in.Pieces[i], hairline/1000); s.From < s.To { // a piece may run along a seam
					covered[i] = append(covered[i], s)
				}
			}
		}
	}
	var bare []Span
	for i, p := range in.Pieces {
		bare = Gaps(bare[:0], covered[i], Span{0, 1})
		for _, s := range bare {
			part := Segment{p.A.Toward(p.B, s.From), p.A.Toward(p.B, s.To)}
			if part.Length() > hairline || len(covered[i]) == 0 {
				rest = append(rest, part)
			}
		}
	}
	return rest
}
