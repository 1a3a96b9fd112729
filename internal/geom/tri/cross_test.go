package tri

import (
	"math"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
)

func TestALineCrossesATriangleOnlyWithinBoth(t *testing.T) {
	face := Triangle{V: [3]Vec{{0, 0, 1}, {4, 0, 1}, {0, 4, 1}}}
	for _, c := range []struct {
		x, y, top, slack float64
		want             bool
	}{{1, 1, 4, 0, true}, {1, 1, 0.9, 0, false}, {3, 3, 4, 0, false}, {-1, 1, 4, 0, false}, {1, -1, 4, 0, false}, {2, 0, 4, 0, false}, {2, 0, 4, 1e-6, true}} {
		share, got := face.Crossing(geom.XYZ{X: c.x, Y: c.y}, geom.XYZ{X: c.x, Y: c.y, Z: c.top}, c.slack)
		if got != c.want || got && math.Abs(share-0.25) > 1e-12 {
			t.Errorf("%+v: %v at %v", c, got, share)
		}
	}
}

func TestTrianglesCutEachOther(t *testing.T) {
	flat := Triangle{V: [3]Vec{{0, 0, 1}, {4, 0, 1}, {0, 4, 1}}}
	through := Triangle{V: [3]Vec{{1, 1, 0}, {1, 1, 2}, {1.5, 1, 2}}}
	above := Triangle{V: [3]Vec{{1, 1, 1.1}, {1, 1, 2}, {1.5, 1, 2}}}
	if !flat.Cuts(&through) || !through.Cuts(&flat) || flat.Cuts(&above) {
		t.Error("a cut is missed, or made up")
	}
}
