package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
	"github.com/mazegen/mazegen/solve"
)

// A question is what is asked of a mesh.
type question struct {
	Options
	label *label // nil if there is none
	sound bool
}

var errNotAMaze = errors.New("no maze of upright walls was found in the mesh; lay it flat, or give its ends as --start X,Y and --goal X,Y")

// judge gives the verdict on each maze of a mesh, by its geometry.
func judge(mesh []tri.Triangle, q question) []Route {
	up, given := axes[q.Up]
	if !given {
		var err error
		if up, err = findAxis(mesh); q.label != nil && q.label.bounds(boundsOf(mesh)) {
			up = axes["z"]
		} else if err != nil {
			return []Route{{Undecided: err}}
		}
	}
	view := func(up xyz) (all []*scene, floorArea float64) {
		f := frameFor(up)
		if q.label != nil {
			f.origin = xyz{x: q.label.origin.X, y: q.label.origin.Y}
		}
		all = scenes(f.turn(mesh), f, q)
		for _, s := range all {
			floorArea += s.floorArea
		}
		return all, floorArea
	}
	upright, floor := view(up)
	first := upright[0]
	if strings.HasPrefix(q.Up, "-") || first.asLabelled() || !first.mayBeUpsideDown() {
		return routes(upright)
	}

	// The floor is on the side that has one, or a sunk start. Under a lid, or with neither, both
	// ways up must give the same verdict.
	flipped, ceiling := view(up.times(-1))
	switch {
	case ceiling > 3*floor, flipped[0].sunk && !first.sunk:
		return routes(flipped)
	case floor > 3*ceiling, first.sunk && !flipped[0].sunk:
		return routes(upright)
	}
	one, other := routes(upright), routes(flipped)
	switch {
	case other[0].Undecided == errNotAMaze: // as when feet are taken for its walls
		return one
	case one[0].Undecided == errNotAMaze, errors.Is(one[0].Undecided, ErrNoEnds):
		return other
	case errors.Is(other[0].Undecided, ErrNoEnds), given:
		return one
	case slices.EqualFunc(one, other, sameVerdict):
		for i := range one {
			if one[i].Maze != nil && (other[i].Maze == nil || moves(one[i].Maze) != moves(other[i].Maze)) {
				one[i].Maze = nil
			}
		}
		return one
	}
	return []Route{{Undecided: errors.New("the verdict depends on which side is the floor; give --up x, y or z, or -x, -y or -z")}}
}

// mayBeUpsideDown spares turning over a maze whose faces look down only at its base.
func (s *scene) mayBeUpsideDown() bool {
	for i := range s.mesh {
		if low, _ := heights(&s.mesh[i]); low > s.base+s.tolerance && facing(&s.mesh[i]).z < -s.noise {
			return true
		}
	}
	return !s.hasFloor() && s.ball > 0
}

func sameVerdict(a, b Route) bool {
	return (a.Blocked == "") == (b.Blocked == "") && (a.Undecided == nil) == (b.Undecided == nil)
}

// moves returns -1 for a maze with no route.
func moves(m *blocks.Maze) int {
	if n, ok := solve.Moves(m); ok {
		return n
	}
	return -1
}

func routes(scenes []*scene) (all []Route) {
	for _, s := range scenes {
		route := Route{Ball: s.ball}
		route.Undecided = s.judge(&route)
		if len(scenes) > 1 {
			route.Place = s.at(s.flat.Bounds().Min.Toward(s.flat.Bounds().Max, 0.5))
		}
		all = append(all, route)
	}
	return all
}

// A scene is one maze, upright.
type scene struct {
	question
	frame
	levels
	mesh  []tri.Triangle
	ball  float64
	noise float64 // how far rounding may have moved a point

	walls, slab     []geom.Segment     // the cuts at half the walls' height, and just under the floor
	ground, beneath []section.Triangle // what carries, and all that lies lower
	flat            *section.Section   // nil if there are no walls
	openings        []section.Gap
	dip             geom.XY      // the middle of the one patch of floor that is a little sunk
	sunk            bool         // if there is one
	fitted          *blocks.Maze // the walls on the label's grid, if they stand where it says
}

func newScene(mesh []tri.Triangle, f frame, q question) *scene {
	s := &scene{question: q, frame: f, mesh: mesh, ball: q.Ball}
	if q.label != nil {
		s.ball = cmp.Or(q.Ball, q.label.Ball)
	}
	// ASCII STL often has six digits. Beyond a tenth of a wall, that is not noise.
	low, high := boundsOf(mesh)
	s.noise = 1e-5 * max(exact(low).len(), exact(high).len())
	if _, _, level := f.level(); level {
		s.levels = findLevels(mesh, 1e-5*float64(max(-low.Z, high.Z)), q.label)
	} else {
		s.levels = findLevels(mesh, s.noise, nil)
	}
	if s.walls = cutAll(mesh, (s.floor+s.top)/2); len(s.walls) < 3 {
		return s
	}
	if thickness := 2 * math.Abs(geom.Area(s.walls)) / geom.Length(s.walls); thickness > s.noise {
		s.noise = min(s.noise, thickness/10)
	}
	if s.hasFloor() {
		s.findGround()
		s.dip, s.sunk = s.findDip()
	}
	s.flat = section.New(s.walls, s.slab, s.noise)
	s.findOpenings()
	s.fitLabel()
	return s
}

// asLabelled reports whether the walls and the floor lie where the label says.
func (s *scene) asLabelled() bool {
	return s.fitted != nil && math.Abs(s.base)+math.Abs(s.floor-s.label.FloorThickness) < 4*s.tolerance
}

// at words a place for a message.
func (s *scene) at(p geom.XY) string { return s.place(p, s.floor) }

// judge fills in a route, or says why it cannot.
func (s *scene) judge(route *Route) error {
	if s.flat == nil || !s.flat.MazeLike() && s.Start == nil && s.fitted == nil {
		return errNotAMaze
	}
	if s.storeys {
		return errors.New("walls stand on more than one floor, one above another; check each storey as a file of its own")
	}
	ends, err := s.findEnds()
	if err != nil {
		return err
	}
	grid := s.findGrid(ends)
	if grid != nil {
		route.Maze, route.Sizes = grid.maze, grid.Sizes
	}
	if s.Quick && ends.drop && len(s.openings) > 0 && s.wallsRound(ends.start.at) == nil {
		route.Blocked = fmt.Sprintf("the ball can roll out at %s mm", s.at(s.openings[0].Middle()))
		return nil
	}

	if s.label != nil && s.label.captive && s.ball > 0 {
		route.Escape = s.escape(ends.start.at)
	}
	c := s.newCourse(ends)
	if route.Blocked = c.covered(); route.Blocked != "" {
		return nil
	}
	var unsure error
	if ends.drop {
		if route.Blocked, unsure = c.drop(); route.Blocked != "" {
			return nil
		}
	}
	if grid != nil && c.witness(grid.way(c.start, c.goal)) {
		return unsure
	}
	if route.Blocked = c.barrier(); route.Blocked != "" {
		return nil
	}
	if !c.witness(c.field.Path(c.start, c.goal, s.flat.Corridor/3)) {
		return errors.New("neither a route nor a barrier was found: the floor is not level, or a gap is too near the ball's size; try a smaller --ball")
	}
	// The grid's own route failed, so its moves stand only if it has no other, or
	// if the ball is just too tight for the spokes and no bar can have turned it aside.
	barred := slices.ContainsFunc(s.mesh, func(t tri.Triangle) bool {
		between := func(v tri.Vec) bool {
			return float64(v.Z) > s.floor+s.tolerance && float64(v.Z) < s.top-s.tolerance && s.flat.Encloses(flatten(v))
		}
		return slices.ContainsFunc(t.V[:], between)
	})
	if grid != nil && !(moves(grid.maze) >= 0 && (solve.Count(grid.maze).Loops == 0 || s.fitted != nil && s.label.tight(s.ball) && !barred)) {
		route.Maze = nil
	}
	return unsure
}
