// Package draw pictures a maze as SVG, PNG or PDF. The start is a green disc and
// the goal a red star. A marble maze has a closed wall, and a ring for its hole. The
// maze of a box is drawn unrolled, with its route also in words. Pictures are only
// written, never read back.
package draw

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/toy"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// Options say how to draw a maze. Nothing is written if they do not suit it.
type Options struct {
	Sizes  blocks.Sizes // the heights do not matter; zero means the defaults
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
	box         geom.Rect
	route       [][]geom.XY // in pieces where it leaves a tube's edge
	directions  string      // the route in words, for a tube
	routeWidth  float64
	start, goal []geom.XY // outlines
}

func newScene(m *blocks.Maze, o Options) (*scene, error) {
	sizes := blocks.DefaultSizes()
	if o.Sizes != (blocks.Sizes{}) {
		sizes.BlockWidth, sizes.WallThickness = o.Sizes.BlockWidth, o.Sizes.WallThickness
	}
	flat := m
	if m.Grid().Shape == blocks.Tube {
		flat = tube.Unroll(m)
	}
	p, err := plan.New(flat, sizes)
	if err != nil {
		return nil, err
	}
	if ball := o.Sizes.Ball; flat == m && ball > 0 && ball < p.Clearance() {
		p.Ball = ball
	}
	if slices.ContainsFunc(o.Route, func(b int) bool { return b < 0 || b >= m.Grid().Len() }) {
		return nil, fmt.Errorf("the route leaves the %v maze; give blocks from 0 to %d", m.Grid(), m.Grid().Len()-1)
	}
	corridor := sizes.BlockWidth - sizes.WallThickness
	center := func(end blocks.Edge) geom.XY { return p.Center(p.Grid.Point(end.Block)) }
	s := &scene{
		Plan: p, box: p.Bounds(), routeWidth: corridor / 4,
		start: disc(center(m.Start()), 0.32*corridor, 48), goal: star(center(m.Goal()), 0.46*corridor),
	}
	if p.Ball > 0 {
		s.goal = ring(toy.Hollow(p, m.Goal().Block), center(m.Goal()))
	}
	if len(o.Route) > 0 && flat != m {
		s.route, s.directions = unrolledRoute(p, m, o.Route), strings.Join(tube.Directions(m, o.Route), ", ")
	} else if len(o.Route) > 0 {
		s.route = [][]geom.XY{p.Route(o.Route)}
	}
	return s, nil
}

// unrolledRoute leaves at one edge and comes back at the other.
func unrolledRoute(p *plan.Plan, m *blocks.Maze, path []int) [][]geom.XY {
	pieces := [][]geom.XY{{p.Center(p.Grid.Point(path[0]))}}
	at := p.Grid.Point(path[0])
	for _, side := range append(tube.Sides(m, path), blocks.Up) {
		next, back := m.Grid().Across(at, side)
		last := &pieces[len(pieces)-1]
		if beyond, _ := p.Grid.Across(at, side); p.Grid.Contains(beyond) {
			*last = append(*last, p.Center(next))
		} else if *last = append(*last, p.Door(at, side)); p.Grid.Contains(next) {
			pieces = append(pieces, []geom.XY{p.Door(next, back), p.Center(next)})
		}
		at = next
	}
	return pieces
}

// A line is one of text, which begins at a point of the scene.
type line struct {
	text string
	at   geom.XY
}

// addDirections makes room under the maze for its route in words, and returns
// their lines and the height of an em.
func (s *scene) addDirections() (lines []line, em float64) {
	const letters = 58 // to a line
	em = s.box.Size().X / (0.56 * letters)
	for move := range strings.SplitAfterSeq(s.directions, ", ") {
		if last := len(lines) - 1; last >= 0 && len(lines[last].text)+len(move) <= letters {
			lines[last].text += move
		} else if move != "" {
			lines = append(lines, line{move, geom.XY{X: s.box.Min.X, Y: s.box.Min.Y - (1.4*float64(len(lines))+2)*em}})
		}
	}
	if lines != nil {
		s.box.Min.Y = lines[len(lines)-1].at.Y - em/2
	}
	return lines, em
}

// fromTopLeft returns where a point is on a page, whose y runs down.
func (s *scene) fromTopLeft(p geom.XY) geom.XY {
	return geom.XY{X: p.X - s.box.Min.X, Y: s.box.Max.Y - p.Y}
}

func disc(center geom.XY, radius float64, corners int) []geom.XY {
	points := make([]geom.XY, corners)
	for i := range points {
		points[i] = center.Add(geom.Polar(radius, math.Pi/2+2*math.Pi*float64(i)/float64(corners)))
	}
	return points
}

// ring returns a band just inside a circle, as one outline.
func ring(circle []geom.XY, center geom.XY) []geom.XY {
	band := append(circle, circle[0])
	for _, p := range slices.Backward(band) {
		band = append(band, center.Toward(p, 0.72))
	}
	return band
}

func star(center geom.XY, radius float64) []geom.XY {
	points := disc(center, radius, 10)
	for i := 1; i < len(points); i += 2 {
		points[i] = center.Toward(points[i], 0.45)
	}
	return points
}
