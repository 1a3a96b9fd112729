package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/random"
)

// CarvePlainly carves without the fast path.
func CarvePlainly(g blocks.Grid, seed uint32) *blocks.Maze {
	m, _ := blocks.New(g, nil)
	rng := random.New(seed)
	plainBacktracker(m, &rng)
	return m
}
