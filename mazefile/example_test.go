package mazefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/mazefile"
)

// Write an STL that is proved from its own bytes, and check it again later.
func Example() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 10, Cols: 10}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	report, err := mazefile.Write(&file, m, mazefile.Options{Format: mazefile.STL})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Moves, "moves")

	if report, err = mazefile.Read(&file, mazefile.ReadOptions{Ball: 9}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Format, errors.Is(report.Err(), mazefile.ErrNoSolution))
	// Output:
	// 42 moves
	// stl true
}
