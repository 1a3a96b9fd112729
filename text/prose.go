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
func (k *key) isProse(line []byte) bool {
	letters, foreign, spare := 0, false, rune(0)
	for _, r := range string(line) {
		if !unicode.IsLetter(r) {
			letters, foreign = 0, false
			continue
		}
		if letters++; k.role(r) == unknown && k.infersOpen() && spare == 0 {
			spare = r // which may be the open squares
		}
		if foreign = foreign || k.role(r) == unknown && r != spare; foreign && letters >= 3 {
			return true
		}
	}
	return false
}

// isSquare reports whether only a row of a maze is likely to have this symbol.
func (k *key) isSquare(r rune) bool {
	return k.role(r) == wall || k.role(r) == open && r != ' ' && r != '@' || strokeOf(r)&(up|down|post) != 0
}

func (k *key) hasSquares(line []byte) bool { return bytes.ContainsFunc(line, k.isSquare) }

// mayBeRow reports whether a line of other symbols has the look of the row beside it.
func mayBeRow(line, beside []byte) bool {
	line, beside = bare(line), bare(beside)
	kinds := len(slices.Compact(slices.Sorted(slices.Values([]rune(string(line))))))
	isRule := isRun(line) && bytes.ContainsAny(line, "=-_~*─═")
	return length(line) == length(beside) && !bytes.Contains(line, []byte(" ")) && !isRule && !isRun(beside) &&
		(2*kinds <= length(line) || bytes.ContainsAny(line, string(beside)))
}

// titleLines returns how many of the first lines are a title, or a part of one.
func (k *key) titleLines(lines [][]byte) int {
	line, next := trim(lines[0]), lines[min(1, len(lines)-1)]
	var isTitle bool
	switch {
	case len(lines) > 1 && mayBeRow(line, next):
	case k.isProse(line) && (len(lines) == 1 || k.isProse(next) || isBlank(next)):
		isTitle = true
	case k.isProse(line): // and neither a row with a note after it, nor one with a mistake in it
		row, width := []rune(string(line)), length(trim(next))
		noted := len(row) > width && !slices.ContainsFunc(row[:width], func(r rune) bool { return k.role(r) == unknown })
		isTitle = !noted && !(len(row) == width && k.isSquare(firstOf(bare(line))) && k.isSquare(row[width-1]))
	default:
		isTitle = k.isLabel(line, next) && !k.isEdge(line, next) && slices.ContainsFunc(lines[1:min(5, len(lines))], k.hasSquares)
	}
	switch {
	case isTitle && k.isProse(line) && len(lines) > 2 && k.isStars(next):
		return 2
	case isTitle, k.isStars(line) && k.isProse(next):
		return 1
	}
	return k.framed(lines)
}

// isFooter reports whether the last of the lines, which begin with a maze, is not of it.
func (k *key) isFooter(lines [][]byte) bool {
	line, above := bare(lines[len(lines)-1]), lines[max(len(lines)-2, 0)]
	switch {
	case len(line) == 0, k.isStars(line) && (isBlank(above) || k.isProse(above)):
		return true
	case len(lines) > 1 && mayBeRow(line, above):
		return false
	case k.isProse(line):
		isKey := bytes.ContainsAny(line[:min(len(line), 4)], "=:") && length(line) != length(bare(above)) // like "# = wall"
		return isBlank(above) || k.isProse(above) || k.isLabel(above, line) || !k.hasSquares(line[:2]) || isKey
	case isBlank(above) && !k.infersOpen() && len(bytes.Trim(line, digits)) == 0 && !k.hasSquares(line) && k.hasSquares(lines[0]):
		return true // the answer
	case k.isEdge(line, above) && line[0] != '_' && firstOf(line) == firstOf(bare(lines[0])):
		return false
	}
	return len(lines) > 1 && isRun(line) && length(line) >= 3 && k.isLabel(line, above)
}

// isLabel reports whether a line with no word in it, like Q1 or ====, is no row either.
func (k *key) isLabel(line, beside []byte) bool {
	line = bare(line)
	mayBeOpen := k.infersOpen() && length(line) == length(bare(beside))
	return len(line) > 0 && k.role(firstOf(line)) == unknown && !unicode.IsDigit(firstOf(line)) &&
		!k.hasSquares(line) && !bytes.ContainsAny(line, "o*") && !mayBeOpen
}

func (k *key) isStars(line []byte) bool {
	return k.role('*') != wall && bytes.HasPrefix(bare(line), []byte("***")) && isRun(bare(line))
}

// isEdge tells the outer wall of a drawing from a rule.
func (k *key) isEdge(line, beside []byte) bool {
	return strokeOf(firstOf(bare(line))) == left|right && !k.isProse(beside) &&
		bytes.ContainsFunc(beside, func(r rune) bool { return strokeOf(r) == up|down })
}

// framed returns the height of a frame round some prose, if a blank line follows, or 0.
func (k *key) framed(lines [][]byte) int {
	n := 1
	for n < min(len(lines), 20) && k.isProse(lines[n]) {
		n++
	}
	if n > 1 && n+1 < len(lines) && length(trim(lines[n])) == length(trim(lines[0])) && isBlank(lines[n+1]) {
		return n + 1
	}
	return 0
}
