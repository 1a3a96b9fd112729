package geom

import (
	"fmt"
	"math"
)

// An XYZ is a point or a step in space, in millimetres.
type XYZ struct{ X, Y, Z float64 }

func (a XYZ) Add(b XYZ) XYZ       { return XYZ{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a XYZ) Sub(b XYZ) XYZ       { return XYZ{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a XYZ) Times(k float64) XYZ { return XYZ{a.X * k, a.Y * k, a.Z * k} }
func (a XYZ) Dot(b XYZ) float64   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a XYZ) Len() float64        { return math.Sqrt(a.Dot(a)) }
func (a XYZ) Unit() XYZ           { return a.Times(1 / a.Len()) }

// Cross is square to both steps, by the right-hand rule.
func (a XYZ) Cross(b XYZ) XYZ {
	return XYZ{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Toward returns the point that lies the share k of the way from a to b.
func (a XYZ) Toward(b XYZ, k float64) XYZ { return a.Add(b.Sub(a).Times(k)) }

// XY returns the point as seen from above.
func (a XYZ) XY() XY { return XY{a.X, a.Y} }

// At returns the point at a height above a.
func (a XY) At(z float64) XYZ { return XYZ{a.X, a.Y, z} }

// String is for messages.
func (a XYZ) String() string { return fmt.Sprintf("(%.1f, %.1f, %.1f)", a.X, a.Y, a.Z) }
