package section_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
)

func at(x, y float64) geom.XY { return geom.XY{X: x, Y: y} }

// outline joins points into a closed loop.
func outline(points ...geom.XY) (loop []geom.Segment) {
	for i, p := range points {
		loop = append(loop, geom.Segment{A: p, B: points[(i+1)%len(points)]})
	}
	return loop
}

func box(x0, y0, x1, y1 float64) []geom.Segment {
	return outline(at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1))
}

// A path and a barrier are found by unrelated methods, and each rules the other out.
func TestThereIsAPathOrABarrierAndNeverBoth(t *testing.T) {
	dice, shut := rand.New(rand.NewPCG(1, 1)), 0
	const cases = 300
	for i := range cases {
		var obstacles []section.Obstacle
		for _, s := range box(0, 0, 100, 100) {
			obstacles = append(obstacles, section.Obstacle{Segment: s})
		}
		for range 100 {
			a := at(100*dice.Float64(), 15+70*dice.Float64())
			s := geom.Segment{A: a, B: a.Add(geom.Polar(20*dice.Float64(), dice.Float64()-0.5+math.Pi*float64(i%2)))}
			obstacles = append(obstacles, section.Obstacle{Segment: s, Radius: 4 * dice.Float64()})
		}
		f := section.NewField(obstacles, 1e-3)
		barrier, path := f.Barrier(at(50, 1), at(50, 99)), []geom.XY(nil)
		if barrier == nil || i%20 == 0 { // to find no path takes long
			path = f.Path(at(50, 1), at(50, 99), 4)
		}
		if (barrier == nil) == (path == nil) {
			t.Fatalf("case %d: barrier %v, path %v", i, barrier, path)
		} else if barrier != nil {
			shut++
		}
		for k := 1; k < len(path); k++ {
			for _, o := range obstacles {
				if o.Within(geom.Segment{A: path[k-1], B: path[k]}, o.Radius) {
					t.Fatalf("case %d: the path meets %v", i, o)
				}
			}
		}
	}
	if shut < cases/10 || shut > cases*9/10 {
		t.Errorf("%d of %d cases are shut, which tests too little", shut, cases)
	}
}

func TestUncovered(t *testing.T) {
	square := []geom.Triangle{{at(0, 0), at(4, 0), at(4, 4)}, {at(0, 0), at(0, 4), at(4, 4)}}
	if rest := geom.Uncovered([]geom.Segment{{A: at(1, 1), B: at(6, 6)}, {A: at(1, 3), B: at(3, 1)}}, 0.01, square); math.Abs(geom.Length(rest)-2*math.Sqrt2) > 0.001 {
		t.Errorf("got %v, want what lies beyond (4, 4)", rest)
	}
}

func TestOpeningsAreNotNotches(t *testing.T) {
	walls := slices.Concat(box(0, 0, 40, 1), box(0, 39, 40, 40), box(0, 10, 1, 39), box(39, 1, 40, 30), box(1, 19, 30, 20), box(10, -1, 11, 0), box(12, -1, 13, 0))
	s := section.New(walls, nil, 1e-3)
	var openings []geom.XY
	for _, g := range s.Gaps() {
		if g.Opening {
			openings = append(openings, g.Middle())
		}
	}
	if fmt.Sprint(openings) != "[(0.0, 5.5) (40.0, 34.5)]" || !s.MazeLike() || !s.Encloses(at(5, 5)) || s.Encloses(at(5, -0.2)) {
		t.Errorf("openings %v, like a maze: %v", openings, s.MazeLike())
	}
}
