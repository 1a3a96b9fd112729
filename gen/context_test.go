package gen_test

import (
	"context"
	"errors"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// A countingContext counts the calls of Err, and ends after a set number of them.
type countingContext struct {
	context.Context
	looks, endsAfter int
}

func (c *countingContext) Err() error {
	c.looks++
	if c.looks > c.endsAfter {
		return context.Canceled
	}
	return nil
}

func TestCarvingStopsWhenTheContextEnds(t *testing.T) {
	large, small := mazetest.Square(400, 400), mazetest.Square(10, 10)
	cases := map[string]gen.Options{
		"hex":           {Grid: mazetest.Hex(200, 200)},
		"tube":          {Grid: blocks.Grid{Shape: blocks.Tube, Rows: 200, Cols: 200}},
		"retries":       {Grid: small, MinMoves: 100},
		"rooms":         {Grid: small, Changes: gen.Changes{Rooms: 8}},
		"loops":         {Grid: mazetest.Square(150, 150), Changes: gen.Changes{Loops: 100}},
		"farthest ends": {Grid: mazetest.Square(30, 30), Changes: gen.Changes{Loops: 20, FarthestEnds: true}},
	}
	for _, algorithm := range gen.Algorithms() {
		cases[algorithm.String()] = gen.Options{Grid: large, Algorithm: algorithm}
	}
	for name, o := range cases {
		ctx := &countingContext{Context: t.Context(), endsAfter: 3}
		o.Context = ctx
		m, err := gen.Carve(o)
		if m != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got the error %v, want that of the context", name, err)
		}
		if extra := ctx.looks - ctx.endsAfter; extra > 4 {
			t.Errorf("%s: went on for %d more looks at the context", name, extra)
		}
	}
}

func TestAnEndedContextCarvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, shape := range []blocks.Shape{blocks.Square, blocks.Tube} {
		_, err := gen.Carve(gen.Options{Context: ctx, Grid: blocks.Grid{Shape: shape, Rows: 3, Cols: 3}})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v", shape, err)
		}
	}
}
