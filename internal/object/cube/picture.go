package cube

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// draw shows the levels of a cube side by side. An arrow in a block points up or
// down where a shaft leads that way.
func draw(m *blocks.Maze, s object.Spec, route []int) (*object.Picture, error) {
	flat := Unfold(m)
	p, err := object.NewFlatPicture(flat.Maze, s.Sizes)
	if err != nil {
		return nil, err
	}
	g := m.Grid()
	centre := func(b int) geom.XY { return p.CenterOf(flat.Block(b)) }
	var to blocks.Neighbors
	for b := range g.Len() {
		open := m.Passages(b, &to)
		isEnd := b == m.Start().Block || b == m.Goal().Block
		for side, way := range [blocks.MaxSides]float64{blocks.Above: 1, blocks.Below: -1} {
			if way != 0 && open.Has(blocks.Side(side)) {
				addShaft(p.Picture, centre(b), way, isEnd || open.Has(blocks.Above) && open.Has(blocks.Below))
			}
		}
	}
	for i, b := range route {
		if i == 0 || g.Level(b) != g.Level(route[i-1]) {
			p.Lines = append(p.Lines, nil)
		}
		p.Lines[len(p.Lines)-1] = append(p.Lines[len(p.Lines)-1], centre(b))
	}

	size := min(0.14*float64(g.Cols+2), 0.9) * p.BlockWidth * 0.8
	for level := g.Levels; level >= 1; level-- {
		corner := centre((level - 1) * g.Len() / g.Levels).Sub(geom.XY{X: p.BlockWidth / 2, Y: p.BlockWidth/2 + 1.4*size})
		p.Text = append(p.Text, object.TextLine{Text: levelName(g, level), At: corner, Size: size})
		p.Frame.Include(corner.Add(geom.XY{X: 8 * size, Y: -size / 2}))
	}
	return p.Picture, nil
}

// addShaft adds an arrow, whose way is 1 for up and -1 for down. One that shares its block
// is smaller, and keeps to a corner.
func addShaft(p *object.Picture, centre geom.XY, way float64, shares bool) {
	corridor := p.Corridor()
	size := 0.3 * corridor
	if shares {
		size = 0.17 * corridor
		centre = centre.Add(geom.XY{X: 0.28 * corridor, Y: 0.24 * corridor}.Times(way))
	}
	var arrow geom.Polygon
	for corner := range 3 {
		arrow = append(arrow, centre.Add(geom.Polar(size, math.Pi/2+2*math.Pi*float64(corner)/3).Times(way)))
	}
	p.Arrows = append(p.Arrows, arrow)
}
