package text

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// joinCells turns the rows that a spreadsheet saved into a character for each
// cell, and takes the empty cells off its other lines. It reports whether there were any.
func (t *symbolTable) joinCells(lines [][]byte) bool {
	for _, mark := range []string{",", ";", "\t"} {
		if t.role(rune(mark[0])) != unknown || !t.inCells(lines, mark) {
			continue
		}
		for i, line := range lines {
			if row, ok := cells(line, mark); !ok {
				lines[i] = bytes.TrimRight(line, mark)
			} else {
				lines[i] = row
			}
		}
		return true
	}
	return false
}

// inCells reports whether a mark parts some squares, and no line has them side by side.
func (t *symbolTable) inCells(lines [][]byte, mark string) (parted bool) {
	for i, line := range lines {
		if row, ok := cells(line, mark); ok {
			parted = parted || length(trimBoth(row)) > 1
		} else if bytes.IndexFunc(line, t.isSquare) < bytes.LastIndexFunc(line, t.isSquare) &&
			!t.isProse(line) && parseHeader(lines, i) == nil && !isRepeated(line) {
			return false
		}
	}
	return parted
}

// endWords are what people write in a spreadsheet's cell for the start and the goal.
var endWords = map[string]byte{"start": 'S', "end": 'E', "finish": 'F', "goal": 'G'}

// cells returns a line's cells, if it has several and each is one character or a word for an end.
func cells(line []byte, mark string) (row []byte, ok bool) {
	if !bytes.Contains(line, []byte(mark)) {
		return nil, false
	}
	for cell := range bytes.SplitSeq(line, []byte(mark)) {
		cell = bytes.Trim(cell, " \t\"'\x1a")
		if len(cell) == 0 {
			cell = []byte(" ")
		} else if mark, isEnd := endWords[strings.ToLower(string(cell))]; isEnd {
			cell = []byte{mark}
		} else if length(cell) > 1 {
			return nil, false
		}
		row = append(row, cell...)
	}
	return row, true
}

// removeSpacing removes the spaces that part the squares, if every other column is blank.
func (b *body) removeSpacing() {
	pitch, spellsOutFloor := b.findPitch()
	if pitch < 2 {
		return
	}
	cols := (b.width()-1)/pitch + 1
	if !b.isSpacedOut(cols, spellsOutFloor) {
		return
	}
	for i, row := range b.rows {
		b.rows[i] = nil
		for col, r := range symbolsOf(row) {
			if col%pitch == 0 {
				b.rows[i] = utf8.AppendRune(b.rows[i], r)
			}
		}
	}
	b.pitch = pitch
	b.padded = min(b.padded, cols)
}

// findPitch returns the step between the columns that have symbols, which is 1 for a
// drawing, and whether open squares have a symbol of their own.
func (b *body) findPitch() (pitch int, spellsOutFloor bool) {
	for _, row := range b.rows {
		for col, r := range symbolsOf(row) {
			if r == ' ' {
				continue
			}
			pitch = gcd(pitch, col)
			spellsOutFloor = spellsOutFloor || b.role(r) <= open && r != '@'
			if pitch == 1 || b.role(r) == unknown && strokeOf(r) != 0 {
				return 1, spellsOutFloor
			}
		}
	}
	return pitch, spellsOutFloor
}

// isSpacedOut reports whether blank columns only part so many squares. In a very small
// maze they might be corridors, and only its symbols or its header tell.
func (b *body) isSpacedOut(cols int, spellsOutFloor bool) bool {
	isPacMan := slices.ContainsFunc(b.rows, func(row []byte) bool { return bytes.Contains(row, []byte("P")) })
	spaced := spellsOutFloor && !isPacMan || len(b.rows) >= 3 && cols >= 3
	if h := b.header; h != nil && !h.alone {
		return h.cols == cols || spaced && h.cols < b.width()
	}
	return spaced
}

// checkMargins refuses empty cells along an edge, if it matters whether they are
// a corridor or a margin. A header settles that.
func (b *body) checkMargins(g *squares.Grid) error {
	if !b.inCells || b.header != nil {
		return nil
	}
	var sides [2][]blocks.Kind
	for i := range g.Rows {
		sides[0], sides[1] = append(sides[0], g.Line(i)[0]), append(sides[1], g.Line(i)[g.Cols-1])
	}
	isCells := func(blank [][]byte) bool { return len(blank) > 0 && len(blank[0]) >= g.Cols }
	for _, edge := range []struct {
		squares []blocks.Kind
		empty   bool
	}{
		{g.Line(0), isCells(b.above)},
		{g.Line(g.Rows - 1), isCells(b.below)},
		{sides[0], b.indent > 0},
		{sides[1], b.padded-b.indent > g.Cols},
	} {
		runs := slices.Compact(slices.Clone(edge.squares))
		gaps := slices.DeleteFunc(runs, func(kind blocks.Kind) bool { return kind != blocks.Open })
		if edge.empty && len(gaps) > 1 {
			return b.place(position{}).errorf("an empty row or column lies along this maze, and may be a corridor; " +
				"remove it, or put a dot in each open cell")
		}
	}
	return nil
}
