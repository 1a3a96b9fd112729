package section

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// Loops chains segments into closed outlines, and drops those that do not close.
func Loops(segments []geom.Segment) (loops [][]geom.Segment) {
	next := make(map[geom.XY]geom.Segment, len(segments))
	for _, s := range segments {
		next[s.A] = s
	}
	for _, first := range segments {
		var loop []geom.Segment
		for s, ok := next[first.A]; ok; s, ok = next[s.B] {
			delete(next, s.A)
			loop = append(loop, s)
		}
		if len(loop) > 2 && loop[len(loop)-1].B == first.A {
			loops = append(loops, loop)
		}
	}
	return loops
}

// Hull returns the convex hull of the segments, by Andrew's monotone chain.
func Hull(segments []geom.Segment) []geom.Segment {
	points := outerPoints(segments)
	slices.SortFunc(points, func(a, b geom.XY) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	var edges []geom.Segment
	for range 2 { // the lower half, then the upper
		var chain []geom.XY
		for _, p := range points {
			for n := len(chain); n >= 2 && chain[n-1].Sub(chain[n-2]).Cross(p.Sub(chain[n-2])) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, p)
		}
		for i := range chain[1:] {
			edges = append(edges, geom.Segment{A: chain[i], B: chain[i+1]})
		}
		slices.Reverse(points)
	}
	return edges
}

// outerPoints leaves out most first ends that cannot be on the hull, which spares sorting them.
func outerPoints(segments []geom.Segment) (points []geom.XY) {
	var extremes [8]geom.XY // anticlockwise
	for k := range extremes {
		way, farthest := geom.Polar(1, float64(k)*math.Pi/4), math.Inf(-1)
		for _, s := range segments {
			if d := s.A.Dot(way); d > farthest {
				extremes[k], farthest = s.A, d
			}
		}
	}
	for _, s := range segments {
		outer, edges := false, 0
		for k, a := range extremes {
			if b := extremes[(k+1)%8]; a != b {
				outer = outer || b.Sub(a).Cross(s.A.Sub(a)) <= 0
				edges = edges + 1
			}
		}
		if outer || edges == 0 {
			points = append(points, s.A)
		}
	}
	return points
}
