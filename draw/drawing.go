package draw

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// A drawing is a picture with the marks that every format gives it.
type drawing struct {
	*object.Picture
	start, goal geom.Polygon
	routeWidth  float64
}

func newDrawing(m *blocks.Maze, o Options) (*drawing, error) {
	g := m.Grid()
	for _, block := range o.Route {
		if block < 0 || block >= g.Len() {
			return nil, fmt.Errorf("the route leaves the %v maze; give blocks from 0 to %d", g, g.Len()-1)
		}
	}
	p, err := kinds.OfGrid(g).Draw(m, object.Spec{Grid: g, Sizes: o.Sizes, Box: o.Box}, o.Route)
	if err != nil {
		return nil, err
	}
	goal := p.Maze.Goal().Block
	d := &drawing{Picture: p, routeWidth: p.Corridor() / 4}
	d.start = disc(p.CenterOf(p.Maze.Start().Block), 0.32*p.Corridor())
	d.goal = star(p.CenterOf(goal), 0.46*p.Corridor())
	if p.Ball > 0 {
		d.goal = ring(p.Hollow(goal), p.CenterOf(goal))
	}
	return d, nil
}
