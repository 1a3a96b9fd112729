// Package solve finds routes, through mazes and through any other puzzle.
//
// For a maze, [Moves] gives the length of the shortest route, [Maze] the route
// itself, and a [Stepper] the same search one step at a time. [Search] takes
// any state space.
package solve

import (
	"iter"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// A Result is what a search found.
type Result[S comparable] struct {
	Path    []S // from the start to a goal; nil if there is no route
	Visited int // how many states the search took from its frontier
}

// Solvable reports whether there is a route.
func (r Result[S]) Solvable() bool { return r.Path != nil }

// Moves returns the length of the route, or 0 if there is none.
func (r Result[S]) Moves() int { return max(len(r.Path)-1, 0) }

// Maze searches m from its start for a goal. The path is of block numbers.
func Maze(m *blocks.Maze, strategy Strategy) Result[int] {
	s := NewStepper(m, strategy, nil)
	for !s.Done() {
		s.Step()
	}
	return s.Result()
}

// A Stepper searches a maze one block at a time.
type Stepper struct {
	maze     *blocks.Maze
	order    []blocks.Side
	frontier frontier
	cameFrom []int32 // for each marked block, 1 + the block before it
	last     int     // the block that the last step took
	steps    int
	found    bool
}

// clockwise is up, right, down, left, with the sides of other grids in between.
var clockwise = []blocks.Side{1, 0, 5, 4, 3, 2}

// NewStepper starts a search that adds a block's neighbours in the given order
// of sides. A nil order is clockwise: up, right, down, left.
func NewStepper(m *blocks.Maze, strategy Strategy, order []blocks.Side) *Stepper {
	if order == nil {
		order = clockwise
	}
	s := &Stepper{maze: m, order: order, frontier: frontier{strategy: strategy}, cameFrom: make([]int32, m.Grid().Len())}
	if start := int32(m.Start().Block); doorsOpen(m) {
		s.frontier.push(waiting{state: start, from: start})
	}
	return s
}

// doorsOpen reports whether one can get in at the start and out at the goal.
func doorsOpen(m *blocks.Maze) bool {
	return !m.Wall(m.Start().Block, m.Start().Side) && !m.Wall(m.Goal().Block, m.Goal().Side)
}

// Done reports whether the search has reached a goal or run out of blocks.
func (s *Stepper) Done() bool { return s.found || s.frontier.empty() }

// Step takes the next block and returns it. A goal ends the search. Any other
// block is marked, its unmarked neighbours are added (a block may wait more
// than once), and marked blocks are dropped from the end that comes off next.
// Once the search is done, Step does nothing.
func (s *Stepper) Step() int {
	if s.Done() {
		return s.last
	}
	here := s.frontier.pop()
	s.last = int(here.state)
	s.cameFrom[s.last] = here.from + 1
	s.steps++
	s.found = s.maze.IsGoal(s.last)
	if s.found {
		return s.last
	}
	var to blocks.Neighbors
	open := s.maze.Passages(s.last, &to)
	for _, side := range s.order {
		if !open.Has(side) || s.marked(to[side]) {
			continue
		}
		next := waiting{state: int32(to[side]), from: here.state, moves: here.moves + 1}
		if s.frontier.strategy == AStar {
			next.total = next.moves + int32(estimate(s.maze, to[side]))
		}
		s.frontier.push(next)
	}
	for !s.frontier.empty() && s.marked(int(s.frontier.peek().state)) {
		s.frontier.pop()
	}
	return s.last
}

func (s *Stepper) marked(b int) bool { return s.cameFrom[b] != 0 }

// Waiting yields the unmarked blocks on the stack or queue, some more than once.
func (s *Stepper) Waiting() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, w := range s.frontier.items {
			if b := int(w.state); !s.marked(b) && !yield(b) {
				return
			}
		}
	}
}

// Result returns the steps taken so far and, once a goal is reached, the route.
func (s *Stepper) Result() Result[int] {
	r := Result[int]{Visited: s.steps}
	if !s.found {
		return r
	}
	r.Path = []int{s.last}
	for b := s.last; b != s.maze.Start().Block; {
		b = int(s.cameFrom[b]) - 1
		r.Path = append(r.Path, b)
	}
	slices.Reverse(r.Path)
	return r
}

// estimate returns the moves from b to the nearest goal if no wall stood.
func estimate(m *blocks.Maze, b int) int {
	const worthTrying = 16 // goals; with more, the estimate costs more than it saves
	if len(m.OtherGoals()) > worthTrying {
		return 0
	}
	g := m.Grid()
	least := g.Distance(g.Point(b), g.Point(m.Goal().Block))
	for _, goal := range m.OtherGoals() {
		least = min(least, g.Distance(g.Point(b), g.Point(goal)))
	}
	return least
}
