package text

import "slices"

// squaresAcross returns the number of columns. Where spaces are open, a short
// row is one whose last squares an editor has trimmed.
func squaresAcross(s *body, spacesOpen bool) (int, error) {
	if err := s.checkBlankLines(spacesOpen); err != nil {
		return 0, err
	}
	lengths := s.rowLengths()
	if h := s.header; h != nil && lengths.count[h.cols] > 0 {
		lengths.usual = h.cols
	} else if spacesOpen && s.everyRowWasTrimmed() {
		return h.cols, nil
	}
	for r, row := range s.rows {
		n := length(row)
		if n != lengths.usual && (!spacesOpen || !s.trimmingExplains(r, lengths)) {
			at := s.place(position{r, min(n, lengths.usual)})
			return 0, at.errorf("this row has %d squares and the others have %d; make them equal", n, lengths.usual)
		}
	}
	return lengths.longest, s.header.check(len(s.rows), lengths.longest)
}

// checkBlankLines allows a blank line only where it can be a row of open squares.
func (s *body) checkBlankLines(spacesOpen bool) error {
	isFilled := func(row []byte) bool { return len(row) > 0 }
	for r, row := range s.rows {
		if isFilled(row) {
			continue
		}
		mayPartTwoMazes := s.header == nil && r > 0 && isFilled(s.rows[r-1]) && slices.ContainsFunc(s.rows[r:], isFilled)
		if !spacesOpen || mayPartTwoMazes {
			return s.place(position{r, 0}).errorf("a blank line inside the maze; remove it, and keep one maze in a file")
		}
	}
	return nil
}

// rowLengths sums up how long the rows of a body are.
type rowLengths struct {
	count          map[int]int // how many rows have each length
	usual, longest int
}

func (s *body) rowLengths() rowLengths {
	l := rowLengths{count: map[int]int{}}
	for _, row := range s.rows {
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
func (s *body) everyRowWasTrimmed() bool {
	h := s.header
	return h != nil && !h.alone && h.rows == len(s.rows) && h.cols > s.width() && !s.isWall(s.rows[0])
}

// trimmingExplains reports whether row r may differ from the usual length because spaces
// were trimmed. That explains neither one row that sticks out, nor a short top or bottom
// wall round a maze that is closed on the right.
func (s *body) trimmingExplains(r int, l rowLengths) bool {
	last := len(s.rows) - 1
	isWallOf := func(row, n int) bool { return s.isWall(s.rows[row]) && length(s.rows[row]) == n }
	if length(s.rows[r]) > l.usual {
		sticksOut := l.count[l.longest] == 1 && l.count[l.usual] > 1 && isWallOf(0, l.usual)
		return !sticksOut
	}
	if r != 0 && r != last {
		return true
	}
	isClosedOnTheRight := 2*l.count[l.longest] > len(s.rows) && (isWallOf(0, l.longest) || isWallOf(last, l.longest))
	return !isClosedOnTheRight
}
