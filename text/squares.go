package text

import (
	"bytes"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// readSquares reads a sheet in which every character is a square.
func readSquares(s *sheet) (*grid, error) {
	k, spacesOpen, err := survey(s)
	if err != nil {
		return nil, err
	}
	if rows := len(s.rows); spacesOpen {
		if s.takeBlankRows(); len(s.rows) > rows {
			k, _, _ = survey(s) // whose rows have new numbers
		}
	}
	cols, err := squaresAcross(s, spacesOpen)
	if err != nil {
		return nil, err
	}
	if err := checkSize(len(s.rows), cols); err != nil {
		return nil, err
	}
	g := newGrid(len(s.rows), cols)
	for i, row := range s.rows {
		kinds := g.row(i)
		for x, c := range row {
			if roles[c] == wall {
				kinds[x] = blocks.Solid
			}
		}
	}

	if k.none() {
		gaps := g.borderGaps()
		if len(gaps) != 2 {
			return nil, s.noMarks(len(gaps))
		}
		k.starts, k.goals = gaps[:1], gaps[1:]
	} else if err := k.settle(); err != nil {
		return nil, err
	}
	g.start = g.index(k.starts[0].row, k.starts[0].col)
	for _, at := range k.goals {
		g.goals = append(g.goals, g.index(at.row, at.col))
	}
	return g, nil
}

// survey finds the marks, and checks that each symbol has one clear meaning.
func survey(s *sheet) (k *marks, spacesOpen bool, err error) {
	k = &marks{sheet: s}
	var seen [256]bool
	var firsts []spot // of each symbol
	for r, row := range s.rows {
		for c, symbol := range row {
			if roles[symbol] == unknown {
				return nil, false, s.unknownSymbol(r, c)
			}
			if roles[symbol] >= start {
				k.note(spot{r, c})
			}
			if !seen[symbol] {
				seen[symbol] = true
				firsts = append(firsts, spot{r, c})
			}
		}
	}
	var wallSymbol byte
	for _, at := range firsts {
		switch symbol := k.symbol(at); {
		case roles[symbol] == wall && wallSymbol != 0:
			return nil, false, k.place(at).errorf("both %s and %s stand for walls; use one of them", quote(wallSymbol), quote(symbol))
		case roles[symbol] == wall:
			wallSymbol = symbol
		case symbol == ' ' && seen['.'] && !k.dotsAreGoals():
			return nil, false, k.place(at).errorf("a space in a maze whose open squares are dots; remove it, or write a dot")
		}
	}
	if at := slices.IndexFunc(firsts, func(at spot) bool { return k.symbol(at) == '@' }); at >= 0 && wallSymbol == 0 && !seen['o'] && !seen['O'] {
		return nil, false, k.place(firsts[at]).errorf("'@' may be a wall here or a stepper's mark; write # for walls")
	}
	// All the open squares may have been at the ends of the rows.
	return k, seen[' '] || s.padded > 0 && (!seen['.'] || k.dotsAreGoals()), nil
}

// squaresAcross returns the number of columns. Where spaces are open, a short
// row is one whose last squares an editor has trimmed.
func squaresAcross(s *sheet, spacesOpen bool) (int, error) {
	rows, cols := len(s.rows), s.width()
	count := map[int]int{}
	usual := 0
	for r, row := range s.rows {
		if len(row) == 0 && !(spacesOpen && (s.header != nil || !s.between(r))) {
			return 0, s.place(r, 0).errorf("a blank line inside the maze; remove it, and keep one maze in a file")
		}
		if count[len(row)]++; count[len(row)] > count[usual] {
			usual = len(row)
		}
	}
	if h := s.header; h != nil && count[h.cols] > 0 {
		usual = h.cols
	} else if h != nil && spacesOpen && h.rows == rows && h.cols > cols && !isWall(s.rows[0]) {
		return h.cols, nil // every row was trimmed
	}

	// Trimming explains neither one row that sticks out, nor a short top or
	// bottom wall round a maze that is closed on the right.
	first, last := s.rows[0], s.rows[rows-1]
	sticksOut := count[cols] == 1 && count[usual] > 1 && isWall(first) && len(first) == usual
	closed := 2*count[cols] > rows && (isWall(first) && len(first) == cols || isWall(last) && len(last) == cols)
	for r, row := range s.rows {
		if len(row) != usual && !spacesOpen || len(row) > usual && sticksOut || len(row) < usual && closed && (r == 0 || r == rows-1) {
			return 0, s.place(r, min(len(row), usual)).errorf("this row has %d squares and the others have %d; make them equal", len(row), usual)
		}
	}
	return cols, s.checkHeader(rows, cols)
}

// between reports whether there are rows with squares in them both above and below row r.
func (s *sheet) between(r int) bool {
	filled := func(row []byte) bool { return len(row) > 0 }
	return slices.ContainsFunc(s.rows[:r], filled) && slices.ContainsFunc(s.rows[r:], filled)
}

func isWall(row []byte) bool {
	return len(row) > 0 && roles[row[0]] == wall && bytes.Count(row, row[:1]) == len(row)
}

// borderGaps returns one square of each run of open squares round the border,
// in reading order.
func (g *grid) borderGaps() []spot {
	var ring []spot
	for c := range g.cols {
		ring = append(ring, spot{0, c})
	}
	for r := 1; r < g.rows; r++ {
		ring = append(ring, spot{r, g.cols - 1})
	}
	for c := g.cols - 2; c >= 0 && g.rows > 1; c-- {
		ring = append(ring, spot{g.rows - 1, c})
	}
	for r := g.rows - 2; r > 0 && g.cols > 1; r-- {
		ring = append(ring, spot{r, 0})
	}
	isOpen := func(at spot) bool { return g.row(at.row)[at.col] == blocks.Open }
	var gaps []spot
	for i, at := range ring {
		if before := ring[(i+len(ring)-1)%len(ring)]; isOpen(at) && !isOpen(before) {
			gaps = append(gaps, at)
		}
	}
	slices.SortFunc(gaps, func(a, b spot) int { return (a.row-b.row)*g.cols + a.col - b.col })
	return gaps
}
