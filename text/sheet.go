package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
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
	header *header // nil if there is none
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
	for from < to && (len(lines[from]) == 0 || head == nil && isTitle(lines, from)) {
		if bytes.HasPrefix(lines[from], []byte("type octile")) {
			return nil, place{from + 1, 1}.errorf("this is a Moving AI map, which has no start or goal and uses @ for walls; change @ to # and mark o and *")
		}
		from++
	}
	// A note may follow a blank line, as in the output of mazegen solve.
	for i := to - 1; i >= from && (len(lines[i]) == 0 || isProse(lines[i])); i-- {
		if len(lines[i]) == 0 {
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
	margin := s.rows[0][:len(s.rows[0])-len(bytes.TrimLeft(s.rows[0], " \t"))]
	for _, row := range s.rows {
		for len(row) > 0 && !bytes.HasPrefix(row, margin) {
			margin = margin[:len(margin)-1]
		}
	}
	s.indent = len(margin)
	for i, row := range s.rows {
		s.rows[i] = row[min(len(row), s.indent):]
	}
	return s, nil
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
		line = bytes.TrimRight(line, " \t\x1a") // DOS ends a file with Ctrl-Z
		if bytes.Contains(line, []byte("█")) {
			line = bytes.ReplaceAll(line, []byte("█"), []byte{fullBlock})
		}
		lines = append(lines, line)
		if head != nil || rowsSeen > 2 || len(line) == 0 {
			continue
		}
		if head, err = parseHeader(line, len(lines)); err != nil {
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

// isTitle tells a title from a first row with a mistake in it, which begins
// like the next row and is as long.
func isTitle(lines [][]byte, i int) bool {
	if !isProse(lines[i]) {
		return false
	}
	if i+1 == len(lines) || isProse(lines[i+1]) {
		return true
	}
	return len(lines[i]) != len(lines[i+1]) || roles[lines[i][0]] == unknown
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
