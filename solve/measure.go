package solve

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// Distances returns the fewest moves from block from to each block, or -1 for
// those that cannot be reached.
func Distances(m *blocks.Maze, from int) []int32 {
	moves := slices.Repeat([]int32{-1}, m.Grid().Len())
	flood(m, from, moves)
	return moves
}

// flood fills in the moves to every block that can be reached from the given one.
func flood(m *blocks.Maze, from int, moves []int32) {
	var to blocks.Neighbors
	moves[from] = 0
	for layer, next := []int{from}, []int(nil); len(layer) > 0; layer, next = next, layer[:0] {
		for _, b := range layer {
			for s := range m.Passages(b, &to).All() {
				if moves[to[s]] < 0 {
					moves[to[s]] = moves[b] + 1
					next = append(next, to[s])
				}
			}
		}
	}
}

// Features counts what makes a maze hard or easy.
type Features struct {
	DeadEnds  int // blocks with one passage
	Junctions int // blocks with three or more
	Loops     int // passages that could be walled up without cutting any block off
}

// Count returns the features of the whole maze, reachable or not.
func Count(m *blocks.Maze) Features {
	var f Features
	var to blocks.Neighbors
	open, passageEnds, regions := 0, 0, 0
	moves := slices.Repeat([]int32{-1}, m.Grid().Len())
	for b := range moves {
		if m.Kind(b) != blocks.Open {
			continue
		}
		n := m.Passages(b, &to).Len()
		open++
		passageEnds += n
		if n == 1 {
			f.DeadEnds++
		} else if n >= 3 {
			f.Junctions++
		}
		if moves[b] < 0 {
			regions++
			flood(m, b, moves)
		}
	}
	f.Loops = passageEnds/2 - (open - regions)
	return f
}
