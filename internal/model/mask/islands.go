package mask

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// islands are the groups of blocks that are inside and joined by their sides.
type islands struct {
	sets.Sets
	count   int
	largest int // a block of the largest, or -1 if there is none
}

func findIslands(g blocks.Grid, inside []bool) islands {
	found := islands{Sets: sets.New(len(inside)), largest: -1}
	for b := range inside {
		if !inside[b] {
			continue
		}
		found.count++
		p := g.Point(b)
		for s := range g.Sides(p).All() {
			if q, _ := g.Across(p, s); g.Contains(q) && inside[g.Index(q)] && found.Join(b, g.Index(q)) {
				found.count--
			}
		}
	}
	for b := range inside {
		if inside[b] && (found.largest < 0 || found.Size(b) > found.Size(found.largest)) {
			found.largest = found.Find(b)
		}
	}
	return found
}

// LargestIsland returns the blocks of the largest island, and the number of islands.
func LargestIsland(g blocks.Grid, inside []bool) (largest []bool, count int) {
	found := findIslands(g, inside)
	largest = make([]bool, len(inside))
	for b := range inside {
		largest[b] = found.Find(b) == found.largest
	}
	return largest, found.count
}

// removeSpecks takes out dust: an island of a block or two beside one that is fifty times
// as large, or any with under a thousandth of the largest's blocks.
func (is islands) removeSpecks(inside []bool) {
	for b := range inside {
		if !inside[b] {
			continue
		}
		size, largest := is.Size(b), is.Size(is.largest)
		inside[b] = 1000*size >= largest && (size > 2 || 50*size > largest)
	}
}

// joinIslands adds the shortest bridges that make one piece of what is inside,
// the lowest where there is a choice.
func joinIslands(g blocks.Grid, inside []bool) error {
	const mostIslands = 300 // Each bridge takes a search of the whole grid.
	for {
		joined, count := LargestIsland(g, inside)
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
