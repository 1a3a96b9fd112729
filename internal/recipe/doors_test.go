package recipe

import (
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/shape"
)

func TestAMovedEndGetsASoundDoorOrNone(t *testing.T) {
	laid, _ := shape.Named("cat").Lay(blocks.Grid{Cols: 12})
	m, _ := gen.Carve(gen.Options{Grid: laid.Grid, Mask: laid.Inside})
	m.SetOutline(laid.Outline)
	sound, mended := shape.SoundDoors(m), 0
	for b := range laid.Inside {
		for _, ends := range []string{"farthest", "1,1:2,2"} {
			if gen.Between(laid.Grid.Point(b), laid.Grid.Point(laid.Goal.Block))(m) != nil {
				continue
			}
			before, p := m.Start(), puzzle{maze: m}
			p.Ends = ends
			p.mendDoors()
			start := m.Start()
			if start != before {
				mended++
			}
			hasLostDoor := start.Side == blocks.NoSide && before.Side != blocks.NoSide
			if start.Side != blocks.NoSide && !slices.Contains(sound, start) || hasLostDoor && (ends == "farthest" || p.warnings == nil) ||
				ends != "farthest" && start.Block != b {
				t.Errorf("with --ends %s the start went from %v to %v", ends, before, start)
			}
		}
	}
	if mended == 0 {
		t.Error("no door needed mending")
	}
}
