package mask

import (
	"image"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// OfWord returns a picture of letters, whose islands Lay joins instead of dropping them.
func OfWord(ink image.Image) *Picture {
	return &Picture{image: ink, size: ink.Bounds().Size(), word: true}
}

// IsWord reports whether OfWord made the picture.
func (p *Picture) IsWord() bool { return p.word }

// joinIslands adds the shortest bridges that make one piece of what is inside,
// the lowest where there is a choice.
func joinIslands(g blocks.Grid, inside []bool) {
	for {
		joined, islands := LargestIsland(g, inside)
		if islands < 2 {
			return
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
