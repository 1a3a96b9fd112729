package draw

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// regularPolygon returns a polygon with its first corner straight above its centre.
func regularPolygon(center geom.XY, radius float64, corners int) geom.Polygon {
	polygon := make(geom.Polygon, corners)
	for i := range polygon {
		angle := math.Pi/2 + 2*math.Pi*float64(i)/float64(corners)
		polygon[i] = center.Add(geom.Polar(radius, angle))
	}
	return polygon
}

// disc returns the mark of the start. Unlike geom.Disc, it has the same corners at
// any size, since a picture may be enlarged.
func disc(center geom.XY, radius float64) geom.Polygon {
	return regularPolygon(center, radius, 48)
}

// star returns the mark of the goal, which has five points.
func star(center geom.XY, radius float64) geom.Polygon {
	const innerRadius = 0.45 // as a share of the radius
	polygon := regularPolygon(center, radius, 10)
	for i := 1; i < len(polygon); i += 2 {
		polygon[i] = center.Toward(polygon[i], innerRadius)
	}
	return polygon
}

// ring returns a band just inside a circle. It is a single outline, which goes
// round the circle, steps inward and comes back the other way.
func ring(circle geom.Polygon, center geom.XY) geom.Polygon {
	const innerRadius = 0.72 // as a share of the radius
	outer := slices.Concat(circle, circle[:1])
	inner := outer.Reversed()
	for i, p := range inner {
		inner[i] = center.Toward(p, innerRadius)
	}
	return slices.Concat(outer, inner)
}

// arrow returns one whose head is half its length.
func arrow(tail, tip geom.XY) geom.Polygon {
	along := tip.Sub(tail)
	at := func(forward, aside float64) geom.XY {
		return tail.Add(along.Times(forward)).Add(geom.XY{X: -along.Y, Y: along.X}.Times(aside))
	}
	const shaft, head = 0.09, 0.3 // half their widths
	return geom.Polygon{at(0, -shaft), at(0.5, -shaft), at(0.5, -head), tip, at(0.5, head), at(0.5, shaft), at(0, shaft)}
}
