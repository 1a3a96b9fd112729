package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazegen/mazegen/solve"
)

// advice shows the likeliest symbols, once it has seen that they read the body.
func (c *legend) advice() string {
	try := func(s Symbols) (reads, solvable bool) {
		again := *c.body
		again.symbolTable = newSymbolTable(s)
		tried, m, _, err := again.read(false)
		if err != nil || tried.start == nil && s.Start+s.Goal != "" {
			return false, false
		}
		_, solvable = solve.Moves(m)
		return true, solvable || tried.start == nil
	}
	s := c.likeliest()
	reads, solvable := try(s)
	if !reads || length([]byte(s.Open)) > 3 || c.drawing && c.wall != nil {
		return ", or name each symbol like --symbols wall=1,open=0,start=A,goal=B"
	}
	if swapped := (Symbols{s.Open, s.Wall, s.Start, s.Goal}); !solvable && c.wall == nil && c.withRole(open) == nil && s.Wall != "1" {
		if _, solvable := try(swapped); solvable {
			s = swapped
		}
	}
	list := s.String()
	if strings.ContainsAny(list, " !\"$&'()*;<>?[\\]^`{|}~") {
		list = "'" + strings.ReplaceAll(list, "'", `'\''`) + "'"
	}
	return ", or give --symbols " + list
}

// likeliest gives every symbol its likeliest meaning: a wall is what usually is one, or
// what fills the border; two that stand once are the ends; and the rest is open.
func (c *legend) likeliest() (s Symbols) {
	const most = 8 // symbols in a maze
	left := slices.DeleteFunc(slices.Clone(c.uses[:min(len(c.uses), most)]), func(u *symbolUse) bool { return !unicode.IsPrint(u.symbol) })
	take := func(n int, fits func(*symbolUse) bool) (symbols string) {
		left = slices.DeleteFunc(left, func(u *symbolUse) bool {
			taken := n > 0 && fits(u)
			if taken {
				symbols, n = symbols+string(u.symbol), n-1
			}
			return taken
		})
		return symbols
	}
	if !c.drawing {
		lines := c.has('|')
		s.Wall = take(most, func(u *symbolUse) bool {
			return c.role(u.symbol) == wall && u.count > 1 || lines && c.isStroke(u.symbol)
		})
	}
	if !c.drawing && s.Wall == "" {
		border := c.onBorder(left)
		s.Wall = take(1, func(u *symbolUse) bool { return u == border })
	}
	once := func(as role) func(*symbolUse) bool {
		return func(u *symbolUse) bool { return c.start == nil && u.count == 1 && c.role(u.symbol) == as }
	}
	s.Start = take(1, func(u *symbolUse) bool { return u == c.start || once(start)(u) || once(open)(u) && u.symbol == '@' })
	s.Goal = take(1, func(u *symbolUse) bool { return c.isGoal(u.symbol) || once(goal)(u) })
	for _, end := range []*string{&s.Start, &s.Goal} {
		if *end == "" {
			*end = take(1, func(u *symbolUse) bool { return u.count == 1 && c.role(u.symbol) != open })
		}
	}
	s.Open = take(most, func(*symbolUse) bool { return true })
	return s
}

// onBorder returns the symbol that is commonest there. Most courses take 1 for the
// wall, so another must be far commoner than that.
func (c *legend) onBorder(uses []*symbolUse) (commonest *symbolUse) {
	counts := map[rune]int{}
	for r, row := range c.rows {
		if r > 0 && r < len(c.rows)-1 {
			last, _ := utf8.DecodeLastRune(row)
			row = []byte(string([]rune{firstRune(row), last}))
		}
		for _, symbol := range string(row) {
			counts[symbol]++
		}
	}
	counts['1'] *= 6
	for _, u := range uses {
		if c.role(u.symbol) != open && u.count > 1 && (commonest == nil || counts[u.symbol] > counts[commonest.symbol]) {
			commonest = u
		}
	}
	return commonest
}
