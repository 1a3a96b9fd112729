package gen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// BehindGoal counts the blocks that can be reached only by crossing the goal. A ball
// stops at its goal, so it never gets to them.
func BehindGoal(m *blocks.Maze) int {
	count := 0
	_, parts := splitAtGoal(m)
	for _, part := range parts {
		count += len(part)
	}
	return count
}

// splitAtGoal returns the blocks that the start reaches without crossing the goal, and
// each connected part of those that lie behind it.
func splitAtGoal(m *blocks.Maze) (before []bool, behind [][]int32) {
	start, goal := m.Start().Block, m.Goal().Block
	var to blocks.Neighbors
	ways := m.Passages(goal, &to)
	if ways.Len() < 2 || start == goal {
		return nil, nil
	}
	seen := make([]bool, m.Grid().Len())
	seen[goal] = true
	flood(m, start, seen, func(int32) {})
	before = slices.Clone(seen)
	before[goal] = false
	for side := range ways.All() {
		if !seen[to[side]] {
			var part []int32
			flood(m, to[side], seen, func(b int32) { part = append(part, b) })
			behind = append(behind, part)
		}
	}
	return before, behind
}

// flood visits each block that first reaches without entering one that has been seen.
func flood(m *blocks.Maze, first int, seen []bool, visit func(block int32)) {
	var to blocks.Neighbors
	seen[first] = true
	for todo := []int32{int32(first)}; len(todo) > 0; {
		b := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		visit(b)
		for side := range m.Passages(int(b), &to).All() {
			if !seen[to[side]] {
				seen[to[side]] = true
				todo = append(todo, int32(to[side]))
			}
		}
	}
}

// A wallOrder reports whether one wall is a better place for an opening than another.
type wallOrder func(a, b blocks.Edge) bool

// lowestFirst prefers the wall that is nearest the usual start. What lay behind the goal
// then becomes a wrong turn that leads toward it.
func lowestFirst(a, b blocks.Edge) bool {
	return a.Block < b.Block || a.Block == b.Block && a.Side < b.Side
}

func highestFirst(a, b blocks.Edge) bool { return lowestFirst(b, a) }

// joinBehindGoal moves one wall for each part that lies behind the goal: it shuts that part
// off from the goal, and opens it to the rest. The route stays as it is. It returns the
// parts that touch nothing but the goal.
//
// internal/object/flat/scad/live.scad does the same.
func joinBehindGoal(m *blocks.Maze, better wallOrder) (left [][]int32) {
	before, left := splitAtGoal(m)
	for i := 0; i < len(left); i++ {
		opening, found := bestOpening(m, left[i], before, better)
		if !found {
			continue
		}
		var to blocks.Neighbors
		goal := m.Goal().Block
		for side := range m.Passages(goal, &to).All() {
			if slices.Contains(left[i], int32(to[side])) {
				m.SetWall(goal, side, true)
			}
		}
		m.SetWall(opening.Block, opening.Side, false)
		for _, b := range left[i] {
			before[b] = true
		}
		left = slices.Delete(left, i, i+1)
		i = -1 // A part that was passed over may touch this one.
	}
	return left
}

// bestOpening picks among the walls between a part and the blocks before the goal.
func bestOpening(m *blocks.Maze, part []int32, before []bool, better wallOrder) (best blocks.Edge, found bool) {
	var to blocks.Neighbors
	for _, b := range part {
		for side := range m.Neighbors(int(b), &to).All() {
			wall := blocks.Edge{Block: int(b), Side: side}
			if before[to[side]] && (!found || better(wall, best)) {
				best, found = wall, true
			}
		}
	}
	return best, found
}

// ErrGoalInNeck is wrapped by the error for ends that were given, and do not suit a ball.
var ErrGoalInNeck = errors.New("the ball could never pass its goal")

// leaveNothingBehindGoal is for Options.StopAtGoal. Where the goal fills a neck of the
// shape no wall can help, so it moves on to the far end if it may.
func leaveNothingBehindGoal(m *blocks.Maze, mayMoveGoal bool) error {
	left := joinBehindGoal(m, lowestFirst)
	if len(left) == 0 {
		return nil
	}
	if !mayMoveGoal {
		at := m.Grid().Point(m.Goal().Block)
		return fmt.Errorf("%w at block %v, which is the only way to a part of the maze; move the goal", ErrGoalInNeck, at)
	}
	// Nothing lies behind the block that is farthest from the start.
	moves := solve.Distances(m, m.Start().Block)
	goal := blocks.Edge{Block: slices.Index(moves, slices.Max(moves)), Side: blocks.NoSide}
	m.SetEnds(m.Start(), goal)
	return nil
}
