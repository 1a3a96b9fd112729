package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// Backtrack carves with the plain backtracker, and with the one for squares.
func Backtrack(g blocks.Grid, seed uint32) (plain, fast *blocks.Maze) {
	plain, _ = blocks.New(g, nil)
	fast, _ = blocks.New(g, nil)
	plainBacktracker(site{Maze: plain}, new(random.New(seed)))
	squareBacktracker(fast, new(random.New(seed)))
	return plain, fast
}
