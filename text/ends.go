package text

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
)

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
