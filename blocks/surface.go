package blocks

import "fmt"

// A Body is a solid with blocks on its surface. It says who is next to whom, and where the ends are.
// mesh.SurfaceGrid makes one, with its grid.
type Body interface {
	// String names it with its size in blocks, such as "13x34 cup".
	String() string

	Sides(block int) Sides

	// Across returns the same edge as the neighbour has it. It fails where the surface is plain.
	Across(Edge) (Edge, bool)

	// Distance is never more than the moves between two blocks, and is exact from the goal.
	Distance(a, b int) int

	Ends() (start, goal Edge)
}

type surface struct{}

func (surface) sides(g Grid, p Point) Sides {
	if !g.Contains(p) {
		return 0
	}
	return g.Body.Sides(g.Index(p))
}

func (surface) across(g Grid, p Point, s Side) (Point, Side) {
	if facing, ok := g.Body.Across(Edge{g.Index(p), s}); ok {
		return g.Point(facing.Block), facing.Side
	}
	return Point{p.X, 0}, s
}

func (surface) distance(g Grid, p, q Point) int { return g.Body.Distance(g.Index(p), g.Index(q)) }

// aroundOnBody is Maze.around without the rows and columns, which a body has no use for.
func (m *Maze) aroundOnBody(b int, to *Neighbors) (all, open Sides) {
	for s := range m.grid.Body.Sides(b).All() {
		facing, isShared := m.grid.Body.Across(Edge{b, s})
		if !isShared || m.Kind(facing.Block) != Open {
			continue
		}
		to[s] = facing.Block
		all |= 1 << s
		if !m.closed(m.bit(b, s, facing.Block, facing.Side)) {
			open |= 1 << s
		}
	}
	return all, open
}

// surfaceSides are in the order of their bits in a WallType.
var surfaceSides = []Side{Up, Right, 2, Left, Down, 5}

// listsWall reports whether a wall on a surface counts toward the type of this block, and not
// the one beyond. An upper or a right wall does, and otherwise the first of the two blocks has it.
func (g Grid) listsWall(e Edge) bool {
	facing, isShared := g.Body.Across(e)
	isOwn := e.Side <= Up
	if isShared && isOwn == (facing.Side <= Up) {
		return e.Block < facing.Block
	}
	return isOwn
}

// surfaceFromTypes lets either of two blocks put a wall between them.
func surfaceFromTypes(g Grid, types []WallType, start, goal Edge) (*Maze, error) {
	m, err := New(g, nil)
	if err != nil {
		return nil, err
	}
	m.SetEnds(start, goal)
	clear(m.walls)
	for b, t := range types {
		for k, s := range surfaceSides {
			if t>>k&1 != 0 && g.Body.Sides(b).Has(s) {
				m.SetWall(b, s, true)
				t &^= 1 << k
			}
		}
		if t != 0 {
			return nil, fmt.Errorf("block %v has wall type %d, which names a side that it lacks; mend it", g.Point(b), types[b])
		}
	}
	return m, nil
}

// On returns the maze of a Surface on another body, whose blocks must be joined in the same way.
func (m *Maze) On(g Grid) (*Maze, error) {
	if !m.grid.joinedLike(g) {
		return nil, fmt.Errorf("the blocks of a %v are not those of a %v; carve a new maze", m.grid, g)
	}
	moved, err := New(g, nil)
	if err == nil {
		copy(moved.walls, m.walls)
		moved.SetWall(m.goal.Block, m.goal.Side, m.Wall(m.goal.Block, m.goal.Side))
	}
	return moved, err
}

// joinedLike is == for all grids but those on a body, which may have been made twice.
func (g Grid) joinedLike(other Grid) bool {
	if g == other || g.Body == nil || other.Body == nil || g.Rows != other.Rows || g.Cols != other.Cols {
		return g == other
	}
	for b := range g.Len() {
		for s := range (g.Body.Sides(b) | other.Body.Sides(b)).All() {
			p, _ := g.Across(g.Point(b), s)
			if q, _ := other.Across(g.Point(b), s); p != q {
				return false
			}
		}
	}
	return true
}
