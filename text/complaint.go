package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// complaint says what is wrong with the strays.
func (c *cast) complaint(or string) error {
	stray := slices.MinFunc(c.strays, func(a, b *use) int { return cmp.Compare(c.role(a.symbol), c.role(b.symbol)) })
	at, starts, goals := c.place(stray.first), c.as(start), c.as(goal)
	switch role := c.role(stray.symbol); {
	case stray.symbol == utf8.RuneError:
		return at.errorf("a byte that is not UTF-8; save the file as UTF-8")
	case role == unknown && stray.first.row == 0 && parseHeader(c.rows, 0) != nil && c.as(wall) != nil:
		return at.errorf("a number above the maze; a header is one line, of the rows and the columns")
	case role == wall && c.drawing:
		return at.errorf("a wall %q in a drawing of lines; remove it%s", stray.symbol, or)
	case role == wall:
		return at.errorf("both %q and %q stand for walls; use one of them%s", c.wall.symbol, stray.symbol, or)
	case role == unknown:
		return at.errorf("unknown symbol %q; use # for walls, . for open squares, o for the start and * for the goal%s", stray.symbol, or)
	case role == open:
		space := c.uses[slices.IndexFunc(c.uses, func(u *use) bool { return u.symbol == ' ' })]
		return c.place(space.first).errorf("a space in a maze whose open squares are %q; write %[1]q or remove it%s", stray.symbol, or)
	case starts == nil:
		return at.errorf("there is a goal %q but no start; mark one square with %q%s", stray.symbol, c.startFor(stray.symbol), or)
	case starts[0].count > 1 || len(starts) > 1:
		second, first := starts[0], c.place(starts[0].first)
		if at = c.place(second.second); second.count == 1 {
			second, at = starts[1], c.place(starts[1].first)
		}
		return at.errorf("a second start %q; keep this one or the one at line %d, column %d%s", second.symbol, first.line, first.col, or)
	}
	suits := firstOf([]byte(cmp.Or(c.goals, c.goalsOf(starts[0].symbol))))
	if goals == nil {
		return at.errorf("there is a start %q but no goal; mark one square with %q, or give --ends", stray.symbol, suits)
	}
	stray = c.strays[slices.IndexFunc(c.strays, func(u *use) bool { return c.role(u.symbol) == goal })]
	return c.place(stray.first).errorf("the goal %q does not go with the other marks; use %q%s", stray.symbol, suits, or)
}

func (c *cast) startFor(last rune) rune {
	starts := []rune(cmp.Or(c.named.Start, "oSA"))
	return starts[max(slices.IndexFunc(starts, func(r rune) bool { return strings.ContainsRune(c.goalsOf(r), last) }), 0)]
}

// noEnds is the error for a maze without marks whose border has not two gaps.
func (c *cast) noEnds(gaps int) error {
	return c.place(spot{}).errorf("the maze has no start and no goal, and its border has %d gaps rather than 2; mark them with o and *, or give --ends corners", gaps)
}
