package inspect

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// findGround sorts out the faces that a ball could rest on, and cuts the floor just under them.
func (s *scene) findGround() {
	s.slab = cutAll(s.mesh, s.lowest())
	for i := range s.mesh {
		t := &s.mesh[i]
		switch low, high := heights(t); {
		case high > s.floor+s.tolerance, facing(t).z == 0:
		case low > s.lowest():
			s.ground = append(s.ground, shadow(t))
		default:
			s.beneath = append(s.beneath, shadow(t))
		}
	}
}

// hairline is the width of a crack that is only rounding.
func (s *scene) hairline() float64 { return 3 * s.noise }

// porchDepth is how far into a doorway the floor may stop short.
func (s *scene) porchDepth() float64 { return min(1.2*s.flat.Thickness, s.flat.Corridor/2) }

// porch returns the patch round a door that needs no floor.
func (s *scene) porch(door geom.Segment) []section.Triangle {
	depth := s.porchDepth()
	along, out := door.B.Sub(door.A).Times(depth/door.Length()), door.Outward().Times(depth)
	a, b := door.A.Sub(along), door.B.Add(along)
	return []section.Triangle{{a.Sub(out), b.Sub(out), b.Add(out.Times(2))}, {a.Sub(out), b.Add(out.Times(2)), a.Add(out.Times(2))}}
}

// pit returns the hole round a goal as a fan, or nil if the goal is in none.
func (s *scene) pit(goal geom.XY) (fan []section.Triangle) {
	const rays = 64
	if lies(goal, s.ground) {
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
		if rim[i] = goal.Add(way.Times(1.02*nearest + 2*s.hairline())); nearest == far {
			return nil
		}
	}
	for i := range rim {
		fan = append(fan, section.Triangle{goal, rim[i], rim[(i+1)%rays]})
	}
	return fan
}

// brinks returns the edges where the floor ends, each just beyond that. Those
// above a hole right through, which the ball does not bridge, come apart.
func (c *course) brinks() (holes, others []geom.Segment) {
	var edges []geom.Segment
	for _, edge := range c.slab {
		edges = append(edges, edge.Shifted(c.hairline()))
	}
	edges = section.Uncovered(edges, c.noise, c.ground, c.spared)
	holes = section.Uncovered(edges, c.noise, c.beneath)
	if c.ball == 0 {
		return holes, edges
	}
	// The ball may roll out again where the floor resumes within its own width.
	const steps = 4
	for range steps {
		for i, edge := range holes {
			holes[i] = edge.Shifted(c.ball / steps)
		}
		holes = section.Uncovered(holes, c.noise, c.ground)
	}
	for i, edge := range holes {
		holes[i] = edge.Shifted(-c.ball)
	}
	return holes, edges
}

// drop returns what keeps the ball from falling through at the goal, or into a cup
// there, or an error if that cannot be told.
func (c *course) drop() (blocked string, unsure error) {
	const steps = 24
	box, radius := geom.EmptyRect(), c.ball/2
	for _, t := range c.hole {
		box.Include(t[1])
	}
	deepEnough := math.Inf(-1)
	if c.label == nil || c.label.cup {
		deepEnough = c.floor - c.ball/5
	}
	widest, step := 0.0, box.Size().Times(1.0/steps)
	if c.hole != nil {
		var below []section.Triangle
		for i := range c.mesh {
			if low, high := heights(&c.mesh[i]); low < c.floor+radius && high > deepEnough && near(&c.mesh[i], c.ends.goal.at, box.Size().Len()+radius) {
				below = append(below, shadow(&c.mesh[i]))
			}
		}
		room := func(p geom.XY) float64 {
			nearest := math.Inf(1)
			for _, t := range below {
				nearest = min(nearest, t.Distance(p))
			}
			return nearest
		}
		widest = room(c.ends.goal.at)
		for i := 0; i < steps*steps && widest <= radius+c.noise; i++ {
			if p := box.Min.Add(geom.XY{X: (float64(i%steps) + 0.5) * step.X, Y: (float64(i/steps) + 0.5) * step.Y}); lies(p, c.hole) {
				widest = max(widest, room(p))
			}
		}
	}
	switch place := c.at(c.ends.goal.at); {
	case widest > radius+c.noise:
		return "", nil
	case c.hole != nil && widest+step.Len()/2 > radius:
		return "", fmt.Errorf("the hole at %s mm is too near the ball's size to tell whether it drops; try a smaller --ball", place)
	case c.ends.goal == c.ends.start && !c.ends.byLabel:
		return fmt.Sprintf("a ball of %v mm finds no hole anywhere in the floor round %s mm", c.ball, place), nil
	default:
		return fmt.Sprintf("a ball of %v mm finds no hole to drop through at %s mm", c.ball, place), nil
	}
}

// findDip returns the middle of the one patch of floor that is a little sunk.
func (s *scene) findDip() (middle geom.XY, ok bool) {
	box, area := geom.EmptyRect(), 0.0
	for i := range s.mesh {
		t := &s.mesh[i]
		if low, high := heights(t); low > s.lowest() && low < s.floor-s.tolerance && high < s.floor+s.tolerance && facing(t).z > 0 {
			for _, corner := range shadow(t) {
				box.Include(corner)
				middle, area = middle.Add(corner.Times(facing(t).z)), area+facing(t).z
			}
		}
	}
	return middle.Times(1 / area), area > 0 && box.Size().Dot(box.Size()) < 2.5*area
}

// findHoles returns the middle of each hole in the floor that is not walled off all round.
func (s *scene) findHoles() (middles []geom.XY) {
	reachable := func(edge geom.Segment) bool {
		return !s.flat.Touches(geom.Segment{A: edge.Middle(), B: edge.Middle()}, s.flat.Thickness/4)
	}
	for _, loop := range section.Loops(s.slab) {
		if geom.Area(loop) < 0 && slices.ContainsFunc(loop, reachable) && s.flat.Encloses(geom.Centroid(loop)) {
			middles = append(middles, geom.Centroid(loop))
		}
	}
	return middles
}
