// Package blocks is the model of a maze that every other package shares: a
// grid of blocks, the walls between them, a start and a goal.
//
// A square block owns its upper and right wall. The left and bottom edges of
// the maze belong to no block:
//
//	+--+--+
//	|     |    (1, 2) has UpWall    (2, 2) has UpRightWall
//	+--+  +
//	|     |    (1, 1) has UpWall    (2, 1) has RightWall
//	+--+--+
//
// The outer wall may have gaps, such as the entrance and the exit, but a gap
// is never a passage: no route leads round the outside.
package blocks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// A Kind says what fills a block.
type Kind uint8

const (
	// Open is a block to walk in.
	Open Kind = iota
	// Solid is filled with wall, like a # square of a text maze.
	Solid
	// Absent is no part of the maze, like a block outside a mask.
	Absent
)

// A Maze is a grid with its walls and its two ends. Methods that only read it
// are safe for concurrent use.
type Maze struct {
	grid  Grid
	kinds []Kind        // nil if every block is open
	walls []uint64      // see Packed
	gaps  map[Edge]bool // openings in the outer wall

	blockBits int           // the room that a block takes in walls
	ownBit    [MaxSides]int // where in that room each side is, or -1 if the neighbour owns it
	links     []links

	start, goal Edge
	otherGoals  []int
	outline     *Outline
}

// New returns a maze in which every wall stands but the doors of the grid's
// usual ends. kinds has an entry for each block and belongs to the maze from then
// on; nil makes every block open. An end that is not open moves to the first or
// the last block that is.
func New(g Grid, kinds []Kind) (*Maze, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	start, goal := g.Ends()
	if kinds != nil {
		if len(kinds) != g.Len() {
			return nil, fmt.Errorf("a %v maze has %d blocks, not %d", g, g.Len(), len(kinds))
		}
		if kinds[start.Block] != Open {
			start.Block = slices.Index(kinds, Open)
		}
		if start.Block < 0 {
			return nil, fmt.Errorf("the %v maze has no open block; leave at least one", g)
		}
		for b := len(kinds) - 1; kinds[goal.Block] != Open; b-- {
			goal.Block = b
		}
	}
	m := &Maze{grid: g, gaps: map[Edge]bool{}}
	if slices.ContainsFunc(kinds, func(k Kind) bool { return k != Open }) {
		m.kinds = kinds
	}
	owned := shapes[g.Shape].owned
	for s := range m.ownBit {
		m.ownBit[s] = slices.Index(owned, Side(s))
	}
	m.blockBits = len(owned) + len(owned)%2
	m.links = m.newLinks()
	m.walls = make([]uint64, g.Len()*m.blockBits/64+2)
	for i := range m.walls {
		m.walls[i] = ^uint64(0)
	}
	m.SetEnds(start, goal)
	return m, nil
}

// Grid returns the shape and size of the maze.
func (m *Maze) Grid() Grid { return m.grid }

// Kind returns what fills block b.
func (m *Maze) Kind(b int) Kind {
	if m.kinds == nil {
		return Open
	}
	return m.kinds[b]
}

// Full reports whether every block is open.
func (m *Maze) Full() bool { return m.kinds == nil }

// Start returns the block where a route begins, and the entrance.
func (m *Maze) Start() Edge { return m.start }

// Goal returns the block where a route ends, and the exit.
func (m *Maze) Goal() Edge { return m.goal }

// OtherGoals returns the blocks beside the goal where a route may end too, in
// rising order. Only text holds more than one goal: the other formats are
// written with Goal alone, so pick that first with SetEnds.
func (m *Maze) OtherGoals() []int { return m.otherGoals }

// IsGoal reports whether a route may end in block b.
func (m *Maze) IsGoal(b int) bool {
	_, other := slices.BinarySearch(m.otherGoals, b)
	return other || b == m.goal.Block
}

// SetEnds closes the outer wall, moves the start and the goal, and opens their
// doors. A side that is not in the outer wall is no door, and becomes NoSide.
func (m *Maze) SetEnds(start, goal Edge, otherGoals ...int) {
	clear(m.gaps)
	m.start, m.goal = m.openDoor(start), m.openDoor(goal)
	m.otherGoals = slices.Sorted(slices.Values(otherGoals))
}

func (m *Maze) openDoor(end Edge) Edge {
	if m.Kind(end.Block) == Open && m.edge(end.Block, end.Side).beyond == Absent {
		m.gaps[end] = true
		return end
	}
	return Edge{end.Block, NoSide}
}

// Gaps returns the openings in the outer wall, ordered by block and side.
func (m *Maze) Gaps() []Edge {
	return slices.SortedFunc(maps.Keys(m.gaps), func(a, b Edge) int {
		return cmp.Or(cmp.Compare(a.Block, b.Block), cmp.Compare(a.Side, b.Side))
	})
}

// Diff returns the first difference between two mazes in grid, ends or inner
// walls, or "" if they are the same puzzle. It leaves out what some formats
// cannot hold: the gaps, and what lies where m has no blocks.
func (m *Maze) Diff(other *Maze) string {
	g := m.grid
	switch {
	case !g.joinedLike(other.grid):
		return fmt.Sprintf("the size is %v, not %v", other.grid, g)
	case m.start.Block != other.start.Block:
		return fmt.Sprintf("the start is %v, not %v", g.Point(other.start.Block), g.Point(m.start.Block))
	case m.goal.Block != other.goal.Block:
		return fmt.Sprintf("the goal is %v, not %v", g.Point(other.goal.Block), g.Point(m.goal.Block))
	case slices.Equal(m.walls, other.walls):
		return ""
	}
	var to Neighbors
	for b := range g.Len() {
		if m.Kind(b) == Absent {
			continue
		}
		if changed := m.Passages(b, &to) ^ other.Passages(b, &to); changed != 0 {
			beyond, _ := g.Across(g.Point(b), changed.From(0))
			return fmt.Sprintf("the wall between blocks %v and %v differs", g.Point(b), beyond)
		}
	}
	return ""
}
