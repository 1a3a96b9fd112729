package gen

import (
	"math/bits"
)

// The algorithms here grow one region outward, on any grid.

// prim joins a random block from the region's border, again and again.
func prim(c *carver) {
	first := c.randomBlock()
	carved := c.newRegion(first)
	listed := make([]bool, c.maze.Grid().Len())
	border := []int32{int32(first)}
	for len(border) > 0 && !c.cancelled() {
		i := c.rng.Intn(len(border))
		b := int(border[i])
		border = removeUnordered(border, i)
		in, out := carved.lookAround(b)
		if in != 0 {
			carved.join(b, c.randomSide(in))
		}
		for s := range out.All() {
			if next := carved.beyond[s]; !listed[next] {
				listed[next] = true
				border = append(border, int32(next))
			}
		}
	}
}

// growingTree carries on from its newest block three times in four, and from a
// random one otherwise.
func growingTree(c *carver) {
	first := c.randomBlock()
	carved := c.newRegion(first)
	active := []int32{int32(first)}
	for len(active) > 0 && !c.cancelled() {
		i := len(active) - 1
		if c.rng.Intn(4) == 0 {
			i = c.rng.Intn(len(active))
		}
		here := int(active[i])
		_, out := carved.lookAround(here)
		if out == 0 {
			active = removeUnordered(active, i)
			continue
		}
		next := carved.join(here, c.randomSide(out))
		active = append(active, int32(next))
	}
}

func removeUnordered(list []int32, i int) []int32 {
	list[i] = list[len(list)-1]
	return list[:len(list)-1]
}

// huntAndKill walks into random new blocks until it is stuck, then starts
// again from the first block on the region's border. Keeping that border as a
// set saves scanning the grid for it, which would take quadratic time.
func huntAndKill(c *carver) {
	here := c.maze.Start().Block
	carved := c.newRegion(here)
	border := blockSet{words: make([]uint64, c.maze.Grid().Len()/64+1)}
	for !c.cancelled() {
		border.remove(here)
		if _, out := carved.lookAround(here); out != 0 {
			for s := range out.All() {
				border.add(carved.beyond[s])
			}
			here = carved.join(here, c.randomSide(out))
			continue
		}
		here = border.first()
		if here < 0 {
			return
		}
		in, _ := carved.lookAround(here)
		carved.join(here, c.randomSide(in))
	}
}

// A blockSet has a bit for each block, and finds its first member quickly.
type blockSet struct {
	words  []uint64
	lowest int // No word before this one has a bit set.
}

func (s *blockSet) add(b int) {
	s.words[b/64] |= 1 << (b % 64)
	s.lowest = min(s.lowest, b/64)
}

func (s *blockSet) remove(b int) { s.words[b/64] &^= 1 << (b % 64) }

// first returns the lowest block in the set, or -1 if it is empty.
func (s *blockSet) first() int {
	for ; s.lowest < len(s.words); s.lowest++ {
		if word := s.words[s.lowest]; word != 0 {
			return s.lowest*64 + bits.TrailingZeros64(word)
		}
	}
	return -1
}
