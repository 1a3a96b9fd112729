// Package nest keeps the mazes of a nested box as one tall maze, so that it can be solved,
// drawn and written like any other.
//
// The outermost maze, which is opened first, is at the bottom. Each is turned so that its start
// lies over the exit of the one before, and the passage between them is the pull that frees a part.
//
//	│ ┌───┐ exit  │   on the core
//	│ └─start ────┤
//	├─── exit ──┐ │   on the sleeve
//	│ start ────┘ │
package nest

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// One returns the grid of each maze in a tube.
func One(g blocks.Grid) blocks.Grid {
	return blocks.Grid{Shape: blocks.Tube, Rows: g.LevelRows(), Cols: g.Cols}
}

// Of returns the grid that holds so many mazes.
func Of(one blocks.Grid, mazes int) blocks.Grid {
	if mazes > 1 {
		one.Rows *= mazes
		one.Levels = mazes
	}
	return one
}

// Stack joins mazes of one grid, given from the inside out. Each starts in its first block.
func Stack(mazes []*blocks.Maze) *blocks.Maze {
	if len(mazes) == 1 {
		return mazes[0]
	}
	one := mazes[0].Grid()
	tall, _ := blocks.New(Of(one, len(mazes)), nil) // Its parts are valid.
	turn := 0
	for level := range mazes {
		m := mazes[len(mazes)-1-level]
		if level == len(mazes)-1 {
			tall.SetEnds(tall.Start(), blocks.Edge{Block: place(one, m.Goal().Block, level, turn), Side: blocks.Up})
		}
		for b := range one.Len() {
			isOtherExit := b >= one.Len()-one.Cols && b != m.Goal().Block // It would lead past the next start.
			tall.SetWall(place(one, b, level, turn), blocks.Right, m.Wall(b, blocks.Right))
			tall.SetWall(place(one, b, level, turn), blocks.Up, m.Wall(b, blocks.Up) || isOtherExit)
		}
		turn += m.Goal().Block % one.Cols
	}
	return tall
}

// Split is the inverse of Stack.
func Split(tall *blocks.Maze) []*blocks.Maze {
	if tall.Grid().Levels == 0 {
		return []*blocks.Maze{tall}
	}
	one := One(tall.Grid())
	mazes := make([]*blocks.Maze, tall.Grid().Levels)
	turn := 0
	for level := range mazes {
		isWall := func(b int, side blocks.Side) bool { return tall.Wall(place(one, b, level, turn), side) }
		exit := one.Len() - one.Cols
		for exit < one.Len()-1 && isWall(exit, blocks.Up) {
			exit++
		}
		m, _ := blocks.New(one, nil) // The tall grid is valid.
		m.SetEnds(m.Start(), blocks.Edge{Block: exit, Side: blocks.Up})
		for b := range one.Len() {
			m.SetWall(b, blocks.Right, isWall(b, blocks.Right))
			m.SetWall(b, blocks.Up, isWall(b, blocks.Up))
		}
		mazes[len(mazes)-1-level] = m
		turn += exit % one.Cols
	}
	return mazes
}

// SplitPath returns the part of a path that lies in each maze of Split, as that maze numbers its blocks.
func SplitPath(tall *blocks.Maze, path []int) [][]int {
	mazes := Split(tall)
	one := mazes[0].Grid()
	paths := make([][]int, len(mazes))
	turn := 0
	for level := range mazes {
		i := len(mazes) - 1 - level
		for _, b := range path {
			if b/one.Len() == level {
				paths[i] = append(paths[i], place(one, b%one.Len(), 0, one.Cols-turn))
			}
		}
		paths[i] = slices.Compact(paths[i]) // A path may leave a maze and come back.
		turn = (turn + mazes[i].Goal().Block) % one.Cols
	}
	return paths
}

// place returns the block of the tall maze for block b of one that is turned by so many columns.
func place(one blocks.Grid, b, level, turn int) int {
	return level*one.Len() + b/one.Cols*one.Cols + (b+turn)%one.Cols
}
