package tube

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

func TestNothingOnABoxOverhangsByMoreThan45Degrees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, err := New(blocks.Box{
			Diameter: rapid.Float64Range(15, 80).Draw(t, "diameter"), Depth: rapid.Float64Range(30, 150).Draw(t, "depth"),
			Nest: rapid.IntRange(1, 3).Draw(t, "nest"),
			Nubs: rapid.IntRange(1, 3).Draw(t, "nubs"), Clearance: rapid.Float64Range(0.1, 0.6).Draw(t, "clearance"),
		}, blocks.Grid{})
		if err != nil {
			t.Fatal(err)
		}
		labels, err := l.Labels(blocks.Lettering{Side: "Joy"})
		if err != nil {
			t.Fatal(err)
		}
		m, _ := gen.Carve(gen.Options{Grid: l.Grid, Seed: rapid.Uint32().Draw(t, "seed")})
		for _, face := range tri.Joined(Meshes(l, m, labels)).All() {
			if n := face.V[1].Sub(face.V[0]).Cross(face.V[2].Sub(face.V[0])); n.Z < 0 && n.Z*n.Z > n.X*n.X+n.Y*n.Y && face.V[0].Z > 0 {
				t.Fatalf("%v faces %v", face.V, n)
			}
		}
	})
}
