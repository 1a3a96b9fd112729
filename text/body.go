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

func (b *body) place(at position) place {
	return place{b.first + at.row, b.indent + at.col*b.pitch + 1}
}

func findBody(p page, t *symbolTable) (*body, error) {
	lines := p.lines
	b := &body{symbolTable: t, header: t.findHeader(lines), pitch: 1, coloured: p.coloured}
	top := 0
	if b.header != nil {
		top = b.header.at.line
	}
	b.inCells = t.joinCells(lines[top:])
	top, from := b.skipTitle(lines, top)
	to := len(lines)
	for to > from && t.isFooter(lines[from:to]) {
		to--
	}
	if h := b.header; h != nil && !h.alone {
		if err := limit.Squares(h.rows, h.cols); err != nil {
			return nil, h.at.errorf("%v", err)
		}
	}
	switch {
	case from == to && isTable(lines[top:]): // of letters, which then get named
		from, to = top, len(lines)
	case from == to && b.header != nil:
		return nil, b.header.at.errorf("no rows follow the header; the file may be cut short")
	case from == to:
		return nil, errors.New("there is no maze in this file; write rows of # and . with an o and a *")
	}

	b.rows = lines[from:to]
	b.first = from + 1
	b.above = leadingBlanks(slices.Backward(lines[top:from]))
	b.below = leadingBlanks(slices.All(lines[to:]))
	b.unindent()
	b.removeSpacing()
	return b, nil
}

// skipTitle returns the first line from top on that may be a row. If it meets a header
// on the way it takes that, and moves top below it.
func (b *body) skipTitle(lines [][]byte, top int) (newTop, first int) {
	for first = top; first < len(lines); {
		if isBlank(lines[first]) {
			first++
		} else if n := b.titleLines(lines[first:]); n > 0 && (b.header == nil || b.isProse(lines[first])) {
			first += n
		} else if h := parseHeader(lines, first); h != nil && b.header == nil && !b.isRowOfDigits(lines, first) {
			b.header = h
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
func (b *body) unindent() {
	margin := b.rows[0][:len(b.rows[0])-len(bytes.TrimLeft(b.rows[0], " \t"))]
	b.padded = length(b.rows[0])
	for i, row := range b.rows {
		if length(row) != b.padded {
			b.padded = 0
		}
		b.rows[i] = trimEnd(row)
		for len(b.rows[i]) > 0 && !bytes.HasPrefix(row, margin) {
			margin = margin[:len(margin)-1]
		}
	}
	b.indent = len(margin)
	if h := b.header; h != nil && !b.isWall(b.rows[0][min(b.indent, len(b.rows[0])):]) {
		missing := h.cols - (max(b.width(), b.padded) - b.indent)
		deeper := b.indent - (h.at.col - 1)
		b.indent -= max(min(missing, deeper), 0)
	}
	for i, row := range b.rows {
		b.rows[i] = row[min(len(row), b.indent):]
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
func (b *body) takeBlankRows() int {
	width := b.indent + b.width()
	take := func(blank [][]byte, edge []byte) (n int) {
		for closed := b.isWall(edge); !closed && n < len(blank) &&
			(b.header != nil && len(b.rows)+n < b.header.rows || b.header == nil && !b.inCells && len(blank[n]) == width); {
			n++
		}
		return n
	}
	n := take(b.above, b.rows[0])
	b.rows = append(make([][]byte, n), b.rows...)
	b.first -= n
	b.rows = append(b.rows, make([][]byte, take(b.below, b.rows[len(b.rows)-1]))...)
	return n
}

// width returns the length of the longest row.
func (b *body) width() int {
	widest := 0
	for _, row := range b.rows {
		widest = max(widest, length(row))
	}
	return widest
}

func (b *body) isWall(row []byte) bool { return isRepeated(row) && b.role(firstRune(row)) == wall }
