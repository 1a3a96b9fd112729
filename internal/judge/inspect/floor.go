package inspect

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// findGround sorts out the faces that a ball could rest on, and cuts the floor just under them.
func (s *scene) findGround() {
	s.slab = tri.Cut(s.mesh, s.lowest())
	for i := range s.mesh {
		t := &s.mesh[i]
		switch low, high := t.Heights(); {
		case high > s.floor+s.tolerance, t.Facing().Z == 0:
		case low > s.lowest():
			s.ground = append(s.ground, t.Shadow())
		default:
			s.beneath = append(s.beneath, t.Shadow())
		}
	}
}

// hairline is the width of a crack that is only rounding.
func (s *scene) hairline() float64 { return 3 * s.noise }

// porchDepth is how far into a doorway the floor may stop short.
func (s *scene) porchDepth() float64 { return min(1.2*s.flat.Thickness, s.flat.Corridor/2) }

// porch returns the patch round a door that needs no floor.
func (s *scene) porch(door geom.Segment) []geom.Triangle {
	depth := s.porchDepth()
	along := door.B.Sub(door.A).Times(depth / door.Length())
	out := door.Outward().Times(depth)
	a, b := door.A.Sub(along), door.B.Add(along)
	return []geom.Triangle{{a.Sub(out), b.Sub(out), b.Add(out.Times(2))}, {a.Sub(out), b.Add(out.Times(2)), a.Add(out.Times(2))}}
}

// pit returns the hole round a goal as a fan, or nil if the goal is in none.
func (s *scene) pit(goal geom.XY) (fan []geom.Triangle) {
	const rays = 64
	if liesOn(goal, s.ground) {
		return nil
	}
	far := s.flat.Bounds().Size().Len()
	var rim [rays]geom.XY
	for i := range rim {
		way, nearest := geom.Polar(1, 2*math.Pi*(float64(i)+0.37)/rays), far
		for _, edge := range s.slab {
			if at, ok := (geom.Segment{A: goal, B: goal.Add(way.Times(far))}).Crossing(edge); ok {
				nearest = min(nearest, at.Sub(goal).Len())
			}
		}
		rim[i] = goal.Add(way.Times(1.02*nearest + 2*s.hairline()))
		if nearest == far {
			return nil
		}
	}
	for i := range rim {
		fan = append(fan, geom.Triangle{goal, rim[i], rim[(i+1)%rays]})
	}
	return fan
}

// floorEdges returns the edges where the floor ends, each just beyond that. Those
// above a hole right through, which the ball does not bridge, come apart.
func (c *course) floorEdges() (holes, others []geom.Segment) {
	var edges []geom.Segment
	for _, edge := range c.slab {
		edges = append(edges, edge.Shifted(c.hairline()))
	}
	edges = geom.Uncovered(edges, c.noise, c.ground, c.needsNoFloor)
	holes = geom.Uncovered(edges, c.noise, c.beneath)
	if c.ball == 0 {
		return holes, edges
	}
	// The ball may roll out again where the floor resumes within its own width.
	const steps = 4
	for range steps {
		for i, edge := range holes {
			holes[i] = edge.Shifted(c.ball / steps)
		}
		holes = geom.Uncovered(holes, c.noise, c.ground)
	}
	for i, edge := range holes {
		holes[i] = edge.Shifted(-c.ball)
	}
	return holes, edges
}

// drop returns what keeps the ball from falling through at the goal, or into a cup
// there, or an error if that cannot be told.
func (c *course) drop() (blocked string, doubt error) {
	radius, place := c.ball/2, c.at(c.ends.goal.at)
	if c.hole != nil {
		widest, slack := c.widestInHole()
		if widest > radius+c.noise {
			return "", nil
		}
		if widest+slack > radius {
			return "", fmt.Errorf("the hole at %s mm is too near the ball's size to tell whether it drops; try a smaller --ball", place)
		}
	}
	if c.ends.goal == c.ends.start && !c.ends.byHeader {
		return fmt.Sprintf("a ball of %v mm finds no hole anywhere in the floor round %s mm", c.ball, place), nil
	}
	return fmt.Sprintf("a ball of %v mm finds no hole to drop through at %s mm", c.ball, place), nil
}

// widestInHole tries places in the hole until the ball fits. It returns the largest free
// radius that it saw, and how much more there may be between those places.
func (c *course) widestInHole() (widest, slack float64) {
	const steps = 24
	box := geom.EmptyRect()
	for _, t := range c.hole {
		box.Include(t[1])
	}
	inTheWay := c.belowBall(box.Size().Len())
	room := func(p geom.XY) float64 {
		nearest := math.Inf(1)
		for _, t := range inTheWay {
			nearest = min(nearest, t.Distance(p))
		}
		return nearest
	}
	step := box.Size().Times(1.0 / steps)
	widest = room(c.ends.goal.at)
	for i := 0; i < steps*steps && widest <= c.ball/2+c.noise; i++ {
		p := box.Min.Add(geom.XY{X: (float64(i%steps) + 0.5) * step.X, Y: (float64(i/steps) + 0.5) * step.Y})
		if liesOn(p, c.hole) {
			widest = max(widest, room(p))
		}
	}
	return widest, step.Len() / 2
}

// belowBall returns the faces near the goal that a falling ball could meet, as seen from above.
func (c *course) belowBall(reach float64) (faces []geom.Triangle) {
	deepEnough := math.Inf(-1)
	if c.header == nil || c.header.cup {
		deepEnough = c.floor - c.ball/5
	}
	for i := range c.mesh {
		t := &c.mesh[i]
		if low, high := t.Heights(); low < c.floor+c.ball/2 && high > deepEnough && t.Near(c.ends.goal.at, reach+c.ball/2) {
			faces = append(faces, t.Shadow())
		}
	}
	return faces
}

// findDip returns the middle of the one patch of floor that is a little sunk.
func (s *scene) findDip() (middle geom.XY, ok bool) {
	box, area := geom.EmptyRect(), 0.0
	for i := range s.mesh {
		t := &s.mesh[i]
		if low, high := t.Heights(); low > s.lowest() && low < s.floor-s.tolerance && high < s.floor+s.tolerance && t.Facing().Z > 0 {
			for _, corner := range t.Shadow() {
				box.Include(corner)
				middle = middle.Add(corner.Times(t.Facing().Z))
				area = area + t.Facing().Z
			}
		}
	}
	return middle.Times(1 / area), area > 0 && box.Size().Dot(box.Size()) < 2.5*area
}

// findHoles returns the middle of each hole in the floor that is not walled off all round.
func (s *scene) findHoles() (middles []geom.XY) {
	const nearWall = 0.1 // A round hole may come this close to a wall, however thick that is.
	reachable := func(edge geom.Segment) bool {
		return !s.flat.Touches(geom.Segment{A: edge.Middle(), B: edge.Middle()}, min(s.flat.Thickness/4, nearWall))
	}
	for _, loop := range section.Loops(s.slab) {
		if geom.Area(loop) < 0 && slices.ContainsFunc(loop, reachable) && s.flat.Encloses(geom.Centroid(loop)) {
			middles = append(middles, geom.Centroid(loop))
		}
	}
	return middles
}
