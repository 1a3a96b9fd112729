package gen

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// clearRooms removes the inner walls of n patches that do not overlap.
func (c *carver) clearRooms(n int) error {
	if n == 0 {
		return nil
	}
	total := c.maze.Grid().Len()
	spacing := int(math.Sqrt(float64(total / n)))
	finder := roomFinder{carver: c, widest: min(max(spacing/2, 2), 5), taken: make([]bool, total)}
	for cleared := range n {
		if c.contextEnded() {
			return c.err
		}
		room := finder.randomRoom()
		if room == nil {
			room = finder.firstFreeRoom()
		}
		if room == nil {
			return fmt.Errorf("only %d of %d rooms fit in this %v maze; ask for fewer or use a larger maze",
				cleared, n, c.maze.Grid())
		}
		for _, b := range room {
			finder.taken[b] = true
		}
		removeInnerWalls(c.maze, room)
	}
	return nil
}

// A roomFinder finds places for rooms. A room is a list of blocks.
type roomFinder struct {
	*carver
	widest  int    // A room is 2 to this many blocks wide.
	taken   []bool // the blocks that are in a room already
	scanned int    // No room is left at the blocks before this one.
}

// randomRoom tries some random places and sizes, and returns nil if none is free.
func (f *roomFinder) randomRoom() []int {
	for range 50 {
		b := f.rng.Intn(len(f.taken))
		width := 2 + f.rng.Intn(f.widest-1)
		height := 2 + f.rng.Intn(f.widest-1)
		if room := roomAt(f.maze, b, width, height); f.isFree(room) {
			return room
		}
	}
	return nil
}

// firstFreeRoom returns the first small room that is left in a crowded maze, or nil.
func (f *roomFinder) firstFreeRoom() []int {
	for f.scanned < len(f.taken) {
		room := roomAt(f.maze, f.scanned, 2, 2)
		f.scanned++
		if f.isFree(room) {
			return room
		}
	}
	return nil
}

func (f *roomFinder) isFree(room []int) bool {
	for _, b := range room {
		if f.taken[b] || f.maze.Kind(b) != blocks.Open {
			return false
		}
	}
	return room != nil
}

func removeInnerWalls(m *blocks.Maze, room []int) {
	var beyond blocks.Neighbors
	for _, b := range room {
		for s := range m.Neighbors(b, &beyond).All() {
			if slices.Contains(room, beyond[s]) {
				m.SetWall(b, s, false)
			}
		}
	}
}

// roomAt returns a room at block b, or nil if the grid has no space for it. It is a
// rectangle on a square grid, and round on the others.
func roomAt(m *blocks.Maze, b, width, height int) []int {
	g := m.Grid()
	if g.Shape == blocks.Square {
		return rectangularRoom(g, b, width, height)
	}
	smallest := blocksRoundAPost(g) / 2 // A smaller radius would clear no post.
	return roundRoom(m, b, max(width/2, smallest))
}

func rectangularRoom(g blocks.Grid, lowerLeft, width, height int) []int {
	p := g.Point(lowerLeft)
	if !g.Contains(blocks.Point{X: p.X + width - 1, Y: p.Y + height - 1}) {
		return nil
	}
	var room []int
	for y := range height {
		for x := range width {
			room = append(room, lowerLeft+y*g.Cols+x)
		}
	}
	return room
}

func roundRoom(m *blocks.Maze, center, radius int) []int {
	room := []int{center}
	var beyond blocks.Neighbors
	for range radius {
		inner := room
		for _, b := range inner {
			for s := range m.Neighbors(b, &beyond).All() {
				if !slices.Contains(room, beyond[s]) {
					room = append(room, beyond[s])
				}
			}
		}
	}
	if len(room) < 4 {
		return nil
	}
	return room
}

// blocksRoundAPost returns how many blocks meet at a corner of the last one. It
// walks round that corner, by leaving each block through the side after the one
// that it came in by.
func blocksRoundAPost(g blocks.Grid) int {
	first := g.Point(g.Len() - 1)
	p, cameIn := g.Across(first, blocks.Right)
	count := 1
	for p != first {
		p, cameIn = g.Across(p, g.Sides(p).From(cameIn+1))
		count++
	}
	return count
}
