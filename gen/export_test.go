package gen

import (
	"context"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// Backtrack carves with the plain backtracker, and with the one for squares.
func Backtrack(g blocks.Grid, seed uint32) (plain, fast *blocks.Maze) {
	plain, _ = blocks.New(g, nil)
	fast, _ = blocks.New(g, nil)
	plainBacktracker(&carver{maze: plain, rng: new(random.New(seed)), ctx: context.Background()})
	squareBacktracker(&carver{maze: fast, rng: new(random.New(seed)), ctx: context.Background()})
	return plain, fast
}
