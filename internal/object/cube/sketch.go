package cube

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

// sketch returns the levels of a cube as text, from the top, with a route marked by @.
// A shaft is ^ if it leads up, v if down and x if both, or a capital U, D or X on the route.
func sketch(m *blocks.Maze, route []int) ([]byte, error) {
	g := m.Grid()
	onRoute := map[int]bool{}
	for _, b := range route {
		onRoute[b] = true
	}
	var page bytes.Buffer
	for level := g.Levels; level >= 1; level-- {
		page.WriteString(levelName(g, level) + "\n")
		for row := level*g.LevelRows() - 1; row >= (level-1)*g.LevelRows(); row-- {
			above, through := []byte("#"), []byte("#")
			for b := row * g.Cols; b < (row+1)*g.Cols; b++ {
				above = append(above, between(m, b, blocks.Up, onRoute), '#')
				through = append(through, roomSymbol(m, b, onRoute[b]), between(m, b, blocks.Right, onRoute))
			}
			fmt.Fprintf(&page, "%s\n%s\n", above, through)
		}
		page.WriteString(strings.Repeat("#", 2*g.Cols+1) + "\n\n")
	}
	page.WriteString("^ and v are shafts up and down, and x is both. On the route they are U, D and X.\n")
	return page.Bytes(), nil
}

func between(m *blocks.Maze, b int, side blocks.Side, onRoute map[int]bool) byte {
	var to blocks.Neighbors
	switch {
	case m.Wall(b, side):
		return '#'
	case m.Passages(b, &to).Has(side) && onRoute[b] && onRoute[to[side]]:
		return '@'
	}
	return '.'
}

func roomSymbol(m *blocks.Maze, b int, onRoute bool) byte {
	switch b {
	case m.Start().Block:
		return 'o'
	case m.Goal().Block:
		return '*'
	}
	symbols, shafts := ".^vx", 0
	if onRoute {
		symbols = "@UDX"
	}
	if !m.Wall(b, blocks.Above) {
		shafts++
	}
	if !m.Wall(b, blocks.Below) {
		shafts += 2
	}
	return symbols[shafts]
}
