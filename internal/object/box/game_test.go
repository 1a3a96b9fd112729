package box

import (
	"math"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// nubMiss returns how far the nearest tip of a nub of the outer part is from the start of the inner one.
func nubMiss(b box, inner int, innerPose, outerPose object.Pose) float64 {
	l, outer := b.layout, b.Parts()[inner+1]
	start := innerPose.Apply(geom.XYZ{X: l.Cups[inner+1].Tip, Z: l.Row(l.Cups[inner], 1)})
	volumes, _ := outer.Volumes()
	miss := math.Inf(1)
	for _, face := range volumes[0].All() {
		corner := face.V[0].XYZ().Sub(geom.XYZ{X: outer.OnBed.X, Y: outer.OnBed.Y})
		if corner.XY().Len() < l.Cups[inner+1].Tip+0.01 {
			miss = min(miss, outerPose.Apply(corner).Sub(start).Len())
		}
	}
	return miss
}

func TestAShutPartHasANubInTheStartOfTheOneInside(t *testing.T) {
	s := object.Spec{Box: blocks.Box{Diameter: 20, Depth: 40, Nubs: 1, Clearance: 0.3, Nest: 3}}
	l, _ := tube.New(s.Box, blocks.Grid{})
	for seed := range uint32(5) {
		made, _ := newBox(mazetest.Carve(t, gen.Options{Grid: l.Grid, Seed: seed}), s)
		b := made.(box)
		game, _ := b.Game()
		for _, board := range game.Boards {
			inner := board.Lid.Inner
			whole := nubMiss(b, inner, b.Parts()[inner].Assembled, b.Parts()[inner+1].Assembled)
			played := nubMiss(b, inner, object.Pose{}, board.Lid.Shut)
			if max(whole, played) > 1.5 {
				t.Errorf("seed %d, part %d: the nub is %.1f mm off in the shut box, and %.1f in the game", seed, inner+1, whole, played)
			}
		}
	}
}
