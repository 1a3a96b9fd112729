package gen_test

import (
	"errors"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func TestTheStepsMakeTheMaze(t *testing.T) {
	for _, algorithm := range gen.Algorithms() {
		for seed := range uint32(100) { // some of which the backtracker carves twice
			o := gen.Options{Grid: mazetest.Square(20, 20), Algorithm: algorithm, Seed: seed}
			m, opened, _ := gen.CarveSteps(o)
			again, _ := blocks.New(o.Grid, nil)
			for _, e := range opened {
				again.SetWall(e.Block, e.Side, false)
			}
			mazetest.Same(t, mazetest.Carve(t, o), m)
			mazetest.Same(t, m, again)
		}
	}
}

func TestMaxMoves(t *testing.T) {
	o := gen.Options{Grid: mazetest.Square(8, 8), MinMoves: 18, MaxMoves: 20}
	if moves, _ := solve.Moves(mazetest.Carve(t, o)); moves < 18 || moves > 20 {
		t.Errorf("got %d moves", moves)
	}
	o.MinMoves, o.MaxMoves = 0, 13
	if _, err := gen.Carve(o); !errors.Is(err, gen.ErrTooLong) {
		t.Errorf("got %v for fewer moves than the corners are apart", err)
	}
}
