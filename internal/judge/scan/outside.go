package scan

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// outside returns the kinds of the blocks if the maze fills only a shape, or nil. What
// lies round that shape, or in its holes, is blank paper with no wall in it.
func outside(m *blocks.Maze, gaps []blocks.Edge, ends []int) []blocks.Kind {
	if ends == nil { // a door would lead on into the maze
		return nil
	}
	g := m.Grid()
	kinds := make([]blocks.Kind, g.Len())
	region := make([]int32, g.Len())
	openRim := map[int]int{}
	for b := range kinds {
		kinds[b] = m.Kind(b)
	}
	for _, gap := range gaps {
		openRim[gap.Block]++
	}
	var to blocks.Neighbors
	for first := range kinds {
		id := int32(first + 1)
		if region[first] != 0 || kinds[first] != blocks.Open || slices.Contains(ends, first) {
			continue
		}
		region[first] = id
		all, touched, onRim, blank := []int{first}, false, false, true
		for i := 0; i < len(all); i++ {
			for s := range m.Passages(all[i], &to).All() {
				if slices.Contains(ends, to[s]) {
					touched = true
				} else if region[to[s]] == 0 {
					region[to[s]], all = id, append(all, to[s])
				}
			}
		}
		for _, b := range all {
			passages := m.Passages(b, &to)
			for s := range (m.Neighbors(b, &to) &^ passages).All() {
				blank = blank && region[to[s]] != id
			}
			blank = blank && openRim[b] == g.Rim(b).Len()
			onRim = onRim || g.Rim(b) != 0
		}
		if blank && (onRim || !touched) {
			for _, b := range all {
				kinds[b] = blocks.Absent
			}
		}
	}
	if !slices.Contains(kinds, blocks.Absent) {
		return nil
	}
	return kinds
}
