package mask

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/islands"
)

// removeSpecks takes out dust: an island of a block or two beside one that is fifty times
// as large, or any with under a thousandth of the largest's blocks.
func removeSpecks(is islands.Islands, inside []bool) {
	for b := range inside {
		if !inside[b] {
			continue
		}
		size, largest := is.Size(b), is.Size(is.InLargest)
		inside[b] = 1000*size >= largest && (size > 2 || 50*size > largest)
	}
}

// joinIslands adds the shortest bridges that make one piece of what is inside,
// the lowest where there is a choice.
func joinIslands(g blocks.Grid, inside []bool) error {
	const mostIslands = 300 // Each bridge takes a search of the whole grid.
	for {
		joined, count := islands.Largest(g, inside)
		if count < 2 {
			return nil
		}
		if count > mostIslands {
			return fmt.Errorf("its shape falls into %d pieces, and at most %d are joined; use fewer columns, or a bolder picture", count, mostIslands)
		}
		var queue []int
		cameFrom := slices.Repeat([]int{-1}, len(inside))
		for b := range joined {
			if joined[b] {
				queue, cameFrom[b] = append(queue, b), b
			}
		}
		for ; joined[queue[0]] || !inside[queue[0]]; queue = queue[1:] {
			at := g.Point(queue[0])
			for side := range g.Sides(at).All() {
				if next, _ := g.Across(at, side); g.Contains(next) && cameFrom[g.Index(next)] < 0 {
					queue, cameFrom[g.Index(next)] = append(queue, g.Index(next)), queue[0]
				}
			}
		}
		for b := queue[0]; !joined[b]; b = cameFrom[b] {
			inside[b] = true
		}
	}
}
