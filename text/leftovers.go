package text

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mazegen/mazegen/internal/base/mend"
)

// leftoverError names the likeliest cause of the symbols that have no meaning.
func (l *legend) leftoverError() error {
	byRole := func(a, b *symbolUse) int { return cmp.Compare(l.role(a.symbol), l.role(b.symbol)) }
	leftover := slices.MinFunc(l.leftovers, byRole)
	at, symbol := l.place(leftover.first), leftover.symbol
	role := l.role(symbol)
	isNumbers := role == unknown && l.hasWallRow() && parseHeader(l.rows, leftover.first.row) != nil
	switch {
	case symbol == utf8.RuneError:
		return at.errorf("a byte that is not UTF-8; save the file as UTF-8")
	case isNumbers && !slices.ContainsFunc(l.rows[:leftover.first.row], isNotNumbers):
		return at.errorf("a number above the maze; a header is one line, of the rows and the columns, " +
			"and the ends are marked in the maze with o and *")
	case isNumbers && slices.ContainsFunc(l.rows[leftover.first.row:], isNotNumbers):
		return at.errorf("this looks like the header of a second maze; keep each maze in a file of its own")
	case role == wall && l.drawing:
		return l.symbolsOr(at.errorf("a wall %q in a drawing of lines", symbol), "remove it")
	case role == wall:
		return l.symbolsOr(at.errorf("both %q and %q stand for walls", l.wall.symbol, symbol), "use one of them")
	case role == unknown:
		return l.symbolsOr(at.errorf("unknown symbol %q", symbol),
			"use # for walls, . for open squares, o for the start and * for the goal")
	case role == open:
		space := l.uses[slices.IndexFunc(l.uses, func(u *symbolUse) bool { return u.symbol == ' ' })]
		cause := l.place(space.first).errorf("a space in a maze whose open squares are %q", symbol)
		return l.symbolsOr(cause, fmt.Sprintf("write %q or remove it", symbol))
	}
	return l.endsError(leftover)
}

// hasWallRow reports whether some row is plainly of a maze that is not made of digits.
func (l *legend) hasWallRow() bool {
	return slices.ContainsFunc(l.rows, func(row []byte) bool {
		return isNotNumbers(row) && (l.hasSquares(row) || isRepeated(row))
	})
}

func isNotNumbers(row []byte) bool { return len(bytes.Trim(row, digits+" \t,;")) > 0 }

func (l *legend) symbolsOr(cause error, change string) error {
	return giveOr(cause, mend.Symbols, l.suggestSymbols(), change)
}

// endsError says what is wrong with a start or a goal that is left over.
func (l *legend) endsError(leftover *symbolUse) error {
	at, starts, goals := l.place(leftover.first), l.withRole(start), l.withRole(goal)
	switch {
	case starts == nil:
		return l.symbolsOr(at.errorf("there is a goal %q but no start", leftover.symbol),
			fmt.Sprintf("mark one square with %q", l.startFor(leftover.symbol)))
	case starts[0].count > 1 || len(starts) > 1:
		second, first := starts[0], l.place(starts[0].first)
		at = l.place(second.second)
		if second.count == 1 {
			second = starts[1]
			at = l.place(starts[1].first)
		}
		return l.symbolsOr(at.errorf("a second start %q", second.symbol),
			fmt.Sprintf("keep only this one or the one at line %d, column %d", first.line, first.col))
	}
	suits := firstRune([]byte(cmp.Or(l.goals, l.goalsOf(starts[0].symbol))))
	if goals == nil {
		cause := at.errorf("there is a start %q but no goal", leftover.symbol)
		return giveOr(cause, mend.Ends, "corners", fmt.Sprintf("mark one square with %q", suits))
	}
	leftover = l.leftovers[slices.IndexFunc(l.leftovers, func(u *symbolUse) bool { return l.role(u.symbol) == goal })]
	cause := l.place(leftover.first).errorf("the goal %q does not go with the other marks", leftover.symbol)
	return l.symbolsOr(cause, fmt.Sprintf("use %q", suits))
}

func (l *legend) startFor(last rune) rune {
	starts := []rune(cmp.Or(l.named.Start, "oSA"))
	suits := func(r rune) bool { return strings.ContainsRune(l.goalsOf(r), last) }
	return starts[max(slices.IndexFunc(starts, suits), 0)]
}

// noEnds is the error for a maze without marks whose border has not two gaps.
func (l *legend) noEnds(gaps int) error {
	cause := l.place(position{}).errorf("the maze has no start and no goal, and its border has %d gaps rather than 2", gaps)
	return giveOr(cause, mend.Ends, "corners", "mark them with o and *")
}
