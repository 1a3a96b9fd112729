// Package outline does the two hard jobs on a geom.Shape: growing it, and cutting
// it into triangles.
package outline

import (
	"math"

	clipper "github.com/ctessum/go.clipper"

	"github.com/mazegen/mazegen/internal/geom"
)

// Clipper works in whole numbers, which here are microns.
const micronsPerMM = 1000

// Rounding to microns leaves edges and specks smaller than these, which are dropped.
const (
	shortestEdge = 0.004
	smallestArea = 0.001
)

// Grow returns a shape with its edges moved outward, or inward if by is negative.
// Corners stay sharp, and outlines that come to overlap or touch become one.
func Grow(s geom.Shape, by float64) geom.Shape { return grow(s, by, clipper.JtMiter) }

// GrowRound is Grow with round corners.
func GrowRound(s geom.Shape, by float64) geom.Shape { return grow(s, by, clipper.JtRound) }

// Round returns a shape with its outer corners rounded. It loses what is narrower than twice the radius.
func Round(s geom.Shape, radius float64) geom.Shape { return GrowRound(Grow(s, -radius), radius) }

func grow(s geom.Shape, by float64, corners clipper.JoinType) geom.Shape {
	offset := clipper.NewClipperOffset()
	offset.ArcTolerance = 0.02 * micronsPerMM
	for _, polygon := range s {
		offset.AddPath(toClipper(polygon), corners, clipper.EtClosedPolygon)
	}
	return shapeOf(offset.Execute(by * micronsPerMM))
}

func shapeOf(paths clipper.Paths) (s geom.Shape) {
	for _, path := range paths {
		if polygon := fromClipper(path); len(polygon) > 2 && math.Abs(polygon.Area()) > smallestArea {
			s = append(s, polygon)
		}
	}
	return s
}

// Stroke returns the shape that a round pen leaves along some lines. No two of its outlines cross.
func Stroke(lines [][]geom.XY, width float64) geom.Shape {
	offset := clipper.NewClipperOffset()
	offset.ArcTolerance = width / 80 * micronsPerMM
	for _, line := range lines {
		offset.AddPath(toClipper(line), clipper.JtRound, clipper.EtOpenRound)
	}
	// A round end just reaches the far side of the line that it meets, and may leave a nick there.
	const nick = 3 // microns
	return shapeOf(clipper.NewClipper(clipper.IoNone).CleanPolygons(offset.Execute(width/2*micronsPerMM), nick))
}

func toClipper(polygon geom.Polygon) clipper.Path {
	microns := func(mm float64) clipper.CInt { return clipper.CInt(math.Round(mm * micronsPerMM)) }
	var path clipper.Path
	for _, corner := range polygon {
		// Clipper takes a point that is repeated for an edge with no direction, and cuts a wedge there.
		if p := clipper.NewIntPoint(microns(corner.X), microns(corner.Y)); path == nil || *p != *path[len(path)-1] {
			path = append(path, p)
		}
	}
	return path
}

func fromClipper(path clipper.Path) geom.Polygon {
	near := func(a, b geom.XY) bool { return a.Sub(b).Len() <= shortestEdge }
	var polygon geom.Polygon
	for _, p := range path {
		corner := geom.XY{X: float64(p.X) / micronsPerMM, Y: float64(p.Y) / micronsPerMM}
		if n := len(polygon); n > 0 && (near(corner, polygon[n-1]) || near(corner, polygon[0])) {
			continue
		}
		polygon = append(polygon, corner)
	}
	return polygon
}
