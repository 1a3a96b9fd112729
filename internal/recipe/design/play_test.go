package design

import (
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func TestEveryGridHasSeedsWhoseGoalCutsOffNothing(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(10, 10), mazetest.Hex(9, 8), mazetest.Hex(10, 10), mazetest.Circle(4), mazetest.Triangle(8, 16), mazetest.Triangle(8, 15)} {
		for draw := range uint32(200) {
			seed, m := Playable(t.Context(), gen.Options{Grid: g, Seed: 1000 * draw}, 30_000_000)
			if m == nil {
				t.Fatalf("%v has none after %d", g, 1000*draw)
			}
			mazetest.Same(t, m, mazetest.Carve(t, gen.Options{Grid: g, Seed: seed}))
			goal := m.Goal().Block
			for side := range m.Neighbors(goal, new(blocks.Neighbors)).All() {
				m.SetWall(goal, side, true)
			}
			for b, moves := range solve.Distances(m, m.Start().Block) {
				if moves < 0 && b != goal {
					t.Fatalf("%v, seed %d: block %d is behind the goal", g, seed, b)
				}
			}
		}
	}
}
