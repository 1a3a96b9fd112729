// Package difficulty measures how hard a maze is, and moves its walls toward a grade.
//
// The measure is the wrong turns along the shortest route. It has not been tried on people.
// The package uses only the standard library, because package gen imports it.
package difficulty

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// DecoyDepth is how many blocks deep a wrong turn must lead to be a decoy.
const DecoyDepth = 4

// A Measure describes the shortest route of a maze, before its goal.
type Measure struct {
	Moves  int
	Forks  int // the blocks with a wrong turn
	Decoys int
}

// Compare orders mazes from the easiest.
func (a Measure) Compare(b Measure) int { return cmp.Or(a.Decoys-b.Decoys, a.Moves-b.Moves) }

// Of measures a maze. It returns the zero value for one with no route.
func Of(m *blocks.Maze) Measure {
	route := solve.Maze(m, solve.BFS).Path
	if route == nil {
		return Measure{}
	}
	onRoute := make([]bool, m.Grid().Len())
	for _, b := range route {
		onRoute[b] = true
	}
	found := Measure{Moves: len(route) - 1}
	var to blocks.Neighbors
	for _, b := range route[:len(route)-1] {
		turns := 0
		for side := range m.Passages(b, &to).All() {
			if onRoute[to[side]] {
				continue
			}
			turns++
			if isDecoy(m, to[side], onRoute) {
				found.Decoys++
			}
		}
		found.Forks += min(turns, 1)
	}
	return found
}

// isDecoy reports whether a wrong turn into a block leads deep enough without rejoining the route.
func isDecoy(m *blocks.Maze, first int, onRoute []bool) bool {
	var to blocks.Neighbors
	seen := append(make([]int, 0, 32), first)
	layer := 0 // The deepest blocks so far begin here.
	for range DecoyDepth - 1 {
		next := len(seen)
		for _, b := range seen[layer:next] {
			for side := range m.Passages(b, &to).All() {
				if !onRoute[to[side]] && !slices.Contains(seen, to[side]) {
					seen = append(seen, to[side])
				}
			}
		}
		layer = next
	}
	return layer < len(seen)
}
