// Package islands finds the pieces of a mask. It uses only the standard library, because package gen imports it.
package islands

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// Islands are the groups of blocks that are inside and joined by their sides.
type Islands struct {
	sets.Sets
	Count     int
	InLargest int // a block of the largest, or -1 if there is none
}

// Find takes an entry for each block.
func Find(g blocks.Grid, inside []bool) Islands {
	found := Islands{Sets: sets.New(len(inside)), InLargest: -1}
	for b := range inside {
		if !inside[b] {
			continue
		}
		found.Count++
		p := g.Point(b)
		for s := range g.Sides(p).All() {
			if q, _ := g.Across(p, s); g.Contains(q) && inside[g.Index(q)] && found.Join(b, g.Index(q)) {
				found.Count--
			}
		}
	}
	for b := range inside {
		if inside[b] && (found.InLargest < 0 || found.Size(b) > found.Size(found.InLargest)) {
			found.InLargest = found.Find(b)
		}
	}
	return found
}

// Largest returns the blocks of the largest island, and the number of islands.
func Largest(g blocks.Grid, inside []bool) (largest []bool, count int) {
	found := Find(g, inside)
	largest = make([]bool, len(inside))
	for b := range inside {
		largest[b] = found.Find(b) == found.InLargest
	}
	return largest, found.Count
}
