package plan

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// Outlines yields the closed outlines of the walls, each with the wall on its
// right and with no needless points. A slice is valid until the next.
func (p *Plan) Outlines() iter.Seq[geom.Polygon] {
	return func(yield func(geom.Polygon) bool) {
		t := tracer{Plan: p, traced: make([]blocks.Sides, p.Slots())}
		for b := range p.Grid.Len() {
			at := p.Grid.Point(b)
			for s := range p.Grid.Sides(at).All() {
				if t.trace(at, s) && !yield(t.points) {
					return
				}
				if beyond, back := p.Grid.Across(at, s); !p.Grid.Contains(beyond) && t.trace(beyond, back) && !yield(t.points) {
					return
				}
			}
		}
	}
}

// WallShape returns the outlines of the walls as a shape, with the walls inside it.
func (p *Plan) WallShape() geom.Shape {
	var walls geom.Shape
	for outline := range p.Outlines() {
		walls = append(walls, outline.Reversed())
	}
	return walls
}

type tracer struct {
	*Plan
	traced []blocks.Sides // for each slot
	points []geom.XY
	face   []geom.XY
}

// trace walks along a wall with one hand on it until it is back. It reports
// false if side s of at has no wall face, or one that is traced already.
func (t *tracer) trace(at blocks.Point, s blocks.Side) bool {
	if t.traced[t.Slot(at)].Has(s) || t.room(at) == Wall || t.strip(at, s) != Wall {
		return false
	}
	t.points = t.points[:0]
	for !t.traced[t.Slot(at)].Has(s) {
		t.traced[t.Slot(at)] |= 1 << s
		t.face = t.Face(t.face[:0], at, s)
		for _, point := range t.face {
			t.add(point)
		}
		for s = t.nextSide(at, s); t.strip(at, s) != Wall; s = t.nextSide(at, s) { // round the post
			t.add(t.faceEnd(at, s, 0))
			at, s = t.Grid.Across(at, s)
			t.add(t.faceEnd(at, s, 1))
		}
	}
	t.add(t.points[0])
	t.points = t.points[:len(t.points)-1]
	if straight(t.points[len(t.points)-1], t.points[0], t.points[1]) {
		t.points = t.points[1:]
	}
	return true
}

func (t *tracer) add(point geom.XY) {
	n := len(t.points)
	if n >= 2 && straight(t.points[n-2], t.points[n-1], point) {
		t.points[n-1] = point
	} else if n == 0 || t.points[n-1] != point {
		t.points = append(t.points, point)
	}
}

func straight(a, b, c geom.XY) bool {
	in, out := b.Sub(a), c.Sub(b)
	return math.Abs(in.Cross(out)) <= 1e-7*in.Dot(out)
}
