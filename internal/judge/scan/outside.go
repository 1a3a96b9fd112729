package scan

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// outside returns the kinds of the blocks if the maze fills only a shape, or nil. What
// lies round that shape, or in its holes, is blank paper with no wall in it.
func outside(m *blocks.Maze, gaps []blocks.Edge, ends []int) []blocks.Kind {
	if ends == nil { // A door would lead on into the maze.
		return nil
	}
	a := areas{maze: m, ends: ends, of: make([]int32, m.Grid().Len()), gaps: map[int]int{}}
	for _, gap := range gaps {
		a.gaps[gap.Block]++
	}
	kinds := make([]blocks.Kind, m.Grid().Len())
	for b := range kinds {
		kinds[b] = m.Kind(b)
	}
	for first := range kinds {
		if a.of[first] != 0 || kinds[first] != blocks.Open || slices.Contains(ends, first) {
			continue
		}
		area, touchesEnd := a.flood(first)
		onRim := slices.ContainsFunc(area, func(b int) bool { return m.Grid().Rim(b) != 0 })
		if (onRim || !touchesEnd) && !slices.ContainsFunc(area, a.hasWall) {
			for _, b := range area {
				kinds[b] = blocks.Absent
			}
		}
	}
	if !slices.Contains(kinds, blocks.Absent) {
		return nil
	}
	return kinds
}

// areas parts a maze into the blocks that are joined other than through its ends.
type areas struct {
	maze *blocks.Maze
	ends []int
	of   []int32     // for each block, 1 + the first of its area, or 0
	gaps map[int]int // how many each block has
}

func (a areas) flood(first int) (area []int, touchesEnd bool) {
	var to blocks.Neighbors
	a.of[first] = int32(first + 1)
	area = []int{first}
	for i := 0; i < len(area); i++ {
		for s := range a.maze.Passages(area[i], &to).All() {
			if slices.Contains(a.ends, to[s]) {
				touchesEnd = true
			} else if a.of[to[s]] == 0 {
				a.of[to[s]] = a.of[first]
				area = append(area, to[s])
			}
		}
	}
	return area, touchesEnd
}

// hasWall reports whether a block has a wall on the rim, or one within its own area.
func (a areas) hasWall(b int) bool {
	var to blocks.Neighbors
	passages := a.maze.Passages(b, &to)
	for s := range (a.maze.Neighbors(b, &to) &^ passages).All() {
		if a.of[to[s]] == a.of[b] {
			return true
		}
	}
	return a.gaps[b] != a.maze.Grid().Rim(b).Len()
}
