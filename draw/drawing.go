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
	grid                   blocks.Grid
	starts, goals          geom.Shape
	routeWidth, guideWidth float64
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
	return withMarks(p, g), nil
}

func withMarks(p *object.Picture, g blocks.Grid) *drawing {
	d := &drawing{Picture: p, grid: g, routeWidth: p.Corridor() / 4, guideWidth: 0.4 * p.Stroke}
	for _, at := range p.Starts {
		d.starts = append(d.starts, disc(at, 0.32*p.Corridor()))
	}
	for _, at := range p.Goals {
		d.goals = append(d.goals, star(at, 0.46*p.Corridor()))
	}
	if p.Hole != nil {
		d.goals = geom.Shape{ring(p.Hole, p.Goals[0])}
	}
	return d
}
