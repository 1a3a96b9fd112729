package gen

import (
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/random"
)

func backtracker(m *blocks.Maze, rng *random.Source) {
	if m.Grid().Shape != blocks.Square || !m.Full() {
		plainBacktracker(m, rng)
		return
	}
	first := *rng
	for squareBacktracker(m, rng); tooKnotted(m); squareBacktracker(m, rng) {
		first = first.Scrambled()
		*rng = first
		for i := range m.Packed() {
			m.Packed()[i] = ^uint64(0)
		}
	}
}

// tooKnotted keeps the promise that a maze of 20x20 or more meshes in six
// triangles a block. Each corner of the walls' outline takes four, and the
// average is 1.39 corners a block. One 20x20 maze in fifty has too many and is
// carved again; by 100x100 that is eighteen standard deviations away.
func tooKnotted(m *blocks.Maze) bool {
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
func plainBacktracker(m *blocks.Maze, rng *random.Source) {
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

// turns maps a roll and the set of visited neighbours to the way that pick
// would go. Ways 0 to 3 are right, up, left and down.
var turns = sync.OnceValue(func() *[faces][16]uint8 {
	var table [faces][16]uint8
	for roll := range table {
		for visited := range 15 {
			table[roll][visited] = uint8(nth(blocks.Sides(15&^visited), roll))
		}
	}
	return &table
})

// squareBacktracker carves the same maze as plainBacktracker, several times
// faster and in three bits of scratch a block.
func squareBacktracker(m *blocks.Maze, rng *random.Source) {
	rows, cols := m.Grid().Rows, m.Grid().Cols

	// A border of visited blocks spares the bounds tests. One column of it
	// serves as both the left and the right edge.
	stride := cols + 1
	visited := make([]uint64, (rows+2)*stride/64+1)
	visit := func(p int) { visited[p>>6] |= 1 << (p & 63) }
	seen := func(p int) uint64 { return visited[p>>6] >> (p & 63) & 1 }
	for x := range stride {
		visit(x)
		visit((rows+1)*stride + x)
	}
	for y := 1; y <= rows; y++ {
		visit(y*stride + cols)
	}

	// For each way: the step in visited, the step in walls, the wall crossed.
	ways := [4]struct{ pad, block, wall int }{
		{1, 2, 1}, {stride, 2 * cols, 0}, {-1, -2, -1}, {-stride, -2 * cols, -2 * cols},
	}
	walls, turn, state := m.Packed(), turns(), *rng
	trail := make([]uint64, rows*cols/32+1) // the ways taken, two bits each
	p, b, depth := stride, 0, 0
	visit(p)
	for {
		if around := seen(p+1) | seen(p+stride)<<1 | seen(p-1)<<2 | seen(p-stride)<<3; around != 15 {
			state = state.Next()
			w := turn[state.Scale(faces)][around&15] & 3
			wall := b + ways[w].wall
			walls[wall>>6] &^= 1 << (wall & 63)
			p, b = p+ways[w].pad, b+ways[w].block
			visit(p)
			trail[depth>>5] = trail[depth>>5]<<2 | uint64(w)
			depth++
		} else if depth > 0 {
			depth--
			w := trail[depth>>5] & 3
			trail[depth>>5] >>= 2
			p, b = p-ways[w].pad, b-ways[w].block
		} else {
			*rng = state
			return
		}
	}
}
