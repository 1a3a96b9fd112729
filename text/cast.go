package text

import (
	"bytes"
	"errors"
	"slices"
	"strings"
)

// A cast says what the symbols of one sheet stand for.
type cast struct {
	*sheet
	uses     []*use // in the order of their first appearance
	drawing  bool   // the walls are lines, and their strokes are not among the uses
	post     rune   // of a drawing whose posts are letters
	needEnds bool

	wall  *use // the commonest
	start *use // nil unless a goal goes with it
	goals string

	// strays are the symbols that are left. They are open if they are a route from
	// the start to the goal, and otherwise an error.
	strays []*use
}

// errStrays stands in for the cast's complaint.
var errStrays = errors.New("some symbols have no meaning")

// A use is a symbol with the places that messages need.
type use struct {
	symbol        rune
	count         int
	first, second spot
}

func newCast(s *sheet, needEnds bool) *cast {
	c := &cast{sheet: s, needEnds: needEnds}
	c.count()
	for _, u := range c.as(wall) {
		if c.wall == nil || u.count > c.wall.count {
			c.wall = u
		}
	}
	if bytes.HasPrefix(s.rows[0], []byte("o")) && bytes.Contains(s.rows[0], []byte("-o")) && s.role('-') == unknown {
		c.post = 'o'
	}
	if c.drawing = c.isDrawing(); c.drawing {
		c.uses = slices.DeleteFunc(c.uses, func(u *use) bool { return c.isStroke(u.symbol) })
	}
	if rest := c.as(unknown); len(rest) == 1 && c.infersOpen() && c.as(open) == nil {
		c.set(string(rest[0].symbol), open)
	}
	c.pickEnds()
	for _, u := range c.uses {
		if c.isStray(u) {
			c.strays = append(c.strays, u)
		}
	}
	if !c.drawing && c.spacesOpen() {
		added := c.takeBlankRows()
		for _, u := range c.uses {
			u.first.row, u.second.row = u.first.row+added, u.second.row+added
		}
	}
	return c
}

func (c *cast) count() {
	var ascii [128]*use
	other := map[rune]*use{}
	for r, row := range c.rows {
		for col, symbol := range symbolsOf(row) {
			var u *use
			if symbol < 128 {
				u = ascii[symbol]
			} else {
				u = other[symbol]
			}
			if u == nil {
				u = &use{symbol: symbol, first: spot{r, col}}
				if c.uses, other[symbol] = append(c.uses, u), u; symbol < 128 {
					ascii[symbol] = u
				}
			}
			if u.count++; u.count == 2 {
				u.second = spot{r, col}
			}
		}
	}
}

// isDrawing reports whether the sheet begins with a line, and has few walls that are squares.
func (c *cast) isDrawing() bool {
	strokes := 0
	for _, u := range c.uses {
		if c.isStroke(u.symbol) {
			strokes += u.count
		}
	}
	return bytes.ContainsFunc(c.rows[0], c.isStroke) && (c.wall == nil || c.named.Wall == "" && strokes > 3*c.wall.count)
}

func (c *cast) isStroke(r rune) bool {
	return c.post != 0 && r == c.post || c.role(r) == unknown && strokeOf(r) != 0
}

// as returns the symbols in use that have a role.
func (c *cast) as(wanted role) (uses []*use) {
	for _, u := range c.uses {
		if c.role(u.symbol) == wanted {
			uses = append(uses, u)
		}
	}
	return uses
}

func (c *cast) has(symbol rune) bool {
	return slices.ContainsFunc(c.uses, func(u *use) bool { return u.symbol == symbol })
}

// isFloor reports whether a symbol spells out open squares, where a space might do.
func (c *cast) isFloor(u *use) bool {
	return c.role(u.symbol) == open && u.symbol != ' ' && u.symbol != '@' && !c.isGoal(u.symbol)
}

// spacesOpen allows for open squares that were all at the ends of their rows.
func (c *cast) spacesOpen() bool {
	return c.has(' ') || c.padded > 0 && !slices.ContainsFunc(c.uses, c.isFloor)
}

func (c *cast) isStray(u *use) bool {
	switch c.role(u.symbol) {
	case open:
		return !c.drawing && c.isFloor(u) && c.has(' ') && !strings.Contains(c.named.Open, " ")
	case wall:
		return c.drawing || u != c.wall && c.named.Wall == ""
	case start, goal:
		return u != c.start && !c.isGoal(u.symbol) && (c.needEnds || u.count > 1)
	}
	return true
}

// checkWalls refuses a sheet on which it is not clear what the walls are.
func (c *cast) checkWalls() error {
	switch {
	case c.drawing || c.wall != nil:
	case c.strays != nil:
		return errStrays
	case c.named.Wall != "":
	case c.has('@') && !c.has('o') && !c.has('O') && c.named.Open == "":
		at := c.uses[slices.IndexFunc(c.uses, func(u *use) bool { return u.symbol == '@' })].first
		return c.place(at).errorf("'@' may be a wall here or a stepper's mark; write # for walls, or give --symbols wall=@")
	case c.coloured && !slices.ContainsFunc(c.uses, c.isFloor):
		return c.place(spot{}).errorf("only colours could tell the walls from the spaces here; print the walls as #")
	}
	return nil
}
