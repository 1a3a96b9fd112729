package mazefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/mesh"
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

// A puzzle box takes its grid from its cavity, here 30 mm across and 50 mm deep.
func Example_box() {
	box := blocks.DefaultBox(30, 50)
	grid, err := mesh.BoxGrid(box)
	if err != nil {
		log.Fatal(err)
	}
	m, err := gen.Carve(gen.Options{Grid: grid, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	report, err := mazefile.Write(io.Discard, m, mazefile.Options{Format: mazefile.STL, Box: box})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Outcome, report.Moves)
	// Output: solvable 39
}

// A marble cube is a maze on several levels. Its verdict has the ball's route, in millimetres.
func Example_cube() {
	m, err := gen.Carve(gen.Options{Grid: blocks.CubeGrid(3, 3, 3), Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if _, err := mazefile.Write(&file, m, mazefile.Options{Format: mazefile.STL, Sizes: mesh.CubeSizes(8)}); err != nil {
		log.Fatal(err)
	}
	report, err := mazefile.Read(&file, mazefile.ReadOptions{Route: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Outcome, "in", report.Moves, "moves from", report.Route[0])
	// Output: solvable in 8 moves from (6.1, 6.1, 41.4)
}
