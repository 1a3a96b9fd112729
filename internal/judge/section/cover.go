package section

import "github.com/mazegen/mazegen/internal/geom"

// A Triangle may run either way round.
type Triangle [3]geom.XY

// Contains reports whether p lies in the triangle or on its edge. One of no area contains nothing.
func (t Triangle) Contains(p geom.XY) bool {
	inside := t.clip(geom.Segment{A: p, B: p}, 0)
	return inside.from <= inside.to
}

// Distance returns how far p is from the triangle.
func (t Triangle) Distance(p geom.XY) float64 {
	if t.Contains(p) {
		return 0
	}
	return min(geom.Segment{A: t[0], B: t[1]}.Distance(p), geom.Segment{A: t[1], B: t[2]}.Distance(p), geom.Segment{A: t[2], B: t[0]}.Distance(p))
}

// clip returns the shares of s that lie in the triangle, or within margin of its edges' lines.
func (t Triangle) clip(s geom.Segment, margin float64) span {
	turn := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	if turn == 0 {
		return noSpan()
	} else if turn < 0 {
		t[1], t[2] = t[2], t[1]
	}
	inside := span{0, 1}
	for i, corner := range t {
		edge := t[(i+1)%3].Sub(corner)
		lead := margin * edge.Len()
		switch a, b := edge.Cross(s.A.Sub(corner))+lead, edge.Cross(s.B.Sub(corner))+lead; {
		case a < 0 && b < 0:
			return noSpan()
		case a < 0:
			inside.from = max(inside.from, a/(a-b))
		case b < 0:
			inside.to = min(inside.to, a/(a-b))
		}
	}
	return inside
}

// Uncovered returns the parts of the segments that lie on none of the triangles,
// and that are longer than a hairline.
func Uncovered(segments []geom.Segment, hairline float64, cover ...[]Triangle) (rest []geom.Segment) {
	in := NewIndex(segments)
	covered := make([][]span, len(in.Pieces))
	for _, triangles := range cover {
		for _, t := range triangles {
			for i := range in.Near(hairline/1000, t[:]...) {
				if s := t.clip(in.Pieces[i], hairline/1000); s.from < s.to { // a piece may run along a seam
					covered[i] = append(covered[i], s)
				}
			}
		}
	}
	var bare []span
	for i, p := range in.Pieces {
		bare = between(bare[:0], covered[i], span{0, 1})
		for _, s := range bare {
			if part := (geom.Segment{A: p.A.Toward(p.B, s.from), B: p.A.Toward(p.B, s.to)}); part.Length() > hairline || len(covered[i]) == 0 {
				rest = append(rest, part)
			}
		}
	}
	return rest
}
