package text

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/base/mend"
)

// A legend says what the symbols of one body stand for.
type legend struct {
	*body
	uses     []*symbolUse // in the order of their first appearance
	drawing  bool         // the walls are lines, and their strokes are not among the uses
	post     rune         // of a drawing whose posts are letters
	needEnds bool

	wall  *symbolUse // the commonest
	start *symbolUse // nil unless a goal goes with it
	goals string

	// leftovers are the symbols that are left. They are open if they are a route from
	// the start to the goal, and otherwise an error.
	leftovers []*symbolUse
}

// errLeftovers stands in for the legend's leftoverError.
var errLeftovers = errors.New("some symbols have no meaning")

// A symbolUse is a symbol with the places that messages need.
type symbolUse struct {
	symbol        rune
	count         int
	first, second position
}

func newLegend(s *body, needEnds bool) *legend {
	c := &legend{body: s, needEnds: needEnds}
	c.count()
	c.pickWalls()
	if rest := c.withRole(unknown); len(rest) == 1 && c.infersOpen() && c.withRole(open) == nil {
		c.set(string(rest[0].symbol), open)
	}
	c.pickEnds()
	for _, u := range c.uses {
		if c.isLeftover(u) {
			c.leftovers = append(c.leftovers, u)
		}
	}
	if !c.drawing && c.spacesOpen() {
		added := c.takeBlankRows()
		for _, u := range c.uses {
			u.first.row += added
			u.second.row += added
		}
	}
	return c
}

// pickWalls finds the commonest symbol for a wall, and whether the walls are lines instead.
func (c *legend) pickWalls() {
	for _, u := range c.withRole(wall) {
		if c.wall == nil || u.count > c.wall.count {
			c.wall = u
		}
	}
	if bytes.HasPrefix(c.rows[0], []byte("o")) && bytes.Contains(c.rows[0], []byte("-o")) && c.role('-') == unknown {
		c.post = 'o'
	}
	c.drawing = c.isDrawing()
	if c.drawing {
		c.uses = slices.DeleteFunc(c.uses, func(u *symbolUse) bool { return c.isStroke(u.symbol) })
	}
}

func (c *legend) count() {
	var ascii [128]*symbolUse
	other := map[rune]*symbolUse{}
	for r, row := range c.rows {
		for col, symbol := range symbolsOf(row) {
			var u *symbolUse
			if symbol < 128 {
				u = ascii[symbol]
			} else {
				u = other[symbol]
			}
			if u == nil {
				u = &symbolUse{symbol: symbol, first: position{r, col}}
				c.uses = append(c.uses, u)
				other[symbol] = u
				if symbol < 128 {
					ascii[symbol] = u
				}
			}
			u.count++
			if u.count == 2 {
				u.second = position{r, col}
			}
		}
	}
}

// isDrawing reports whether the body begins with a line, and has few walls that are squares.
func (c *legend) isDrawing() bool {
	strokes := 0
	for _, u := range c.uses {
		if c.isStroke(u.symbol) {
			strokes += u.count
		}
	}
	return bytes.ContainsFunc(c.rows[0], c.isStroke) && (c.wall == nil || c.named.Wall == "" && strokes > 3*c.wall.count)
}

func (c *legend) isStroke(r rune) bool {
	return c.post != 0 && r == c.post || c.role(r) == unknown && strokeOf(r) != 0
}

// withRole returns the symbols in use that have a role.
func (c *legend) withRole(wanted role) (uses []*symbolUse) {
	for _, u := range c.uses {
		if c.role(u.symbol) == wanted {
			uses = append(uses, u)
		}
	}
	return uses
}

func (c *legend) has(symbol rune) bool {
	return slices.ContainsFunc(c.uses, func(u *symbolUse) bool { return u.symbol == symbol })
}

// isFloor reports whether a symbol spells out open squares, where a space might do.
func (c *legend) isFloor(u *symbolUse) bool {
	return c.role(u.symbol) == open && u.symbol != ' ' && u.symbol != '@' && !c.isGoal(u.symbol)
}

// spacesOpen allows for open squares that were all at the ends of their rows.
func (c *legend) spacesOpen() bool {
	return c.has(' ') || c.padded > 0 && !slices.ContainsFunc(c.uses, c.isFloor)
}

func (c *legend) isLeftover(u *symbolUse) bool {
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

// checkWalls refuses a body on which it is not clear what the walls are.
func (c *legend) checkWalls() error {
	switch {
	case c.drawing || c.wall != nil:
	case c.leftovers != nil:
		return errLeftovers
	case c.named.Wall != "":
	case c.has('@') && !c.has('o') && !c.has('O') && c.named.Open == "":
		at := c.uses[slices.IndexFunc(c.uses, func(u *symbolUse) bool { return u.symbol == '@' })].first
		cause := c.place(at).errorf("'@' may be a wall here or a stepper's mark")
		return giveOr(cause, mend.Symbols, "wall=@", "write # for walls")
	case c.coloured && !slices.ContainsFunc(c.uses, c.isFloor):
		return c.place(position{}).errorf("only colours could tell the walls from the spaces here; print the walls as #")
	}
	return nil
}
