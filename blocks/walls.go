package blocks

// owned lists, for each shape, the sides whose walls a block owns, in the
// order of their bits in a WallType.
var owned = [...][]Side{
	Square: {Up, Right},
	Hex:    {UpRight, Right, UpLeft},
	Circle: {In, Anticlockwise},
}

// wallBit is the inverse of owned, with -1 for the sides that a neighbour owns.
var wallBit = [...][MaxSides]int{
	Square: {1, 0, -1, -1, -1, -1},
	Hex:    {1, 0, 2, -1, -1, -1},
	Circle: {-1, -1, 1, 0, -1, -1},
}

// wallBits is the room that a block takes in Maze.walls.
func (s Shape) wallBits() int {
	if s == Hex {
		return 4
	}
	return 2
}

// An edge is a side of a block, looked up.
type edge struct {
	bit    int  // where its wall is stored, if both blocks are on the grid
	beyond Kind // Absent off the grid
	facing Edge // the same edge, seen from beyond
}

func (m *Maze) edge(b int, s Side) edge {
	g := m.grid
	q, back := g.Across(g.Point(b), s)
	if !g.Contains(q) {
		return edge{beyond: Absent}
	}
	next := g.Index(q)
	return edge{m.bit(b, s, next, back), m.Kind(next), Edge{next, back}}
}

// bit returns where the wall between side s of b and side back of next is stored.
func (m *Maze) bit(b int, s Side, next int, back Side) int {
	shape := m.grid.Shape
	if k := wallBit[shape][s]; k >= 0 && (shape != Circle || b != 0) {
		return b*shape.wallBits() + k
	}
	return next*shape.wallBits() + wallBit[shape][back]
}

func (m *Maze) closed(bit int) bool { return m.walls[bit>>6]>>(bit&63)&1 != 0 }

// Wall reports whether a wall stands on side s of block b.
func (m *Maze) Wall(b int, s Side) bool {
	e := m.edge(b, s)
	switch here := m.Kind(b); {
	case here == Absent && e.beyond == Absent:
		return false
	case e.beyond == Absent:
		return !m.gaps[Edge{b, s}]
	case here == Absent:
		return !m.gaps[e.facing]
	}
	return m.closed(e.bit)
}

// SetWall builds or removes the wall on side s of block b. The walls of a
// solid block always stand.
func (m *Maze) SetWall(b int, s Side, wall bool) {
	e := m.edge(b, s)
	switch here := m.Kind(b); {
	case here == Open && e.beyond == Open && wall:
		m.walls[e.bit>>6] |= 1 << (e.bit & 63)
	case here == Open && e.beyond == Open:
		m.walls[e.bit>>6] &^= 1 << (e.bit & 63)
	case here == Open && e.beyond == Absent && wall:
		delete(m.gaps, Edge{b, s})
	case here == Open && e.beyond == Absent:
		m.gaps[Edge{b, s}] = true
	case here == Absent && e.beyond == Open:
		m.SetWall(e.facing.Block, e.facing.Side, wall)
	}
}

// Neighbors holds the block beyond each side of a block.
type Neighbors [MaxSides]int

// Neighbors returns the sides of b that have an open block beyond them, wall
// or no wall, and stores those blocks in to.
func (m *Maze) Neighbors(b int, to *Neighbors) Sides {
	all, _ := m.around(b, to)
	return all
}

// Passages returns the sides by which one can walk from b to another block,
// and stores those blocks in to.
func (m *Maze) Passages(b int, to *Neighbors) Sides {
	_, open := m.around(b, to)
	return open
}

// inner reports whether p is a square block with an open one on every side, as
// most blocks of most mazes are. Its wall bits then tell all.
func (m *Maze) inner(p Point) bool {
	return m.grid.Shape == Square && m.kinds == nil && 1 < p.X && p.X < m.grid.Cols && 1 < p.Y && p.Y < m.grid.Rows
}

func (m *Maze) around(b int, to *Neighbors) (all, open Sides) {
	g := m.grid
	p := g.Point(b)
	if m.inner(p) {
		to[Right], to[Up], to[Left], to[Down] = b+1, b+g.Cols, b-1, b-g.Cols
		side := func(s Side, bit int) Sides { return Sides(^m.walls[bit>>6]>>(bit&63)&1) << s }
		return g.Sides(p), side(Right, 2*b+1) | side(Up, 2*b) | side(Left, 2*b-1) | side(Down, 2*(b-g.Cols))
	}
	for s := range g.Sides(p).All() {
		q, back := g.Across(p, s)
		if !g.Contains(q) {
			continue
		}
		next := g.Index(q)
		if m.Kind(next) != Open {
			continue
		}
		to[s] = next
		all |= 1 << s
		if !m.closed(m.bit(b, s, next, back)) {
			open |= 1 << s
		}
	}
	return all, open
}

// Packed returns the walls of a square maze as they are stored, for code that
// handles many at once: bit 2b is block b's upper wall and bit 2b+1 its right
// one, counting from the low end of word 0. One spare word follows.
//
// A bit is clear only for a passage between two open blocks. Writing to the
// slice changes the maze, and must keep to that rule.
func (m *Maze) Packed() []uint64 { return m.walls }
