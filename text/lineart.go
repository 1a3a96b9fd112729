package text

import (
	"bytes"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

// isLineArt reports whether the sheet begins with a post and draws with lines.
func (s *sheet) isLineArt() bool {
	top := s.rows[0]
	return len(top) > 0 && (top[0] == '+' || top[0] == 'o' && bytes.Contains(top, []byte("-o")))
}

// lineArt is a sheet with posts on a regular lattice and lines between them:
//
//	+---+---+
//	| S     |     across is 4 and down is 2
//	+---+   +
type lineArt struct {
	*sheet
	post         byte
	across, down int
}

func readLineArt(s *sheet) (*blocks.Maze, error) {
	a := lineArt{sheet: s, post: s.rows[0][0]}
	a.measure()
	lines, width := len(s.rows), s.width()
	if a.across < 2 || a.down < 2 || (lines-1)%a.down != 0 || (width-1)%a.across != 0 {
		return nil, s.place(lines-1, 0).errorf("the line art does not end on a regular lattice of %s; line the posts up, and finish the last row", quote(a.post))
	}
	g := blocks.Grid{Rows: (lines - 1) / a.down, Cols: (width - 1) / a.across}
	if h := s.header; h != nil && (h.rows != lines || h.cols != width) {
		if err := s.checkHeader(g.Rows, g.Cols); err != nil {
			return nil, err
		}
	}
	if err := checkSize(lines, width); err != nil {
		return nil, err
	}
	k, err := a.survey()
	if err != nil {
		return nil, err
	}
	m, err := blocks.New(g, nil)
	if err != nil {
		return nil, err
	}
	gaps, err := a.openWalls(m)
	if err != nil {
		return nil, err
	}

	if k.none() {
		if len(gaps) != 2 {
			return nil, s.noMarks(len(gaps))
		}
		m.SetEnds(gaps[0], gaps[1])
		return m, nil
	}
	if err := k.settle(); err != nil {
		return nil, err
	}
	var ends []int
	for _, at := range append(k.starts, k.goals...) {
		x, row := min(at.col/a.across, g.Cols-1), min(at.row/a.down, g.Rows-1)
		ends = append(ends, (g.Rows-1-row)*g.Cols+x)
	}
	setEnds(m, ends[0], ends[1:])
	start, goal := m.Start(), m.Goal()
	for _, gap := range gaps { // a door that is drawn beats the usual one
		if gap.Block == start.Block {
			start = gap
		} else if gap.Block == goal.Block {
			goal = gap
		}
	}
	m.SetEnds(start, goal, m.OtherGoals()...)
	return m, nil
}

// measure finds the lattice. Some drawings leave out the posts where no walls
// meet, so it takes the least distance between any two on a line.
func (a *lineArt) measure() {
	for r, row := range a.rows {
		if a.down == 0 && bytes.ContainsAny(row, "-"+string(a.post)) {
			a.down = r
		}
		last := -1
		for c, symbol := range row {
			if symbol != a.post && symbol != '|' {
				continue
			}
			if last >= 0 && (a.across == 0 || c-last < a.across && a.across%(c-last) == 0 && c-last > 1) {
				a.across = c - last
			}
			last = c
		}
	}
}

func (a lineArt) at(row, col int) byte {
	if col >= len(a.rows[row]) {
		return ' '
	}
	return a.rows[row][col]
}

// survey checks that every symbol is where the lattice allows it, and finds
// the marks. They stand in a block, or in a gap of the border.
func (a lineArt) survey() (*marks, error) {
	k := &marks{sheet: a.sheet}
	lastCol := a.width() - 1
	for r, row := range a.rows {
		for c, symbol := range row {
			onLine, onColumn := r%a.down == 0, c%a.across == 0
			onBorder := r == 0 || c == 0 || r == len(a.rows)-1 || c == lastCol
			switch isStroke := symbol == a.post || symbol == '-' || symbol == '|'; {
			case symbol == ' ', isStroke && onLine && onColumn, symbol == '-' && onLine, symbol == '|' && onColumn:
			case isStroke:
				return nil, a.place(r, c).errorf("%s is off the lattice, whose posts are %d columns and %d lines apart; line it up", quote(symbol), a.across, a.down)
			case roles[symbol] == unknown || roles[symbol] == wall:
				return nil, a.unknownSymbol(r, c)
			case roles[symbol] != open && (onLine || onColumn) && !onBorder:
				return nil, a.place(r, c).errorf("the mark %s stands between two blocks; move it into one", quote(symbol))
			default:
				k.note(spot{r, c})
			}
		}
	}
	return k, nil
}

// openWalls removes the inner walls that are not drawn, and returns the gaps in
// the border in reading order.
func (a lineArt) openWalls(m *blocks.Maze) (gaps []blocks.Edge, err error) {
	g := m.Grid()
	for row := range g.Rows {
		for x := range g.Cols {
			b, top, left := (g.Rows-1-row)*g.Cols+x, row*a.down, x*a.across
			for _, side := range []struct {
				side        blocks.Side
				first, step spot
				length      int
			}{
				{blocks.Up, spot{top, left + 1}, spot{0, 1}, a.across - 1},
				{blocks.Left, spot{top + 1, left}, spot{1, 0}, a.down - 1},
				{blocks.Right, spot{top + 1, left + a.across}, spot{1, 0}, a.down - 1},
				{blocks.Down, spot{top + a.down, left + 1}, spot{0, 1}, a.across - 1},
			} {
				switch drawn := a.strokes(side.first, side.step, side.length); {
				case drawn == side.length:
				case drawn > 0:
					return nil, a.place(side.first.row, side.first.col).errorf("this wall is only partly drawn; finish it or remove it")
				case g.Rim(b).Has(side.side):
					gaps = append(gaps, blocks.Edge{Block: b, Side: side.side})
				default:
					m.SetWall(b, side.side, false)
				}
			}
		}
	}
	return gaps, nil
}

// strokes counts the characters of a wall that are drawn.
func (a lineArt) strokes(first, step spot, length int) int {
	n := 0
	for i := range length {
		if strings.IndexByte("-|", a.at(first.row+i*step.row, first.col+i*step.col)) >= 0 {
			n++
		}
	}
	return n
}
