package text

import (
	"bytes"
	"regexp"
	"strconv"
	"sync"
)

// A header gives the size of a maze.
type header struct {
	rows, cols int
	alone      bool // it has one number: the rows, and likely the columns
	at         place
}

var headerPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[ \t]*"?(\d+)(?:(?:"?[ \t]*[,;xX×][ \t]*"?|"?[ \t]+"?)(\d+))?[ \t,;"\x1a]*$`)
})

// findHeader returns the first line of two numbers, unless the maze has clearly
// begun before it.
func (t *symbolTable) findHeader(lines [][]byte) *header {
	for i, rowsSeen := 0, 0; i < len(lines) && rowsSeen <= 2 && !t.isRowOfDigits(lines, i); i++ {
		if h := parseHeader(lines, i); h != nil && !h.alone {
			return h
		} else if !isBlank(bytes.Trim(lines[i], ",;")) && !t.isProse(lines[i]) {
			rowsSeen++
		}
	}
	return nil
}

func parseHeader(lines [][]byte, i int) *header {
	match := headerPattern().FindSubmatchIndex(lines[i])
	if match == nil || match[4] < 0 && lines[i][match[2]] == '0' {
		return nil
	}
	h := &header{at: place{i + 1, match[2] + 1}, alone: match[4] < 0}
	h.rows, _ = strconv.Atoi(string(lines[i][match[2]:match[3]])) // too many digits give the largest int
	h.cols = h.rows
	if !h.alone {
		h.cols, _ = strconv.Atoi(string(lines[i][match[4]:match[5]]))
	}
	return h
}

// isRowOfDigits tells the first row of a maze of digits from a header.
func (t *symbolTable) isRowOfDigits(lines [][]byte, i int) bool {
	isSize := func(r rune) bool { return '2' <= r && r <= '9' && t.role(r) == unknown }
	return i+1 < len(lines) && len(trimEnd(lines[i])) == len(trimEnd(lines[i+1])) && bytes.ContainsAny(lines[i], digits) &&
		bytes.ContainsAny(lines[i+1], digits) && !bytes.ContainsFunc(lines[i], isSize) && !t.isProse(lines[i])
}

const digits = "0123456789"

// check compares a header, which may be nil, with the real size.
func (h *header) check(rows, cols int) error {
	switch {
	case h == nil || h.rows == rows && h.cols == cols || h.alone && h.rows == rows:
		return nil
	case h.alone:
		return h.at.errorf("the header says %d rows but there are %d; "+
			"mend the header, or the maze if it is cut short", h.rows, rows)
	case h.rows == cols && h.cols == rows:
		return h.at.errorf("the header says %d rows of %d but there are %d rows of %d, "+
			"so it looks swapped; write \"%d %d\"", h.rows, h.cols, rows, cols, rows, cols)
	}
	return h.at.errorf("the header says %d rows of %d but there are %d rows of %d; "+
		"mend the header, or the maze if it is cut short", h.rows, h.cols, rows, cols)
}
