package scad_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
)

func ExampleEncode() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 10, Cols: 10}, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	sizes := blocks.DefaultSizes()
	sizes.WallHeight = 12
	if err := scad.Encode(os.Stdout, m, scad.Options{Sizes: sizes}); err != nil {
		log.Fatal(err)
	}
}

func ExampleDecode() {
	file, err := scad.Decode(strings.NewReader(`maze_blocks = [
		[1,4,1], [2,4,1], [3,4,1], [4,4,1],
		[1,3,2], [2,3,3], [3,3,1], [4,3,2],
		[1,2,0], [2,2,2], [3,2,2], [4,2,2],
		[1,1,1], [2,1,1], [3,1,2], [4,1,2],
	];`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solve.Moves(file.Maze))
	// Output: 6 true
}
