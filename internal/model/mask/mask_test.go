package mask_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
)

func TestOnePictureKeepsItsProportionsOnEveryGrid(t *testing.T) {
	picture := mask.Of(image.NewGray(image.Rect(0, 0, 30, 20)), image.Pt(30, 20))
	for _, shape := range blocks.Shapes() {
		m, err := picture.Lay(blocks.Grid{Shape: shape, Cols: 200})
		if shape == blocks.Circle {
			if err != mask.ErrRings {
				t.Errorf("%v: %v", shape, err)
			}
			continue
		}
		size := (&plan.Layout{Grid: m.Grid, Sizes: blocks.DefaultSizes()}).Extent()
		if err != nil || math.Abs(size.X/size.Y-1.5) > 0.02 || m.Islands != 1 || slices.Contains(m.Inside, false) {
			t.Errorf("%v: %v mm, %d islands, %v", m.Grid, size, m.Islands, err)
		}
	}
}
