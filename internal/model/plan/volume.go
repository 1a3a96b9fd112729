package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// Volume returns that of the solid, in cubic millimetres.
func (p *Plan) Volume() float64 {
	if p.Outline != nil {
		return p.Silhouette().WallShape().Area()*p.FloorThickness + p.WallShape().Area()*p.WallHeight
	}
	var areas levelAreas
	if p.Grid.Shape == blocks.Square {
		span := [2]float64{p.BlockWidth - p.WallThickness, p.WallThickness}
		j := 0
		for row := range p.Rows() {
			var count [4][2]int
			for i, level := range row {
				count[level&3][i&1]++
			}
			for level, n := range count {
				areas[level] += (float64(n[0])*span[0] + float64(n[1])*span[1]) * span[j&1]
			}
			j++
		}
	} else {
		p.Pieces(&areas)
	}
	volume := 0.0
	for level, area := range areas {
		volume += area * (p.Z[level] - p.Z[Void])
	}
	if p.StartRoom() != nil {
		volume -= p.Ring(p.Free(p.Maze.Start().Block)).Area() * p.MarkDepth()
	}
	return volume
}

// levelAreas is a Surface that adds up the area of each level.
type levelAreas [4]float64

func (s *levelAreas) Flat(a, b, c geom.XY, level Level) { s[level] += b.Sub(a).Cross(c.Sub(a)) / 2 }
func (s *levelAreas) Step(_, _ geom.XY, _, _ Level)     {}

func (s *levelAreas) Under(_, _, _ geom.XY) {}
func (s *levelAreas) Done() bool            { return false }
