package inspect

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/solve"
)

// A grid is one that the walls of a scene stand on, with the maze that they make
// there. It gives the moves, and a first guess at a route.
type grid struct {
	plan.Layout
	origin geom.XY
	maze   *blocks.Maze
}

// trace notes the spokes that the scene's cuts cross on a grid.
func (s *scene) trace(l label, origin geom.XY) *tracer {
	t := newTracer(l, 0)
	for _, w := range s.walls {
		t.mark(t.walls, geom.Segment{A: w.A.Sub(origin), B: w.B.Sub(origin)}, 0)
	}
	if l.toy { // whose floor keeps to no grid, so only the middle of a block counts
		for at := range l.Places(false) {
			if geom.Winding(s.slab, l.Center(at).Add(origin)) == 0 {
				t.floor[l.Slot(at)] = l.Grid.Sides(at)
			}
		}
		return t
	}
	for _, edge := range s.slab {
		t.mark(t.floor, geom.Segment{A: edge.A.Sub(origin), B: edge.B.Sub(origin)}, 0)
	}
	return t
}

// fitLabel sets fitted if the mesh has the label's outer wall, and most of its
// walls have their faces just where the label says.
func (s *scene) fitLabel() {
	l := s.label
	if l == nil || s.up != axes["z"] || l.Grid.Len() > 16*len(s.mesh) && !l.shaped {
		return
	}
	t := s.trace(*l, geom.XY{})
	if !l.shaped { // a hole does not make it another maze
		clear(t.floor)
	}
	m, box := t.rebuild(), s.flat.Bounds()
	if m == nil || len(m.Gaps()) > 2 || l.shaped && !l.toy && (min(box.Min.X, box.Min.Y) < -2*l.WallThickness || box.Max.X > l.Extent().X || box.Max.Y > l.Extent().Y) {
		return
	}
	tried, found := 0, 0
	for b := 0; b < l.Grid.Len(); b += 1 + l.Grid.Len()/2000 {
		for side := range l.Grid.Sides(l.Grid.Point(b)).All() {
			if m.Kind(b) == blocks.Open && m.Wall(b, side) {
				face := l.Face(nil, l.Grid.Point(b), side)
				p := face[0].Toward(face[1], 0.5)
				if tried++; s.flat.Touches(geom.Segment{A: p, B: p}, min(l.WallThickness, l.BlockWidth-l.WallThickness)/20) {
					found++
				}
			}
		}
	}
	if 4*found >= 3*tried {
		s.fitted = m
	}
}

// findGrid returns the label's grid or a square one, or nil.
func (s *scene) findGrid(e ends) *grid {
	g := &grid{maze: s.fitted}
	l, origin, ok := plan.Layout{}, geom.XY{}, s.fitted != nil
	if ok {
		l = s.label.Layout
	} else if l, origin, ok = s.flat.Lattice(); !ok {
		return nil
	}
	if math.Abs(l.WallHeight-(s.top-s.floor))+math.Abs(l.FloorThickness-(s.floor-s.base)) > 4*s.tolerance {
		l.FloorThickness, l.WallHeight = tidy(s.floor-s.base), tidy(s.top-s.floor)
	}
	if g.Layout, g.origin = l, origin; l.Grid.Validate() != nil || l.Validate() != nil {
		return nil
	}
	if e.byLabel {
		if l.Ball > 0 { // the doors are the maze's, though this solid shuts them
			g.maze.SetEnds(s.label.start, s.label.goal)
		}
		return g
	}
	t := s.trace(label{Layout: l, shaped: true, toy: s.fitted != nil && s.label.toy}, origin)
	var startOK, goalOK bool
	t.start, startOK = g.end(t, e.start)
	if t.goal, goalOK = g.end(t, e.goal); !startOK || !goalOK {
		return nil
	}
	if t.Ball = 0; s.fitted != nil && !s.label.shaped {
		clear(t.floor)
	}
	if g.maze = t.rebuild(); g.maze == nil || e.start.isDoor() && g.maze.Start().Side == blocks.NoSide || e.goal.isDoor() && g.maze.Goal().Side == blocks.NoSide {
		return nil
	}
	if s.fitted != nil && !s.label.shaped && !g.maze.Full() { // a block behind a wide door was taken for the outside
		return nil
	}
	return g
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
	for i := range way {
		way[i] = way[i].Add(g.origin)
	}
	return slices.Concat([]geom.XY{start}, way, []geom.XY{goal})
}
