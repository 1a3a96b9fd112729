package draw_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

var (
	green = color.RGBA{0x1a, 0x93, 0x4f, 0xff}
	red   = color.RGBA{0xd6, 0x28, 0x28, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
)

func drawPNG(t *testing.T, m *blocks.Maze, o draw.Options) image.Image {
	var file bytes.Buffer
	if err := draw.PNG(&file, m, o); err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(file.Bytes(), []byte(o.Recipe)) {
		t.Error("the PNG does not record its recipe")
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestTheEndsAreMarked(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(2, 2)})
	const near, far = 108, 208 // the middles of the blocks, in pixels
	plain := drawPNG(t, m, draw.Options{Recipe: "mazegen png --seed 0"})
	if plain.At(near, far) != green || plain.At(far, near) != red {
		t.Errorf("the start is %v and the goal is %v", plain.At(near, far), plain.At(far, near))
	}
	marble := drawPNG(t, m, draw.Options{Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, Ball: 6}})
	if marble.At(far, near) != white || marble.At(far+30, near) != red {
		t.Errorf("the goal of a marble maze is no ring")
	}
}

func TestTheKeyToABoxHasItsMovesInWords(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: blocks.Grid{Shape: blocks.Tube, Rows: 4, Cols: 6}})
	key := draw.Options{Route: solve.Maze(m, solve.BFS).Path}
	var svg strings.Builder
	if err := draw.SVG(&svg, m, key); err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{`id="start"`, `id="goal"`, `id="solution"`, "pull"} {
		if !strings.Contains(svg.String(), part) {
			t.Errorf("the SVG has no %s", part)
		}
	}
	maze, withWords := drawPNG(t, m, draw.Options{}).Bounds(), drawPNG(t, m, key)
	inked := 0
	for y := maze.Max.Y - 40; y < withWords.Bounds().Max.Y; y++ {
		for x := range maze.Max.X {
			if withWords.At(x, y) != white {
				inked++
			}
		}
	}
	if inked < 500 {
		t.Errorf("the PNG has %d inked pixels under the maze", inked)
	}
}
