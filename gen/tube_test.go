package gen_test

import (
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
)

func TestATubeStartsSidewaysAndWinds(t *testing.T) {
	for _, algorithm := range gen.Algorithms() {
		for seed := range uint32(20) {
			g := blocks.Grid{Shape: blocks.Tube, Rows: 6, Cols: 10}
			m, err := gen.Carve(gen.Options{Grid: g, Algorithm: algorithm, Seed: seed})
			if err != nil && strings.Contains(err.Error(), "square") {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if moves, _ := solve.Moves(m); moves < 2*g.Rows || !m.Wall(0, blocks.Up) || m.Wall(0, blocks.Left) == m.Wall(0, blocks.Right) {
				t.Errorf("%v, seed %d: %d moves, from a start with other doors than one to the side", algorithm, seed, moves)
			}
		}
	}
}
