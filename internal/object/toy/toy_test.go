package toy

import (
	"math"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
)

func TestTheBallPressesInOnlyOverTheStart(t *testing.T) {
	extras := blocks.Extras{Captive: true}
	for seed := range uint32(8) {
		sizes := Raised(blocks.Sizes{BlockWidth: 15.04, WallThickness: 1.6, Ball: 12}, extras)
		p, _ := plan.New(mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 4), Seed: seed, Changes: gen.Changes{Loops: float64(seed%2) * 100}}), sizes)
		l, err := New(p, extras, blocks.Lettering{})
		if err != nil {
			t.Fatal(err)
		}
		for b := range p.Grid.Len() {
			across := math.Inf(1)
			for _, loop := range l.Flared {
				for i, a := range loop {
					across = min(across, 2*geom.Segment{A: a, B: loop[(i+1)%len(loop)]}.Distance(p.Center(p.Grid.Point(b))))
				}
			}
			if across > 11.8 || (across > 11.6) != (b == 0) {
				t.Errorf("seed %d: the opening over block %d is %.2f mm", seed, b, across)
			}
		}
	}
}
