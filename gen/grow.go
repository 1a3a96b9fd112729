package gen

import (
	"math/bits"

	"github.com/mazegen/mazegen/internal/base/random"
)

// The algorithms here grow one region outward, on any grid.

// prim joins a random block from the region's border, again and again.
func prim(m site, rng *random.Source) {
	first := randomBlock(m, rng)
	carved := newRegion(m, first)
	listed := make([]bool, m.Grid().Len())
	for border := []int32{int32(first)}; len(border) > 0; {
		i := rng.Intn(len(border))
		b := int(border[i])
		border = removeUnordered(border, i)
		in, out := carved.look(b)
		if in != 0 {
			carved.join(b, pick(in, rng))
		}
		for s := range out.All() {
			if next := carved.to[s]; !listed[next] {
				listed[next] = true
				border = append(border, int32(next))
			}
		}
	}
}

// growingTree carries on from its newest block three times in four, and from a
// random one otherwise.
func growingTree(m site, rng *random.Source) {
	first := randomBlock(m, rng)
	carved := newRegion(m, first)
	for active := []int32{int32(first)}; len(active) > 0; {
		i := len(active) - 1
		if rng.Intn(4) == 0 {
			i = rng.Intn(len(active))
		}
		if _, out := carved.look(int(active[i])); out != 0 {
			active = append(active, int32(carved.join(int(active[i]), pick(out, rng))))
		} else {
			active = removeUnordered(active, i)
		}
	}
}

func removeUnordered(list []int32, i int) []int32 {
	list[i] = list[len(list)-1]
	return list[:len(list)-1]
}

// huntAndKill walks into random new blocks until it is stuck, then starts
// again from the first block on the region's border. Keeping that border as a
// set saves scanning the grid for it, which would take quadratic time.
func huntAndKill(m site, rng *random.Source) {
	here := m.Start().Block
	carved := newRegion(m, here)
	border := make([]uint64, m.Grid().Len()/64+1)
	lowest := 0 // no word of border before this one has a bit set
	for {
		border[here/64] &^= 1 << (here % 64)
		if _, out := carved.look(here); out != 0 {
			for s := range out.All() {
				b := carved.to[s]
				border[b/64] |= 1 << (b % 64)
				lowest = min(lowest, b/64)
			}
			here = carved.join(here, pick(out, rng))
			continue
		}
		for border[lowest] == 0 {
			if lowest++; lowest == len(border) {
				return
			}
		}
		here = lowest*64 + bits.TrailingZeros64(border[lowest])
		in, _ := carved.look(here)
		carved.join(here, pick(in, rng))
	}
}
