package tri_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

func randomPoint(dice *rand.Rand, size float64) geom.XYZ {
	return geom.XYZ{X: dice.Float64() - 0.5, Y: dice.Float64() - 0.5, Z: dice.Float64() - 0.5}.Times(size)
}

func randomMesh(dice *rand.Rand, count int, size float64) []tri.Triangle {
	mesh := make([]tri.Triangle, count)
	for i := range mesh {
		at := randomPoint(dice, 100)
		for k := range 3 {
			mesh[i].V[k] = tri.Round(at.Add(randomPoint(dice, size)))
		}
	}
	return mesh
}

func TestIndexFindsEachTriangleNearABoxOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, mesh := range [][]tri.Triangle{nil, make([]tri.Triangle, 3), randomMesh(dice, 3000, 10), randomMesh(dice, 3000, 500)} {
		index := tri.NewIndex(mesh)
		for range 50 {
			box := tri.BoxRound(30*dice.Float64(), randomPoint(dice, 150))
			var want []int32
			for i, f := range mesh {
				if own := tri.BoxRound(0, f.V[0].XYZ(), f.V[1].XYZ(), f.V[2].XYZ()); own.Overlaps(&box) {
					want = append(want, int32(i))
				}
			}
			got := index.AppendNear(nil, box)
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("in %v: got %v, want %v", box, got, want)
			}
		}
	}
}
