// Package difficulty measures how hard a maze is, and moves its walls toward a grade.
//
// The measure is how far a simple solver walks. It has not been tried on people.
// The package uses only the standard library, because package gen imports it.
package difficulty

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// How many blocks deep a wrong turn leads, if it is seen to be a dead end, a decoy, or a deep decoy.
const (
	sightDepth = 2
	DecoyDepth = 4
	deepDepth  = 10
)

// A Measure describes the shortest route of a maze, before its goal.
type Measure struct {
	Moves  int
	Forks  int // the blocks with a wrong turn
	Decoys int

	// Effort is the steps that a walker takes on average. It sees a dead end of one or two blocks
	// for what it is. At a fork it takes the way that points more toward the goal three times in four.
	Effort int
}

// Level puts the effort on a scale from 1 to 5, which is the same for every size and grid.
func (m Measure) Level() int {
	level, _ := slices.BinarySearch([]int{40, 100, 250, 600}, m.Effort+1)
	return 1 + level
}

// quarters returns the chance that a wrong turn is tried before the right way, given how far
// each seems to leave the walker from the goal.
func quarters[N int | int32](wrong, right N) N {
	return 2 + min(max(right-wrong, -1), 1)
}

// A wrongTurn leaves the route. It has the blocks that are nearer to it than to any other.
type wrongTurn struct {
	quarters, blocks, depth int32
	leadsOn                 bool // It is part of a loop, so the walker need not come back.
}

// Of measures a maze. It returns the zero value for one with no route.
func Of(m *blocks.Maze) Measure {
	route := solve.Maze(m, solve.BFS).Path
	if route == nil {
		return Measure{}
	}
	g := m.Grid()
	found := Measure{Moves: len(route) - 1}
	goal := g.Point(route[found.Moves])

	const onRoute = -1
	owner := make([]int32, g.Len()) // 1 + the index of a block's wrong turn, or 0
	for _, b := range route {
		owner[b] = onRoute
	}
	var turns []wrongTurn
	var layer []int32
	var to blocks.Neighbors
	for i, b := range route[:found.Moves] {
		isFork := false
		for side := range m.Passages(b, &to).All() {
			first := to[side]
			if owner[first] == onRoute {
				continue
			}
			isFork = true
			if isDecoy(m, first, func(b int) bool { return owner[b] == onRoute }) {
				found.Decoys++
			}
			if owner[first] != 0 {
				turns[owner[first]-1].leadsOn = true
				continue
			}
			chance := quarters(g.Seems(g.Point(first), goal), g.Seems(g.Point(route[i+1]), goal))
			turns = append(turns, wrongTurn{quarters: int32(chance)})
			owner[first] = int32(len(turns))
			layer = append(layer, int32(first))
		}
		if isFork {
			found.Forks++
		}
	}

	// All the wrong turns spread at once, a layer of blocks at a time.
	var next []int32
	for depth := int32(1); len(layer) > 0; depth++ {
		for _, b := range layer {
			turn := &turns[owner[b]-1]
			turn.blocks++
			turn.depth = depth
			for side := range m.Passages(int(b), &to).All() {
				switch other := owner[to[side]]; {
				case other == 0:
					owner[to[side]] = owner[b]
					next = append(next, int32(to[side]))
				case other != owner[b] && (other != onRoute || depth > 1):
					turn.leadsOn = true
				}
			}
		}
		layer, next = next, layer[:0]
	}

	wasted := 0 // in quarters of a step
	for _, turn := range turns {
		if turn.leadsOn {
			wasted += int(turn.quarters) * int(turn.blocks)
		} else if turn.depth > sightDepth {
			wasted += int(turn.quarters) * 2 * int(turn.blocks)
		}
	}
	found.Effort = found.Moves + (wasted+2)/4
	return found
}

// isDecoy reports whether a wrong turn into a block leads deep enough without rejoining the route.
func isDecoy(m *blocks.Maze, first int, isOnRoute func(int) bool) bool {
	var to blocks.Neighbors
	seen := append(make([]int, 0, 32), first)
	layer := 0 // The deepest blocks so far begin here.
	for range DecoyDepth - 1 {
		next := len(seen)
		for _, b := range seen[layer:next] {
			for side := range m.Passages(b, &to).All() {
				if !isOnRoute(to[side]) && !slices.Contains(seen, to[side]) {
					seen = append(seen, to[side])
				}
			}
		}
		layer = next
	}
	return layer < len(seen)
}
