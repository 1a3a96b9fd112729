package gen_test

import (
	"fmt"
	"log"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
)

func ExampleCarve() {
	m, err := gen.Carve(gen.Options{
		Grid:      blocks.Grid{Shape: blocks.Hex, Rows: 12, Cols: 12},
		Seed:      7,
		Algorithm: gen.Wilson,
		Changes:   gen.Changes{Loops: 100},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Grid(), "with", solve.Count(m).DeadEnds, "dead ends")
	// Output: 12x12 hex with 0 dead ends
}

// Each algorithm has a feel of its own, which shows in its dead ends.
func ExampleAlgorithm() {
	for _, algorithm := range []gen.Algorithm{
		gen.Backtracker, gen.HuntAndKill, gen.GrowingTree, gen.Kruskal, gen.Prim, gen.Wilson, gen.AldousBroder,
		gen.Eller, gen.Sidewinder, gen.BinaryTree, gen.Division,
	} {
		m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 20, Cols: 20}, Algorithm: algorithm})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(algorithm, solve.Count(m).DeadEnds)
	}
	// Output:
	// backtracker 44
	// hunt-and-kill 43
	// growing-tree 99
	// kruskal 111
	// prim 138
	// wilson 109
	// aldous-broder 115
	// eller 113
	// sidewinder 108
	// binary-tree 101
	// division 109
}

// The maze of a puzzle box wraps round a tube, and that of a cube has levels.
func ExampleCarve_boxAndCube() {
	for _, grid := range []blocks.Grid{{Shape: blocks.Tube, Rows: 6, Cols: 12}, blocks.CubeGrid(4, 4, 3)} {
		m, err := gen.Carve(gen.Options{Grid: grid, Seed: 1})
		if err != nil {
			log.Fatal(err)
		}
		moves, _ := solve.Moves(m)
		fmt.Println(grid, "in", moves, "moves")
	}
	// Output:
	// 6x12 tube in 50 moves
	// 4x4x3 cube in 8 moves
}
