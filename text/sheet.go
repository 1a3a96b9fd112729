package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A sheet is the rows of a text maze, cut out of whatever surrounds them.
type sheet struct {
	rows   [][]byte // one byte a square, without indentation or trailing space
	first  int      // the line number of rows[0]
	indent int
	padded int     // the rows' length before trimming, if they all had the same
	header *header // nil if there is none

	// The blank lines just above and below the rows, nearest first, with their
	// spaces. Where spaces are open, these may be rows too.
	above, below [][]byte
}

type header struct {
	rows, cols int
	at         place
}

// A place is a line and a column of the file, from 1.
type place struct{ line, col int }

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d: %s", p.line, p.col, fmt.Sprintf(format, args...))
}

func (s *sheet) place(row, col int) place { return place{s.first + row, s.indent + col + 1} }

// fullBlock stands for █, so that every square is one byte. It is that
// character's code in the old PC code pages, whose files thus read too.
const fullBlock = 0xDB

var headerPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[ \t]*(\d+)(?:[ \t]*[,;xX×][ \t]*|[ \t]+)(\d+)$`)
})

func readSheet(r io.Reader) (*sheet, error) {
	lines, head, err := readLines(r)
	if err != nil {
		return nil, err
	}
	top := 0
	if head != nil {
		top = head.at.line
	}
	from, to := top, len(lines)
	for from < to && (isBlank(lines[from]) || head == nil && isTitle(lines, from)) {
		if bytes.HasPrefix(lines[from], []byte("type octile")) {
			return nil, place{from + 1, 1}.errorf("this is a Moving AI map, which has no start or goal and uses @ for walls; change @ to # and mark o and *")
		}
		from++
	}
	// A note may follow a blank line, as in the output of mazegen solve.
	for i := to - 1; i >= from && (isBlank(lines[i]) || isProse(lines[i])); i-- {
		if isBlank(lines[i]) {
			to = i
		}
	}
	switch {
	case from == to && head != nil:
		return nil, head.at.errorf("no rows follow the header; the file may be cut short")
	case from == to:
		return nil, errors.New("there is no maze in this file; write rows of # and . with an o and a *")
	}

	s := &sheet{rows: lines[from:to], first: from + 1, header: head}
	for i := from - 1; i >= top && isBlank(lines[i]); i-- {
		s.above = append(s.above, lines[i])
	}
	for i := to; i < len(lines) && isBlank(lines[i]); i++ {
		s.below = append(s.below, lines[i])
	}
	s.unindent()
	return s, nil
}

func isBlank(line []byte) bool { return len(trim(line)) == 0 }

// trim removes trailing space, and the Ctrl-Z that ends a DOS file.
func trim(line []byte) []byte { return bytes.TrimRight(line, " \t\x1a") }

// unindent trims the rows, and removes the space that all begin with, unless the
// header shows that to be open columns.
func (s *sheet) unindent() {
	margin := s.rows[0][:len(s.rows[0])-len(bytes.TrimLeft(s.rows[0], " \t"))]
	s.padded = len(s.rows[0])
	for i, row := range s.rows {
		if len(row) != s.padded {
			s.padded = 0
		}
		s.rows[i] = trim(row)
		for len(s.rows[i]) > 0 && !bytes.HasPrefix(row, margin) {
			margin = margin[:len(margin)-1]
		}
	}
	s.indent = len(margin)
	if h := s.header; h != nil && !isWall(s.rows[0][s.indent:]) {
		missing, deeper := h.cols-(max(s.width(), s.padded)-s.indent), s.indent-(h.at.col-1)
		s.indent -= max(min(missing, deeper), 0)
	}
	for i, row := range s.rows {
		s.rows[i] = row[min(len(row), s.indent):]
	}
}

// takeBlankRows is for a maze whose open squares are spaces. It adds the blank
// lines beyond an edge that is no wall, if the header counts them or, where
// there is none, if they are as wide as the maze.
func (s *sheet) takeBlankRows() {
	width := s.indent + s.width()
	take := func(blank [][]byte, edge []byte) (n int) {
		for !isWall(edge) && n < len(blank) &&
			(s.header != nil && len(s.rows)+n < s.header.rows || s.header == nil && len(blank[n]) == width) {
			n++
		}
		return n
	}
	n := take(s.above, s.rows[0])
	s.rows, s.first = append(make([][]byte, n), s.rows...), s.first-n
	s.rows = append(s.rows, make([][]byte, take(s.below, s.rows[len(s.rows)-1]))...)
}

// readLines splits the input at every kind of line end, and finds the header:
// the first line of two numbers, unless the maze has clearly begun before it.
func readLines(r io.Reader) (lines [][]byte, head *header, err error) {
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	in := bufio.NewScanner(limited)
	in.Buffer(nil, maxBytes+2)
	in.Split(splitLines)
	for rowsSeen := 0; in.Scan(); {
		if len(lines) > maxLines {
			return nil, nil, errors.New("the file is past the limit of 2,000,000 lines; use a smaller maze")
		}
		line := bytes.ReplaceAll(in.Bytes(), []byte("\u00a0"), []byte(" "))
		if bytes.Contains(line, []byte("█")) {
			line = bytes.ReplaceAll(line, []byte("█"), []byte{fullBlock})
		}
		lines = append(lines, line)
		if head != nil || rowsSeen > 2 || isBlank(line) {
			continue
		}
		if head, err = parseHeader(trim(line), len(lines)); err != nil {
			return nil, nil, err
		} else if !isProse(line) {
			rowsSeen++
		}
	}
	if limited.N == 0 {
		return nil, nil, errors.New("the file is past the limit of 256 MiB; use a smaller maze")
	}
	return lines, head, in.Err()
}

func parseHeader(line []byte, number int) (*header, error) {
	match := headerPattern().FindSubmatchIndex(line)
	if match == nil {
		return nil, nil
	}
	h := &header{at: place{number, match[2] + 1}}
	h.rows, _ = strconv.Atoi(string(line[match[2]:match[3]])) // too many digits give the largest int
	h.cols, _ = strconv.Atoi(string(line[match[4]:match[5]]))
	if err := checkSize(h.rows, h.cols); err != nil {
		return nil, h.at.errorf("%v", err)
	}
	return h, nil
}

// splitLines is bufio.ScanLines that also takes a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\r\n")
	switch {
	case i < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case i < 0 || data[i] == '\r' && i+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

// isProse reports whether a line has a word in it: three letters or more in a
// row, not all of them symbols of a maze.
func isProse(line []byte) bool {
	letters, foreign := 0, false
	for _, r := range string(line) {
		if !unicode.IsLetter(r) {
			letters, foreign = 0, false
			continue
		}
		letters++
		if foreign = foreign || r >= utf8.RuneSelf || roles[r] == unknown; foreign && letters >= 3 {
			return true
		}
	}
	return false
}

// isTitle tells a title from a first row with a note after it, or a mistake in it.
func isTitle(lines [][]byte, i int) bool {
	if !isProse(lines[i]) {
		return isLabel(lines[i]) && slices.ContainsFunc(lines[i+1:min(i+5, len(lines))], hasSquares)
	}
	if i+1 == len(lines) || isProse(lines[i+1]) || isBlank(lines[i+1]) {
		return true
	}
	line, width := trim(lines[i]), len(trim(lines[i+1]))
	isSquare := func(c byte) bool { return roles[c] == wall || c == '.' }
	noted := len(line) > width && !slices.ContainsFunc(line[:width], func(c byte) bool { return roles[c] == unknown })
	return !noted && !(len(line) == width && isSquare(bytes.TrimLeft(line, " \t")[0]) && isSquare(line[width-1]))
}

// isLabel reports whether a line is a title with no word in it, like Q1 or ====.
func isLabel(line []byte) bool {
	line = bytes.TrimLeft(line, " \t")
	return roles[line[0]] == unknown && (line[0] < '0' || line[0] > '9') && !hasSquares(line) && !bytes.ContainsAny(line, "+o*")
}

func hasSquares(line []byte) bool {
	return slices.ContainsFunc(line, func(c byte) bool { return roles[c] == wall || c == '.' || c == '|' })
}

// width returns the length of the longest row.
func (s *sheet) width() int {
	widest := 0
	for _, row := range s.rows {
		widest = max(widest, len(row))
	}
	return widest
}

// checkHeader compares the header, if there is one, with the real size.
func (s *sheet) checkHeader(rows, cols int) error {
	switch h := s.header; {
	case h == nil || h.rows == rows && h.cols == cols:
		return nil
	case h.rows == cols && h.cols == rows:
		return h.at.errorf("the header says %d rows of %d but there are %d rows of %d, so it looks swapped; write \"%d %d\"", h.rows, h.cols, rows, cols, rows, cols)
	default:
		return h.at.errorf("the header says %d rows of %d but there are %d rows of %d; mend the header, or the maze if it is cut short", h.rows, h.cols, rows, cols)
	}
}
