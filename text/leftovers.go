package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// leftoverError says what is wrong with the leftovers.
func (c *legend) leftoverError(or string) error {
	leftover := slices.MinFunc(c.leftovers, func(a, b *symbolUse) int { return cmp.Compare(c.role(a.symbol), c.role(b.symbol)) })
	at := c.place(leftover.first)
	switch role := c.role(leftover.symbol); {
	case leftover.symbol == utf8.RuneError:
		return at.errorf("a byte that is not UTF-8; save the file as UTF-8")
	case role == unknown && leftover.first.row == 0 && parseHeader(c.rows, 0) != nil && c.withRole(wall) != nil:
		return at.errorf("a number above the maze; a header is one line, of the rows and the columns")
	case role == wall && c.drawing:
		return at.errorf("a wall %q in a drawing of lines; remove it%s", leftover.symbol, or)
	case role == wall:
		return at.errorf("both %q and %q stand for walls; use one of them%s", c.wall.symbol, leftover.symbol, or)
	case role == unknown:
		return at.errorf("unknown symbol %q; use # for walls, . for open squares, o for the start and * for the goal%s", leftover.symbol, or)
	case role == open:
		space := c.uses[slices.IndexFunc(c.uses, func(u *symbolUse) bool { return u.symbol == ' ' })]
		return c.place(space.first).errorf("a space in a maze whose open squares are %q; write %[1]q or remove it%s", leftover.symbol, or)
	}
	return c.endsError(leftover, or)
}

// endsError says what is wrong with a start or a goal that is left over.
func (c *legend) endsError(leftover *symbolUse, or string) error {
	at, starts, goals := c.place(leftover.first), c.withRole(start), c.withRole(goal)
	switch {
	case starts == nil:
		return at.errorf("there is a goal %q but no start; mark one square with %q%s", leftover.symbol, c.startFor(leftover.symbol), or)
	case starts[0].count > 1 || len(starts) > 1:
		second, first := starts[0], c.place(starts[0].first)
		at = c.place(second.second)
		if second.count == 1 {
			second = starts[1]
			at = c.place(starts[1].first)
		}
		return at.errorf("a second start %q; keep this one or the one at line %d, column %d%s", second.symbol, first.line, first.col, or)
	}
	suits := firstRune([]byte(cmp.Or(c.goals, c.goalsOf(starts[0].symbol))))
	if goals == nil {
		return at.errorf("there is a start %q but no goal; mark one square with %q, or give --ends", leftover.symbol, suits)
	}
	leftover = c.leftovers[slices.IndexFunc(c.leftovers, func(u *symbolUse) bool { return c.role(u.symbol) == goal })]
	return c.place(leftover.first).errorf("the goal %q does not go with the other marks; use %q%s", leftover.symbol, suits, or)
}

func (c *legend) startFor(last rune) rune {
	starts := []rune(cmp.Or(c.named.Start, "oSA"))
	return starts[max(slices.IndexFunc(starts, func(r rune) bool { return strings.ContainsRune(c.goalsOf(r), last) }), 0)]
}

// noEnds is the error for a maze without marks whose border has not two gaps.
func (c *legend) noEnds(gaps int) error {
	return c.place(position{}).errorf("the maze has no start and no goal, and its border has %d gaps rather than 2; mark them with o and *, or give --ends corners", gaps)
}
