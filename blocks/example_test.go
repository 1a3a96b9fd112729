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

// A square block's type says whether it has its upper wall and its right one.
func ExampleFromTypes() {
	grid := blocks.Grid{Rows: 2, Cols: 2}
	types := []blocks.WallType{
		blocks.NoWall, blocks.UpRightWall, // the bottom row comes first
		blocks.UpWall, blocks.UpWall,
	}
	start, goal := grid.Ends()
	m, err := blocks.FromTypes(grid, types, start, goal)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Wall(0, blocks.Up), m.Wall(1, blocks.Up))
	// Output: false true
}

func ExampleGrid_Across() {
	grid := blocks.Grid{Shape: blocks.Hex, Rows: 3, Cols: 3}
	for _, side := range []blocks.Side{blocks.UpLeft, blocks.UpRight, blocks.DownLeft, blocks.DownRight} {
		beyond, _ := grid.Across(blocks.Point{X: 2, Y: 2}, side)
		fmt.Println(beyond)
	}
	// Output:
	// (2, 3)
	// (3, 3)
	// (2, 1)
	// (3, 1)
}
