package solid

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
)

func TestEveryMeshClosesRoundThePlansVolume(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := blocks.DefaultSizes()
		if sizes.Ball = float64(rapid.IntRange(0, 1).Draw(t, "ball")); sizes.Ball == 0 {
			sizes.FloorThickness = float64(rapid.IntRange(0, 2).Draw(t, "floor"))
		}
		sizes.WallThickness = rapid.SampledFrom([]float64{0.05, 1.6, 5}).Draw(t, "walls")
		o := mazetest.Options(t)
		o.Ends = rapid.SampledFrom([]gen.Ends{nil, gen.Center}).Draw(t, "ends")
		m, err := gen.Carve(o)
		if err != nil {
			t.Skip()
		}
		p, err := plan.New(m, sizes)
		if err != nil {
			t.Skip() // the ball does not fit
		}
		for name, mesh := range map[string]tri.Mesh{"swept": Of(p), "plain": byPieces(p)} {
			var open tri.Checksum
			all, volume := mesh.All(), 0.0
			for _, f := range all {
				if area := f.V[1].Sub(f.V[0]).Cross(f.V[2].Sub(f.V[0])); area.X*f.Normal.X+area.Y*f.Normal.Y+area.Z*f.Normal.Z < 1e-4 {
					t.Fatalf("%s: %v is flat, or faces away from its normal", name, f)
				}
				volume += float64(f.V[1].Sub(f.V[0]).Cross(f.V[2].Sub(f.V[0])).Z*(f.V[0].Z+f.V[1].Z+f.V[2].Z)) / 6
			}
			if open.AddAll(all); open != 0 || int64(len(all)) != mesh.Count || !mazetest.Near(volume, p.Volume()) {
				t.Fatalf("%s: checksum %x, %d of %d triangles, %v of %v mm3", name, open, len(all), mesh.Count, volume, p.Volume())
			}
		}
	})
}
