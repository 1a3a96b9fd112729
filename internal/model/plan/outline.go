package plan

import (
	"iter"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// Outlines yields the closed outlines of the walls, each with the wall on its
// right and with no needless points. A slice is valid until the next.
func (p *Plan) Outlines() iter.Seq[geom.Polygon] {
	if p.Outline != nil {
		return slices.Values(p.bentWalls().Reversed())
	}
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

// SteepEdges yields the edges of the Outlines that are not level, in no set order. Those are
// all that it takes to fill the walls in, and a square grid has them without any tracing.
func (p *Plan) SteepEdges() iter.Seq[geom.Segment] {
	if p.Grid.Shape == blocks.Square && p.Outline == nil {
		return p.squareSteepEdges
	}
	return p.tracedSteepEdges
}

func (p *Plan) tracedSteepEdges(yield func(geom.Segment) bool) {
	for outline := range p.Outlines() {
		a := outline[len(outline)-1]
		for _, b := range outline {
			if a.Y != b.Y && !yield(geom.Segment{A: a, B: b}) {
				return
			}
			a = b
		}
	}
}

// squareSteepEdges goes up the rows, and follows the face that stands on each upright line.
func (p *Plan) squareSteepEdges(yield func(geom.Segment) bool) {
	type face struct {
		facing int8 // 1 with the wall on its right, -1 with it on its left, and 0 for no face
		from   int32
	}
	faces := make([]face, 2*p.Grid.Cols+2)
	isWall := [...]int8{Wall: 1}
	j := 0
	for _, row := range p.Rows() {
		for i := range faces {
			facing := isWall[row[i+1]&3] - isWall[row[i]&3]
			ended := faces[i]
			if facing == ended.facing {
				continue
			}
			faces[i] = face{facing, int32(j)}
			edge := geom.Segment{A: geom.XY{X: p.Line(i), Y: p.Line(int(ended.from))}, B: geom.XY{X: p.Line(i), Y: p.Line(j)}}
			if ended.facing < 0 {
				edge.A, edge.B = edge.B, edge.A
			}
			if ended.facing != 0 && !yield(edge) {
				return
			}
		}
		j++
	}
}
