package text

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
)

// ends returns the blocks of the start and the goals, or nil, and those with a leftover.
func (c *legend) ends(blockAt func(position) int) (ends []int, trail map[int]bool) {
	if c.start != nil {
		ends = []int{blockAt(c.start.first)}
	}
	wanted := c.goals
	for _, u := range c.leftovers[:min(len(c.leftovers), maxRouteSymbols)] {
		wanted += string(u.symbol)
	}
	trail = map[int]bool{}
	for r, row := range c.rows {
		if !bytes.ContainsAny(row, wanted) {
			continue
		}
		for col, symbol := range symbolsOf(row) {
			if c.isGoal(symbol) {
				ends = append(ends, blockAt(position{r, col}))
			} else if strings.ContainsRune(wanted, symbol) {
				trail[blockAt(position{r, col})] = true
			}
		}
	}
	return ends, trail
}

// maxRouteSymbols allows for arrows or a line with corners.
const maxRouteSymbols = 8

// checkRoute accepts leftovers that lead from the start to a goal, with no fork and
// nothing left over, through a maze that has other open squares.
func (c *legend) checkRoute(m *blocks.Maze, trail map[int]bool) error {
	if c.leftovers == nil {
		return nil
	}
	hasFloor := slices.ContainsFunc(c.withRole(open), func(u *symbolUse) bool { return !slices.Contains(c.leftovers, u) })
	at := m.Start().Block
	delete(trail, at)
	delete(trail, m.Goal().Block)
	isLetter := func(u *symbolUse) bool { return unicode.IsLetter(u.symbol) && u.symbol != 'v' } // v is an arrow
	isWord := len(c.leftovers) > 1 && slices.ContainsFunc(c.leftovers, isLetter)
	if !hasFloor || isWord || len(trail) < 2 || len(c.leftovers) > maxRouteSymbols {
		return errLeftovers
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
			return errLeftovers
		} else if at = onward[0]; len(trail) == 0 {
			return nil
		}
		delete(trail, at)
	}
}

// pickEnds takes the first start that stands once and has a goal to go with it.
func (c *legend) pickEnds() {
	for _, first := range c.withRole(start) {
		for _, u := range c.uses {
			mayBeGoal := c.role(u.symbol) == goal || u.symbol == '.' && c.named.Open == ""
			if first.count == 1 && mayBeGoal && strings.ContainsRune(c.goalsOf(first.symbol), u.symbol) {
				c.start = first
				c.goals = cmp.Or(c.named.Goal, string(u.symbol))
				return
			}
		}
	}
}

func (c *legend) isGoal(r rune) bool { return strings.ContainsRune(c.goals, r) }
