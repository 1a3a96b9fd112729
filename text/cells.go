package text

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// joinCells turns the rows that a spreadsheet saved into a character for each
// cell, and takes the empty cells off its other lines.
func (k *key) joinCells(lines [][]byte) {
	for _, mark := range []string{",", ";", "\t"} {
		if k.role(rune(mark[0])) != unknown || !k.inCells(lines, mark) {
			continue
		}
		for i, line := range lines {
			if row, ok := cells(line, mark); !ok {
				lines[i] = bytes.TrimRight(line, mark)
			} else if lines[i] = row; isBlank(row) {
				lines[i] = nil
			}
		}
		return
	}
}

// inCells reports whether a mark parts some squares, and no line has them side by side.
func (k *key) inCells(lines [][]byte, mark string) (parted bool) {
	for i, line := range lines {
		if row, ok := cells(line, mark); ok {
			parted = parted || length(bare(row)) > 1
		} else if bytes.IndexFunc(line, k.isSquare) < bytes.LastIndexFunc(line, k.isSquare) && !k.isProse(line) && parseHeader(lines, i) == nil && !isRun(line) {
			return false
		}
	}
	return parted
}

// cells returns a line's cells, if it has several and none is longer than a character.
func cells(line []byte, mark string) (row []byte, ok bool) {
	if !bytes.Contains(line, []byte(mark)) {
		return nil, false
	}
	for cell := range bytes.SplitSeq(line, []byte(mark)) {
		if cell = bytes.Trim(cell, " \t\"'\x1a"); len(cell) == 0 {
			cell = []byte(" ")
		} else if length(cell) > 1 {
			return nil, false
		}
		row = append(row, cell...)
	}
	return row, true
}

// closeUp removes the spaces that part the squares, if every other column is blank.
// In a very small maze those might be corridors, and only its symbols or header tell.
func (s *sheet) closeUp() {
	pitch, spelt := 0, false
	for _, row := range s.rows {
		for col, r := range symbolsOf(row) {
			if r != ' ' {
				pitch, spelt = gcd(pitch, col), spelt || s.role(r) <= open && r != '@'
			}
			if pitch == 1 || s.role(r) == unknown && strokeOf(r) != 0 {
				return
			}
		}
	}
	cols, pacMan := (s.width()-1)/max(pitch, 1)+1, slices.ContainsFunc(s.rows, func(row []byte) bool { return bytes.Contains(row, []byte("P")) })
	parted := spelt && !pacMan || len(s.rows) >= 3 && cols >= 3
	if h := s.header; h != nil && !h.alone {
		parted = h.cols == cols || parted && h.cols < s.width()
	}
	if !parted || pitch == 0 {
		return
	}
	for i, row := range s.rows {
		s.rows[i] = nil
		for col, r := range symbolsOf(row) {
			if col%pitch == 0 {
				s.rows[i] = utf8.AppendRune(s.rows[i], r)
			}
		}
	}
	s.pitch, s.padded = pitch, min(s.padded, cols)
}
