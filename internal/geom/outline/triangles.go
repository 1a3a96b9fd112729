package outline

import (
	"cmp"
	"context"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// thin is the height, in millimetres, under which a triangle could flip when it is
// rounded for a file.
const thin = 2e-4

// Triangulate returns anticlockwise triangles that fill a shape, whose outlines must
// not touch. Every corner of the shape is a corner of some triangle, so they meet
// whatever stands on the outlines edge to edge.
//
// The time grows faster than the number of corners. The only error is that of ctx.
func Triangulate(ctx context.Context, s geom.Shape) ([][3]geom.XY, error) {
	outer, holes := s.Split()
	holesIn := make([]geom.Shape, len(outer))
	for _, hole := range holes {
		if i := smallestAround(outer, hole[0]); i >= 0 {
			holesIn[i] = append(holesIn[i], hole)
		}
	}
	var triangles [][3]geom.XY
	for i, polygon := range outer {
		joined := joinHoles(ctx, polygon, holesIn[i])
		triangles = append(triangles, clipEars(ctx, joined)...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return triangles, nil
}

// smallestAround returns the index of the smallest polygon that encloses p, or -1.
func smallestAround(polygons geom.Shape, p geom.XY) int {
	smallest := -1
	for i, polygon := range polygons {
		if polygon.Encloses(p) && (smallest < 0 || polygon.Area() < polygons[smallest].Area()) {
			smallest = i
		}
	}
	return smallest
}

func byX(a, b geom.XY) int { return cmp.Compare(a.X, b.X) }
func byY(a, b geom.XY) int { return cmp.Compare(a.Y, b.Y) }

func rightmost(p geom.Polygon) geom.XY { return slices.MaxFunc(p, byX) }

// joinHoles makes one new polygon of an outline and its holes. From right to left,
// each hole is joined by a cut from its rightmost corner to the nearest corner that it
// sees. The polygon runs in along the cut, round the hole, and back out.
//
//	┌───────────────┐
//	│   ┌───┐       │
//	│   └───o═══════o
//	└───────────────┘
//
// It gives up if ctx ends.
func joinHoles(ctx context.Context, outer geom.Polygon, holes geom.Shape) geom.Polygon {
	joined := slices.Clone(outer)
	slices.SortFunc(holes, func(a, b geom.Polygon) int { return byX(rightmost(b), rightmost(a)) })
	for k, hole := range holes {
		if ctx.Err() != nil {
			return nil
		}
		from := rightmost(hole)
		first := slices.Index(hole, from)
		for _, i := range nearestFirst(joined, from) {
			if !opensToward(joined, i, from) || !opensToward(hole, first, joined[i]) {
				continue
			}
			cut := geom.Segment{A: from, B: joined[i]}
			if !crosses(cut, joined) && !crosses(cut, holes[k:]...) {
				joined = slices.Concat(joined[:i+1], hole[first:], hole[:first+1], joined[i:])
				break
			}
		}
	}
	return joined
}

// nearestFirst returns the indexes of a polygon's corners, by their distance from p.
func nearestFirst(polygon geom.Polygon, p geom.XY) []int {
	order := make([]int, len(polygon))
	distances := make([]float64, len(polygon))
	for i, corner := range polygon {
		order[i] = i
		distances[i] = corner.Sub(p).Len()
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distances[a], distances[b]) })
	return order
}

// opensToward reports whether the way from corner i to p leads into the inside.
func opensToward(polygon geom.Polygon, i int, p geom.XY) bool {
	corner := polygon[i]
	in := corner.Sub(polygon.Edge(i - 1).A)
	out := polygon.Edge(i).B.Sub(corner)
	way := p.Sub(corner)
	if isConvex := in.Cross(out) > 0; isConvex {
		return in.Cross(way) > 0 && out.Cross(way) > 0
	}
	return in.Cross(way) > 0 || out.Cross(way) > 0
}

// crosses reports whether a cut meets any edge but those at its ends.
func crosses(cut geom.Segment, polygons ...geom.Polygon) bool {
	for _, polygon := range polygons {
		a := polygon[len(polygon)-1]
		for _, b := range polygon {
			sharesAnEnd := a == cut.A || a == cut.B || b == cut.A || b == cut.B
			if !sharesAnEnd && cut.Within(geom.Segment{A: a, B: b}, thin) {
				return true
			}
			a = b
		}
	}
	return false
}

// clipEars uses up a polygon by cutting off ears. An ear is a convex corner whose
// triangle holds no other corner. Thin ears are taken only when no higher ones are left.
//
// It gives up if ctx ends.
func clipEars(ctx context.Context, polygon geom.Polygon) [][3]geom.XY {
	// A corner that has been cut off lies in no later ear, so this list need not shrink.
	cornersByY := slices.SortedFunc(slices.Values(polygon), byY)

	var ears [][3]geom.XY
	for _, minHeight := range []float64{1000 * thin, 30 * thin, thin, 0} {
		misses := 0 // since the last ear
		for i := 0; len(polygon) > 2 && misses < len(polygon) && ctx.Err() == nil; i++ {
			n := len(polygon)
			i %= n
			ear := [3]geom.XY{polygon[(i+n-1)%n], polygon[i], polygon[(i+1)%n]}
			if !isEar(ear, cornersByY, minHeight) {
				misses++
				continue
			}
			ears = append(ears, ear)
			polygon = slices.Delete(polygon, i, i+1)
			misses = 0
		}
	}
	return ears
}

// isEar reports whether the tip b of a triangle a, b, c stands more than minHeight
// over its base, with no other corner inside the triangle or just outside the base.
func isEar(ear [3]geom.XY, cornersByY []geom.XY, minHeight float64) bool {
	a, b, c := ear[0], ear[1], ear[2]
	base := c.Sub(a).Len()
	if b.Sub(a).Cross(c.Sub(a)) <= minHeight*base {
		return false
	}
	margin := min(minHeight, thin) * base
	low := min(a.Y, b.Y, c.Y) - thin
	high := max(a.Y, b.Y, c.Y) + thin
	first, _ := slices.BinarySearchFunc(cornersByY, geom.XY{Y: low}, byY)
	for _, p := range cornersByY[first:] {
		if p.Y > high {
			break
		}
		inside := a.Sub(c).Cross(p.Sub(c)) >= -margin &&
			b.Sub(a).Cross(p.Sub(a)) >= 0 &&
			c.Sub(b).Cross(p.Sub(b)) >= 0
		if inside && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
