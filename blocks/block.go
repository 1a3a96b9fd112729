package blocks

import (
	"fmt"
	"iter"
)

// A WallType says which of its own walls a block has, a bit for each.
//
//	         1         2               4
//	square   Up        Right
//	hex      UpRight   Right           UpLeft
//	circle   In        Anticlockwise
//	cube     Up        Right           Above
//	surface  Up        Right           and then the other sides in rising order
type WallType uint8

// The wall types of square blocks.
const (
	NoWall WallType = iota
	UpWall
	RightWall
	UpRightWall
)

// The wall types that stand for a Kind, on every grid but a surface, whose blocks are all open.
const (
	SolidBlock  WallType = 8
	AbsentBlock WallType = 9
)

// A Block is one entry of the (x, y, wall_type) view of a maze.
type Block struct {
	Point
	Type WallType
}

// Blocks yields every block in reading order: the top row or outer ring first.
func (m *Maze) Blocks() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		g := m.grid
		for p := (Point{1, g.Rows}); g.Contains(p); p = (Point{1, p.Y - 1}) {
			for b, n := g.Index(p), g.RowLen(p.Y); p.X <= n; b, p.X = b+1, p.X+1 {
				if !yield(Block{p, m.wallType(b, p)}) {
					return
				}
			}
		}
	}
}

func (m *Maze) wallType(b int, p Point) WallType {
	switch m.Kind(b) {
	case Solid:
		return SolidBlock
	case Absent:
		return AbsentBlock
	}
	if m.inner(p) {
		return WallType(m.walls[b/32] >> (2 * b % 64) & 3)
	}
	var t WallType
	for k, s := range m.ownedSides(b) {
		if m.Wall(b, s) && (m.grid.Body == nil || m.grid.listsWall(Edge{b, s})) {
			t |= 1 << k
		}
	}
	return t
}

func (m *Maze) ownedSides(b int) []Side {
	if b == 0 && m.grid.Shape == Circle {
		return nil
	}
	return shapes[m.grid.Shape].owned
}

// FromTypes builds the maze whose block b has wall type types[b], with the
// given ends. A door is open unless the types put a wall there.
func FromTypes(g Grid, types []WallType, start, goal Edge) (*Maze, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	if len(types) != g.Len() {
		return nil, fmt.Errorf("a %v maze has %d blocks, not %d", g, g.Len(), len(types))
	}
	if g.Shape == Surface {
		return surfaceFromTypes(g, types, start, goal)
	}
	kinds, err := kindsOf(g, types)
	if err != nil {
		return nil, err
	}
	for _, end := range []Edge{start, goal} {
		if end.Block < 0 || end.Block >= len(kinds) || kinds[end.Block] != Open {
			return nil, fmt.Errorf("the start or the goal is not an open block of the %v maze; move it to one", g)
		}
	}
	m, err := New(g, kinds)
	if err != nil {
		return nil, err
	}
	m.SetEnds(start, goal)
	for b, t := range types {
		if m.inner(g.Point(b)) {
			m.walls[b/32] &^= uint64(3&^t) << (2 * b % 64)
			continue
		}
		if kinds[b] != Open {
			continue
		}
		for k, s := range m.ownedSides(b) {
			m.SetWall(b, s, t>>k&1 != 0)
		}
	}
	return m, nil
}

func kindsOf(g Grid, types []WallType) ([]Kind, error) {
	kinds := make([]Kind, len(types))
	limit := WallType(1) << len(shapes[g.Shape].owned)
	for b, t := range types {
		switch {
		case t == SolidBlock:
			kinds[b] = Solid
		case t == AbsentBlock:
			kinds[b] = Absent
		case t >= limit:
			return nil, fmt.Errorf("block %v has wall type %d; a %v block takes 0 to %d", g.Point(b), t, g.Shape, limit-1)
		}
	}
	return kinds, nil
}

// inner reports whether p is a square block with an open one on every side, as
// most blocks of most mazes are. Its wall bits are then its type.
func (m *Maze) inner(p Point) bool {
	return m.grid.Shape == Square && m.kinds == nil && 1 < p.X && p.X < m.grid.Cols && 1 < p.Y && p.Y < m.grid.Rows
}
