package draw

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// A scene is what every format draws. It is in millimetres, and y points up.
type scene struct {
	*plan.Plan
	bounds      geom.Rect // of the walls and the directions
	start, goal geom.Polygon

	// The route is a single line, unless it crosses the seam of an unrolled tube.
	route      [][]geom.XY
	routeWidth float64

	shafts geom.Shape // Only a cube has these arrows.

	// These are the moves of a box, or the names of a cube's levels.
	directions []textLine
	fontSize   float64
}

// A textLine is a line of text, with the left end of its baseline.
type textLine struct {
	text string
	at   geom.XY
}

// newScene is the one place that tells a flat maze from that of a box or a cube.
func newScene(m *blocks.Maze, o Options) (*scene, error) {
	g := m.Grid()
	for _, block := range o.Route {
		if block < 0 || block >= g.Len() {
			return nil, fmt.Errorf("the route leaves the %v maze; give blocks from 0 to %d", g, g.Len()-1)
		}
	}
	if g.Shape == blocks.Tube {
		return unrolledScene(m, o)
	}
	if g.Shape == blocks.Cube {
		return levelsScene(m, o)
	}
	return flatScene(m, o)
}

func flatScene(m *blocks.Maze, o Options) (*scene, error) {
	p, err := newPlan(m, o.Sizes)
	if err != nil {
		return nil, err
	}
	if ball := o.Sizes.Ball; ball > 0 && ball < p.Clearance() {
		p.Ball = ball
	}
	s := sceneOf(p)
	if p.Ball > 0 {
		goal := m.Goal().Block
		s.goal = ring(toy.Hollow(p, goal), s.centerOf(goal))
	}
	if len(o.Route) > 0 {
		s.route = [][]geom.XY{p.Route(o.Route)}
	}
	return s, nil
}

// newPlan lays out a flat maze, and takes only the widths from the given sizes.
func newPlan(m *blocks.Maze, given blocks.Sizes) (*plan.Plan, error) {
	sizes := blocks.DefaultSizes()
	if given != (blocks.Sizes{}) {
		sizes.BlockWidth = given.BlockWidth
		sizes.WallThickness = given.WallThickness
	}
	return plan.New(m, sizes)
}

// sceneOf returns the walls of a plan with its two marks, and no route yet.
func sceneOf(p *plan.Plan) *scene {
	corridor := p.BlockWidth - p.WallThickness
	s := &scene{Plan: p, bounds: p.Bounds(), routeWidth: corridor / 4}
	s.start = disc(s.centerOf(p.Maze.Start().Block), 0.32*corridor)
	s.goal = star(s.centerOf(p.Maze.Goal().Block), 0.46*corridor)
	return s
}

func (s *scene) centerOf(block int) geom.XY { return s.Center(s.Grid.Point(block)) }

// fromTopLeft returns where a point is on a page, whose y points down.
func (s *scene) fromTopLeft(p geom.XY) geom.XY {
	return geom.XY{X: p.X - s.bounds.Min.X, Y: s.bounds.Max.Y - p.Y}
}
