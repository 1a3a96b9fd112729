package text

import "slices"

// squaresAcross returns the number of columns. Where spaces are open, a short
// row is one whose last squares an editor has trimmed.
func squaresAcross(b *body, spacesOpen bool) (int, error) {
	if err := b.checkBlankLines(spacesOpen); err != nil {
		return 0, err
	}
	lengths := b.rowLengths()
	if h := b.header; h != nil && lengths.count[h.cols] > 0 {
		lengths.usual = h.cols
	} else if spacesOpen && b.everyRowWasTrimmed() {
		return h.cols, nil
	}
	for r, row := range b.rows {
		n := length(row)
		if n != lengths.usual && (!spacesOpen || !b.trimmingExplains(r, lengths)) {
			at := b.place(position{r, min(n, lengths.usual)})
			return 0, at.errorf("this row has %d squares and the others have %d; make them equal", n, lengths.usual)
		}
	}
	return lengths.longest, b.header.check(len(b.rows), lengths.longest)
}

// checkBlankLines allows a blank line only where it can be a row of open squares.
func (b *body) checkBlankLines(spacesOpen bool) error {
	isFilled := func(row []byte) bool { return len(row) > 0 }
	for r, row := range b.rows {
		if isFilled(row) {
			continue
		}
		mayPartTwoMazes := b.header == nil && r > 0 && isFilled(b.rows[r-1]) && slices.ContainsFunc(b.rows[r:], isFilled)
		if !spacesOpen || mayPartTwoMazes {
			return b.place(position{r, 0}).errorf("a blank line inside the maze; remove it, and keep one maze in a file")
		}
	}
	return nil
}

// rowLengths sums up how long the rows of a body are.
type rowLengths struct {
	count          map[int]int // how many rows have each length
	usual, longest int
}

func (b *body) rowLengths() rowLengths {
	l := rowLengths{count: map[int]int{}}
	for _, row := range b.rows {
		n := length(row)
		l.count[n]++
		l.longest = max(l.longest, n)
		if l.count[n] > l.count[l.usual] {
			l.usual = n
		}
	}
	return l
}

// everyRowWasTrimmed reports whether the header counts more columns than any row has left.
func (b *body) everyRowWasTrimmed() bool {
	h := b.header
	return h != nil && !h.alone && h.rows == len(b.rows) && h.cols > b.width() && !b.isWall(b.rows[0])
}

// trimmingExplains reports whether row r may differ from the usual length because spaces
// were trimmed. That explains neither one row that sticks out, nor a short top or bottom
// wall round a maze that is closed on the right.
func (b *body) trimmingExplains(r int, l rowLengths) bool {
	last := len(b.rows) - 1
	isWallOf := func(row, n int) bool { return b.isWall(b.rows[row]) && length(b.rows[row]) == n }
	if length(b.rows[r]) > l.usual {
		sticksOut := l.count[l.longest] == 1 && l.count[l.usual] > 1 && isWallOf(0, l.usual)
		return !sticksOut
	}
	if r != 0 && r != last {
		return true
	}
	isClosedOnTheRight := 2*l.count[l.longest] > len(b.rows) && (isWallOf(0, l.longest) || isWallOf(last, l.longest))
	return !isClosedOnTheRight
}
