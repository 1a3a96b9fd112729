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
