package geom

import (
	"math"
	"testing"
)

func TestAShapeKnowsItsHole(t *testing.T) {
	bounds := Rect{XY{0, 0}, XY{10, 6}}
	hole := Rect{XY{1, 1}, XY{3, 3}}.Polygon().Reversed()
	shape := Shape{hole, bounds.Polygon()}
	if shape.Area() != 56 || shape.Reversed().Area() != -56 || shape.Bounds() != bounds {
		t.Errorf("the area is %v and the bounds are %v", shape.Area(), shape.Bounds())
	}
	if outer, holes := shape.Split(); outer.Area() != 60 || holes.Area() != -4 {
		t.Errorf("it splits into %v and %v", outer, holes)
	}
	for point, want := range map[XY]bool{{5, 5}: true, {2, 2}: false, {11, 2}: false} {
		if shape.Contains(point) != want {
			t.Errorf("Contains(%v) should be %v", point, want)
		}
	}
}

func TestADiscKeepsToItsCircle(t *testing.T) {
	center := XY{3, 4}
	for _, radius := range []float64{0.01, 2.5, 100} {
		disc := Disc(center, radius)
		for i := range disc {
			if math.Abs(disc.Edge(i-1).Distance(center)-radius) > 0.02 {
				t.Errorf("edge %d strays from a circle of %v mm", i, radius)
			}
		}
	}
}
