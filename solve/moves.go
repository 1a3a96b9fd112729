package solve

import "github.com/mazegen/mazegen/blocks"

// Moves returns the length of the shortest route through m, and whether there
// is one. It agrees with Maze, but keeps no route, and needs
// only one bit a block.
func Moves(m *blocks.Maze) (moves int, solvable bool) {
	if !doorsOpen(m) {
		return 0, false
	} else if m.Grid().Shape == blocks.Square && len(m.OtherGoals()) == 0 {
		return squareMoves(m)
	}
	seen := make([]uint64, m.Grid().Len()/64+1)
	var to blocks.Neighbors
	start := m.Start().Block
	seen[start/64] = 1 << (start % 64)
	for ring, next := []int{start}, []int(nil); len(ring) > 0; ring, next, moves = next, ring[:0], moves+1 {
		for _, b := range ring {
			if m.IsGoal(b) {
				return moves, true
			}
			for s := range m.Passages(b, &to).All() {
				if word, bit := &seen[to[s]>>6], uint64(1)<<(to[s]&63); *word&bit == 0 {
					*word, next = *word|bit, append(next, to[s])
				}
			}
		}
	}
	return 0, false
}

// squareMoves is breadth-first search on the packed walls. Which way a maze
// turns next is just what a processor cannot predict, so every neighbour is
// written to the queue and the wall bits decide whether the tail moves past it.
func squareMoves(m *blocks.Maze) (moves int, solvable bool) {
	// A queue entry is moves<<32 | block<<4 | the way back.
	const right, up, left, down = 1, 2, 4, 8
	walls, cols, goal := m.Packed(), uint64(m.Grid().Cols), uint64(m.Goal().Block)
	seen := make([]uint64, m.Grid().Len()/64+1)
	queue := make([]uint64, 1024)
	queue[0] = uint64(m.Start().Block) << 4

	for head, tail := 0, 1; head < tail; head++ {
		entry := queue[head]
		b := uint64(uint32(entry)) >> 4
		if b == goal {
			return int(entry >> 32), true
		}
		if seen[b/64]>>(b%64)&1 != 0 {
			continue
		}
		seen[b/64] |= 1 << (b % 64)

		own := walls[b/32] >> (2 * b % 64)
		shut := entry | own>>1&right | own<<1&up
		if b > 0 { // the last block of the row before always has its right wall
			shut |= walls[(b-1)/32] >> (2 * (b - 1) % 64) << 1 & left
		} else {
			shut |= left
		}
		if b >= cols {
			shut |= walls[(b-cols)/32] >> (2 * (b - cols) % 64) << 3 & down
		} else {
			shut |= down
		}

		if tail+4 > len(queue) {
			live := queue[head:tail]
			if len(live) > len(queue)/2 {
				queue = make([]uint64, 2*len(queue))
			}
			head, tail = 0, copy(queue, live)
		}
		next := entry&^15 + 1<<32
		queue[tail] = next + 1<<4 + left
		tail += int(^shut & 1)
		queue[tail] = next + cols<<4 + down
		tail += int(^shut >> 1 & 1)
		queue[tail] = next - 1<<4 + right
		tail += int(^shut >> 2 & 1)
		queue[tail] = next - cols<<4 + up
		tail += int(^shut >> 3 & 1)
	}
	return 0, false
}
