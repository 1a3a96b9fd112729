package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

func backtracker(m site, rng *random.Source) {
	if m.Grid().Shape != blocks.Square || !m.Full() {
		plainBacktracker(m, rng)
		return
	}
	first := *rng
	for squareBacktracker(m.Maze, rng); skippedByRelease(m.Maze); squareBacktracker(m.Maze, rng) {
		first = first.Scrambled()
		*rng = first
	}
	if m.opened != nil { // which only the plain twin notes
		plainBacktracker(m, &first)
	}
}

// skippedByRelease reports whether the first release passed over this maze and
// carved again: about one 20x20 maze in fifty, whose walls have many corners.
// The rule does a maze no good. It stays so that released seeds keep their mazes.
func skippedByRelease(m *blocks.Maze) bool {
	g, walls := m.Grid(), m.Packed()
	if g.Rows < 20 || g.Cols < 20 || g.Len() >= 10_000 {
		return false
	}
	wall := func(x, y, bit int) bool { // bit 0 is the upper wall of (x, y), and 1 its right
		if x < 1-bit || x > g.Cols || y < bit || y > g.Rows {
			return false
		}
		bit += 2 * ((y-1)*g.Cols + x - 1)
		return x == 0 || y == 0 || walls[bit/64]>>(bit%64)&1 != 0
	}
	corners := 0
	for y := range g.Rows + 1 {
		for x := range g.Cols + 1 {
			west, east, south, north := wall(x, y, 0), wall(x+1, y, 0), wall(x, y, 1), wall(x, y+1, 1)
			if west != east || south != north {
				corners += 2
			} else if west && south {
				corners += 4
			}
		}
	}
	return 100*corners > 147*g.Len()
}

// plainBacktracker walks from the start into random new blocks, and goes back
// the way it came when there are none. scad/lib/carve.scad does the same.
func plainBacktracker(m site, rng *random.Source) {
	carved := newRegion(m, m.Start().Block)
	for trail := []int32{int32(m.Start().Block)}; len(trail) > 0; {
		here := int(trail[len(trail)-1])
		if _, fresh := carved.look(here); fresh != 0 {
			trail = append(trail, int32(carved.join(here, pick(fresh, rng))))
		} else {
			trail = trail[:len(trail)-1]
		}
	}
}
