package inspect

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/solve"
)

// A prism judges a labelled mesh as it streams by, if that is what mazegen writes:
// a closed mesh in which all between the floor and the top is upright faces of
// full height. Every cut through such walls is the same, so a spoke that no face
// comes near is free at every height. It is over the floor if it also crosses no
// edge of a cut just below that, and leads from a point that is.
//
// A prism gives no verdict on any other mesh.
type prism struct {
	*recall
	options Options
	ball    float64

	floorZ, topZ, tolerance float32
	irregular               bool

	start, goal      geom.XY
	inWall, overSlab int // how often the outlines wind round the start
	sunk             bool
	hole             float64 // the radius that is free under the goal
	slab             []geom.Segment
}

func newPrism(l label, o Options) *prism {
	p := &prism{options: o, ball: cmp.Or(o.Ball, l.Ball), hole: math.Inf(1)}
	p.recall = newRecall(newTracer(l, p.ball), newSeams(&l.Layout))
	p.floorZ, p.topZ = float32(l.FloorThickness), float32(l.FloorThickness+l.WallHeight)
	p.tolerance = min(p.topZ/1000, float32(l.WallHeight/100), cmp.Or(p.floorZ, p.topZ)/100)
	p.tolerance = min(p.tolerance, max(min(0.1, float32(cmp.Or(l.Ball, 20))/200), p.topZ/1e6)) // however tall, a sunk start must show
	p.start, p.goal = l.center(l.start), l.center(l.goal)
	if o.Start != nil {
		p.irregular = l.Ball > 0 // the route might lead over the hole
		if at := l.Locate(toXY(o.Start).Sub(l.origin)); l.Grid.Contains(at) {
			p.start = l.Center(at)
		}
	}
	return p
}

// add takes a batch that reaches down to the height lowest.
func (p *prism) add(batch []tri.Triangle, lowest float32) {
	if p.irregular || p.stray {
		return
	}
	p.addWalls(batch)
	if z := p.floorZ - float32(sag(p.FloorThickness, p.WallHeight)); p.floorZ > 0 && lowest <= z {
		p.slab = cut(p.slab[:0], batch, z)
		for _, s := range p.slab {
			p.mark(p.floor, s, 0)
			p.overSlab += s.Turns(p.start)
		}
	}
	if p.Ball > 0 && lowest < p.floorZ-p.tolerance {
		p.addEnds(batch)
	}
	for i := 0; p.ball > p.WallHeight && i < len(batch); i++ { // such a ball would meet a lid of no thickness
		if t := &batch[i]; t.V[0].Z > p.floorZ+p.tolerance && t.V[1].Sub(t.V[0]).Cross(t.V[2].Sub(t.V[0])).Z < 0 {
			p.irregular = true
		}
	}
}

func (p *prism) addWalls(batch []tri.Triangle) {
	// Which triangles belong to walls cannot be predicted, so sort them out unbranched.
	var walls [tri.BatchSize]struct {
		index uint16
		above uint8 // bit i for vertex i
	}
	n, between := 0, uint32(0)
	floor, top := p.floorZ+p.tolerance, p.topZ-p.tolerance
	for i := range batch {
		t := &batch[i]
		above := aboveBits(t, floor)
		between |= above ^ aboveBits(t, top)
		walls[n].index, walls[n].above = uint16(i), uint8(above)
		n += 0b0111_1110 >> (above & 7) & 1
	}
	p.irregular = p.irregular || between != 0

	// Of the two triangles of a face, one has an upright edge that rises, and one
	// that falls. The mesh could not close without the first, so that one counts.
	for _, w := range walls[:n] {
		v, edges := &batch[w.index].V, &crossedEdges[w.above&7]
		if foot, head := &v[edges[2]%3], &v[edges[3]%3]; foot.X == head.X && foot.Y == head.Y {
			face := geom.Segment{A: flatten(v[(edges[2]+2)%3]), B: flatten(*foot)}
			p.addFace(face)
			p.inWall += face.Turns(p.start)
		} else if foot, head := &v[edges[0]%3], &v[edges[1]%3]; foot.X != head.X || foot.Y != head.Y {
			p.irregular = true
		}
	}
}

// addEnds looks under the floor's level, at the start and the goal of a marble maze.
func (p *prism) addEnds(batch []tri.Triangle) {
	for i := range batch {
		t := &batch[i]
		low, _ := heights(t)
		if float32(low) >= p.floorZ-p.tolerance {
			continue
		}
		if near(t, p.goal, p.radius) {
			p.hole = min(p.hole, shadow(t).Distance(p.goal))
		}
		p.sunk = p.sunk || low > p.FloorThickness/2 && near(t, p.start, p.BlockWidth/100) && shadow(t).Distance(p.start) < p.BlockWidth/100
	}
}

// near is a quick test that is true of every triangle within reach of a point.
func near(t *tri.Triangle, p geom.XY, reach float64) bool {
	overlaps := func(a, b, c float32, at float64) bool {
		low, high := float32(at-reach), float32(at+reach)
		return (a >= low || b >= low || c >= low) && (a <= high || b <= high || c <= high)
	}
	return overlaps(t.V[0].Y, t.V[1].Y, t.V[2].Y, p.Y) && overlaps(t.V[0].X, t.V[1].X, t.V[2].X, p.X)
}

// route gives the verdict on a closed mesh with these bounds, if it can.
func (p *prism) route(low, top tri.Vec) (route Route, ok bool) {
	oneHole := p.Ball > 0 && p.label.start.Block == p.label.goal.Block
	if p.irregular || p.stray || max(low.Z, -low.Z, top.Z-p.topZ, p.topZ-top.Z) > p.tolerance ||
		p.inWall != 0 || p.floorZ > 0 && p.overSlab < 1 && !oneHole || p.ball >= p.Clearance() {
		return route, false
	}
	m := p.maze(geom.Rect{Min: flatten(low), Max: flatten(top)})
	if m == nil || !p.shaped && !m.Full() || !p.passes(m) {
		return route, false
	}
	route = Route{Maze: m, Sizes: p.Sizes, Ball: p.ball}
	if p.Ball > 0 {
		if len(m.Gaps()) > 0 || !p.sunk && !oneHole || p.hole < p.radius {
			return route, false
		}
		m.SetEnds(p.label.start, p.label.goal) // the doors are the maze's, though this solid shuts them
	}
	if m.Wall(m.Start().Block, m.Start().Side) || m.Wall(m.Goal().Block, m.Goal().Side) {
		return route, false // perhaps the mesh was mirrored
	}
	if p.options.Start != nil {
		start, startOK := p.endAt(m, toXY(p.options.Start).Sub(p.origin))
		goal, goalOK := p.endAt(m, toXY(p.options.Goal).Sub(p.origin))
		if !startOK || !goalOK {
			return route, false
		}
		m.SetEnds(start, goal)
	}
	if _, solvable := solve.Moves(m); solvable {
		return route, true
	}
	if p.ball > 0 {
		route.Blocked = fmt.Sprintf("walls close every route from %v to %v mm", p.center(m.Start()).Add(p.origin), p.center(m.Goal()).Add(p.origin))
	}
	return route, p.seams.whole(m)
}

// passes reports whether the ball gets through every door of m without grazing a wall.
func (p *prism) passes(m *blocks.Maze) bool {
	for at := range p.Places(false) {
		if p.grazed == nil {
			break
		}
		for side := range p.grazed[p.Slot(at)].All() {
			if b := p.Grid.Index(at); m.Kind(b) == blocks.Open && !m.Wall(b, side) {
				return false
			}
		}
	}
	return true
}

// endAt returns the open block that a point lies in or, for one outside the
// maze, the nearest gap in the outer wall.
func (p *prism) endAt(m *blocks.Maze, at geom.XY) (end blocks.Edge, ok bool) {
	if in := p.Locate(at); p.Grid.Contains(in) && m.Kind(p.Grid.Index(in)) != blocks.Absent {
		return blocks.Edge{Block: p.Grid.Index(in), Side: blocks.NoSide}, m.Kind(p.Grid.Index(in)) == blocks.Open
	}
	nearest := 2 * p.BlockWidth
	for _, gap := range m.Gaps() {
		if d := p.Door(p.Grid.Point(gap.Block), gap.Side).Sub(at).Len(); d < nearest {
			nearest, end, ok = d, gap, true
		}
	}
	return end, ok
}

func toXY(p *[2]float64) geom.XY { return geom.XY{X: p[0], Y: p[1]} }
