package outline

import (
	"math"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
)

func square(x, y, side float64) []geom.XY {
	return []geom.XY{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: y + side}, {X: x, Y: y + side}}
}

func TestGrowingJoinsWhatIsNear(t *testing.T) {
	pair := Shape{square(0, 0, 10), square(11, 0, 10)}
	if apart, joined := pair.Grown(0.4), pair.Grown(0.6); len(apart) != 2 || len(joined) != 1 || !joined.Contains(geom.XY{X: 10.5, Y: 5}) {
		t.Errorf("got %d and %d outlines; want 2 and 1", len(apart), len(joined))
	}
}

func TestTrianglesLeaveHolesOpen(t *testing.T) {
	shape := append(Shape{square(1, 1, 2), square(5, 1, 2), Disc(geom.XY{X: 5, Y: 7}, 2)}.Reversed(), square(0, 0, 10))
	area := 0.0
	for _, c := range shape.Triangles() {
		if area += Area(c[:]); Area(c[:]) <= 0 || !shape.Contains(c[0].Add(c[1]).Add(c[2]).Times(1.0/3)) {
			t.Errorf("%v is not an anticlockwise triangle in the shape", c)
		}
	}
	if want := 100 - 8 + Area(shape[2]); math.Abs(area-want) > 1e-9 {
		t.Errorf("got an area of %v; want %v", area, want)
	}
}
