package blocks

// An edge is a side of a block, looked up.
type edge struct {
	bit    int  // where its wall is stored, if both blocks are on the grid
	beyond Kind // Absent off the grid
	facing Edge // the same edge, seen from beyond; its Side is NoSide if there is no such edge
}

func (m *Maze) edge(b int, s Side) edge {
	g := &m.grid
	q, back := g.Across(g.Point(b), s)
	if !g.Contains(q) {
		return edge{beyond: Absent}
	} else if back == NoSide {
		return edge{beyond: Solid, facing: Edge{b, NoSide}}
	}
	next := g.Index(q)
	return edge{m.bit(b, s, next, back), m.Kind(next), Edge{next, back}}
}

// bit returns where the wall between side s of b and side back of next is stored.
// A circle's centre owns none, as it has more sides than bits. On a surface the first block does.
func (m *Maze) bit(b int, s Side, next int, back Side) int {
	if m.ownBit[s] < 0 || b == 0 && m.grid.Shape == Circle || next < b && m.grid.Shape == Surface {
		b, s = next, back
	}
	return b*m.blockBits + m.ownBit[s]
}

func (m *Maze) closed(bit int) bool { return m.walls[bit>>6]>>(bit&63)&1 != 0 }

// Wall reports whether a wall stands on side s of block b. None stands on a
// side that the block does not have, such as NoSide.
func (m *Maze) Wall(b int, s Side) bool {
	e := m.edge(b, s)
	switch here := m.Kind(b); {
	case e.facing.Side == NoSide, here == Absent && e.beyond == Absent:
		return false
	case e.beyond == Absent:
		return !m.gaps[Edge{b, s}]
	case here == Absent:
		return !m.gaps[e.facing]
	}
	return m.closed(e.bit)
}

// SetWall builds or removes the wall on side s of block b. The walls of a
// solid block always stand, and a side that the block does not have is ignored.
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

func (m *Maze) around(b int, to *Neighbors) (all, open Sides) {
	if m.grid.Body != nil {
		return m.aroundOnBody(b, to)
	}
	g := &m.grid
	p := g.Point(b)
	if l := m.linksAt(p); l != nil {
		return l.around(m, b, to)
	}
	tiling := g.Shape.tiling()
	for s := range tiling.sides(*g, p).All() {
		q, back := tiling.across(*g, p, s)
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
