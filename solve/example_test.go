package solve_test

import (
	"context"
	"fmt"
	"iter"
	"log"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
)

func ExampleMaze() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 3, Cols: 3}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var route []blocks.Point
	for _, b := range solve.Maze(m, solve.BFS).Path {
		route = append(route, m.Grid().Point(b))
	}
	fmt.Println(route)
	// Output:
	// [(1, 1) (2, 1) (3, 1) (3, 2) (3, 3)]
}

// Plug in a puzzle: measure 4 litres with jugs of 3 and 5.
func ExampleSearch() {
	type jugs struct{ small, big int }
	puzzle := solve.Puzzle[jugs]{
		Start:  jugs{0, 0},
		IsGoal: func(j jugs) bool { return j.big == 4 },
		Next: func(j jugs) iter.Seq[jugs] {
			toBig, toSmall := min(j.small, 5-j.big), min(j.big, 3-j.small)
			return slices.Values([]jugs{
				{3, j.big}, {j.small, 5}, // fill one
				{0, j.big}, {j.small, 0}, // empty one
				{j.small - toBig, j.big + toBig}, {j.small + toSmall, j.big - toSmall},
			})
		},
	}
	r, err := solve.Search(context.Background(), puzzle, solve.Options{Strategy: solve.BFS, MaxStates: 1000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Moves(), "moves:", r.Path)
	// Output:
	// 6 moves: [{0 0} {0 5} {3 2} {0 2} {2 0} {2 5} {3 4}]
}
