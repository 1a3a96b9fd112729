package inspect

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/solve"
)

// A streamJudge judges a mesh with a header as it streams by, if that is what mazegen writes:
// a closed mesh in which all between the floor and the top is upright faces of
// full height. Every cut through such walls is the same, so a spoke that no face
// comes near is free at every height. It is over the floor if it also crosses no
// edge of a cut just below that, and leads from a point that is.
//
// A streamJudge gives no verdict on any other mesh.
type streamJudge struct {
	*faceCache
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

func newStreamJudge(l Header, o Options) *streamJudge {
	p := &streamJudge{options: o, ball: cmp.Or(o.Ball, l.Ball), hole: math.Inf(1)}
	p.faceCache = newFaceCache(newTracer(l, p.ball), newSeams(&l.Layout))
	p.floorZ = float32(l.FloorThickness)
	p.topZ = float32(l.FloorThickness + l.WallHeight)
	p.tolerance = min(p.topZ/1000, float32(l.WallHeight/100), cmp.Or(p.floorZ, p.topZ)/100)
	p.tolerance = min(p.tolerance, max(min(0.1, float32(cmp.Or(l.Ball, 20))/200), p.topZ/1e6)) // however tall, a sunk start must show
	p.start = l.center(l.Start)
	p.goal = l.center(l.Goal)
	if o.Start != nil {
		p.irregular = l.Ball > 0 // the route might lead over the hole
		if at := l.Locate(toXY(o.Start).Sub(l.Origin)); l.Grid.Contains(at) {
			p.start = l.Center(at)
		}
	}
	return p
}

// add takes a batch that reaches down to the height lowest.
func (p *streamJudge) add(batch []tri.Triangle, lowest float32) {
	if p.irregular || p.offGrid {
		return
	}
	p.addWalls(batch)
	if z := p.floorZ - float32(sag(p.FloorThickness, p.WallHeight)); p.floorZ > 0 && lowest <= z {
		p.slab = tri.AppendCut(p.slab[:0], batch, z)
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

func (p *streamJudge) addWalls(batch []tri.Triangle) {
	// Which triangles belong to walls cannot be predicted, so sort them out unbranched.
	var walls [tri.BatchSize]struct {
		index uint16
		above uint8 // bit i for vertex i
	}
	n, between := 0, uint32(0)
	floor, top := p.floorZ+p.tolerance, p.topZ-p.tolerance
	for i := range batch {
		t := &batch[i]
		above := t.Above(floor)
		between |= above ^ t.Above(top)
		walls[n].index, walls[n].above = uint16(i), uint8(above)
		n += 0b0111_1110 >> (above & 7) & 1
	}
	p.irregular = p.irregular || between != 0

	// Of the two triangles of a face, one has an upright edge that rises, and one
	// that falls. The mesh could not close without the first, so that one counts.
	for _, w := range walls[:n] {
		v, edges := &batch[w.index].V, &tri.CrossedEdges[w.above&7]
		if foot, head := &v[edges[2]%3], &v[edges[3]%3]; foot.X == head.X && foot.Y == head.Y {
			face := geom.Segment{A: v[(edges[2]+2)%3].XY(), B: (*foot).XY()}
			p.addFace(face)
			p.inWall += face.Turns(p.start)
		} else if foot, head := &v[edges[0]%3], &v[edges[1]%3]; foot.X != head.X || foot.Y != head.Y {
			p.irregular = true
		}
	}
}

// addEnds looks under the floor's level, at the start and the goal of a marble maze.
func (p *streamJudge) addEnds(batch []tri.Triangle) {
	for i := range batch {
		t := &batch[i]
		low, high := t.Heights()
		if float32(low) >= p.floorZ-p.tolerance {
			continue
		}
		if t.Near(p.goal, p.radius) {
			p.hole = min(p.hole, t.Shadow().Distance(p.goal))
		}
		if low > p.FloorThickness/2 && float32(high) < p.floorZ-p.tolerance { // the bottom of a ring, or of a sunk room
			p.sunk = p.sunk || p.Locate(t.V[0].XY()) == p.Locate(p.start)
		}
	}
}

// verdict judges a closed mesh with these bounds, if it can.
func (p *streamJudge) verdict(low, top tri.Vec) (v judge.Verdict, ok bool) {
	if !p.isRegular(low, top) {
		return v, false
	}
	m := p.maze(geom.Rect{Min: low.XY(), Max: top.XY()})
	if m == nil || !p.Shaped && !m.Full() || !p.passes(m) || !p.setEnds(m) {
		return v, false
	}
	v = judge.Verdict{Maze: m, Sizes: p.Sizes, Ball: p.ball}
	v.Settle()
	if v.Outcome == judge.Solvable {
		if p.options.Route {
			v.Route = p.route(m)
		}
		return v, true
	}
	if !p.options.Quick {
		v.Barrier = judge.Walls(m, func(b int) geom.XYZ { return p.inFile(p.Center(p.Grid.Point(b))) })
	}
	if p.ball > 0 {
		from, to := p.center(m.Start()).Add(p.Origin), p.center(m.Goal()).Add(p.Origin)
		message := fmt.Sprintf("walls close every route from %v to %v mm", from, to)
		v.Barrier = &judge.Barrier{Kind: judge.Wall, At: v.Barrier.At, Message: message}
	}
	return v, p.seams.whole(m)
}

// route returns the spokes along the shortest way through a maze.
func (p *streamJudge) route(m *blocks.Maze) (route []geom.XYZ) {
	whole, _ := plan.New(m, p.Sizes) // The maze was measured against this plan.
	for _, at := range whole.Route(solve.Maze(m, solve.BFS).Path) {
		route = append(route, p.inFile(at))
	}
	return route
}

// inFile returns a point of the layout, halfway up the walls.
func (p *streamJudge) inFile(at geom.XY) geom.XYZ {
	return at.Add(p.Origin).At(p.FloorThickness + p.WallHeight/2)
}

// startsInHole reports whether this is a marble maze whose start is its goal.
func (p *streamJudge) startsInHole() bool {
	return p.Ball > 0 && p.Header.Start.Block == p.Header.Goal.Block
}

// isRegular reports whether the mesh is only upright walls of the header's height on
// its grid, with a start that is free and over the floor.
func (p *streamJudge) isRegular(low, top tri.Vec) bool {
	heightsAreRight := max(low.Z, -low.Z, top.Z-p.topZ, p.topZ-top.Z) <= p.tolerance
	startIsCarried := p.floorZ == 0 || p.overSlab >= 1 || p.startsInHole()
	return !p.irregular && !p.offGrid && heightsAreRight && p.inWall == 0 && startIsCarried && p.ball < p.Clearance()
}

// setEnds gives the maze its start and its goal, or reports that the mesh does not bear them out.
func (p *streamJudge) setEnds(m *blocks.Maze) bool {
	if p.Ball > 0 {
		if len(m.Gaps()) > 0 || !p.sunk && !p.startsInHole() || p.hole < p.radius {
			return false
		}
		m.SetEnds(p.Header.Start, p.Header.Goal) // The doors are the maze's, though this solid shuts them.
	}
	if m.Wall(m.Start().Block, m.Start().Side) || m.Wall(m.Goal().Block, m.Goal().Side) {
		return false // Perhaps the mesh was mirrored.
	}
	if p.options.Start == nil {
		return true
	}
	start, startOK := p.endAt(m, toXY(p.options.Start).Sub(p.Origin))
	goal, goalOK := p.endAt(m, toXY(p.options.Goal).Sub(p.Origin))
	if startOK && goalOK {
		m.SetEnds(start, goal)
	}
	return startOK && goalOK
}

// passes reports whether the ball gets through every door of m without grazing a wall.
func (p *streamJudge) passes(m *blocks.Maze) bool {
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
func (p *streamJudge) endAt(m *blocks.Maze, at geom.XY) (end blocks.Edge, ok bool) {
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
