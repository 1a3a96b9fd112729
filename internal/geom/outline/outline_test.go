package outline

import (
	"context"
	"math"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
)

func square(x, y, side float64) geom.Polygon {
	return geom.Rect{Min: geom.XY{X: x, Y: y}, Max: geom.XY{X: x + side, Y: y + side}}.Polygon()
}

func TestGrowingJoinsWhatIsNear(t *testing.T) {
	pair := geom.Shape{square(0, 0, 10), square(11, 0, 10)}
	apart := Grow(pair, 0.4)
	joined := Grow(pair, 0.6)
	if len(apart) != 2 || len(joined) != 1 || !joined.Contains(geom.XY{X: 10.5, Y: 5}) {
		t.Errorf("got %d and %d outlines; want 2 and 1", len(apart), len(joined))
	}
}

func TestTrianglesLeaveHolesOpen(t *testing.T) {
	holes := geom.Shape{square(1, 1, 2), square(5, 1, 2), geom.Disc(geom.XY{X: 5, Y: 7}, 2)}
	shape := append(holes.Reversed(), square(0, 0, 10))
	triangles, err := Triangulate(t.Context(), shape)
	if err != nil {
		t.Fatal(err)
	}
	sum := 0.0
	for _, c := range triangles {
		area := geom.Polygon(c[:]).Area()
		middle := c[0].Add(c[1]).Add(c[2]).Times(1.0 / 3)
		if area <= 0 || !shape.Contains(middle) {
			t.Errorf("%v is not an anticlockwise triangle in the shape", c)
		}
		sum += area
	}
	if want := 100 - holes.Area(); math.Abs(sum-want) > 1e-9 {
		t.Errorf("got an area of %v; want %v", sum, want)
	}
}

func TestTriangulatingGivesUpWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	outer := square(0, 0, 10)
	if joinHoles(ctx, outer, geom.Shape{square(1, 1, 2).Reversed()}) != nil || clipEars(ctx, outer) != nil {
		t.Error("the work went on")
	}
	if _, err := Triangulate(ctx, geom.Shape{outer}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
