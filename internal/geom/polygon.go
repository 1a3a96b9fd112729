package geom

import (
	"math"
	"slices"
)

// A Polygon is a closed outline, whose last corner is joined to its first. The
// inside is on its left, so it runs anticlockwise unless it is a hole.
type Polygon []XY

// Polygon returns the four corners of the rectangle.
func (b Rect) Polygon() Polygon {
	return Polygon{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}}
}

// Disc returns a polygon whose edges stay within 0.02 mm of a circle.
func Disc(center XY, radius float64) Polygon {
	const tolerance = 0.02
	halfEdge := math.Acos(1 - min(tolerance/radius, 1)) // as an angle
	perQuarter := max(4, int(math.Ceil(math.Pi/4/halfEdge)))
	disc := make(Polygon, 4*perQuarter)
	for i := range disc {
		disc[i] = center.Add(Polar(radius, 2*math.Pi*float64(i)/float64(len(disc))))
	}
	return disc
}

// Edge returns the edge from corner i to the next. The numbers go on round the
// polygon, so that Edge(-1) is the last.
func (p Polygon) Edge(i int) Segment {
	n := len(p)
	return Segment{p[(i+n)%n], p[(i+n+1)%n]}
}

// Area returns the area within the polygon, which is negative for a hole.
func (p Polygon) Area() float64 {
	area := 0.0
	for i := range p {
		edge := p.Edge(i)
		area += edge.A.Sub(p[0]).Cross(edge.B.Sub(p[0])) / 2
	}
	return area
}

// Encloses reports whether the polygon winds round a point, in either direction.
func (p Polygon) Encloses(point XY) bool {
	turns := 0
	for i := range p {
		turns += p.Edge(i).Turns(point)
	}
	return turns != 0
}

// Reversed returns a copy that runs the other way, which makes an outline a hole.
func (p Polygon) Reversed() Polygon {
	reversed := slices.Clone(p)
	slices.Reverse(reversed)
	return reversed
}

// A Shape is a region of the plane, given by its outer outlines and its holes in
// any order.
type Shape []Polygon

// Split returns the outer outlines and the holes.
func (s Shape) Split() (outer, holes Shape) {
	for _, polygon := range s {
		if polygon.Area() > 0 {
			outer = append(outer, polygon)
		} else {
			holes = append(holes, polygon)
		}
	}
	return outer, holes
}

// Area returns the area of the outer outlines less that of the holes.
func (s Shape) Area() float64 {
	area := 0.0
	for _, polygon := range s {
		area += polygon.Area()
	}
	return area
}

// Bounds returns the smallest rectangle that holds the shape.
func (s Shape) Bounds() Rect {
	bounds := EmptyRect()
	for _, polygon := range s {
		for _, corner := range polygon {
			bounds.Include(corner)
		}
	}
	return bounds
}

// Contains reports whether a point is inside an odd number of the outlines.
func (s Shape) Contains(point XY) bool {
	inside := false
	for _, polygon := range s {
		if polygon.Encloses(point) {
			inside = !inside
		}
	}
	return inside
}

// Map returns a copy of the shape with every corner moved.
func (s Shape) Map(move func(XY) XY) Shape {
	moved := make(Shape, len(s))
	for i, polygon := range s {
		for _, corner := range polygon {
			moved[i] = append(moved[i], move(corner))
		}
	}
	return moved
}

// Reversed returns a copy of the shape with its inside and outside swapped.
func (s Shape) Reversed() Shape {
	reversed := make(Shape, len(s))
	for i, polygon := range s {
		reversed[i] = polygon.Reversed()
	}
	return reversed
}

// Segments returns the edges of all the outlines.
func (s Shape) Segments() (edges []Segment) {
	for _, polygon := range s {
		for i := range polygon {
			edges = append(edges, polygon.Edge(i))
		}
	}
	return edges
}
