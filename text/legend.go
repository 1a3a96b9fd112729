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
	l := &legend{body: s, needEnds: needEnds}
	l.count()
	l.pickWalls()
	if rest := l.withRole(unknown); len(rest) == 1 && l.infersOpen() && l.withRole(open) == nil {
		l.set(string(rest[0].symbol), open)
	}
	l.pickEnds()
	for _, u := range l.uses {
		if l.isLeftover(u) {
			l.leftovers = append(l.leftovers, u)
		}
	}
	if !l.drawing && l.spacesOpen() {
		added := l.takeBlankRows()
		for _, u := range l.uses {
			u.first.row += added
			u.second.row += added
		}
	}
	return l
}

// pickWalls finds the commonest symbol for a wall, and whether the walls are lines instead.
func (l *legend) pickWalls() {
	for _, u := range l.withRole(wall) {
		if l.wall == nil || u.count > l.wall.count {
			l.wall = u
		}
	}
	if bytes.HasPrefix(l.rows[0], []byte("o")) && bytes.Contains(l.rows[0], []byte("-o")) && l.role('-') == unknown {
		l.post = 'o'
	}
	l.drawing = l.isDrawing()
	if l.drawing {
		l.uses = slices.DeleteFunc(l.uses, func(u *symbolUse) bool { return l.isStroke(u.symbol) })
	}
}

func (l *legend) count() {
	var ascii [128]*symbolUse
	other := map[rune]*symbolUse{}
	for r, row := range l.rows {
		for col, symbol := range symbolsOf(row) {
			var u *symbolUse
			if symbol < 128 {
				u = ascii[symbol]
			} else {
				u = other[symbol]
			}
			if u == nil {
				u = &symbolUse{symbol: symbol, first: position{r, col}}
				l.uses = append(l.uses, u)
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
func (l *legend) isDrawing() bool {
	strokes := 0
	for _, u := range l.uses {
		if l.isStroke(u.symbol) {
			strokes += u.count
		}
	}
	return bytes.ContainsFunc(l.rows[0], l.isStroke) && (l.wall == nil || l.named.Wall == "" && strokes > 3*l.wall.count)
}

func (l *legend) isStroke(r rune) bool {
	return l.post != 0 && r == l.post || l.role(r) == unknown && strokeOf(r) != 0
}

// withRole returns the symbols in use that have a role.
func (l *legend) withRole(wanted role) (uses []*symbolUse) {
	for _, u := range l.uses {
		if l.role(u.symbol) == wanted {
			uses = append(uses, u)
		}
	}
	return uses
}

func (l *legend) has(symbol rune) bool {
	return slices.ContainsFunc(l.uses, func(u *symbolUse) bool { return u.symbol == symbol })
}

// isFloor reports whether a symbol spells out open squares, where a space might do.
func (l *legend) isFloor(u *symbolUse) bool {
	return l.role(u.symbol) == open && u.symbol != ' ' && u.symbol != '@' && !l.isGoal(u.symbol)
}

// spacesOpen allows for open squares that were all at the ends of their rows.
func (l *legend) spacesOpen() bool {
	return l.has(' ') || l.padded > 0 && !slices.ContainsFunc(l.uses, l.isFloor)
}

func (l *legend) isLeftover(u *symbolUse) bool {
	switch l.role(u.symbol) {
	case open:
		return !l.drawing && l.isFloor(u) && l.has(' ') && !strings.Contains(l.named.Open, " ")
	case wall:
		return l.drawing || u != l.wall && l.named.Wall == ""
	case start, goal:
		return u != l.start && !l.isGoal(u.symbol) && (l.needEnds || u.count > 1)
	}
	return true
}

// checkWalls refuses a body on which it is not clear what the walls are.
func (l *legend) checkWalls() error {
	switch {
	case l.drawing || l.wall != nil:
	case l.leftovers != nil:
		return errLeftovers
	case l.named.Wall != "":
	case l.has('@') && !l.has('o') && !l.has('O') && l.named.Open == "":
		at := l.uses[slices.IndexFunc(l.uses, func(u *symbolUse) bool { return u.symbol == '@' })].first
		cause := l.place(at).errorf("'@' may be a wall here or a stepper's mark")
		return giveOr(cause, mend.Symbols, "wall=@", "write # for walls")
	case l.coloured && !slices.ContainsFunc(l.uses, l.isFloor):
		return l.place(position{}).errorf("only colours could tell the walls from the spaces here; print the walls as #")
	}
	return nil
}
