// Package squares makes a maze of a picture of wall and open, such as text and
// images give. Lines and columns count from 0 at the top left.
package squares

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// A Grid is squares that are each wall or open, numbered like blocks: bottom row first.
type Grid struct {
	Rows, Cols int
	Ends       []int // the start and then the goals, or nil
	kinds      []blocks.Kind
}

// New returns a grid of open squares.
func New(rows, cols int) *Grid {
	return &Grid{Rows: rows, Cols: cols, kinds: make([]blocks.Kind, rows*cols)}
}

// Index returns the number of a square.
func (g *Grid) Index(line, col int) int { return (g.Rows-1-line)*g.Cols + col }

// Line returns its squares, to read or to change.
func (g *Grid) Line(line int) []blocks.Kind { return g.kinds[g.Index(line, 0):][:g.Cols] }

// Gaps returns one square of each run of open squares round the border, in
// reading order, and the share of the border that is open.
func (g *Grid) Gaps() (gaps []int, share float64) {
	var ring []int
	for c := range g.Cols {
		ring = append(ring, g.Index(0, c))
	}
	for r := 1; r < g.Rows; r++ {
		ring = append(ring, g.Index(r, g.Cols-1))
	}
	for c := g.Cols - 2; c >= 0 && g.Rows > 1; c-- {
		ring = append(ring, g.Index(g.Rows-1, c))
	}
	for r := g.Rows - 2; r > 0 && g.Cols > 1; r-- {
		ring = append(ring, g.Index(r, 0))
	}
	for i, at := range ring {
		if g.kinds[at] != blocks.Open {
			continue
		}
		share += 1 / float64(len(ring))
		if g.kinds[ring[(i+len(ring)-1)%len(ring)]] != blocks.Open {
			gaps = append(gaps, at)
		}
	}
	slices.SortFunc(gaps, func(a, b int) int { return cmp.Or(b/g.Cols-a/g.Cols, a-b) })
	return gaps, share
}

// Maze returns the grid with one block for each square.
func (g *Grid) Maze() (*blocks.Maze, error) {
	m, err := blocks.New(blocks.Grid{Rows: g.Rows, Cols: g.Cols}, g.kinds)
	if err != nil {
		return nil, err
	}
	walls := m.Packed()
	for first := 0; first < len(g.kinds); first += g.Cols {
		for b, end := first, first+g.Cols; b < end; b++ {
			if g.kinds[b] != blocks.Open {
				continue
			}
			if above := b + g.Cols; above < len(g.kinds) && g.kinds[above] == blocks.Open {
				walls[b/32] &^= 1 << (2 * b % 64)
			}
			if b+1 < end && g.kinds[b+1] == blocks.Open {
				walls[b/32] &^= 2 << (2 * b % 64)
			}
		}
	}
	SetEnds(m, g.Ends, nil)
	return m, nil
}

// Collapse returns the maze of thin walls that has exactly these squares, with
// one for each block, wall and corner, or nil if there is none. The margin is 1 if
// the outer wall takes a square too, and otherwise 0.
func (g *Grid) Collapse(margin int) *blocks.Maze {
	size := blocks.Grid{Rows: (g.Rows+1)/2 - margin, Cols: (g.Cols+1)/2 - margin}
	if g.Rows%2 == 0 || g.Cols%2 == 0 || size.Validate() != nil {
		return nil
	}
	var ends []int
	for _, square := range g.Ends {
		x, y := square%g.Cols-margin, square/g.Cols-margin
		if x%2 != 0 || y%2 != 0 {
			return nil
		}
		ends = append(ends, y/2*size.Cols+x/2)
	}

	squareOf := func(b int) int { return (b/size.Cols*2+margin)*g.Cols + b%size.Cols*2 + margin }
	kinds := make([]blocks.Kind, size.Len())
	for b := range kinds {
		kinds[b] = g.kinds[squareOf(b)]
	}
	m, err := blocks.New(size, kinds)
	if err != nil {
		return nil
	}
	for b := range kinds {
		square := squareOf(b)
		if b+size.Cols < len(kinds) && g.kinds[square+g.Cols] == blocks.Open {
			m.SetWall(b, blocks.Up, false)
		}
		if (b+1)%size.Cols != 0 && g.kinds[square+1] == blocks.Open {
			m.SetWall(b, blocks.Right, false)
		}
	}
	SetEnds(m, ends, nil)
	if !g.shows(m, margin) {
		return nil
	}
	return m
}

// shows reports whether a maze of thin walls has exactly these squares.
func (g *Grid) shows(m *blocks.Maze, margin int) bool {
	for y := range g.Rows {
		for x, kind := range g.kinds[y*g.Cols:][:g.Cols] {
			if WallAt(m, x-margin, y-margin) != (kind == blocks.Solid) {
				return false
			}
		}
	}
	return true
}

// WallAt is what the readers take a maze's squares to be: whether there is a
// wall x squares to the right of the first block, and y above it.
func WallAt(m *blocks.Maze, x, y int) bool {
	g := m.Grid()
	switch b := y/2*g.Cols + x/2; {
	case x < 0 || y < 0 || x >= 2*g.Cols-1 || y >= 2*g.Rows-1:
		return true
	case x&y&1 == 1:
		return WallAt(m, x-1, y) || WallAt(m, x+1, y) || WallAt(m, x, y-1) || WallAt(m, x, y+1)
	case (x|y)&1 == 1:
		return m.Packed()[b/32]>>(2*b%64+x&1)&1 != 0
	default:
		return m.Kind(b) != blocks.Open
	}
}
