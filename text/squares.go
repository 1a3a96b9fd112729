package text

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// readSquares reads a body in which every character is a square.
func readSquares(c *legend) (*blocks.Maze, Layout, error) {
	cols, err := squaresAcross(c.body, c.spacesOpen())
	if err == nil {
		err = limit.Squares(len(c.rows), cols)
	}
	if err != nil {
		return nil, 0, err
	}
	g := squares.New(len(c.rows), cols)
	kindOf := [goal + 1]blocks.Kind{wall: blocks.Solid}
	leftoverWall := slices.ContainsFunc(c.leftovers, func(u *symbolUse) bool { return c.role(u.symbol) == wall })
	for i, row := range c.rows {
		kinds := g.Line(i)
		for col, symbol := range symbolsOf(row) {
			if kinds[col] = kindOf[c.role(symbol)]; leftoverWall && symbol != c.wall.symbol {
				kinds[col] = blocks.Open
			}
		}
	}

	if err := c.checkMargins(g); err != nil && !slices.ContainsFunc(c.uses, c.isFloor) {
		return nil, 0, err
	}

	var trail map[int]bool
	if g.Ends, trail = c.ends(func(at position) int { return g.Index(at.row, at.col) }); g.Ends == nil {
		if gaps, _ := g.Gaps(); len(gaps) == 2 {
			g.Ends = gaps
		} else if c.needEnds {
			return nil, 0, c.noEnds(len(gaps))
		}
	}
	if c.leftovers != nil {
		m, err := g.Maze()
		if err == nil {
			err = c.checkRoute(m, trail)
		}
		if err != nil {
			return nil, 0, err
		}
	}
	for _, layout := range []Layout{Bordered, Borderless} {
		if m := g.Collapse(layout.margin()); m != nil {
			return m, layout, nil
		}
	}
	m, err := g.Maze()
	return m, Squares, err
}

// squaresAcross returns the number of columns. Where spaces are open, a short
// row is one whose last squares an editor has trimmed.
func squaresAcross(s *body, spacesOpen bool) (int, error) {
	rows, cols := len(s.rows), s.width()
	filled := func(row []byte) bool { return len(row) > 0 }
	count := map[int]int{}
	usual := 0
	for r, row := range s.rows {
		if len(row) == 0 && (!spacesOpen || s.header == nil && r > 0 && filled(s.rows[r-1]) && slices.ContainsFunc(s.rows[r:], filled)) {
			return 0, s.place(position{r, 0}).errorf("a blank line inside the maze; remove it, and keep one maze in a file")
		}
		n := length(row)
		if count[n]++; count[n] > count[usual] {
			usual = n
		}
	}
	first, last := s.rows[0], s.rows[rows-1]
	if h := s.header; h != nil && count[h.cols] > 0 {
		usual = h.cols
	} else if h != nil && spacesOpen && h.rows == rows && h.cols > cols && !h.alone && !s.isWall(first) {
		return h.cols, nil // every row was trimmed
	}

	// Trimming explains neither one row that sticks out, nor a short top or
	// bottom wall round a maze that is closed on the right.
	sticksOut := count[cols] == 1 && count[usual] > 1 && s.isWall(first) && length(first) == usual
	closed := 2*count[cols] > rows && (s.isWall(first) && length(first) == cols || s.isWall(last) && length(last) == cols)
	for r, row := range s.rows {
		if n := length(row); n != usual && !spacesOpen || n > usual && sticksOut || n < usual && closed && (r == 0 || r == rows-1) {
			return 0, s.place(position{r, min(n, usual)}).errorf("this row has %d squares and the others have %d; make them equal", n, usual)
		}
	}
	return cols, s.header.check(rows, cols)
}
