// Package geom is points, segments and polygons, and an index for finding those
// that lie near each other. It knows nothing of mazes.
package geom

import (
	"fmt"
	"math"
)

// An XY is a point or a step in the plane, in millimetres.
type XY struct{ X, Y float64 }

func (a XY) Add(b XY) XY        { return XY{a.X + b.X, a.Y + b.Y} }
func (a XY) Sub(b XY) XY        { return XY{a.X - b.X, a.Y - b.Y} }
func (a XY) Times(k float64) XY { return XY{a.X * k, a.Y * k} }
func (a XY) Dot(b XY) float64   { return a.X*b.X + a.Y*b.Y }
func (a XY) Len() float64       { return math.Sqrt(a.Dot(a)) }

// String is for messages.
func (a XY) String() string { return fmt.Sprintf("(%.1f, %.1f)", a.X, a.Y) }

// Cross is positive if b points to the left of a.
func (a XY) Cross(b XY) float64 { return a.X*b.Y - a.Y*b.X }

// Toward returns the point that lies the share k of the way from a to b.
func (a XY) Toward(b XY, k float64) XY { return a.Add(b.Sub(a).Times(k)) }

// Polar returns the point at a distance and an angle from the origin.
func Polar(r, angle float64) XY {
	sin, cos := math.Sincos(angle)
	return XY{r * cos, r * sin}
}

// A Rect is an upright rectangle.
type Rect struct{ Min, Max XY }

// EmptyRect returns the rectangle that Include starts from.
func EmptyRect() Rect {
	inf := math.Inf(1)
	return Rect{XY{inf, inf}, XY{-inf, -inf}}
}

// Include grows the rectangle to hold p. Most points are inside already, so it tests first.
func (b *Rect) Include(p XY) {
	if !b.Contains(p) {
		b.Min = XY{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}
		b.Max = XY{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}
	}
}

// Overlaps reports whether two rectangles share a point.
func (b Rect) Overlaps(other Rect) bool {
	return b.Min.X <= other.Max.X && other.Min.X <= b.Max.X && b.Min.Y <= other.Max.Y && other.Min.Y <= b.Max.Y
}

// Moved returns the rectangle after a step.
func (b Rect) Moved(step XY) Rect { return Rect{b.Min.Add(step), b.Max.Add(step)} }

// Size returns the width and the depth.
func (b Rect) Size() XY { return b.Max.Sub(b.Min) }

// Contains reports whether p lies in the rectangle or on its edge.
func (b *Rect) Contains(p XY) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}
