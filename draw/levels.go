package draw

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object/cube"
)

// levelsScene shows the levels of a cube side by side. An arrow in a block points up or
// down where a shaft leads that way.
func levelsScene(m *blocks.Maze, o Options) (*scene, error) {
	flat := cube.Unfold(m)
	p, err := newPlan(flat.Maze, o.Sizes)
	if err != nil {
		return nil, err
	}
	s := sceneOf(p)
	g := m.Grid()
	centre := func(b int) geom.XY { return s.centerOf(flat.Block(b)) }
	var to blocks.Neighbors
	for b := range g.Len() {
		open := m.Passages(b, &to)
		isEnd := b == m.Start().Block || b == m.Goal().Block
		for side, way := range [blocks.MaxSides]float64{blocks.Above: 1, blocks.Below: -1} {
			if way != 0 && open.Has(blocks.Side(side)) {
				s.addShaft(centre(b), way, isEnd || open.Has(blocks.Above) && open.Has(blocks.Below))
			}
		}
	}
	for i, b := range o.Route {
		if i == 0 || g.Level(b) != g.Level(o.Route[i-1]) {
			s.route = append(s.route, nil)
		}
		s.route[len(s.route)-1] = append(s.route[len(s.route)-1], centre(b))
	}

	s.fontSize = min(0.14*float64(g.Cols+2), 0.9) * p.BlockWidth * 0.8
	for level := g.Levels; level >= 1; level-- {
		corner := centre((level - 1) * g.Len() / g.Levels).Sub(geom.XY{X: p.BlockWidth / 2, Y: p.BlockWidth/2 + 1.4*s.fontSize})
		s.directions = append(s.directions, textLine{cube.LevelName(g, level), corner})
		s.bounds.Include(corner.Add(geom.XY{X: 8 * s.fontSize, Y: -s.fontSize / 2}))
	}
	return s, nil
}

// addShaft adds an arrow, whose way is 1 for up and -1 for down. One that shares its block
// is smaller, and keeps to a corner.
func (s *scene) addShaft(centre geom.XY, way float64, shares bool) {
	corridor := s.BlockWidth - s.WallThickness
	size := 0.3 * corridor
	if shares {
		size = 0.17 * corridor
		centre = centre.Add(geom.XY{X: 0.28 * corridor, Y: 0.24 * corridor}.Times(way))
	}
	arrow := geom.Shape{regularPolygon(geom.XY{}, size, 3)}
	s.shafts = append(s.shafts, arrow.Map(func(p geom.XY) geom.XY { return centre.Add(p.Times(way)) })...)
}
