package text

import "github.com/mazegen/mazegen/blocks"

// A grid is the squares of a text maze, numbered like blocks: bottom row first.
type grid struct {
	rows, cols int
	kinds      []blocks.Kind
	start      int
	goals      []int
}

func newGrid(rows, cols int) *grid {
	return &grid{rows: rows, cols: cols, kinds: make([]blocks.Kind, rows*cols)}
}

// index returns the number of the square in a line and column, from 0.
func (g *grid) index(line, col int) int { return (g.rows-1-line)*g.cols + col }

func (g *grid) row(line int) []blocks.Kind { return g.kinds[g.index(line, 0):][:g.cols] }

// maze returns the grid with one block for each square.
func (g *grid) maze() (*blocks.Maze, error) {
	m, err := blocks.New(blocks.Grid{Rows: g.rows, Cols: g.cols}, g.kinds)
	if err != nil {
		return nil, err
	}
	walls := m.Packed()
	for first := 0; first < len(g.kinds); first += g.cols {
		for b, end := first, first+g.cols; b < end; b++ {
			if g.kinds[b] != blocks.Open {
				continue
			}
			if above := b + g.cols; above < len(g.kinds) && g.kinds[above] == blocks.Open {
				walls[b/32] &^= 1 << (2 * b % 64)
			}
			if b+1 < end && g.kinds[b+1] == blocks.Open {
				walls[b/32] &^= 2 << (2 * b % 64)
			}
		}
	}
	setEnds(m, g.start, g.goals)
	return m, nil
}

// collapse returns the maze whose text is exactly these squares in the
// Bordered or Borderless layout, or nil if there is none.
func (g *grid) collapse(layout Layout) *blocks.Maze {
	margin := layout.margin()
	size := blocks.Grid{Rows: (g.rows+1)/2 - margin, Cols: (g.cols+1)/2 - margin}
	if g.rows%2 == 0 || g.cols%2 == 0 || size.Validate() != nil {
		return nil
	}
	var ends []int
	for _, square := range append([]int{g.start}, g.goals...) {
		x, y := square%g.cols-margin, square/g.cols-margin
		if x%2 != 0 || y%2 != 0 {
			return nil
		}
		ends = append(ends, y/2*size.Cols+x/2)
	}

	squareOf := func(b int) int { return (b/size.Cols*2+margin)*g.cols + b%size.Cols*2 + margin }
	kinds := make([]blocks.Kind, size.Len())
	for b := range kinds {
		kinds[b] = g.kinds[squareOf(b)]
	}
	m, _ := blocks.New(size, kinds) // the size is valid and the start is open
	for b := range kinds {
		square := squareOf(b)
		if b+size.Cols < len(kinds) && g.kinds[square+g.cols] == blocks.Open {
			m.SetWall(b, blocks.Up, false)
		}
		if (b+1)%size.Cols != 0 && g.kinds[square+1] == blocks.Open {
			m.SetWall(b, blocks.Right, false)
		}
	}
	setEnds(m, ends[0], ends[1:])

	for y := range g.rows {
		for x, kind := range g.kinds[y*g.cols:][:g.cols] {
			if wallSquare(m, x-margin, y-margin) != (kind == blocks.Solid) {
				return nil
			}
		}
	}
	return m
}

// wallSquare is what the readers take a maze's text to be: whether there is a
// wall x squares to the right of the first block, and y above it.
func wallSquare(m *blocks.Maze, x, y int) bool {
	g := m.Grid()
	switch b := y/2*g.Cols + x/2; {
	case x < 0 || y < 0 || x >= 2*g.Cols-1 || y >= 2*g.Rows-1:
		return true
	case x&y&1 == 1:
		return wallSquare(m, x-1, y) || wallSquare(m, x+1, y) || wallSquare(m, x, y-1) || wallSquare(m, x, y+1)
	case (x|y)&1 == 1:
		return m.Packed()[b/32]>>(2*b%64+x&1)&1 != 0
	default:
		return m.Kind(b) != blocks.Open
	}
}

// setEnds gives the ends that lie on the edge their doors, which text does not
// show, on the sides where gen puts them.
func setEnds(m *blocks.Maze, start int, goals []int) {
	m.SetEnds(
		blocks.Edge{Block: start, Side: m.Grid().Rim(start).From(blocks.Left)},
		blocks.Edge{Block: goals[0], Side: m.Grid().Rim(goals[0]).From(blocks.Right)},
		goals[1:]...)
}
