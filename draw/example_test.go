package draw_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
)

// Draw an answer key.
func ExamplePNG() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 5, Cols: 8}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := draw.PNG(&file, m, draw.Options{Route: solve.Maze(m, solve.BFS).Path}); err != nil {
		log.Fatal(err)
	}
	size, _ := png.DecodeConfig(&file)
	fmt.Println(size.Width, "x", size.Height)
	// Output: 916 x 616
}
