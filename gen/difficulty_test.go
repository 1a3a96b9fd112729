package gen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func TestTheGradesAt20x20NeverOverlap(t *testing.T) {
	for seed := range mazetest.Cases(110) {
		o := gen.Options{Grid: mazetest.Square(20, 20), Seed: uint32(seed), Algorithm: gen.Algorithms()[seed%len(gen.Algorithms())]}
		for grade, want := range map[gen.Difficulty][2]int{gen.Easy: {0, 5}, gen.Medium: {10, 20}, gen.Hard: {25, 99}} {
			o.Difficulty = grade
			m := mazetest.Carve(t, o)
			got := difficulty.Of(m)
			if got.Decoys < want[0] || got.Decoys > want[1] || grade == gen.Hard && got.Moves < 100 || difficulty.GradeOf(m) != difficulty.Grade(grade) {
				t.Errorf("%v, seed %d, grade %d: %+v", o.Algorithm, seed, grade, got)
			}
		}
	}
}

func TestAHardBoxHasDecoys(t *testing.T) {
	g, _ := mesh.BoxGrid(blocks.DefaultBox(15, 75))
	for seed := range mazetest.Cases(200) {
		m := mazetest.Carve(t, gen.Options{Grid: g, Seed: uint32(seed), Difficulty: gen.Hard})
		if got := difficulty.Of(m); got.Decoys < 4 || got.Moves < 20 || m.Passages(0, new(blocks.Neighbors)) != 1<<blocks.Right {
			t.Errorf("seed %d: %+v", seed, got)
		}
	}
}

func TestAGradedMazeIsAsConnectedAsItsCarving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.Changes = gen.Changes{FarthestEnds: o.FarthestEnds}
		o.Difficulty = rapid.SampledFrom([]gen.Difficulty{gen.Easy, gen.Medium, gen.Hard}).Draw(t, "grade")
		m := mazetest.Carve(t, o)
		for b, moves := range solve.Distances(m, m.Start().Block) {
			if moves < 0 && m.Kind(b) == blocks.Open {
				t.Fatalf("block %d is cut off", b)
			}
		}
		if loops := solve.Count(m).Loops; loops != 0 || m.Diff(mazetest.Carve(t, o)) != "" {
			t.Fatalf("it has %d loops, or differs from itself", loops)
		}
	})
}

func TestTheGoalOfAGradedMazeIsADeadEnd(t *testing.T) {
	for seed := range mazetest.Cases(100) {
		g := []blocks.Grid{mazetest.Square(9, 9), mazetest.Hex(8, 8), mazetest.Circle(5), mazetest.Triangle(8, 12)}[seed%4]
		m := mazetest.Carve(t, gen.Options{Grid: g, Seed: uint32(seed), Difficulty: gen.Difficulty(1 + seed%3)})
		if m.Passages(m.Goal().Block, new(blocks.Neighbors)).Len() != 1 {
			t.Errorf("seed %d: a ball could not reach all of a %v maze", seed, g)
		}
	}
}

func TestADecoyIsFourBlocksDeep(t *testing.T) {
	m, _, err := text.Decode(strings.NewReader("o....*.\n#.#.##.\n#.#.##.\n#.#.##.\n###.##.\n"))
	if got := difficulty.Of(m); err != nil || got != (difficulty.Measure{Moves: 5, Forks: 2, Decoys: 1}) {
		t.Fatal(got, err)
	}
}

func BenchmarkDifficulty(b *testing.B) {
	for _, side := range []int{50, 150, 500} {
		for _, grade := range []gen.Difficulty{gen.Easy, gen.Hard} {
			o := gen.Options{Grid: mazetest.Square(side, side), Difficulty: grade}
			m, _ := blocks.New(o.Grid, nil)
			mazetest.Bench(b, fmt.Sprint(side, "/", difficulty.Grade(grade)), m, func() error {
				_, err := gen.Carve(o)
				return err
			})
		}
	}
}

func TestAHardMazeHasDeepDecoys(t *testing.T) {
	for seed := range uint32(mazetest.Cases(20)) {
		m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(20, 20), Seed: seed, Difficulty: gen.Hard, Algorithm: gen.Prim})
		route := solve.Maze(m, solve.BFS).Path
		deep := 0
		var to blocks.Neighbors
		for _, b := range route {
			for side := range m.Passages(b, &to).All() {
				if first := to[side]; !slices.Contains(route, first) {
					m.SetWall(b, side, true)
					deep += min(int(1+slices.Max(solve.Distances(m, first)))/10, 1)
				}
			}
		}
		if deep < 8 {
			t.Errorf("seed %d: %d decoys lead 10 blocks deep", seed, deep)
		}
	}
}
