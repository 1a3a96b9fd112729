package mesh_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
)

// Write an STL, then solve the maze that its triangles show.
func Example() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 10, Cols: 10}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := mesh.EncodeSTL(&file, m, mesh.Options{}); err != nil {
		log.Fatal(err)
	}
	model, err := mesh.DecodeSTL(&file, mesh.DecodeOptions{})
	if err != nil {
		log.Fatal(err)
	}
	moves, _ := solve.Moves(model.Maze)
	fmt.Printf("%d triangles, watertight: %v, %d moves\n", model.Triangles, model.Fault == "", moves)
	// Output: 540 triangles, watertight: true, 42 moves
}

// Take the mesh into memory, to scale it or to combine it with others.
func ExampleSolid() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 10, Cols: 10}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	solid, err := mesh.Solid(m, mesh.Options{})
	if err != nil {
		log.Fatal(err)
	}
	solid.Scale(0.5)
	fmt.Printf("%.1f mm wide\n", solid.Measure().Len[0])
	// Output: 50.8 mm wide
}
