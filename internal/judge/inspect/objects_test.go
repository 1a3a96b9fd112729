package inspect

import (
	"context"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// bricks is a kind whose objects are boxes 10 mm wide. Its judge is the function.
type bricks func(part []tri.Triangle) judge.Verdict

func (b bricks) Find(shells [][]tri.Triangle) (found []judge.Object, err error) {
	for i, shell := range shells {
		if low, high := tri.Bounds(shell); high.X-low.X == 10 {
			found = append(found, judge.Object{
				Parts: []judge.Part{{Shell: i, Frame: judge.Upright(low.XYZ())}},
				Judge: func(_ context.Context, parts [][]tri.Triangle, _ judge.Question) judge.Verdict { return b(parts[0]) },
			})
		}
	}
	return found, nil
}

func TestTheRulesHoldForAKindThatKeepsNone(t *testing.T) {
	// A brick is passed from left to right, unless anything else is in it.
	passes := func(part []tri.Triangle) judge.Verdict {
		if len(part) > 12 {
			return judge.Verdict{Barrier: &judge.Barrier{Kind: judge.Plug, At: geom.XYZ{X: 5}}}
		}
		return judge.Verdict{Ball: 2, Route: []geom.XYZ{{X: -5, Y: 5, Z: 5}, {X: 15, Y: 5, Z: 5}}}
	}
	brick := func(x float32) []tri.Triangle { return mazetest.Box(x, 0, 0, x+10, 10, 10) }
	speck := func(x, y float32) []tri.Triangle { return mazetest.Box(x, y, 4, x+1, y+1, 6) }
	for name, c := range map[string]struct {
		judge bricks
		mesh  []tri.Triangle
		want  judge.Outcome
		mazes int
		at    float64 // of the route's start or of the barrier, along x
	}{
		"moved":                {passes, brick(100), judge.Solvable, 0, 95},
		"not as claimed":       {passes, speck(0, 0), judge.Unknown, 0, 0},
		"a scrap beside it":    {passes, slices.Concat(brick(0), speck(12, 8)), judge.Solvable, 0, -5},
		"a scrap at its door":  {passes, slices.Concat(brick(0), speck(12, 5.5)), judge.Unknown, 0, 0},
		"a scrap in the third": {passes, slices.Concat(brick(0), brick(30), brick(60), speck(62, 1)), judge.NoSolution, 3, 65},
		"a judge with no proof": {
			func([]tri.Triangle) judge.Verdict { return judge.Verdict{Maze: mazetest.Reference(t)} }, brick(0), judge.Unknown, 0, 0,
		},
	} {
		kind := judge.Kind{Read: func(string, judge.Source) judge.Claim { return c.judge }}
		o := Options{Kinds: []judge.Kind{kind}, ReadFlat: func(string) *Header { return nil }}
		got, err := Mesh(t.Context(), o, func(open tri.Opener) error {
			sink, _ := open("a brick", 0)
			return sink(c.mesh)
		})
		if err != nil {
			t.Fatal(name, err)
		}
		at := 0.0
		if got.Barrier != nil {
			at = got.Barrier.At.X
		} else if got.Route != nil {
			at = got.Route[0].X
		}
		if got.Outcome != c.want || len(got.Mazes) != c.mazes || at != c.at {
			t.Errorf("%s: got %+v", name, got.Verdict)
		}
	}
}
