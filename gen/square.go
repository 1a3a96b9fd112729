package gen

import (
	"encoding/binary"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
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
	cells := make([]uint8, (rows+2)*stride+8)
	for x := range stride {
		cells[x], cells[(rows+1)*stride+x] = 1, 1
	}
	for y := 1; y <= rows; y++ {
		cells[y*stride+cols] = 1
	}
	*rng = wander(cells, stride, make([]int32, rows*cols), *rng)

	walls := m.Packed()
	for i := range walls {
		walls[i] = ^uint64(0)
	}
	for y := range rows {
		for x := 0; x < cols; x += 8 {
			open := openWalls(cells[(y+1)*stride+x:], stride) & (1<<(2*min(cols-x, 8)) - 1)
			bit := 2 * (y*cols + x)
			walls[bit>>6] &^= open << (bit & 63)
			walls[bit>>6+1] &^= open >> 1 >> (63 - bit&63)
		}
	}
}

// openWalls returns the upper and right walls that the walk went through, either
// way, for eight cells at once and packed two bits to a cell.
func openWalls(cells []uint8, stride int) uint64 {
	const each = 0x0101010101010101
	own, right, above := binary.LittleEndian.Uint64(cells), binary.LittleEndian.Uint64(cells[1:]), binary.LittleEndian.Uint64(cells[stride:])
	open := (own>>4|above>>2)&each | (own>>2|right)&(2*each)
	open = (open | open>>6) & 0x000F000F000F000F
	open = (open | open>>12) & 0x000000FF000000FF
	return open | open>>24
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
