// Package outline works on flat shapes with holes: it grows them, and cuts them into triangles.
package outline

import (
	"math"
	"slices"

	clipper "github.com/ctessum/go.clipper"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Shape is closed outlines with the inside on their left, so holes run clockwise.
type Shape [][]geom.XY

// OfWalls returns the walls of a plan as a shape.
func OfWalls(p *plan.Plan) (walls Shape) {
	for loop := range p.Outlines() {
		walls = append(walls, slices.Clone(loop))
	}
	return walls.Reversed()
}

// Rectangle returns the outline of a box.
func Rectangle(b geom.Rect) []geom.XY {
	return []geom.XY{b.Min, {X: b.Max.X, Y: b.Min.Y}, b.Max, {X: b.Min.X, Y: b.Max.Y}}
}

// Split returns the outer outlines, and the holes.
func (s Shape) Split() (outer, holes Shape) {
	for _, loop := range s {
		if Area(loop) > 0 {
			outer = append(outer, loop)
		} else {
			holes = append(holes, loop)
		}
	}
	return outer, holes
}

// Area is negative for a hole.
func Area(loop []geom.XY) (area float64) {
	for i, p := range loop {
		area += p.Sub(loop[0]).Cross(loop[(i+1)%len(loop)].Sub(loop[0])) / 2
	}
	return area
}

// Bounds returns the box round a shape.
func (s Shape) Bounds() geom.Rect {
	box := geom.EmptyRect()
	for _, loop := range s {
		for _, p := range loop {
			box.Include(p)
		}
	}
	return box
}

// Map returns the shape with every point moved.
func (s Shape) Map(move func(geom.XY) geom.XY) Shape {
	moved := make(Shape, len(s))
	for i, loop := range s {
		for _, p := range loop {
			moved[i] = append(moved[i], move(p))
		}
	}
	return moved
}

// Reversed returns the shape with its inside and outside swapped.
func (s Shape) Reversed() Shape {
	reversed := make(Shape, len(s))
	for i, loop := range s {
		reversed[i] = slices.Clone(loop)
		slices.Reverse(reversed[i])
	}
	return reversed
}

// Disc returns a circle whose sides stay within 0.02 mm of it.
func Disc(center geom.XY, radius float64) []geom.XY {
	points := make([]geom.XY, 4*max(4, int(math.Ceil(math.Pi/4/math.Acos(1-min(0.02/radius, 1))))))
	for i := range points {
		points[i] = center.Add(geom.Polar(radius, 2*math.Pi*float64(i)/float64(len(points))))
	}
	return points
}

// Grown returns the shape with its edges moved outward, to a micron. Outlines
// that overlap or touch become one.
func (s Shape) Grown(by float64) (grown Shape) {
	const perMM = 1000
	offset := clipper.NewClipperOffset()
	for _, loop := range s {
		var path clipper.Path
		for _, p := range loop {
			path = append(path, clipper.NewIntPoint(clipper.CInt(math.Round(p.X*perMM)), clipper.CInt(math.Round(p.Y*perMM))))
		}
		offset.AddPath(path, clipper.JtMiter, clipper.EtClosedPolygon)
	}
	for _, path := range offset.Execute(by * perMM) {
		var loop []geom.XY
		for _, p := range path {
			if at := (geom.XY{X: float64(p.X) / perMM, Y: float64(p.Y) / perMM}); len(loop) == 0 || min(at.Sub(loop[len(loop)-1]).Len(), at.Sub(loop[0]).Len()) > 0.004 {
				loop = append(loop, at)
			}
		}
		if len(loop) > 2 && math.Abs(Area(loop)) > 0.001 {
			grown = append(grown, loop)
		}
	}
	return grown
}

// encloses reports whether a loop winds round a point.
func encloses(loop []geom.XY, p geom.XY) bool {
	turns := 0
	for i, a := range loop {
		turns += geom.Segment{A: a, B: loop[(i+1)%len(loop)]}.Turns(p)
	}
	return turns != 0
}

// Contains reports whether a point is inside the shape.
func (s Shape) Contains(p geom.XY) (inside bool) {
	for _, loop := range s {
		inside = inside != encloses(loop, p)
	}
	return inside
}
