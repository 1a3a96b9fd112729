package text

import (
	"bytes"
	"errors"
	"iter"
	"slices"

	"github.com/mazegen/mazegen/internal/format/limit"
)

// A body is the rows of a text maze, cut out of whatever surrounds them.
type body struct {
	*symbolTable
	rows     [][]byte // without indentation or trailing space
	first    int      // the line number of rows[0]
	indent   int
	pitch    int     // the columns of the file from one square to the next
	padded   int     // the rows' length before trimming, if they all had the same
	header   *header // nil if there is none
	coloured bool
	inCells  bool // of a spreadsheet

	// The blank lines just above and below the rows, nearest first, with their
	// spaces. Where spaces are open, these may be rows too.
	above, below [][]byte
}

// A position is a row and a column of a body, from 0.
type position struct{ row, col int }

func (s *body) place(at position) place {
	return place{s.first + at.row, s.indent + at.col*s.pitch + 1}
}

func findBody(p page, t *symbolTable) (*body, error) {
	lines := p.lines
	s := &body{symbolTable: t, header: t.findHeader(lines), pitch: 1, coloured: p.coloured}
	top := 0
	if s.header != nil {
		top = s.header.at.line
	}
	s.inCells = t.joinCells(lines[top:])
	top, from := s.skipTitle(lines, top)
	to := len(lines)
	for to > from && t.isFooter(lines[from:to]) {
		to--
	}
	if h := s.header; h != nil && !h.alone {
		if err := limit.Squares(h.rows, h.cols); err != nil {
			return nil, h.at.errorf("%v", err)
		}
	}
	switch {
	case from == to && isTable(lines[top:]): // of letters, which then get named
		from, to = top, len(lines)
	case from == to && s.header != nil:
		return nil, s.header.at.errorf("no rows follow the header; the file may be cut short")
	case from == to:
		return nil, errors.New("there is no maze in this file; write rows of # and . with an o and a *")
	}

	s.rows = lines[from:to]
	s.first = from + 1
	s.above = leadingBlanks(slices.Backward(lines[top:from]))
	s.below = leadingBlanks(slices.All(lines[to:]))
	s.unindent()
	s.removeSpacing()
	return s, nil
}

// skipTitle returns the first line from top on that may be a row. If it meets a header
// on the way it takes that, and moves top below it.
func (s *body) skipTitle(lines [][]byte, top int) (newTop, first int) {
	for first = top; first < len(lines); {
		if isBlank(lines[first]) {
			first++
		} else if n := s.titleLines(lines[first:]); n > 0 && (s.header == nil || s.isProse(lines[first])) {
			first += n
		} else if h := parseHeader(lines, first); h != nil && s.header == nil && !s.isRowOfDigits(lines, first) {
			s.header = h
			first++
			top = first
		} else {
			break
		}
	}
	return top, first
}

func leadingBlanks(lines iter.Seq2[int, []byte]) (blanks [][]byte) {
	for _, line := range lines {
		if !isBlank(line) {
			break
		}
		blanks = append(blanks, line)
	}
	return blanks
}

func isTable(lines [][]byte) bool {
	isUneven := func(line []byte) bool { return length(line) != length(lines[0]) }
	return len(lines) > 2 && !isBlank(lines[0]) && !slices.ContainsFunc(lines, isUneven)
}

// unindent trims the rows, and removes the space that all begin with, unless the
// header shows that to be open columns.
func (s *body) unindent() {
	margin := s.rows[0][:len(s.rows[0])-len(bytes.TrimLeft(s.rows[0], " \t"))]
	s.padded = length(s.rows[0])
	for i, row := range s.rows {
		if length(row) != s.padded {
			s.padded = 0
		}
		s.rows[i] = trimEnd(row)
		for len(s.rows[i]) > 0 && !bytes.HasPrefix(row, margin) {
			margin = margin[:len(margin)-1]
		}
	}
	s.indent = len(margin)
	if h := s.header; h != nil && !s.isWall(s.rows[0][min(s.indent, len(s.rows[0])):]) {
		missing := h.cols - (max(s.width(), s.padded) - s.indent)
		deeper := s.indent - (h.at.col - 1)
		s.indent -= max(min(missing, deeper), 0)
	}
	for i, row := range s.rows {
		s.rows[i] = row[min(len(row), s.indent):]
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// symbolsOf yields the characters of a row with their columns.
func symbolsOf(row []byte) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		col := 0
		for _, r := range string(row) {
			if !yield(col, r) {
				return
			}
			col++
		}
	}
}

// takeBlankRows is for a maze whose open squares are spaces. It adds the blank
// lines beyond an edge that is no wall, if the header counts them or, where
// there is none, if they are as wide as the maze. It returns how many it added above.
func (s *body) takeBlankRows() int {
	width := s.indent + s.width()
	take := func(blank [][]byte, edge []byte) (n int) {
		for closed := s.isWall(edge); !closed && n < len(blank) &&
			(s.header != nil && len(s.rows)+n < s.header.rows || s.header == nil && !s.inCells && len(blank[n]) == width); {
			n++
		}
		return n
	}
	n := take(s.above, s.rows[0])
	s.rows = append(make([][]byte, n), s.rows...)
	s.first -= n
	s.rows = append(s.rows, make([][]byte, take(s.below, s.rows[len(s.rows)-1]))...)
	return n
}

// width returns the length of the longest row.
func (s *body) width() int {
	widest := 0
	for _, row := range s.rows {
		widest = max(widest, length(row))
	}
	return widest
}

func (s *body) isWall(row []byte) bool { return isRepeated(row) && s.role(firstRune(row)) == wall }
