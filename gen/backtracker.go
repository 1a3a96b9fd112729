package gen

import (
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/random"
)

func backtracker(m *blocks.Maze, rng *random.Source) {
	if m.Grid().Shape == blocks.Square && m.Full() {
		squareBacktracker(m, rng)
	} else {
		plainBacktracker(m, rng)
	}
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
