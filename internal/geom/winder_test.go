package geom

import (
	"math/rand/v2"
	"testing"
)

func TestAWinderAgreesWithWinding(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	point := func() XY { return XY{float64(dice.IntN(20)), float64(dice.IntN(20))} }
	for corners := range 60 {
		var polygon Polygon
		for range corners {
			polygon = append(polygon, point())
		}
		outlines := Shape{polygon}.Segments()
		winder := NewWinder(outlines)
		for range 100 {
			if p := point(); winder.Winding(p) != Winding(outlines, p) {
				t.Fatalf("%v winds %d times round %v, not %d", polygon, Winding(outlines, p), p, winder.Winding(p))
			}
		}
	}
}
