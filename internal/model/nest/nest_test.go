package nest_test

import (
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/solve"
)

func TestAStackSplitsAgainAndAddsUpItsMoves(t *testing.T) {
	one := blocks.Grid{Shape: blocks.Tube, Rows: 4, Cols: 7}
	var mazes []*blocks.Maze
	want := -1 // The last pull is no move.
	for seed := range uint32(3) {
		m, _ := gen.Carve(gen.Options{Grid: one, Seed: seed})
		moves, _ := solve.Moves(m)
		mazes, want = append(mazes, m), want+moves+1
	}
	tall := nest.Stack(mazes)
	if moves, _ := solve.Moves(tall); moves != want {
		t.Errorf("got %d moves, want %d", moves, want)
	}
	for i, m := range nest.Split(tall) {
		if diff := m.Diff(mazes[i]); diff != "" {
			t.Errorf("in maze %d, %s", i, diff)
		}
	}
	if carved, _ := gen.Carve(gen.Options{Grid: tall.Grid()}); nest.Split(carved)[0].Diff(mazes[0]) != "" {
		t.Error("the core of a nest does not have the maze of its seed")
	}
}

func TestAnOuterMazeHasOnlyOneExit(t *testing.T) {
	one := blocks.Grid{Shape: blocks.Tube, Rows: 3, Cols: 5}
	inner, _ := gen.Carve(gen.Options{Grid: one})
	outer, _ := gen.Carve(gen.Options{Grid: one, Seed: 1})
	topRow := one.Len() - one.Cols
	for b := topRow; b < one.Len(); b++ {
		outer.SetWall(b, blocks.Up, false)
	}
	tall := nest.Stack([]*blocks.Maze{inner, outer})
	for b := topRow; b < one.Len(); b++ {
		if tall.Wall(b, blocks.Up) == (b == outer.Goal().Block) {
			t.Errorf("the way up from block %d is wrong", b)
		}
	}
}
