package movie

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image/gif"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func TestMoviesStayShortAndSmall(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(1, 1), mazetest.Hex(5, 6), mazetest.Circle(4), mazetest.Triangle(4, 9), mazetest.Square(200, 300)} {
		m, opened, _ := gen.CarveSteps(gen.Options{Grid: g})
		var carving, search bytes.Buffer
		steps, err := Search(t.Context(), &search, m, solve.DFS, solve.BFS)
		if err := cmp.Or(err, Carving(t.Context(), &carving, m, opened)); err != nil {
			t.Fatal(err)
		}
		for file, frames := range map[*bytes.Buffer]int{&carving: len(opened) + 2, &search: slices.Max(steps) + 1} {
			size := file.Len()
			got, err := gif.DecodeAll(file)
			if err != nil {
				t.Fatal(err)
			}
			if len(got.Image) > maxFrames+2 || frames < maxFrames && len(got.Image) != frames || size > 2<<20 {
				t.Errorf("%v: %d frames for %d, in %d bytes", g, len(got.Image), frames, size)
			}
		}
	}
}

func TestMoviesStopWithTheirContext(t *testing.T) {
	m, opened, _ := gen.CarveSteps(gen.Options{Grid: mazetest.Square(5, 5)})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var file bytes.Buffer
	if err := Carving(ctx, &file, m, opened); !errors.Is(err, context.Canceled) {
		t.Errorf("Carving: %v", err)
	}
	if _, err := Search(ctx, &file, m, solve.BFS); !errors.Is(err, context.Canceled) {
		t.Errorf("Search: %v", err)
	}
	if file.Len() > 0 {
		t.Errorf("%d bytes were written", file.Len())
	}
}
