package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// The two random walks make every possible maze equally likely, on any grid.

// aldousBroder wanders at random, and opens the wall whenever it first enters
// a block.
func aldousBroder(m site, rng *random.Source) {
	left := -1
	for b := range m.Grid().Len() {
		if m.Kind(b) == blocks.Open {
			left++
		}
	}
	here := randomBlock(m, rng)
	carved := newRegion(m, here)
	for left > 0 {
		s := pick(m.Neighbors(here, &carved.to), rng)
		if !carved.has[carved.to[s]] {
			carved.join(here, s)
			left--
		}
		here = carved.to[s]
	}
}

// wilson wanders from each block until it meets the region, then carves that
// walk without its loops. Remembering only the last exit from each block is
// what erases them.
func wilson(m site, rng *random.Source) {
	carved := newRegion(m, randomBlock(m, rng))
	exit := make([]blocks.Side, m.Grid().Len())
	var to blocks.Neighbors
	for first := range exit {
		if m.Kind(first) != blocks.Open {
			continue
		}
		for b := first; !carved.has[b]; b = to[exit[b]] {
			exit[b] = pick(m.Neighbors(b, &to), rng)
		}
		for b := first; !carved.has[b]; b = to[exit[b]] {
			m.Neighbors(b, &to)
			m.SetWall(b, exit[b], false)
			carved.has[b] = true
		}
	}
}
