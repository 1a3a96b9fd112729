package gen_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func TestEveryAlgorithmCarvesAPerfectMaze(t *testing.T) {
	for _, a := range gen.Algorithms() {
		t.Run(a.String(), rapid.MakeCheck(func(t *rapid.T) {
			o := mazetest.Options(t)
			o.Algorithm, o.Loops = a, 0
			if a.NeedsRectangle() {
				o.Grid, o.Mask = mazetest.Square(o.Grid.Rows, max(o.Grid.Cols, 1)), nil
			}
			m := mazetest.Carve(t, o)
			for b, moves := range solve.Distances(m, m.Start().Block) {
				if inside := o.Mask == nil || o.Mask[b]; inside != (moves >= 0) {
					t.Fatalf("block %v: inside is %v, and moves from the start %d", o.Grid.Point(b), inside, moves)
				}
			}
			if loops := solve.Count(m).Loops; loops != 0 {
				t.Fatalf("%d loops", loops)
			}
			if _, ok := solve.Moves(m); !ok || m.Start().Side == blocks.NoSide {
				t.Fatalf("no way in and out: gaps %v", m.Gaps())
			}
		}))
	}
}

func TestFastBacktrackerEqualsPlainOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := mazetest.Square(rapid.IntRange(1, 70).Draw(t, "rows"), rapid.IntRange(1, 70).Draw(t, "cols"))
		plain, fast := gen.Backtrack(g, rapid.Uint32().Draw(t, "seed"))
		mazetest.Same(t, plain, fast)
	})
}

// The figures are Walter Pullen's, from his page on maze algorithms.
func TestShareOfDeadEnds(t *testing.T) {
	published := map[gen.Algorithm]float64{gen.Backtracker: 10, gen.BinaryTree: 25, gen.Sidewinder: 27, gen.Wilson: 29, gen.Kruskal: 30}
	for a, want := range published {
		const seeds = 10
		got := 0.0
		for seed := range uint32(seeds) {
			m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(100, 100), Seed: seed, Algorithm: a})
			got += float64(solve.Count(m).DeadEnds) / 100 / seeds
		}
		t.Logf("%v: %.1f%%", a, got)
		if math.Abs(got-want) > 1.5 {
			t.Errorf("%v has %.1f%% dead ends, want %v%%", a, got, want)
		}
	}
}

func TestRandomWalksAreUniform(t *testing.T) {
	const mazes, each = 192, 100
	const critical = 257.1 // chi-square with 191 degrees of freedom, p = 0.001
	for a, uniform := range map[gen.Algorithm]bool{gen.Wilson: true, gen.AldousBroder: true, gen.Kruskal: false} {
		counts := map[uint64]int{}
		for seed := range uint32(mazes * each) {
			counts[mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 3), Seed: seed, Algorithm: a}).Packed()[0]]++
		}
		chi := 0.0
		for _, n := range counts {
			chi += float64((n-each)*(n-each)) / each
		}
		t.Logf("%v: chi-square %.1f", a, chi)
		if len(counts) != mazes || (chi < critical) != uniform {
			t.Errorf("%v: %d mazes with chi-square %.1f; uniform should be %v", a, len(counts), chi, uniform)
		}
	}
}

func TestNeighbouringSeedsAreUnrelated(t *testing.T) {
	same, g := 0, mazetest.Square(2, 2) // whose maze depends on the first roll alone
	for seed := range uint32(1000) {
		if mazetest.Carve(t, gen.Options{Grid: g, Seed: seed}).Diff(mazetest.Carve(t, gen.Options{Grid: g, Seed: seed + 1})) == "" {
			same++
		}
	}
	if same < 440 || same > 560 {
		t.Errorf("%d of 1000 seeds start like the next one, want about half", same)
	}
}

func TestLoopsOpenTheirShareOfDeadEnds(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(40, 40), mazetest.Hex(40, 40), mazetest.Circle(20)} {
		before := solve.Count(mazetest.Carve(t, gen.Options{Grid: g})).DeadEnds
		for _, percent := range []float64{1, 50, 100} {
			after := solve.Count(mazetest.Carve(t, gen.Options{Grid: g, Changes: gen.Changes{Loops: percent}}))
			if want := float64(before) * (1 - percent/100); math.Abs(float64(after.DeadEnds)-want) > 2 || after.Loops == 0 {
				t.Errorf("%v at %v%%: %+v, want %v dead ends", g, percent, after, want)
			}
		}
	}
}

func TestEachRoomIsAnOpenArea(t *testing.T) {
	// At this crowding every room is 2x2, which is a corner with no wall.
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(12, 12), Changes: gen.Changes{Rooms: 20}})
	bare := 0
	for b := range 11 * 12 {
		if b%12 < 11 && !m.Wall(b, blocks.Up) && !m.Wall(b, blocks.Right) && !m.Wall(b+13, blocks.Down) && !m.Wall(b+13, blocks.Left) {
			bare++
		}
	}
	if bare < 20 {
		t.Errorf("%d open corners, want 20 or more", bare)
	}
	for _, g := range []blocks.Grid{mazetest.Hex(12, 12), mazetest.Circle(8), mazetest.Triangle(12, 20)} {
		if loops := solve.Count(mazetest.Carve(t, gen.Options{Grid: g, Changes: gen.Changes{Rooms: 3}})).Loops; loops < 3 {
			t.Errorf("%v: 3 rooms make %d loops", g, loops)
		}
	}
}

func TestUnsolvableLeavesBothEndsRoomToSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		moves, _ := solve.Moves(mazetest.Carve(t, o))
		if moves == 0 {
			t.Skip("a single block")
		}
		o.Unsolvable = true
		m := mazetest.Carve(t, o)
		if _, ok := solve.Moves(m); ok {
			t.Fatal("there is a route")
		}
		for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
			if reach := int(slices.Max(solve.Distances(m, end.Block))); reach < moves/3 {
				t.Fatalf("only %d moves from %v, of a solution of %d", reach, end, moves)
			}
		}
	})
}

func TestFarthestEndsEqualBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.FarthestEnds, o.Mask = true, nil
		m := mazetest.Carve(t, o)
		want := 0
		for a := range o.Grid.Len() {
			if o.Grid.Rim(a) == 0 {
				continue
			}
			for b, moves := range solve.Distances(m, a) {
				if o.Grid.Rim(b) != 0 {
					want = max(want, int(moves))
				}
			}
		}
		if got, _ := solve.Moves(m); got != want {
			t.Fatalf("the ends are %d moves apart, want %d", got, want)
		}
	})
}

func TestDoorsNeverOpenIntoAHole(t *testing.T) {
	o := mazetest.Masked(blocks.Square, "#######", "#.....#", "#.###.#", "#.#.#.#", "#.#...#", "#######")
	o.FarthestEnds = true
	for o.Seed = range 20 {
		m := mazetest.Carve(t, o)
		for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
			if !o.Grid.Rim(end.Block).Has(end.Side) {
				t.Errorf("seed %d: the door %v is not on the outer edge", o.Seed, end)
			}
		}
	}
}

func TestMinMoves(t *testing.T) {
	o := gen.Options{Grid: mazetest.Square(10, 10), Seed: 1, MinMoves: 80}
	if moves, _ := solve.Moves(mazetest.Carve(t, o)); moves < 80 {
		t.Errorf("%d moves, want 80 or more", moves)
	}
	o.Algorithm = gen.BinaryTree // whose solutions all go straight up and right
	_, err := gen.Carve(o)
	if _, ok := errors.AsType[*gen.TooShortError](err); !ok || !strings.Contains(err.Error(), "the best was 18") {
		t.Errorf("got %v, want a TooShortError with a best of 18", err)
	}
}

func TestRefusals(t *testing.T) {
	g := mazetest.Square(4, 4)
	ring := mazetest.Masked(blocks.Square, mazetest.Ring...)
	ring.Algorithm = gen.Eller
	for want, o := range map[string]gen.Options{
		"no blocks":         {},
		"100,000,000":       {Grid: mazetest.Square(math.MaxInt, math.MaxInt)},
		"not an algorithm":  {Grid: g, Algorithm: 99},
		"not a hex grid":    {Grid: mazetest.Hex(4, 4), Algorithm: gen.Division},
		"not a mask":        ring,
		"circle":            {Grid: mazetest.Circle(1), Mask: make([]bool, 7)},
		"make them equal":   {Grid: g, Mask: []bool{true}},
		"no open block":     {Grid: g, Mask: make([]bool, 16)},
		"2 separate":        mazetest.Masked(blocks.Square, "#.", ".#"),
		"0 to 100":          {Grid: g, Changes: gen.Changes{Loops: math.NaN()}},
		"-1 rooms":          {Grid: g, Changes: gen.Changes{Rooms: -1}},
		"of 5 rooms fit":    {Grid: g, Changes: gen.Changes{Rooms: 5}},
		"-1 moves":          {Grid: g, MinMoves: -1},
		"one or the other":  {Grid: g, MinMoves: 3, Changes: gen.Changes{Unsolvable: true}},
		"start is the goal": {Grid: mazetest.Square(1, 1), Changes: gen.Changes{Unsolvable: true}},
	} {
		if _, err := gen.Carve(o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkCarve(b *testing.B) {
	for _, side := range []int{316, 1000} {
		g := mazetest.Square(side, side)
		size, _ := blocks.New(g, nil)
		for _, a := range gen.Algorithms() {
			mazetest.Bench(b, fmt.Sprintf("%v/%v", g, a), size, func() error {
				_, err := gen.Carve(gen.Options{Grid: g, Seed: 1, Algorithm: a})
				return err
			})
		}
	}
}
