package blocks_test

import (
	"fmt"
	"log"

	"github.com/mazegen/mazegen/blocks"
)

// Build a maze by hand, and list it as (x, y, wall_type).
func Example() {
	grid := blocks.Grid{Rows: 2, Cols: 2}
	m, err := blocks.New(grid, nil)
	if err != nil {
		log.Fatal(err)
	}
	m.SetWall(grid.Index(blocks.Point{X: 1, Y: 1}), blocks.Right, false)
	m.SetWall(grid.Index(blocks.Point{X: 2, Y: 1}), blocks.Up, false)
	m.SetWall(grid.Index(blocks.Point{X: 2, Y: 2}), blocks.Left, false)
	for b := range m.Blocks() {
		fmt.Println(b.X, b.Y, b.Type)
	}
	// Output:
	// 1 2 1
	// 2 2 1
	// 1 1 1
	// 2 1 2
}
