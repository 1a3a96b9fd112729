package inspect

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// findGround sorts out the faces that a ball could rest on, and those that lie lower.
func (f *flatMaze) findGround() (ground, beneath []geom.Triangle) {
	for i := range f.mesh {
		t := &f.mesh[i]
		switch low, high := t.Heights(); {
		case high > f.floor+f.tolerance, t.Facing().Z == 0:
		case low > f.lowest():
			ground = append(ground, t.Shadow())
		default:
			beneath = append(beneath, t.Shadow())
		}
	}
	return ground, beneath
}

// hairline is the width of a crack that is only rounding.
func (f *flatMaze) hairline() float64 { return 3 * f.noise }

// doorDepth is how far into a doorway the floor may stop short.
func (f *flatMaze) doorDepth() float64 { return min(1.2*f.section.Thickness, f.section.Corridor/2) }

// doorway returns the patch round a door that needs no floor.
func (f *flatMaze) doorway(door geom.Segment) []geom.Triangle {
	depth := f.doorDepth()
	along := door.B.Sub(door.A).Times(depth / door.Length())
	out := door.Outward().Times(depth)
	a, b := door.A.Sub(along), door.B.Add(along)
	return []geom.Triangle{{a.Sub(out), b.Sub(out), b.Add(out.Times(2))}, {a.Sub(out), b.Add(out.Times(2)), a.Add(out.Times(2))}}
}

// holeRound returns the hole round a goal as a fan, or nil if the goal is in none.
func (f *flatMaze) holeRound(goal geom.XY) (fan []geom.Triangle) {
	const rays = 64
	if liesOn(goal, f.ground) {
		return nil
	}
	far := f.section.Bounds().Size().Len()
	var rim [rays]geom.XY
	for i := range rim {
		way, nearest := geom.Polar(1, 2*math.Pi*(float64(i)+0.37)/rays), far
		for _, edge := range f.slab {
			if at, ok := (geom.Segment{A: goal, B: goal.Add(way.Times(far))}).Crossing(edge); ok {
				nearest = min(nearest, at.Sub(goal).Len())
			}
		}
		rim[i] = goal.Add(way.Times(1.02*nearest + 2*f.hairline()))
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
func (f *flatMaze) floorEdges(needsNoFloor []geom.Triangle) (holes, others []geom.Segment) {
	var edges []geom.Segment
	for _, edge := range f.slab {
		edges = append(edges, edge.Shifted(f.hairline()))
	}
	edges = geom.Uncovered(edges, f.noise, f.ground, needsNoFloor)
	holes = geom.Uncovered(edges, f.noise, f.beneath)
	if f.ball == 0 {
		return holes, edges
	}
	// The ball may roll out again where the floor resumes within its own width.
	const steps = 4
	for range steps {
		for i, edge := range holes {
			holes[i] = edge.Shifted(f.ball / steps)
		}
		holes = geom.Uncovered(holes, f.noise, f.ground)
	}
	for i, edge := range holes {
		holes[i] = edge.Shifted(-f.ball)
	}
	return holes, edges
}

// drop returns what keeps the ball from falling through at the goal, or into a cup
// there, or an error if that cannot be told.
func (f *flatMaze) drop(e ends, hole []geom.Triangle) (barrier *judge.Barrier, doubt error) {
	if hole != nil {
		widest, slack := f.widestIn(hole, e.goal.at)
		if widest > f.ball/2+f.noise {
			return nil, nil
		}
		if widest+slack > f.ball/2 {
			return nil, fmt.Errorf("the hole at %s mm is too near the ball's size to tell whether it drops; try a smaller ball",
				f.at(e.goal.at))
		}
	}
	where := "to drop through at"
	if e.goal == e.start && !e.byHeader {
		where = "anywhere in the floor round"
	}
	return f.barrierAt(judge.Plug, e.goal.at, 0, fmt.Sprintf("a ball of %v mm finds no hole %s", f.ball, where)), nil
}

// widestIn tries places in the hole at the goal until the ball fits. It returns the largest
// free radius that it saw, and how much more there may be between those places.
func (f *flatMaze) widestIn(hole []geom.Triangle, goal geom.XY) (widest, slack float64) {
	const steps = 24
	box := geom.EmptyRect()
	for _, t := range hole {
		box.Include(t[1])
	}
	deepEnough := math.Inf(-1)
	if f.header == nil || f.header.Cup {
		deepEnough = f.floor - f.ball/5
	}
	var inTheWay []geom.Triangle // of a falling ball
	for i := range f.mesh {
		t := &f.mesh[i]
		if low, high := t.Heights(); low < f.floor+f.ball/2 && high > deepEnough && t.Near(goal, box.Size().Len()+f.ball/2) {
			inTheWay = append(inTheWay, t.Shadow())
		}
	}
	room := func(p geom.XY) float64 {
		nearest := math.Inf(1)
		for _, t := range inTheWay {
			nearest = min(nearest, t.Distance(p))
		}
		return nearest
	}
	step := box.Size().Times(1.0 / steps)
	widest = room(goal)
	for i := 0; i < steps*steps && widest <= f.ball/2+f.noise; i++ {
		p := box.Min.Add(geom.XY{X: (float64(i%steps) + 0.5) * step.X, Y: (float64(i/steps) + 0.5) * step.Y})
		if liesOn(p, hole) {
			widest = max(widest, room(p))
		}
	}
	return widest, step.Len() / 2
}

// findDip returns the middle of the one patch of floor that is a little sunk.
func (f *flatMaze) findDip() (middle geom.XY, ok bool) {
	box, area := geom.EmptyRect(), 0.0
	for i := range f.mesh {
		t := &f.mesh[i]
		low, high := t.Heights()
		if low > f.lowest() && low < f.floor-f.tolerance && high < f.floor+f.tolerance && t.Facing().Z > 0 {
			for _, corner := range t.Shadow() {
				box.Include(corner)
				middle = middle.Add(corner.Times(t.Facing().Z))
				area += t.Facing().Z
			}
		}
	}
	// A patch fills much of its box. A ring may fill only a quarter, but that is a square.
	size, filled := box.Size(), area/3
	isRing := math.Abs(size.X-size.Y) < size.X/50 && filled > 0.22*size.X*size.Y
	return middle.Times(1 / area), area > 0 && (size.Dot(size) < 7.5*filled || isRing)
}

// A floorHole has its middle, and a point of its edge that is clear of the walls.
type floorHole struct{ middle, edge geom.XY }

// findHoles returns each hole in the floor that is not walled off all round.
func (f *flatMaze) findHoles() (holes []floorHole) {
	const nearWall = 0.1 // A round hole may come this close to a wall, however thick that is.
	reachable := func(edge geom.Segment) bool {
		return !f.section.Reaches(edge.Middle(), min(f.section.Thickness/4, nearWall))
	}
	for _, loop := range section.Loops(f.slab) {
		if geom.Area(loop) >= 0 || !f.section.Encloses(geom.Centroid(loop)) {
			continue
		}
		if i := slices.IndexFunc(loop, reachable); i >= 0 {
			holes = append(holes, floorHole{geom.Centroid(loop), loop[i].Middle()})
		}
	}
	return holes
}
