package text

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// A drawing is a body with posts on a regular lattice and lines between them:
//
//	+---+---+     ┌─┬─┐      ___
//	| S     |     ├╴╵ ╵     |_  |     The first has its posts 4 across and 2 down,
//	+---+   +     └───╴     |_  |     and the others 2 across and 1 down.
type drawing struct {
	*legend
	strokes      [][]stroke
	cols         int
	across, down int
	low          bool // the lines are underscores, which lie at the foot of their row
}

func readDrawing(l *legend) (*blocks.Maze, Layout, error) {
	d := &drawing{legend: l, cols: l.width(), low: bytes.Contains(l.rows[0], []byte("_"))}
	lines := len(l.rows)
	if err := limit.Squares(lines, d.cols); err != nil {
		return nil, 0, err
	} else if drawn := len(bytes.Join(l.rows, nil)); lines*d.cols > 100*drawn { // or little text would take long
		return nil, 0, l.place(position{}).errorf("most lines of this drawing are far shorter than its widest; " +
			"draw its outer wall")
	}
	d.measure()
	if d.across == 0 || d.down == 0 || (lines-1)%d.down != 0 || (d.cols-1)%d.across != 0 {
		cause := l.place(position{lines - 1, 0}).errorf("the line art does not end on a regular lattice")
		return nil, 0, d.offLattice(cause, "line the posts up and finish the last row")
	}
	m, gaps, err := d.walls()
	if err != nil {
		return nil, 0, err
	}
	g := m.Grid()
	if l.header.check(lines, d.cols) != nil {
		if err := l.header.check(g.Rows, g.Cols); err != nil {
			return nil, 0, err
		}
	}

	ends, trail := l.ends(func(at position) int {
		if d.low {
			at.row = max(at.row-1, 0)
		}
		return (g.Rows-1-min(at.row/d.down, g.Rows-1))*g.Cols + min(at.col/d.across, g.Cols-1)
	})
	squares.SetEnds(m, ends, gaps)
	if ends == nil && len(gaps) == 2 {
		m.SetEnds(gaps[0], gaps[1])
	} else if ends == nil && l.needEnds {
		return nil, 0, l.noEnds(len(gaps))
	}
	return m, LineArt, l.checkRoute(m, trail)
}

// walls reads the lattice. In a small drawing that marks no posts, the ends of the
// level lines may be all that shows some of its columns.
func (d *drawing) walls() (*blocks.Maze, []blocks.Edge, error) {
	read := func() (*blocks.Maze, []blocks.Edge, error) {
		if err := d.checkLattice(); err != nil {
			return nil, nil, err
		}
		return squares.Thin(blocks.Grid{Rows: (len(d.rows) - 1) / d.down, Cols: (d.cols - 1) / d.across}, nil, d.drawn)
	}
	m, gaps, err := read()
	hasPosts := bytes.ContainsAny(d.rows[0], "+o")
	for widest := d.across; err != nil && !hasPosts && widest < 100 && d.across > 2; {
		d.across--
		if widest%d.across != 0 {
			continue
		}
		if m, gaps, err := read(); err == nil {
			return m, gaps, nil
		}
	}
	return m, gaps, err
}

// offLattice adds the mends to a cause. Walls of + or | may be meant to take a square each.
func (d *drawing) offLattice(cause error, change string) error {
	var used []rune
	for _, r := range "+-|_" {
		if slices.ContainsFunc(d.rows, func(row []byte) bool { return bytes.ContainsRune(row, r) }) {
			used = append(used, r)
		}
	}
	if used == nil {
		return fmt.Errorf("%w; %s", cause, change)
	}
	return giveOr(cause, mend.Symbols, "'wall="+string(used)+"' if each is a square", change)
}

// measure finds the widest lattice that the strokes lie on. Only box-drawing
// characters and underscores can do without a character between their posts.
func (d *drawing) measure() {
	narrow := func(pitch *int, at int, mayBeOne bool) {
		if n := gcd(*pitch, at); n > 1 || mayBeOne {
			*pitch = n
		}
	}
	d.strokes = make([][]stroke, len(d.rows))
	for r, row := range d.rows {
		d.strokes[r] = make([]stroke, length(row))
		for col, symbol := range symbolsOf(row) {
			if symbol == ' ' || !d.isStroke(symbol) {
				continue
			}
			s := cmp.Or(strokes[symbol], post)
			d.strokes[r][col] = s
			if s&(up|down|post) != 0 {
				narrow(&d.across, col, s&box != 0)
			}
			if s&(left|right|post) != 0 {
				narrow(&d.down, r, s&box != 0 || d.low)
			}
		}
	}
	if d.across <= 3 && d.low { // a row need not have any line across it
		d.down = min(len(d.rows)-1, 1)
	}
}

func (d *drawing) at(row, col int) stroke {
	if col >= len(d.strokes[row]) {
		return 0
	}
	return d.strokes[row][col]
}

// checkLattice sees that every stroke is on it, and every mark in a block or on the border.
func (d *drawing) checkLattice() error {
	for r, row := range d.rows {
		for col, symbol := range symbolsOf(row) {
			s, at := d.at(r, col), position{r, col}
			onLine, onColumn := r%d.down == 0, col%d.across == 0
			onBorder := r == 0 || col == 0 || r == len(d.rows)-1 || col == d.cols-1
			switch isMark := d.start != nil && at == d.start.first || d.isGoal(symbol); {
			case s&(left|right|post) != 0 && !onLine, s&(up|down|post) != 0 && !onColumn:
				cause := d.place(at).errorf("%q is off the lattice, whose posts are %d columns and %d lines apart",
					symbol, d.across, d.down)
				return d.offLattice(cause, "line it up")
			case isMark && (onLine || onColumn) && !onBorder:
				cause := d.place(at).errorf("the mark %q stands between two blocks", symbol)
				return giveOr(cause, mend.Ends, "corners with the marks removed", "move it into a block")
			}
		}
	}
	return nil
}

// drawn is a squares.Drawn. A wall has a stroke at each place between its posts,
// and an arm from each post that has arms.
func (d *drawing) drawn(line, col int, upright bool) (bool, error) {
	from := position{line * d.down, col * d.across}
	step := position{0, 1}
	n := d.across
	out := right
	in := left
	if upright {
		step = position{1, 0}
		n = d.down
		out = down
		in = up
	}
	nth := func(i int) stroke { return d.at(from.row+i*step.row, from.col+i*step.col) }
	first, last, places := nth(0), nth(n), n-1
	if upright && d.low {
		places++
	}
	if places == 0 {
		return first&out != 0 && last&in != 0, nil
	}
	count := 0
	for i := range places {
		if nth(i+1)&in != 0 {
			count++
		}
	}
	if short := first&(box|out) == box || last&(box|in) == box; count > 0 && (count < places || short) {
		at := position{from.row + step.row, from.col + step.col}
		return false, d.place(at).errorf("this wall is only partly drawn; finish it or remove it")
	}
	return count > 0, nil
}
