package inspect

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A course is a scene as the centre of the ball meets it: obstacles in a plane,
// each a cut through a triangle with the radius that the ball has at that height.
// A probe has no radius, and reaches from the floor to the top of the walls.
type course struct {
	*scene
	ends        ends
	start, goal geom.XY // free points, if there are any at the ends
	ceiling     float64 // how high the ball or the probe reaches

	hole, needsNoFloor []geom.Triangle    // the hole at the goal; that and the porches
	obstacles          []section.Obstacle // that surely stop the ball
	heights            []float64          // of each obstacle above the floor
	doubts             []section.Obstacle // that a route must avoid, but that are no sure barrier
	field              *section.Field     // the obstacles and the doubts
	ramp               bool               // or a terrace, which might lead over any barrier
}

// The ranks of obstacles.
const (
	wall = iota
	bar
	floorEdge
)

func (s *scene) newCourse(e ends) *course {
	c := &course{scene: s, ends: e, ceiling: s.top - s.tolerance, ramp: s.terrace}
	middle, walls := (s.floor+s.top)/2, s.walls
	if s.ball > 0 {
		middle = s.floor + s.ball/2
		c.ceiling = s.floor + s.ball + s.noise
		walls = tri.Cut(s.mesh, middle)
	}
	if !e.drop || s.wallsRound(e.start.at) == nil {
		c.addFences()
	}
	for _, w := range walls {
		c.add(w, s.ball/2, wall, middle)
	}
	known := s.flat.Index
	if s.ball > 0 {
		known = geom.NewIndex(walls)
	}
	for i := range s.mesh {
		c.addOffMiddle(&s.mesh[i], middle, known)
	}
	if s.hasFloor() {
		if !e.goal.isDoor() {
			c.hole = s.pit(e.goal.at)
		}
		c.needsNoFloor = append(c.needsNoFloor, c.hole...)
		holes, floorEdges := c.floorEdges()
		for _, edge := range holes {
			c.add(edge, 1.5*s.hairline(), floorEdge, s.floor)
		}
		for _, edge := range floorEdges {
			c.doubts = append(c.doubts, section.Obstacle{Segment: edge, Radius: 1.5 * s.hairline()})
		}
	}
	c.field = section.NewField(append(slices.Clip(c.obstacles), c.doubts...), s.noise)
	c.start, c.goal = c.freePoint(e.start), c.freePoint(e.goal)
	return c
}

func (c *course) add(s geom.Segment, radius float64, rank int, z float64) {
	c.obstacles = append(c.obstacles, section.Obstacle{Segment: s, Radius: radius, Rank: rank})
	c.heights = append(c.heights, z-c.floor)
}

// addOffMiddle adds the cuts of a triangle that the one at the middle height
// misses: that nearest to it and, on a slope, those where the ball may touch.
func (c *course) addOffMiddle(t *tri.Triangle, middle float64, walls *geom.Index) {
	low, high := t.Heights()
	if high <= c.floor+c.tolerance || low >= c.ceiling || high-low <= c.tolerance {
		return
	}
	withinFace := func(z float64) float64 { return min(max(z, low, c.floor+c.tolerance), high, c.ceiling) }
	lean := t.Facing().Z / t.Facing().Len() // This is 0 for an upright face, and 1 for one that looks up.
	if math.Abs(lean) <= 0.001 {
		isCutAlready := low <= middle && middle < high
		if z := withinFace(middle); !isCutAlready && !c.repeats(t.Slice(z), walls) {
			c.addCut(t, z, middle, false)
		}
		return
	}
	risesFromFloor := low < c.floor+c.tolerance
	run := (high - low) * lean / math.Sqrt(1-lean*lean)
	if risesFromFloor && lean > 0.7 && run > c.flat.Corridor/2 {
		c.ramp = true
	}
	// A ball can ride above the floor on the sides of a V-shaped groove.
	mayRide := c.ball > 0 && lean > 0.3 && risesFromFloor
	for _, z := range []float64{middle, low, high, middle - c.ball/2*lean} {
		c.addCut(t, withinFace(z), middle, mayRide)
	}
}

// addCut adds a triangle's cut at the height z, with the radius that the ball has there.
func (c *course) addCut(t *tri.Triangle, z, middle float64, mayRide bool) {
	radius, offMiddle := c.ball/2, z-middle
	reach := math.Sqrt(max(radius*radius-offMiddle*offMiddle, 0))
	switch {
	case z < middle && mayRide:
		c.doubts = append(c.doubts, section.Obstacle{Segment: t.Slice(z), Radius: reach})
	case z < middle && z > c.top-c.tolerance: // This wall is lower than the ball's middle.
		c.add(t.Slice(z), reach, wall, z)
	default:
		c.add(t.Slice(z), reach, bar, z)
	}
}

// repeats reports whether a short edge lies along the walls. A finely divided wall
// would add each such edge once for every row, and all would have to be paired.
func (c *course) repeats(edge geom.Segment, walls *geom.Index) bool {
	on := func(p geom.XY) bool { return walls.Touches(geom.Segment{A: p, B: p}, c.noise) }
	return edge.Length() < c.flat.Corridor/4 && on(edge.Middle()) && on(edge.A) && on(edge.B)
}

// addFences keeps the route inside, by a fence just outside each gap in the outer wall.
func (c *course) addFences() {
	var doors []geom.Segment
	for _, e := range []end{c.ends.start, c.ends.goal} {
		if e.isDoor() {
			doors = append(doors, e.door)
			c.needsNoFloor = append(c.needsNoFloor, c.porch(e.door)...)
		}
	}
	for _, fence := range c.outline() {
		if !slices.ContainsFunc(doors, func(door geom.Segment) bool { return sameDoor(fence, door) }) {
			c.add(fence, 0, wall, c.floor)
		}
	}
	for _, door := range doors {
		out := door.Shifted(c.porchDepth())
		for _, side := range []geom.Segment{{A: door.A, B: out.A}, out, {A: out.B, B: door.B}} {
			c.add(side, 0, wall, c.floor)
		}
	}
}

// outline returns the stretches round the maze that may have no wall. A wide floor does not
// show them, and a guess from the walls could cut across a corridor. So there the grid that
// the walls were found to stand on gives the whole outline.
func (c *course) outline() (stretches []geom.Segment) {
	if !c.ends.byHeader || !c.header.wideFloor {
		for _, gap := range c.flat.Gaps() {
			stretches = append(stretches, gap.Segment)
		}
		return stretches
	}
	m, g := c.fitted, c.header.Grid
	for b := range g.Len() {
		for side := range g.Sides(g.Point(b)).All() {
			beyond, back := g.Across(g.Point(b), side)
			isOuter := !g.Contains(beyond) || m.Kind(g.Index(beyond)) == blocks.Absent
			if isOuter && m.Kind(b) == blocks.Open && m.Wall(b, side) {
				face := c.header.Face(nil, beyond, back)
				for i := range face[1:] {
					stretches = append(stretches, geom.Segment{A: face[i+1], B: face[i]})
				}
			}
		}
	}
	return stretches
}

// freePoint returns where the ball fits at an end: before the door, or within its
// own radius of the point. If it fits nowhere there, a barrier will say why.
func (c *course) freePoint(e end) geom.XY {
	if e.isDoor() {
		porch := e.door.Shifted(c.porchDepth() / 2)
		for _, share := range []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9} {
			if p := porch.A.Toward(porch.B, share); c.field.Free(p) {
				return p
			}
		}
		return porch.Middle()
	}
	for i := range 100 { // along a spiral
		p := e.at.Add(geom.Polar(max(c.ball/2, 9*c.hairline())*math.Sqrt(float64(i)/70), 2.4*float64(i)))
		if c.field.Free(p) && (i == 0 || c.field.Sees(e.at, p)) {
			return p
		}
	}
	return e.at
}

// covered names a level face that is in the way at the start or the goal, such as a lid.
func (c *course) covered() string {
	for _, p := range []geom.XY{c.start, c.goal} {
		lowest, under := math.Inf(1), false
		for i := range c.mesh {
			t := &c.mesh[i]
			if low, high := t.Heights(); low > c.floor+c.tolerance && high < min(c.ceiling, lowest) && t.Near(p, 0) && t.Shadow().Contains(p) {
				lowest, under = high, t.Facing().Z < 0
			}
		}
		if under && c.ball > 0 {
			return c.tooTall(lowest-c.floor, p)
		} else if lowest < c.ceiling && !under && !c.hasFloor() {
			c.ramp = true // it may be a floor that was not taken for one
		} else if lowest < c.ceiling && !c.terrace {
			return c.barAt(lowest-c.floor, p)
		}
	}
	return ""
}

func (c *course) tooTall(height float64, p geom.XY) string {
	return fmt.Sprintf("a ball of %v mm is too tall for the %v mm under the lid or bar at %s mm", c.ball, toMicrons(height), c.at(p))
}

func (c *course) barAt(height float64, p geom.XY) string {
	return fmt.Sprintf("a bar %v mm above the floor is in the way at %s mm", toMicrons(height), c.at(p))
}

func toMicrons(mm float64) float64 { return math.Round(mm*1000) / 1000 }

// barrier names what parts the start from the goal, or returns "".
func (c *course) barrier() string {
	b := section.NewField(c.obstacles, c.noise).Barrier(c.start, c.goal)
	if b == nil || c.ramp {
		return ""
	}
	switch first, height := c.obstacles[b.Between[0]], c.heights[b.Between[0]]; {
	case first.Rank == floorEdge:
		return fmt.Sprintf("the floor is missing at %s mm", c.at(b.Gap.A))
	case first.Rank == bar && c.ball > 0 && height > c.ball/2:
		return c.tooTall(height, b.Gap.A)
	case first.Rank == bar:
		return c.barAt(height, b.Gap.A)
	case b.Gap.Length() > c.noise:
		return fmt.Sprintf("a ball of %v mm is too wide for the gap of %.2f mm at %s mm", c.ball, b.Gap.Length(), c.at(b.Gap.Middle()))
	}
	return fmt.Sprintf("walls close every route from %s to %s mm, in a line through %s mm", c.at(c.start), c.at(c.goal), c.at(b.Gap.A))
}
