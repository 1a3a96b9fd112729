package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/section"
	"github.com/mazegen/mazegen/solve"
)

var (
	errNotAMaze = errors.New("no maze of upright walls was found in the mesh")
	errStoreys  = errors.New("walls stand on more than one floor, one above another; check each storey as a file of its own")
	errSlopes   = errors.New("the floor is not level, as in a V-shaped or a round groove; check a copy with a level floor")
)

func (f *flatMaze) verdict() judge.Verdict {
	v := judge.Verdict{Ball: f.ball, Decorated: f.claims().Decorated}
	e, err := f.mazeEnds()
	if err != nil {
		v.Undecided = err
		return v
	}
	g := f.findGrid(e)
	if g != nil {
		v.Maze, v.Sizes = g.maze, g.Sizes
	} else if f.isBent() {
		v.WhyNoMaze = f.header.whyNoRooms()
	}
	if f.Quick && e.drop && len(f.openings) > 0 && f.wallsRound(e.start.at) == nil {
		v.Barrier = f.barrierAt(judge.Hole, f.openings[0].Middle(), 0, "the ball can roll out at")
		return v
	}

	found := f.search(e, g)
	v.Barrier, v.Undecided = found.barrier, found.doubt
	for _, p := range found.route {
		v.Route = append(v.Route, f.ToFile(p.At((f.floor+f.top)/2)))
	}
	if found.leavesGrid && !f.keepsMovesOf(g.maze) {
		v.Maze = nil
	}
	if f.claims().Captive && f.ball > 0 {
		escape, doubt := f.escape(e.start.at)
		v.Escape = escape
		if v.Barrier == nil {
			v.Undecided = cmp.Or(v.Undecided, doubt)
		}
	}
	return v
}

// mazeEnds returns the ends, unless this is not one maze.
func (f *flatMaze) mazeEnds() (ends, error) {
	switch {
	case f.ctx.Err() != nil:
		return ends{}, f.ctx.Err()
	case f.section == nil, !f.isMazeLike() && f.Start == nil && f.fitted == nil:
		if f.hasSlopes() {
			return ends{}, fmt.Errorf("%w: %w", errNotAMaze, errSlopes)
		}
		if f.section == nil {
			return ends{}, errNotAMaze
		}
		return ends{}, mend.Give(mend.Points, errNotAMaze)
	case f.storeys:
		return ends{}, errStoreys
	case f.Start == nil && f.fitted == nil && !f.sunk && f.isGroovedBody():
		return ends{}, errGrooves
	}
	return f.findEnds()
}

// A finding is a witness or a barrier, or why there is neither. A witness may come with a doubt about its goal.
type finding struct {
	route      []geom.XY
	leavesGrid bool // The route of the grid's maze failed, and this is another.
	barrier    *judge.Barrier
	doubt      error
}

// search tries the cheapest proof first. The grid may be nil.
func (f *flatMaze) search(e ends, g *grid) finding {
	var fences []geom.Segment
	var hole, needsNoFloor []geom.Triangle
	if !e.drop || f.wallsRound(e.start.at) == nil {
		fences = f.fences(e)
		for _, door := range e.doors() {
			needsNoFloor = append(needsNoFloor, f.doorway(door)...)
		}
	}
	if f.hasFloor() && !e.goal.isDoor() {
		hole = f.holeRound(e.goal.at)
		needsNoFloor = append(needsNoFloor, hole...)
	}
	inTheWay := f.findObstacles(fences, needsNoFloor)
	field := section.NewField(append(slices.Clip(inTheWay.sure), inTheWay.doubtful...), f.noise)
	start, goal := f.freePoint(e.start, field), f.freePoint(e.goal, field)

	isLevel := !inTheWay.hasRamp
	for _, p := range []geom.XY{start, goal} {
		cover, mayBeFloor := f.coverOver(p)
		if cover != nil {
			return finding{barrier: cover}
		}
		isLevel = isLevel && !mayBeFloor
	}
	var doubt error
	if e.drop {
		var noHole *judge.Barrier
		if noHole, doubt = f.drop(e, hole); noHole != nil {
			return finding{barrier: noHole}
		}
	}
	if e.byHeader && isLevel {
		if capped := cmp.Or(f.capOver(e.start, start), f.capOver(e.goal, goal)); capped != nil {
			return finding{barrier: capped}
		}
	}

	if g != nil {
		if route := g.way(start, goal); f.isWitness(route, field, needsNoFloor) {
			return finding{route: route, doubt: doubt}
		}
	}
	if err := f.ctx.Err(); err != nil {
		return finding{doubt: err}
	}
	if isLevel {
		if barrier := f.barrierBetween(start, goal, inTheWay.sure); barrier != nil {
			return finding{barrier: barrier}
		}
	}
	if route := field.Path(start, goal, f.section.Corridor/3); f.isWitness(route, field, needsNoFloor) {
		return finding{route: route, leavesGrid: g != nil, doubt: doubt}
	}

	switch {
	case !isLevel || f.hasSlopes():
		doubt = fmt.Errorf("%w: %w", judge.ErrNoProof, errSlopes)
	case f.ball > 0:
		doubt = fmt.Errorf("%w: a gap is too near the ball's size, or the floor has a step; try a smaller ball", judge.ErrNoProof)
	default:
		doubt = fmt.Errorf("%w: a gap is no wider than a crack, or the floor has a step; close it or widen it", judge.ErrNoProof)
	}
	return finding{doubt: doubt}
}

// hasSlopes reports whether, seen from above, there is more slope than level floor.
func (f *flatMaze) hasSlopes() bool {
	area := 0.0
	for i := range f.mesh {
		if n := f.mesh[i].Facing(); n.Z > 0 && n.Z < 0.999*n.Len() {
			area += n.Z
		}
	}
	low, high := tri.Bounds(f.mesh)
	return area > max(f.floorArea, float64(high.X-low.X)*float64(high.Y-low.Y)/20)
}

// keepsMovesOf reports whether a maze's moves stand, although its own route failed and
// another was found. They do if it has no other route, or if the ball is just too tight
// for the spokes and no bar can have turned it aside.
func (f *flatMaze) keepsMovesOf(m *blocks.Maze) bool {
	if moves(m) < 0 {
		return false
	}
	return solve.Count(m).Loops == 0 || f.fitted != nil && f.header.tight(f.ball) && !f.hasBars()
}

// hasBars reports whether anything in the maze has a corner between the floor and the top.
func (f *flatMaze) hasBars() bool {
	isBetween := func(v tri.Vec) bool {
		z := float64(v.Z)
		return z > f.floor+f.tolerance && z < f.top-f.tolerance && f.section.Encloses(v.XY())
	}
	return slices.ContainsFunc(f.mesh, func(t tri.Triangle) bool { return slices.ContainsFunc(t.V[:], isBetween) })
}
