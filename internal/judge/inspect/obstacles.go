package inspect

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// obstacles are a flat maze as the centre of the ball meets it. Each is a cut through a triangle, with the radius
// that the ball has at that height. A probe has no radius, and reaches from the floor to the top of the walls.
type obstacles struct {
	sure     []section.Obstacle // These stop the ball.
	doubtful []section.Obstacle // A route must avoid these, but they are no sure barrier.
	hasRamp  bool               // A ramp or a terrace might lead over any barrier.
}

// The ranks of obstacles.
const (
	wall = iota
	bar
	floorEdge
)

// ceiling returns how high the ball or the probe reaches.
func (f *flatMaze) ceiling() float64 {
	if f.ball > 0 {
		return f.floor + f.ball + f.noise
	}
	return f.top - f.tolerance
}

// isInReach reports whether a triangle is at a height where the ball or the probe could meet it.
func (f *flatMaze) isInReach(t *tri.Triangle) bool {
	low, high := t.Heights()
	return high > f.floor+f.tolerance && low < f.ceiling()
}

// findObstacles returns all that is in the way: some fences, the triangles, and
// the edges of the floor, except where a route needs no floor.
func (f *flatMaze) findObstacles(fences []geom.Segment, needsNoFloor []geom.Triangle) obstacles {
	middle, walls, wallIndex := (f.floor+f.top)/2, f.walls, f.section.Index
	if f.ball > 0 {
		middle = f.floor + f.ball/2
		walls = tri.Cut(f.mesh, middle)
		wallIndex = geom.NewIndex(walls)
	}
	o := obstacles{sure: make([]section.Obstacle, 0, len(fences)+len(walls)), hasRamp: f.terrace}
	for _, fence := range fences {
		o.sure = append(o.sure, section.Obstacle{Segment: fence, Rank: wall})
	}
	for _, face := range walls {
		o.sure = append(o.sure, section.Obstacle{Segment: face, Radius: f.ball / 2, Rank: wall})
	}

	// The cut at the middle height misses some faces, and the parts of a slope that the ball may touch.
	// A finely divided wall would add each short edge once for every row, and all would have to be paired.
	isOnWall := func(p geom.XY) bool { return wallIndex.Reaches(p, f.noise) }
	repeatsWall := func(edge geom.Segment) bool {
		return edge.Length() < f.section.Corridor/4 && isOnWall(edge.Middle()) && isOnWall(edge.A) && isOnWall(edge.B)
	}
	for i := range f.mesh {
		t := &f.mesh[i]
		low, high := t.Heights()
		if high-low <= f.tolerance || !f.isInReach(t) {
			continue
		}
		withinFace := func(z float64) float64 { return min(max(z, low, f.floor+f.tolerance), high, f.ceiling()) }
		lean := t.Facing().Z / t.Facing().Len() // 0 for an upright face, and 1 for one that looks up
		if math.Abs(lean) <= 0.001 {
			isCutAlready := low <= middle && middle < high
			if z := withinFace(middle); !isCutAlready && !repeatsWall(t.Slice(z)) {
				o.sure = append(o.sure, f.obstacleAt(t, z, middle))
			}
			continue
		}
		risesFromFloor := low < f.floor+f.tolerance
		run := (high - low) * lean / math.Sqrt(1-lean*lean)
		o.hasRamp = o.hasRamp || risesFromFloor && lean > 0.7 && run > f.section.Corridor/2
		mayRide := f.ball > 0 && lean > 0.3 && risesFromFloor // as on the sides of a V-shaped groove
		for _, z := range []float64{middle, low, high, middle - f.ball/2*lean} {
			if z = withinFace(z); z < middle && mayRide {
				o.doubtful = append(o.doubtful, f.obstacleAt(t, z, middle))
			} else {
				o.sure = append(o.sure, f.obstacleAt(t, z, middle))
			}
		}
	}

	if f.hasFloor() {
		holes, edges := f.floorEdges(needsNoFloor)
		for _, edge := range holes {
			o.sure = append(o.sure, section.Obstacle{Segment: edge, Radius: 1.5 * f.hairline(), Rank: floorEdge})
		}
		for _, edge := range edges {
			o.doubtful = append(o.doubtful, section.Obstacle{Segment: edge, Radius: 1.5 * f.hairline()})
		}
	}
	return o
}

// obstacleAt returns a triangle's cut at the height z, with the radius that the ball has there.
func (f *flatMaze) obstacleAt(t *tri.Triangle, z, middle float64) section.Obstacle {
	radius, offMiddle := f.ball/2, z-middle
	o := section.Obstacle{Segment: t.Slice(z), Rank: bar, Height: z - f.floor}
	o.Radius = math.Sqrt(max(radius*radius-offMiddle*offMiddle, 0))
	if z < middle && z > f.top-f.tolerance { // The wall is lower than the ball's middle.
		o.Rank = wall
	}
	return o
}

// fences keep a route inside: one lies across each gap in the outer wall, and three round the outside of each door.
func (f *flatMaze) fences(e ends) []geom.Segment {
	var fences []geom.Segment
	if e.byHeader && f.isBent() {
		fences = f.header.outerWall()
	} else {
		fences = slices.DeleteFunc(f.outerGaps(e), func(gap geom.Segment) bool {
			return slices.ContainsFunc(e.doors(), func(door geom.Segment) bool { return sameDoor(gap, door) })
		})
	}
	for _, door := range e.doors() {
		out := door.Shifted(f.doorDepth())
		fences = append(fences, geom.Segment{A: door.A, B: out.A}, out, geom.Segment{A: out.B, B: door.B})
	}
	return fences
}

// outerGaps returns the stretches round the maze that may have no wall. A wide floor does not
// show them, and a guess from the walls could cut across a corridor. So there the grid that
// the walls were found to stand on gives the whole outline.
func (f *flatMaze) outerGaps(e ends) (stretches []geom.Segment) {
	if !e.byHeader || !f.header.WideFloor {
		for _, gap := range f.section.Gaps() {
			stretches = append(stretches, gap.Segment)
		}
		return stretches
	}
	m, g := f.fitted, f.header.Grid
	for b := range g.Len() {
		for side := range g.Sides(g.Point(b)).All() {
			beyond, back := g.Across(g.Point(b), side)
			isOuter := !g.Contains(beyond) || m.Kind(g.Index(beyond)) == blocks.Absent
			if isOuter && m.Kind(b) == blocks.Open && m.Wall(b, side) {
				face := f.header.Face(nil, beyond, back)
				for i := range face[1:] {
					stretches = append(stretches, geom.Segment{A: face[i+1], B: face[i]})
				}
			}
		}
	}
	return stretches
}

// freePoint returns where the ball fits at an end: outside the door, or within its
// own radius of the point. If it fits nowhere there, a barrier will say why.
func (f *flatMaze) freePoint(e end, field *section.Field) geom.XY {
	if e.isDoor() {
		outside := e.door.Shifted(f.doorDepth() / 2)
		for _, share := range []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9} {
			if p := outside.A.Toward(outside.B, share); field.Free(p) {
				return p
			}
		}
		return outside.Middle()
	}
	for i := range 100 { // along a spiral
		p := e.at.Add(geom.Polar(max(f.ball/2, 9*f.hairline())*math.Sqrt(float64(i)/70), 2.4*float64(i)))
		if field.Free(p) && (i == 0 || field.Sees(e.at, p)) {
			return p
		}
	}
	return e.at
}
