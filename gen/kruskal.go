package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// kruskal takes the walls in random order, and removes each one that divides
// two blocks with no route between them yet. It works on any grid.
func kruskal(m site, rng *random.Source) {
	n := m.Grid().Len()
	walls := make([]int32, 0, 2*n) // block<<3 | side
	var to blocks.Neighbors
	for b := range n {
		if m.Kind(b) != blocks.Open {
			continue
		}
		for s := range m.Neighbors(b, &to).All() {
			if to[s] > b {
				walls = append(walls, int32(b<<3)|int32(s))
			}
		}
	}
	random.Shuffle(rng, walls)

	joined := sets.New(n)
	for _, wall := range walls {
		b, s := int(wall>>3), blocks.Side(wall&7)
		if m.Neighbors(b, &to); joined.Join(b, to[s]) {
			m.SetWall(b, s, false)
		}
	}
}
