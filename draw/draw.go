// Package draw pictures a maze as SVG, PNG or PDF. The start is a green disc and
// the goal a red star. Pictures are only written, never read back.
package draw

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// Options say how to draw a maze. Nothing is written if they do not suit it.
type Options struct {
	Sizes  blocks.Sizes // only the block width and the wall thickness matter; zero means the defaults
	Route  []int        // blocks to draw a line through, such as a solution
	Recipe string       // how to make the file again, for its metadata
}

var (
	wallColor  = color.RGBA{0x1c, 0x23, 0x33, 0xff}
	routeColor = color.RGBA{0xff, 0x9f, 0x1c, 0xff}
	startColor = color.RGBA{0x1a, 0x93, 0x4f, 0xff}
	goalColor  = color.RGBA{0xd6, 0x28, 0x28, 0xff}
)

// A scene is what every format draws, in millimetres with y up.
type scene struct {
	*plan.Plan
	box         plan.Box
	route       []plan.XY
	routeWidth  float64
	start, goal []plan.XY // outlines
}

func newScene(m *blocks.Maze, o Options) (*scene, error) {
	sizes := blocks.DefaultSizes()
	if o.Sizes != (blocks.Sizes{}) {
		sizes.BlockWidth, sizes.WallThickness = o.Sizes.BlockWidth, o.Sizes.WallThickness
	}
	p, err := plan.New(m, sizes)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(o.Route, func(b int) bool { return b < 0 || b >= m.Grid().Len() }) {
		return nil, fmt.Errorf("the route leaves the %v maze; give blocks from 0 to %d", m.Grid(), m.Grid().Len()-1)
	}
	corridor := sizes.BlockWidth - sizes.WallThickness
	center := func(end blocks.Edge) plan.XY { return p.Center(p.Grid.Point(end.Block)) }
	return &scene{
		Plan: p, box: p.Bounds(), route: p.Route(o.Route), routeWidth: corridor / 4,
		start: disc(center(m.Start()), 0.32*corridor, 48), goal: star(center(m.Goal()), 0.46*corridor),
	}, nil
}

// fromTopLeft returns where a point is on a page, whose y runs down.
func (s *scene) fromTopLeft(p plan.XY) plan.XY {
	return plan.XY{X: p.X - s.box.Min.X, Y: s.box.Max.Y - p.Y}
}

func disc(center plan.XY, radius float64, corners int) []plan.XY {
	points := make([]plan.XY, corners)
	for i := range points {
		points[i] = center.Add(plan.Polar(radius, math.Pi/2+2*math.Pi*float64(i)/float64(corners)))
	}
	return points
}

func star(center plan.XY, radius float64) []plan.XY {
	points := disc(center, radius, 10)
	for i := 1; i < len(points); i += 2 {
		points[i] = center.Toward(points[i], 0.45)
	}
	return points
}
