package gen

import (
	"encoding/binary"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// The backtracker has a fast path for a full grid of squares.
//
// It works on cells, a byte for each block. Ways 0 to 3 are right, up, left and
// down. Bit 0 of a cell is set once it is visited, and bit 1+way for the way that
// the walk was going when it came in. A border of visited cells spares the tests
// for the edge, with one column serving as both the left and the right border:
//
//	1 1 1 1
//	0 0 0 1    A maze of 2 rows and 3 columns has a stride of 4.
//	0 0 0 1
//	1 1 1 1

// allVisited is the set of all four ways, with a bit for each.
const allVisited = 0b1111

// wayForRoll holds, for each roll of the die, the way that randomSide would go. It
// has two bits for each set of visited neighbours.
var wayForRoll = func() (table [64]uint32) {
	for roll := range dieFaces {
		for visited := range allVisited {
			way := sideForRoll(blocks.Sides(allVisited&^visited), roll)
			table[roll] |= uint32(way) << (2 * visited)
		}
	}
	return table
}()

// squareBacktracker carves the same maze as plainBacktracker, several times
// faster, whatever walls the maze had.
func squareBacktracker(c *carver) {
	g := c.maze.Grid()
	w := newSquareWalk(g, *c.rng)
	for !w.advance(stepsPerLook) {
		if c.contextEnded() {
			return
		}
	}
	*c.rng = w.rng
	w.storeWalls(g, c.maze.Packed())
}

// A squareWalk is the state of the walk. It keeps only the forks on its trail,
// since it would find nothing new at the other cells.
type squareWalk struct {
	cells  []uint8
	stride int
	here   int
	forks  []int32
	depth  int // how many of the forks are in use
	rng    random.Source
}

func newSquareWalk(g blocks.Grid, rng random.Source) squareWalk {
	stride := g.Cols + 1
	cells := make([]uint8, (g.Rows+2)*stride+8) // openWalls reads eight at once.
	for x := range stride {
		cells[x] = 1
		cells[(g.Rows+1)*stride+x] = 1
	}
	for y := 1; y <= g.Rows; y++ {
		cells[y*stride+g.Cols] = 1
	}
	start := stride
	cells[start] = 1
	return squareWalk{cells: cells, stride: stride, here: start, forks: make([]int32, g.Len()), rng: rng}
}

// advance walks until it has gone back to a fork the given number of times, and
// reports whether every cell is visited. The masks on shifts and indexes change no
// value; they let the compiler leave out its checks.
func (w *squareWalk) advance(returns int) (done bool) {
	const isFork = 0b0001_0111_0111_1111 // a bit for each set of visited neighbours
	cells, stride, forks := w.cells, w.stride, w.forks
	here, depth, rng := w.here, w.depth, w.rng
	steps := [4]int{1, stride, -1, -stride}
	for {
		right, up := uint(cells[here+1]&1), uint(cells[here+stride]&1)
		left, down := uint(cells[here-1]&1), uint(cells[here-stride]&1)
		visited := right + 2*up + 4*(left+2*down)
		if visited != allVisited {
			rng = rng.Next()
			way := wayForRoll[rng.Scale(dieFaces)&63] >> (2 * visited & 31) & 3
			// Storing every cell and keeping only the forks is faster than a branch.
			forks[depth] = int32(here)
			depth += isFork >> (visited & 15) & 1
			here += steps[way]
			cells[here] = 2<<way | 1
			continue
		}
		if depth == 0 || returns == 0 {
			w.here, w.depth, w.rng = here, depth, rng
			return depth == 0
		}
		returns--
		depth--
		here = int(forks[depth])
	}
}

// storeWalls writes the walls that the walk left standing, as blocks.Maze.Packed has them.
func (w *squareWalk) storeWalls(g blocks.Grid, walls []uint64) {
	for i := range walls {
		walls[i] = ^uint64(0)
	}
	for y := range g.Rows {
		for x := 0; x < g.Cols; x += 8 {
			open := openWalls(w.cells[(y+1)*w.stride+x:], w.stride)
			open &= 1<<(2*min(g.Cols-x, 8)) - 1 // without the cells past the row's end
			bit := 2 * (y*g.Cols + x)
			walls[bit>>6] &^= open << (bit & 63)
			walls[bit>>6+1] &^= open >> 1 >> (63 - bit&63)
		}
	}
}

// openWalls returns the upper and right walls that the walk went through, either
// way, for eight cells at once and packed two bits to a cell.
func openWalls(cells []uint8, stride int) uint64 {
	const eachByte = 0x0101010101010101
	own := binary.LittleEndian.Uint64(cells)
	right := binary.LittleEndian.Uint64(cells[1:])
	above := binary.LittleEndian.Uint64(cells[stride:])
	openUp := (own>>4 | above>>2) & eachByte       // The walk came down into the cell, or went up out of it.
	openRight := (own>>2 | right) & (2 * eachByte) // It came left into the cell, or went right out of it.

	// Three shifts gather the two low bits of each byte.
	open := openUp | openRight
	open = (open | open>>6) & 0x000F000F000F000F
	open = (open | open>>12) & 0x000000FF000000FF
	return open | open>>24
}
