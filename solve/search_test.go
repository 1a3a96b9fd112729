package solve_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/solve"
)

// graph is a puzzle that leads from node 0 to the last node.
func graph(next [][]int) solve.Puzzle[int] {
	return solve.Puzzle[int]{
		Next:   func(n int) iter.Seq[int] { return slices.Values(next[n]) },
		IsGoal: func(n int) bool { return n == len(next)-1 },
	}
}

// movesLeft is Bellman-Ford, with len(next) for a node that has no route.
func movesLeft(next [][]int) []int {
	left := slices.Repeat([]int{len(next)}, len(next))
	left[len(next)-1] = 0
	for range next {
		for from, edges := range next {
			for _, to := range edges {
				left[from] = min(left[from], left[to]+1)
			}
		}
	}
	return left
}

func TestSearchOnRandomGraphs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 30).Draw(t, "nodes")
		next := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, n-1), 0, 4), n, n).Draw(t, "edges")
		left, p := movesLeft(next), graph(next)
		// Never too high, but jumpy, so that A* has to reopen states.
		blind := rapid.SliceOfN(rapid.Bool(), n, n).Draw(t, "blind")
		p.Estimate = func(node int) int {
			if blind[node] {
				return 0
			}
			return left[node]
		}
		for _, s := range strategies {
			r, err := solve.Search(context.Background(), p, solve.Options{Strategy: s})
			if err != nil || r.Solvable() != (left[0] < n) || r.Solvable() && s != solve.DFS && r.Moves() != left[0] {
				t.Fatalf("%v gives %v, %v; the shortest is %d", s, r.Path, err, left[0])
			}
			for i := 1; i < len(r.Path); i++ {
				if !slices.Contains(next[r.Path[i-1]], r.Path[i]) {
					t.Fatalf("%v: %v makes a move that does not exist", s, r.Path)
				}
			}
		}
	})
}

func TestAStarReopensAState(t *testing.T) {
	p := graph([][]int{0: {1, 2}, 1: {4}, 2: {3}, 3: {4}, 4: {5}, 5: {6}, 6: {}})
	p.Estimate = func(n int) int { return map[int]int{1: 3}[n] }
	if r, _ := solve.Search(t.Context(), p, solve.Options{Strategy: solve.AStar}); !slices.Equal(r.Path, []int{0, 1, 4, 5, 6}) {
		t.Errorf("the path is %v", r.Path)
	}
}

func TestSearchStops(t *testing.T) {
	endless := solve.Puzzle[int]{
		Next:   func(n int) iter.Seq[int] { return slices.Values([]int{n + 1}) },
		IsGoal: func(int) bool { return false },
	}
	if r, err := solve.Search(t.Context(), endless, solve.Options{MaxStates: 50}); !errors.Is(err, solve.ErrLimit) || r.Visited != 50 {
		t.Errorf("at the limit: %+v, %v", r, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	endless.IsGoal = func(n int) bool {
		if n == 10 {
			cancel()
		}
		return false
	}
	if r, err := solve.Search(ctx, endless, solve.Options{}); !errors.Is(err, context.Canceled) || r.Visited != 11 {
		t.Errorf("cancelled: %+v, %v", r, err)
	}
}
