package solve_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

var strategies = []solve.Strategy{solve.BFS, solve.DFS, solve.AStar}

// anyMaze draws a maze with any two ends, and at times a wall too many.
func anyMaze(t *rapid.T) *blocks.Maze {
	m := mazetest.Carve(t, mazetest.Options(t))
	open := rapid.IntRange(0, m.Grid().Len()-1).Filter(func(b int) bool { return m.Kind(b) == blocks.Open })
	if m.Full() {
		m.SetEnds(blocks.Edge{Block: open.Draw(t, "start")}, blocks.Edge{Block: open.Draw(t, "goal")}, rapid.SliceOfN(open, 0, 1).Draw(t, "more")...)
		b := open.Draw(t, "walled")
		m.SetWall(b, m.Grid().Sides(m.Grid().Point(b)).From(blocks.Up), true)
	}
	return m
}

func TestEverySearchAgreesWithTheDistances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		want := -1
		for b, moves := range solve.Distances(m, m.Start().Block) {
			if m.IsGoal(b) && moves >= 0 && (want < 0 || int(moves) < want) {
				want = int(moves)
			}
		}
		if moves, ok := solve.Moves(m); ok != (want >= 0) || moves != max(want, 0) {
			t.Fatalf("Moves gives %d, %v; want %d", moves, ok, want)
		}
		for _, s := range strategies {
			r := solve.Maze(m, s)
			if r.Solvable() != (want >= 0) || s != solve.DFS && r.Moves() != max(want, 0) {
				t.Fatalf("%v finds %v, want %d moves", s, r.Path, want)
			}
			if r.Solvable() {
				checkWalk(t, m, r.Path)
			}
		}
	})
}

func checkWalk(t *rapid.T, m *blocks.Maze, path []int) {
	if path[0] != m.Start().Block || !m.IsGoal(path[len(path)-1]) {
		t.Fatalf("%v does not lead from the start to a goal", path)
	}
	for i, b := range path[1:] {
		var to blocks.Neighbors
		sides := slices.Collect(m.Passages(path[i], &to).All())
		if !slices.ContainsFunc(sides, func(s blocks.Side) bool { return to[s] == b }) {
			t.Fatalf("move %d of %v goes through a wall", i+1, path)
		}
	}
}

func TestMovesWithAWideFrontier(t *testing.T) {
	m, _ := blocks.New(mazetest.Square(900, 900), nil)
	for b := range 900 * 900 {
		m.SetWall(b, blocks.Up, false)
		m.SetWall(b, blocks.Right, false)
	}
	if moves, _ := solve.Moves(m); moves != 2*899 {
		t.Errorf("%d moves across an open field, want %d", moves, 2*899)
	}
	if bfs, astar := solve.Maze(m, solve.BFS), solve.Maze(m, solve.AStar); bfs.Visited != 900*900 || astar.Visited != 2*899+1 {
		t.Errorf("bfs visits %d and astar %d; want all blocks and only the route", bfs.Visited, astar.Visited)
	}
}

func TestAWalledUpExitIsNoSolution(t *testing.T) {
	m := mazetest.Reference(t)
	if moves, _ := solve.Moves(m); moves != 6 {
		t.Fatalf("the reference maze takes %d moves, want 6", moves)
	}
	m.SetWall(m.Goal().Block, blocks.Right, true)
	if _, ok := solve.Moves(m); ok || solve.Maze(m, solve.BFS).Solvable() {
		t.Error("there is a route through the closed exit")
	}
}

func TestSteppingEqualsRunning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, strategy := anyMaze(t), rapid.SampledFrom(strategies).Draw(t, "strategy")
		s, taken := solve.NewStepper(m, strategy, nil), map[int]bool{}
		for !s.Done() {
			waiting := slices.Collect(s.Waiting())
			b := s.Step()
			if taken[b] || !slices.Contains(waiting, b) {
				t.Fatalf("took block %d with %v waiting and %v taken", b, waiting, taken)
			}
			taken[b] = true
		}
		s.Step()
		if got, want := s.Result(), solve.Maze(m, strategy); got.Visited != len(taken) || !slices.Equal(got.Path, want.Path) {
			t.Fatalf("%d steps give %+v, and running gives %+v", len(taken), got, want)
		}
	})
}

func TestCount(t *testing.T) {
	m := mazetest.Reference(t)
	if got, want := solve.Count(m), (solve.Features{DeadEnds: 3, Junctions: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	m.SetWall(0, blocks.Up, false)
	if got := solve.Count(m).Loops; got != 1 {
		t.Errorf("%d loops, want 1", got)
	}
}

func BenchmarkSolve(b *testing.B) {
	m := mazetest.Carve(b, gen.Options{Grid: mazetest.Square(1000, 1000), Seed: 1})
	mazetest.Bench(b, "moves", m, func() error { solve.Moves(m); return nil })
	for _, s := range strategies {
		mazetest.Bench(b, s.String(), m, func() error { solve.Maze(m, s); return nil })
	}
}
