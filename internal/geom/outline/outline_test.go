package outline

import (
	"context"
	"math"
	"math/rand/v2"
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
	shape := geom.Shape{outer, square(1, 1, 2).Reversed()}
	r := newRings(shape)
	r.joinHoles(ctx, shape)
	if len(r.nodes) != 8 || r.clipEars(ctx, nil, 0) != nil {
		t.Error("the work went on")
	}
	if _, err := Triangulate(ctx, geom.Shape{outer}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

// Holes in rows and columns make many corners collinear, and many cuts end at one corner.
func TestTrianglesFillAShapeWithManyHolesAndIslands(t *testing.T) {
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 1))
		shape := geom.Shape{square(-1, -1, 61)}
		for cell := range 144 {
			x, y := float64(5*(cell%12)), float64(5*(cell/12))
			switch dice.IntN(4 + int(seed%20)) {
			case 0:
				shape = append(shape, square(x, y, 4).Reversed())
			case 1:
				shape = append(shape, square(x, y, 4).Reversed(), square(x+1, y+1, 2), square(x+1.5, y+1.5, 1).Reversed())
			case 2:
				shape = append(shape, geom.Disc(geom.XY{X: x + 2, Y: y + 2}, 0.2+2*dice.Float64()).Reversed())
			}
		}
		triangles, _ := Triangulate(t.Context(), shape)
		unmatched := map[geom.Segment]int{}
		for _, edge := range shape.Segments() {
			unmatched[edge]--
			unmatched[geom.Segment{A: edge.B, B: edge.A}]++
		}
		for _, c := range triangles {
			if geom.Polygon(c[:]).Area() <= 0 {
				t.Fatalf("seed %d: %v is not anticlockwise", seed, c)
			}
			for _, edge := range (geom.Shape{c[:]}).Segments() {
				unmatched[edge]++
				unmatched[geom.Segment{A: edge.B, B: edge.A}]--
			}
		}
		for edge, count := range unmatched {
			if count != 0 {
				t.Fatalf("seed %d: the edge %v has no match", seed, edge)
			}
		}
	}
}

func TestARepeatedPointLeavesAStrokeWhole(t *testing.T) {
	from, to := geom.XY{}, geom.XY{X: 10}
	want := Stroke([][]geom.XY{{from, to}}, 2)[0].Area()
	if got := Stroke([][]geom.XY{{from, from, to, to}}, 2)[0].Area(); got != want {
		t.Errorf("it covers %v, want %v", got, want)
	}
}
