package inspect

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/solve"
)

// A grid is one that the walls of a flat maze stand on, with the maze that they make
// there. It gives the moves, and a first guess at a route.
type grid struct {
	plan.Layout
	origin geom.XY
	maze   *blocks.Maze
}

// trace notes the spokes that the maze's cuts cross on a grid.
func (f *flatMaze) trace(l Header, origin geom.XY) *tracer {
	t := newTracer(l, 0)
	for _, w := range f.walls {
		t.mark(t.walls, geom.Segment{A: w.A.Sub(origin), B: w.B.Sub(origin)}, 0)
	}
	if l.WideFloor { // whose floor keeps to no grid, so only the middle of a block counts
		slab := geom.NewWinder(f.slab)
		for at := range l.Places(false) {
			if slab.Winding(l.Center(at).Add(origin)) == 0 {
				t.floor[l.Slot(at)] = l.Grid.Sides(at)
			}
		}
		return t
	}
	for _, edge := range f.slab {
		t.mark(t.floor, geom.Segment{A: edge.A.Sub(origin), B: edge.B.Sub(origin)}, 0)
	}
	return t
}

// fitHeader returns the maze on the header's grid if the mesh has its outer wall, and most
// of the walls have their faces just where the header says. Otherwise it returns nil.
func (f *flatMaze) fitHeader() *blocks.Maze {
	h := f.header
	if h == nil || f.Z != axes["z"] || h.Grid.Len() > 16*len(f.mesh) && !h.Shaped {
		return nil
	}
	if h.Bent {
		return f.fitOutline()
	}
	t := f.trace(*h, geom.XY{})
	if !h.Shaped { // A hole does not make it another maze.
		clear(t.floor)
	}
	m := t.rebuild()
	box, extent := f.section.Bounds(), h.Extent()
	sticksOut := min(box.Min.X, box.Min.Y) < -2*h.WallThickness || box.Max.X > extent.X || box.Max.Y > extent.Y
	if m == nil || len(m.Gaps()) > 2 || h.Shaped && !h.WideFloor && sticksOut || !f.hasFacesOf(m) {
		return nil
	}
	return m
}

// hasFacesOf reports whether three in four of a sample of walls stand where the header says.
func (f *flatMaze) hasFacesOf(m *blocks.Maze) bool {
	h, g := f.header, f.header.Grid
	reach := min(h.WallThickness, h.BlockWidth-h.WallThickness) / 20
	tried, found := 0, 0
	for b := 0; b < g.Len(); b += 1 + g.Len()/2000 {
		for side := range g.Sides(g.Point(b)).All() {
			if m.Kind(b) != blocks.Open || !m.Wall(b, side) {
				continue
			}
			face := h.Face(nil, g.Point(b), side)
			tried++
			if f.section.Reaches(face[0].Toward(face[1], 0.5), reach) {
				found++
			}
		}
	}
	return 4*found >= 3*tried
}

// findGrid returns the header's grid or a square one, or nil.
func (f *flatMaze) findGrid(e ends) *grid {
	g := f.findLayout()
	if g == nil {
		return nil
	}
	if e.byHeader {
		g.maze = f.fitted
		if g.Ball > 0 { // The doors are the maze's, though this solid shuts them.
			g.maze.SetEnds(f.header.Start, f.header.Goal)
		}
		return g
	}
	if g.Outline != nil {
		return nil
	}
	g.maze = f.mazeOn(g, e)
	if g.maze == nil {
		return nil
	}
	return g
}

// findLayout returns a grid with its measured heights and no maze yet, or nil.
func (f *flatMaze) findLayout() *grid {
	g := &grid{}
	if f.fitted != nil {
		g.Layout = f.header.Layout
	} else if f.isBent() {
		return nil
	} else if layout, origin, ok := f.section.Lattice(); ok {
		g.Layout, g.origin = layout, origin
	} else {
		return nil
	}
	floor, height := f.floor-f.base, f.top-f.floor
	if math.Abs(g.WallHeight-height)+math.Abs(g.FloorThickness-floor) > 4*f.tolerance {
		g.FloorThickness = toMicrons(floor)
		g.WallHeight = toMicrons(height)
	}
	if g.Grid.Validate() != nil || g.Validate() != nil {
		return nil
	}
	return g
}

// mazeOn returns the maze that the walls make on a grid between two ends, or nil.
func (f *flatMaze) mazeOn(g *grid, e ends) *blocks.Maze {
	h := Header{Layout: g.Layout, Shaped: true}
	h.WideFloor = f.fitted != nil && f.header.WideFloor
	t := f.trace(h, g.origin)
	var startOK, goalOK bool
	t.Start, startOK = g.end(t, e.start)
	t.Goal, goalOK = g.end(t, e.goal)
	if !startOK || !goalOK {
		return nil
	}
	t.Ball = 0
	mustBeFull := f.fitted != nil && !f.header.Shaped
	if mustBeFull {
		clear(t.floor)
	}
	m := t.rebuild()
	lostDoor := func(want end, got blocks.Edge) bool { return want.isDoor() && got.Side == blocks.NoSide }
	if m == nil || lostDoor(e.start, m.Start()) || lostDoor(e.goal, m.Goal()) {
		return nil
	}
	if mustBeFull && !m.Full() { // A block behind a wide door was taken for the outside.
		return nil
	}
	return m
}

// end returns the block of an end, with its door.
func (g *grid) end(t *tracer, e end) (edge blocks.Edge, ok bool) {
	at := e.at.Sub(g.origin)
	if e.isDoor() {
		at = at.Sub(e.door.Outward().Times(g.WallThickness/2 + g.BlockWidth/4))
	}
	p := g.Locate(at)
	if !g.Grid.Contains(p) {
		return edge, false
	}
	t.floor[g.Slot(p)] = 0 // a hole here is for the ball to drop through
	edge = blocks.Edge{Block: g.Grid.Index(p), Side: blocks.NoSide}
	nearest := g.BlockWidth
	for side := range g.Grid.Sides(p).All() {
		if d := g.Door(p, side).Add(g.origin).Sub(e.at).Len(); d < nearest && e.isDoor() {
			nearest, edge.Side = d, side
		}
	}
	return edge, true
}

// way returns the maze's shortest route along the spokes, or nil if it has none.
func (g *grid) way(start, goal geom.XY) []geom.XY {
	path := solve.Maze(g.maze, solve.BFS).Path
	if path == nil {
		return nil
	}
	way := []geom.XY{g.Center(g.Grid.Point(path[0]))}
	var to blocks.Neighbors
	for i, next := range path[1:] {
		here := g.Grid.Point(path[i])
		for side := range g.maze.Passages(path[i], &to).All() {
			if to[side] == next {
				beyond, back := g.Grid.Across(here, side)
				inward := g.Spoke(nil, beyond, back)
				slices.Reverse(inward)
				way = append(g.Spoke(way[:len(way)-1], here, side), inward[1:]...)
			}
		}
	}
	if g.Outline != nil && g.Ball == 0 { // A door need not face the centre of its room.
		if e := g.maze.Start(); e.Side != blocks.NoSide {
			way = slices.Insert(way, 0, g.Door(g.Grid.Point(e.Block), e.Side))
		}
		if e := g.maze.Goal(); e.Side != blocks.NoSide {
			way = append(way, g.Door(g.Grid.Point(e.Block), e.Side))
		}
	}
	for i := range way {
		way[i] = way[i].Add(g.origin)
	}
	return slices.Concat([]geom.XY{start}, way, []geom.XY{goal})
}
