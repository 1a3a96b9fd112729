package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
)

// Names are those of the built-in shapes.
var Names = func() (names []string) {
	for _, d := range drawings {
		names = append(names, d.name)
	}
	return names
}()

// Named returns nil if there is no such shape.
func Named(name string) *Shape {
	i := slices.Index(Names, name)
	if i < 0 {
		return nil
	}
	d := drawings[i]
	upright := func(p geom.XY) geom.XY { return geom.XY{X: p.X, Y: -p.Y} }
	loops := append(geom.Shape{d.outline}, d.holes...).Map(upright)
	for i, loop := range loops {
		if isHole := i > 0; isHole != (loop.Area() < 0) {
			slices.Reverse(loop)
		}
	}
	return &Shape{Name: name, Loops: loops, Ends: &[2]geom.XY{upright(d.start), upright(d.goal)}}
}

// About says in a few words where the maze in a built-in shape leads.
func About(name string) string { return drawings[slices.Index(Names, name)].about }

// path returns the loop of an SVG path that has only the commands M, L, Q and C. From whole
// numbers its points come out exact, and so alike on every processor.
func path(data string) (loop geom.Polygon) {
	const steps = 16
	for words := strings.Fields(data); len(words) > 0; {
		points := make([]geom.XY, map[string]int{"M": 1, "L": 1, "Q": 2, "C": 3}[words[0]])
		for i := range points {
			points[i].X, _ = strconv.ParseFloat(words[1+2*i], 64) // A test reads every drawing.
			points[i].Y, _ = strconv.ParseFloat(words[2+2*i], 64)
		}
		words = words[1+2*len(points):]
		if len(points) > 1 {
			curve := append([]geom.XY{loop[len(loop)-1]}, points...)
			for i := 1.0; i < steps; i++ {
				loop = append(loop, bezier(curve, i/steps))
			}
		}
		loop = append(loop, points[len(points)-1])
	}
	if loop[0] == loop[len(loop)-1] {
		return loop[1:]
	}
	return loop
}

func bezier(points []geom.XY, t float64) geom.XY {
	if len(points) == 1 {
		return points[0]
	}
	return bezier(points[:len(points)-1], t).Toward(bezier(points[1:], t), t)
}

// mirrored returns a whole loop from the path of its right half, which starts and ends at x = 0.
func mirrored(data string) geom.Polygon {
	half := path(data)
	return append(half, flipped(half[1:len(half)-1]).Reversed()...)
}

func flipped(loop geom.Polygon) geom.Polygon {
	return geom.Shape{loop}.Map(func(p geom.XY) geom.XY { return geom.XY{X: -p.X, Y: p.Y} })[0]
}

// pair returns a loop and its mirror image.
func pair(loop geom.Polygon) geom.Shape { return geom.Shape{loop, flipped(loop)} }

// oval takes the centre and the two radii.
func oval(x, y, across, down float64) geom.Polygon {
	circle := geom.Shape{mirrored("M 0 -128 C 71 -128 128 -71 128 0 C 128 71 71 128 0 128")}
	return circle.Map(func(p geom.XY) geom.XY { return geom.XY{X: x + p.X*across/128, Y: y + p.Y*down/128} })[0]
}

func at(x, y float64) geom.XY { return geom.XY{X: x, Y: y} }
