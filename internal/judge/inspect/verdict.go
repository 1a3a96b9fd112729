package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
)

var (
	errStoreys = errors.New("walls stand on more than one floor, one above another; check each storey as a file of its own")
	errNeither = errors.New("neither a route nor a barrier was found: the floor is not level, or a gap is too near the ball's size; try a smaller --ball")
)

// judge gives the verdict on one upright maze.
func (s *scene) judge() judge.Verdict {
	v := judge.Verdict{Ball: s.ball, Decorated: s.claims().wideFloor}
	ends, err := s.mazeEnds()
	if err != nil {
		v.Undecided = err
		return v
	}
	grid := s.findGrid(ends)
	if grid != nil {
		v.Maze = grid.maze
		v.Sizes = grid.Sizes
	}
	if s.Quick && s.letsBallOut(ends) {
		v.Blocked = fmt.Sprintf("the ball can roll out at %s mm", s.at(s.openings[0].Middle()))
		return v
	}
	s.newCourse(ends).judge(grid, &v)
	if s.claims().captive && s.ball > 0 {
		escape, doubt := s.escape(ends.start.at)
		v.Escape = escape
		if v.Blocked == "" {
			v.Undecided = cmp.Or(v.Undecided, doubt)
		}
	}
	return v
}

// mazeEnds returns the ends, unless the scene is not one maze.
func (s *scene) mazeEnds() (ends, error) {
	switch {
	case s.ctx.Err() != nil:
		return ends{}, s.ctx.Err()
	case s.flat == nil, !s.flat.MazeLike() && s.Start == nil && s.fitted == nil:
		return ends{}, errNotAMaze
	case s.storeys:
		return ends{}, errStoreys
	}
	return s.findEnds()
}

// letsBallOut reports whether the outer wall of a marble maze is open.
func (s *scene) letsBallOut(e ends) bool {
	return e.drop && len(s.openings) > 0 && s.wallsRound(e.start.at) == nil
}

// judge looks for a witness or a barrier, the cheapest first. The grid may be nil.
func (c *course) judge(grid *grid, v *judge.Verdict) {
	blocked, doubt := c.judgeEnds()
	if blocked != "" {
		v.Blocked = blocked
		return
	}
	if grid != nil && c.accept(grid.way(c.start, c.goal), v) {
		v.Undecided = doubt
		return
	}
	v.Undecided = c.ctx.Err()
	if v.Undecided != nil {
		return
	}
	v.Blocked = c.barrier()
	if v.Blocked != "" {
		return
	}
	if !c.accept(c.field.Path(c.start, c.goal, c.flat.Corridor/3), v) {
		v.Undecided = errNeither
		return
	}
	v.Undecided = doubt
	if grid != nil && !c.keepsMovesOf(grid.maze) {
		v.Maze = nil
	}
}

// accept reports whether a path is a witness, and then gives it to the verdict.
func (c *course) accept(path []geom.XY, v *judge.Verdict) bool {
	if !c.witness(path) {
		return false
	}
	for _, p := range path {
		v.Route = append(v.Route, c.inFile(p, (c.floor+c.top)/2))
	}
	return true
}

// judgeEnds says what is in the way at the start or the goal, or why that cannot be told.
func (c *course) judgeEnds() (blocked string, doubt error) {
	if blocked := c.covered(); blocked != "" || !c.ends.drop {
		return blocked, nil
	}
	return c.drop()
}

// keepsMovesOf reports whether a maze's moves stand, although its own route failed and
// another was found. They do if it has no other route, or if the ball is just too tight
// for the spokes and no bar can have turned it aside.
func (s *scene) keepsMovesOf(m *blocks.Maze) bool {
	if moves(m) < 0 {
		return false
	}
	return solve.Count(m).Loops == 0 || s.fitted != nil && s.header.tight(s.ball) && !s.hasBars()
}

// hasBars reports whether anything in the maze has a corner between the floor and the top.
func (s *scene) hasBars() bool {
	isBetween := func(v tri.Vec) bool {
		z := float64(v.Z)
		return z > s.floor+s.tolerance && z < s.top-s.tolerance && s.flat.Encloses(v.XY())
	}
	return slices.ContainsFunc(s.mesh, func(t tri.Triangle) bool { return slices.ContainsFunc(t.V[:], isBetween) })
}
