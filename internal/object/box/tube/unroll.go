package tube

import (
	"github.com/mazegen/mazegen/blocks"
)

// Unroll returns a tube's maze as seen from outside, cut open beside its start.
// A passage over the cut is a gap at both edges.
func Unroll(m *blocks.Maze) *blocks.Maze {
	g := blocks.Grid{Rows: m.Grid().Rows, Cols: m.Grid().Cols}
	flat, _ := blocks.New(g, nil) // a tube's size is valid for a square grid
	flat.SetEnds(m.Start(), m.Goal())
	for b := range g.Len() {
		for _, s := range []blocks.Side{blocks.Right, blocks.Up, blocks.Left} {
			flat.SetWall(b, s, m.Wall(b, s))
		}
	}
	return flat
}

// Sides returns the side by which a path leaves each of its blocks but the last.
func Sides(m *blocks.Maze, path []int) (sides []blocks.Side) {
	for i := 1; i < len(path); i++ {
		var to blocks.Neighbors
		for s := range m.Neighbors(path[i-1], &to).All() {
			if to[s] == path[i] {
				sides = append(sides, s)
			}
		}
	}
	return sides
}
