package outline

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// A joiner makes holes part of the outlines round them.
type joiner struct {
	*rings
	edges []geom.Segment
	index *geom.Index
	cuts  map[image.Point][]geom.Segment // Each cut so far is listed in the cells that its box touches.
}

// joinHoles goes from right to left, and joins each hole by a cut from its rightmost corner
// to the nearest joined corner that it sees. The outline then runs in along the cut, round
// the hole, and back out.
//
//	┌───────────────┐
//	│   ┌───┐       │
//	│   └───o═══════o
//	└───────────────┘
//
// It gives up if ctx ends.
func (r *rings) joinHoles(ctx context.Context, s geom.Shape) {
	var rightmost []int32
	first := 0
	for _, polygon := range s {
		if len(polygon) > 0 && !r.nodes[first].isOuter {
			corner := slices.MaxFunc(polygon, func(a, b geom.XY) int { return cmp.Compare(a.X, b.X) })
			rightmost = append(rightmost, int32(first+slices.Index(polygon, corner)))
		}
		first += len(polygon)
	}
	if rightmost == nil {
		return
	}
	slices.SortStableFunc(rightmost, func(a, b int32) int { return cmp.Compare(r.nodes[b].at.X, r.nodes[a].at.X) })

	j := joiner{rings: r, edges: s.Segments(), cuts: map[image.Point][]geom.Segment{}}
	j.index = geom.NewIndex(j.edges)
	for _, from := range rightmost {
		if ctx.Err() != nil {
			return
		}
		if to, ok := j.nearestInSight(from); ok {
			j.join(from, to)
		}
	}
}

// nearestInSight looks in ever wider circles. It fails for a hole that lies in no outline.
func (j joiner) nearestInSight(from int32) (to int32, ok bool) {
	at := j.nodes[from].at
	distance := func(i int32) float64 { return j.nodes[i].at.Sub(at).Len() }
	for tried, reach := -1.0, j.cell; tried < j.bounds.Size().Len(); tried, reach = reach, 2*reach {
		var nearby []int32
		for corner := range j.corners.Near(reach, at) {
			if i := int32(corner); j.nodes[i].isOuter && tried < distance(i) && distance(i) <= reach {
				nearby = append(nearby, i)
			}
		}
		slices.SortStableFunc(nearby, func(a, b int32) int { return cmp.Compare(distance(a), distance(b)) })
		for _, corner := range nearby {
			cut := geom.Segment{A: at, B: j.nodes[corner].at}
			if to, ok := j.copyToward(corner, at); ok && j.opensToward(from, cut.B) && !j.isCrossed(cut) {
				return to, true
			}
		}
	}
	return 0, false
}

// copyToward returns the copy of a corner from which the way to p leads into the inside.
func (j joiner) copyToward(corner int32, p geom.XY) (int32, bool) {
	for !j.opensToward(corner, p) {
		corner = j.nodes[corner].twin
		if corner == 0 {
			return 0, false
		}
	}
	return corner, true
}

func (j joiner) opensToward(i int32, p geom.XY) bool {
	corners := j.around(i)
	in, out, way := corners[1].Sub(corners[0]), corners[2].Sub(corners[1]), p.Sub(corners[1])
	if isConvex := in.Cross(out) > 0; isConvex {
		return in.Cross(way) > 0 && out.Cross(way) > 0
	}
	return in.Cross(way) > 0 || out.Cross(way) > 0
}

// isCrossed reports whether a cut meets any edge or earlier cut but those at its ends.
func (j joiner) isCrossed(cut geom.Segment) bool {
	meets := func(s geom.Segment) bool {
		sharesAnEnd := s.A == cut.A || s.A == cut.B || s.B == cut.A || s.B == cut.B
		return !sharesAnEnd && cut.Within(s, thin)
	}
	for piece := range j.index.Near(thin, cut.A, cut.B) {
		if meets(j.edges[j.index.Whole[piece]]) {
			return true
		}
	}
	return slices.ContainsFunc(j.cellsOf(cut), func(cell image.Point) bool { return slices.ContainsFunc(j.cuts[cell], meets) })
}

func (j joiner) cellsOf(cut geom.Segment) (cells []image.Point) {
	box := geom.Bounds([]geom.Segment{cut})
	cell := func(v float64) int { return int(math.Floor(v / (4 * j.cell))) }
	for y := cell(box.Min.Y - thin); y <= cell(box.Max.Y+thin); y++ {
		for x := cell(box.Min.X - thin); x <= cell(box.Max.X+thin); x++ {
			cells = append(cells, image.Pt(x, y))
		}
	}
	return cells
}

func (j joiner) join(from, to int32) {
	for i := from; !j.nodes[i].isOuter; i = j.nodes[i].next {
		j.nodes[i].isOuter = true
	}
	fromAgain, toAgain := j.copyOf(from), j.copyOf(to)
	j.link(j.nodes[from].prev, fromAgain)
	j.link(fromAgain, toAgain)
	j.link(toAgain, j.nodes[to].next)
	j.link(to, from)

	cut := geom.Segment{A: j.nodes[from].at, B: j.nodes[to].at}
	for _, cell := range j.cellsOf(cut) {
		j.cuts[cell] = append(j.cuts[cell], cut)
	}
}

func (j joiner) copyOf(i int32) int32 {
	j.nodes = append(j.nodes, j.nodes[i])
	j.nodes[i].twin = int32(len(j.nodes) - 1)
	return j.nodes[i].twin
}
