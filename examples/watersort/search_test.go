package main

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func mustParse(t testing.TB, text string, size int) rack {
	t.Helper()
	r, err := parse(text, size)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustSearch(t testing.TB, r rack, strategy solve.Strategy) solution {
	t.Helper()
	s, err := search(r, solve.Options{Strategy: strategy})
	if err != nil {
		t.Fatal(err)
	}
	if s.solvable {
		replay(t, s)
	}
	return s
}

// smallPuzzle may have no solution, partly filled tubes, or a colour for two tubes.
func smallPuzzle(t testing.TB, seed uint64) rack {
	shapes := []struct {
		text string
		size int
	}{
		{"AAA BBB CCC -", 3}, {"AAAA BBBB CCCC -", 4}, {"AAAAA BBBBB CCCCC -", 5},
		{"AAA BBB CCC DDD -", 3}, {"AA BB CC - -", 2}, {"AAAA BBBB - -", 4},
		{"AAA BBB CCC ABC", 4}, {"AAA AAA BBB -", 3}, {"AAAA AAA BBB AB", 4},
	}
	shape := shapes[seed%uint64(len(shapes))]
	return dice{rand.NewPCG(seed, 1)}.shuffle(mustParse(t, shape.text, shape.size))
}

func TestPour(t *testing.T) {
	for _, c := range []struct {
		name, before string
		move         move
		after        string
	}{
		{"a whole run", "ABB AA B", move{0, 2}, "A AA BBB"},
		{"as many as fit", "ABB AB A", move{0, 1}, "AB ABB A"},
		{"into an empty tube", "ABB BAA -", move{1, 2}, "ABB B AA"},
		{"onto another colour", "ABB AA B", move{0, 1}, "ABB AA B"},
		{"into a full tube", "ABB AA B", move{2, 0}, "ABB AA B"},
		{"into itself", "ABB AA B", move{2, 2}, "ABB AA B"},
		{"from an empty tube", "AA A -", move{2, 1}, "AA A -"},
	} {
		r := mustParse(t, c.before, 3)
		if got := r.pour(c.move).String(); got != c.after || r.String() != c.before {
			t.Errorf("%s: got %q and left %q, want %q and %q", c.name, got, r, c.after, c.before)
		}
	}
}

func TestStateForgetsOnlyTheOrderOfTubes(t *testing.T) {
	s := mustParse(t, "AB - B A", 2).state()
	if other := mustParse(t, "A B AB -", 2).state(); other != s {
		t.Errorf("%q and %q differ", s, other)
	}
	if other := mustParse(t, "BA - B A", 2).state(); other == s {
		t.Errorf("AB and BA are both %q", s)
	}
}

func TestStrategiesAgree(t *testing.T) {
	const puzzles = 900
	unsolvable := 0
	for seed := range uint64(puzzles) {
		r := smallPuzzle(t, seed)
		bfs, dfs, astar := mustSearch(t, r, solve.BFS), mustSearch(t, r, solve.DFS), mustSearch(t, r, solve.AStar)
		if astar.solvable != bfs.solvable || dfs.solvable != bfs.solvable {
			t.Fatalf("%v: solvable is %v by bfs, %v by dfs, %v by astar", r, bfs.solvable, dfs.solvable, astar.solvable)
		}
		if len(astar.moves) != len(bfs.moves) || len(dfs.moves) < len(bfs.moves) {
			t.Fatalf("%v: %d moves by bfs, %d by dfs, %d by astar", r, len(bfs.moves), len(dfs.moves), len(astar.moves))
		}
		if !bfs.solvable {
			unsolvable++
		}
	}
	if unsolvable < 100 || puzzles-unsolvable < 300 {
		t.Errorf("%d of %d have no solution; the test needs plenty of both kinds", unsolvable, puzzles)
	}
}

func TestAgainstTrueDistances(t *testing.T) {
	positions, exact := 0, 0
	for seed := range uint64(mazetest.Cases(270)) {
		r := smallPuzzle(t, seed)
		distances := plainDistances(r.String(), r.size)
		want, solvable := distances[r.String()]
		if s := mustSearch(t, r, solve.AStar); s.solvable != solvable || len(s.moves) != want {
			t.Fatalf("%v: got %v in %d moves, want %v in %d", r, s.solvable, len(s.moves), solvable, want)
		}
		estimate := r.puzzle().Estimate
		for position, distance := range distances {
			got := estimate(mustParse(t, position, r.size).state())
			if got > distance {
				t.Fatalf("%s: the estimate is %d, but %d moves solve it", position, got, distance)
			}
			positions++
			if got == distance {
				exact++
			}
		}
	}
	if exact <= positions/2 {
		t.Errorf("the estimate is exact for only %d of %d positions", exact, positions)
	}
}

// BenchmarkSolve solves the puzzles of seeds 1 to 20 with 12 tubes, 10 colours
// and size 5. One op is all twenty.
func BenchmarkSolve(b *testing.B) {
	var shortest []solution
	for seed := range uint64(20) {
		shortest = append(shortest, mustSearch(b, deal(12, 10, 5, seed+1), solve.BFS))
	}
	median := func(values []float64) float64 {
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	for _, strategy := range []solve.Strategy{solve.AStar, solve.BFS} {
		b.Run(strategy.String(), func(b *testing.B) {
			var times, states, savings []float64
			for b.Loop() {
				for _, bfs := range shortest {
					began := time.Now()
					s, err := search(bfs.start, solve.Options{Strategy: strategy})
					times = append(times, time.Since(began).Seconds()*1000)
					if err != nil || len(s.moves) != len(bfs.moves) {
						b.Fatalf("%v: %d moves (error %v), want %d", bfs.start, len(s.moves), err, len(bfs.moves))
					}
					states = append(states, float64(s.visited))
					savings = append(savings, float64(bfs.visited)/float64(s.visited))
				}
			}
			b.ReportMetric(median(times), "median-ms")
			b.ReportMetric(median(states), "median-states")
			b.ReportMetric(median(savings), "times-fewer-states")
		})
	}
}
