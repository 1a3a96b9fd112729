package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/random"
)

// turns holds, for each roll, the way that pick would go for each set of visited
// neighbours, in two bits. Ways 0 to 3 are right, up, left and down.
var turns = func() (table [64]uint32) {
	for roll := range faces {
		for visited := range 15 {
			table[roll] |= uint32(nth(blocks.Sides(15&^visited), roll)) << (2 * visited)
		}
	}
	return table
}()

// squareBacktracker carves the same maze as plainBacktracker, several times
// faster, whatever walls the maze had.
//
// It works on a byte for each block: bit 0 if it is visited, and bit 1+way for
// the way that the walk came in. A border of visited blocks spares the bounds
// tests, with one column serving as both the left and the right edge.
func squareBacktracker(m *blocks.Maze, rng *random.Source) {
	rows, cols := m.Grid().Rows, m.Grid().Cols
	stride := cols + 1
	cells := make([]uint8, (rows+2)*stride)
	for x := range stride {
		cells[x], cells[(rows+1)*stride+x] = 1, 1
	}
	for y := 1; y <= rows; y++ {
		cells[y*stride+cols] = 1
	}
	*rng = wander(cells, stride, make([]int32, rows*cols), *rng)

	walls, b, open := m.Packed(), 0, uint64(0)
	for y := 1; y <= rows; y++ {
		row, right, above := cells[y*stride:][:cols], cells[y*stride+1:][:cols], cells[(y+1)*stride:][:cols]
		for x, own := range row {
			// The upper wall is open if the walk came down through it or went up, and so on.
			open = open>>2 | uint64((own>>4|above[x]>>2)&1|(own>>2|right[x])&2)<<62
			if b++; b%32 == 0 {
				walls[b/32-1] = ^open
			}
		}
	}
	walls[b/32] = ^(open >> 1 >> (63 - 2*(b%32)))
}

// wander walks until every cell is visited. It keeps only the forks on its
// trail, since it would find nothing new at the other blocks.
func wander(cells []uint8, stride int, forks []int32, rng random.Source) random.Source {
	const hasFork = 0b0001_0111_0111_1111 // for each set of visited neighbours
	steps := [4]int{1, stride, -1, -stride}
	here, depth := stride, 0
	cells[here] = 1
	for {
		visited := uint(cells[here+1]&1) + 2*uint(cells[here+stride]&1) + 4*(uint(cells[here-1]&1)+2*uint(cells[here-stride]&1))
		if visited != 15 {
			rng = rng.Next()
			way := turns[rng.Scale(faces)&63] >> (2 * visited & 31) & 3
			forks[depth] = int32(here)
			depth += hasFork >> (visited & 15) & 1
			here += steps[way]
			cells[here] = 2<<way | 1
		} else if depth--; depth >= 0 {
			here = int(forks[depth])
		} else {
			return rng
		}
	}
}
