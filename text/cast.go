package text

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
)

// A cast says what the symbols of one sheet stand for.
type cast struct {
	*sheet
	uses     []*use // in the order of their first appearance
	drawing  bool   // the walls are lines, and their strokes are not among the uses
	post     rune   // of a drawing whose posts are letters
	needEnds bool

	wall, start *use // the commonest wall
	goals       string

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
	top := s.rows[0]
	if bytes.HasPrefix(top, []byte("o")) && bytes.Contains(top, []byte("-o")) && s.role('-') == unknown {
		c.post = 'o'
	}
	strokes := 0
	for _, u := range c.uses {
		if c.isStroke(u.symbol) {
			strokes += u.count
		}
		if c.role(u.symbol) == wall && (c.wall == nil || u.count > c.wall.count) {
			c.wall = u
		}
	}
	if c.drawing = bytes.ContainsFunc(top, c.isStroke) && (c.wall == nil || c.named.Wall == "" && strokes > 3*c.wall.count); c.drawing {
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

// pickEnds takes the first start that stands once and has a goal to go with it.
func (c *cast) pickEnds() {
	for _, first := range c.as(start) {
		for _, u := range c.uses {
			if first.count == 1 && strings.ContainsRune(c.goalsOf(first.symbol), u.symbol) && (c.role(u.symbol) == goal || u.symbol == '.' && c.named.Open == "") {
				c.start, c.goals = first, cmp.Or(c.named.Goal, string(u.symbol))
				return
			}
		}
	}
}

func (c *cast) isGoal(r rune) bool { return strings.ContainsRune(c.goals, r) }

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

// ends returns the blocks of the start and the goals, or nil, and those with a stray.
func (c *cast) ends(blockAt func(spot) int) (ends []int, trail map[int]bool) {
	if c.start != nil {
		ends = []int{blockAt(c.start.first)}
	}
	wanted := c.goals
	for _, u := range c.strays[:min(len(c.strays), maxRouteSymbols)] {
		wanted += string(u.symbol)
	}
	trail = map[int]bool{}
	for r, row := range c.rows {
		if !bytes.ContainsAny(row, wanted) {
			continue
		}
		for col, symbol := range symbolsOf(row) {
			if c.isGoal(symbol) {
				ends = append(ends, blockAt(spot{r, col}))
			} else if strings.ContainsRune(wanted, symbol) {
				trail[blockAt(spot{r, col})] = true
			}
		}
	}
	return ends, trail
}

// maxRouteSymbols allows for arrows or a line with corners.
const maxRouteSymbols = 8

// checkRoute accepts strays that lead from the start to a goal, with no fork and
// nothing left over, through a maze that has other open squares.
func (c *cast) checkRoute(m *blocks.Maze, trail map[int]bool) error {
	if c.strays == nil {
		return nil
	}
	hasFloor := slices.ContainsFunc(c.as(open), func(u *use) bool { return !slices.Contains(c.strays, u) })
	at := m.Start().Block
	delete(trail, at)
	delete(trail, m.Goal().Block)
	isWord := len(c.strays) > 1 && slices.ContainsFunc(c.strays, func(u *use) bool { return unicode.IsLetter(u.symbol) && u.symbol != 'v' })
	if !hasFloor || isWord || len(trail) < 2 || len(c.strays) > maxRouteSymbols {
		return errStrays
	}
	var to blocks.Neighbors
	for {
		var onward []int
		for s := range m.Passages(at, &to).All() {
			if trail[to[s]] || len(trail) == 0 && m.IsGoal(to[s]) {
				onward = append(onward, to[s])
			}
		}
		if len(onward) != 1 {
			return errStrays
		} else if at = onward[0]; len(trail) == 0 {
			return nil
		}
		delete(trail, at)
	}
}
