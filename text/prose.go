package text

import (
	"bytes"
	"slices"
	"unicode"
)

// The lines round a maze are told from its rows here. A line in doubt stays a row,
// since a refusal is better than a maze that has silently lost one.

// isProse reports whether a line has a word in it: three letters or more in a
// row, not all of them symbols of a maze.
func (t *symbolTable) isProse(line []byte) bool {
	letters, foreign, spare := 0, false, rune(0)
	for _, r := range string(line) {
		if !unicode.IsLetter(r) {
			letters, foreign = 0, false
			continue
		}
		letters++
		if t.role(r) == unknown && t.infersOpen() && spare == 0 {
			spare = r // which may be the open squares
		}
		foreign = foreign || t.role(r) == unknown && r != spare
		if foreign && letters >= 3 {
			return true
		}
	}
	return false
}

// isSquare reports whether only a row of a maze is likely to have this symbol.
func (t *symbolTable) isSquare(r rune) bool {
	return t.role(r) == wall || t.role(r) == open && r != ' ' && r != '@' || strokeOf(r)&(up|down|post) != 0
}

func (t *symbolTable) hasSquares(line []byte) bool { return bytes.ContainsFunc(line, t.isSquare) }

// mayBeRow reports whether a line of other symbols has the look of the row beside it.
func mayBeRow(line, beside []byte) bool {
	line = trimBoth(line)
	beside = trimBoth(beside)
	kinds := len(slices.Compact(slices.Sorted(slices.Values([]rune(string(line))))))
	isRule := isRepeated(line) && bytes.ContainsAny(line, "=-_~*─═")
	return length(line) == length(beside) && !bytes.Contains(line, []byte(" ")) && !isRule && !isRepeated(beside) &&
		(2*kinds <= length(line) || bytes.ContainsAny(line, string(beside)))
}

// titleLines returns how many of the first lines are a title, or a part of one.
func (t *symbolTable) titleLines(lines [][]byte) int {
	line, next := trimEnd(lines[0]), lines[min(1, len(lines)-1)]
	isTitle := t.beginsWithTitle(lines)
	switch {
	case isTitle && t.isProse(line) && len(lines) > 2 && t.isStars(next): // It is underlined.
		return 2
	case isTitle, t.isStars(line) && t.isProse(next):
		return 1
	}
	return t.framed(lines)
}

func (t *symbolTable) beginsWithTitle(lines [][]byte) bool {
	line, next := trimEnd(lines[0]), lines[min(1, len(lines)-1)]
	switch {
	case len(lines) > 1 && mayBeRow(line, next):
		return false
	case !t.isProse(line):
		squaresFollow := slices.ContainsFunc(lines[1:min(5, len(lines))], t.hasSquares)
		return t.isLabel(line, next) && !t.isEdge(line, next) && squaresFollow
	case len(lines) == 1 || t.isProse(next) || isBlank(next):
		return true
	}
	return !t.isRowWithWords(line, length(trimEnd(next)))
}

// isRowWithWords reports whether a line of prose is a row of some width with a note
// after it, or with a mistake in it.
func (t *symbolTable) isRowWithWords(line []byte, width int) bool {
	row := []rune(string(line))
	if len(row) > width {
		return !slices.ContainsFunc(row[:width], func(r rune) bool { return t.role(r) == unknown })
	}
	return len(row) == width && t.isSquare(firstRune(trimBoth(line))) && t.isSquare(row[width-1])
}

// isFooter reports whether the last of the lines, which begin with a maze, is not of it.
func (t *symbolTable) isFooter(lines [][]byte) bool {
	line, above := trimBoth(lines[len(lines)-1]), lines[max(len(lines)-2, 0)]
	switch {
	case len(line) == 0, t.isRuleOfStars(line, above):
		return true
	case len(lines) > 1 && mayBeRow(line, above):
		return false
	case t.isProse(line):
		return t.isNote(line, above)
	case isBlank(above) && t.isAnswer(line) && t.hasSquares(lines[0]):
		return true
	case t.isEdge(line, above) && line[0] != '_' && firstRune(line) == firstRune(trimBoth(lines[0])):
		return false
	}
	return len(lines) > 1 && isRepeated(line) && length(line) >= 3 && t.isLabel(line, above)
}

func (t *symbolTable) isRuleOfStars(line, above []byte) bool {
	return t.isStars(line) && (isBlank(above) || t.isProse(above))
}

// isNote reports whether a line of prose is more than a row with a mistake in it.
func (t *symbolTable) isNote(line, above []byte) bool {
	isKey := bytes.ContainsAny(line[:min(len(line), 4)], "=:") && length(line) != length(trimBoth(above)) // like "# = wall"
	return isBlank(above) || t.isProse(above) || t.isLabel(above, line) || !t.hasSquares(line[:2]) || isKey
}

// isAnswer reports whether a line is only a number, such as that of the moves.
func (t *symbolTable) isAnswer(line []byte) bool {
	return !t.infersOpen() && len(bytes.Trim(line, digits)) == 0 && !t.hasSquares(line)
}

// isLabel reports whether a line with no word in it, like Q1 or ====, is no row either.
func (t *symbolTable) isLabel(line, beside []byte) bool {
	line = trimBoth(line)
	mayBeOpen := t.infersOpen() && length(line) == length(trimBoth(beside))
	return len(line) > 0 && t.role(firstRune(line)) == unknown && !unicode.IsDigit(firstRune(line)) &&
		!t.hasSquares(line) && !bytes.ContainsAny(line, "o*") && !mayBeOpen
}

func (t *symbolTable) isStars(line []byte) bool {
	return t.role('*') != wall && bytes.HasPrefix(trimBoth(line), []byte("***")) && isRepeated(trimBoth(line))
}

// isEdge tells the outer wall of a drawing from a rule.
func (t *symbolTable) isEdge(line, beside []byte) bool {
	return strokeOf(firstRune(trimBoth(line))) == left|right && !t.isProse(beside) &&
		bytes.ContainsFunc(beside, func(r rune) bool { return strokeOf(r) == up|down })
}

// framed returns the height of a frame round some prose, if a blank line follows, or 0.
func (t *symbolTable) framed(lines [][]byte) int {
	n := 1
	for n < min(len(lines), 20) && t.isProse(lines[n]) {
		n++
	}
	if n > 1 && n+1 < len(lines) && length(trimEnd(lines[n])) == length(trimEnd(lines[0])) && isBlank(lines[n+1]) {
		return n + 1
	}
	return 0
}
