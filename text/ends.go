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
func (l *legend) ends(blockAt func(position) int) (ends []int, trail map[int]bool) {
	if l.start != nil {
		ends = []int{blockAt(l.start.first)}
	}
	wanted := l.goals
	for _, u := range l.leftovers[:min(len(l.leftovers), maxRouteSymbols)] {
		wanted += string(u.symbol)
	}
	trail = map[int]bool{}
	for r, row := range l.rows {
		if !bytes.ContainsAny(row, wanted) {
			continue
		}
		for col, symbol := range symbolsOf(row) {
			if l.isGoal(symbol) {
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
func (l *legend) checkRoute(m *blocks.Maze, trail map[int]bool) error {
	if l.leftovers == nil {
		return nil
	}
	hasFloor := slices.ContainsFunc(l.withRole(open), func(u *symbolUse) bool { return !slices.Contains(l.leftovers, u) })
	at := m.Start().Block
	delete(trail, at)
	delete(trail, m.Goal().Block)
	isLetter := func(u *symbolUse) bool { return unicode.IsLetter(u.symbol) && u.symbol != 'v' } // v is an arrow
	isWord := len(l.leftovers) > 1 && slices.ContainsFunc(l.leftovers, isLetter)
	if !hasFloor || isWord || len(trail) < 2 || len(l.leftovers) > maxRouteSymbols {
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
func (l *legend) pickEnds() {
	for _, first := range l.withRole(start) {
		for _, u := range l.uses {
			mayBeGoal := l.role(u.symbol) == goal || u.symbol == '.' && l.named.Open == ""
			if first.count == 1 && mayBeGoal && strings.ContainsRune(l.goalsOf(first.symbol), u.symbol) {
				l.start = first
				l.goals = cmp.Or(l.named.Goal, string(u.symbol))
				return
			}
		}
	}
}

func (l *legend) isGoal(r rune) bool { return strings.ContainsRune(l.goals, r) }
