package recipe

import (
	"bytes"
	"testing"
)

func TestACubeWithADrawnSeedHasAWindingRoute(t *testing.T) {
	const twiceTheStraightWay = 12 // for three blocks to a side
	shortRoutes := 0
	for seed := range uint32(20) {
		r := Recipe{Format: SCAD, Levels: 3, Seed: &seed}
		_, given := build(t, r)
		if given.Seed != seed {
			t.Errorf("the given seed %d became %d", seed, given.Seed)
		}
		if given.Moves < twiceTheStraightWay {
			shortRoutes++
		}

		var file bytes.Buffer
		front := To(&file)
		front.DrawSeed = func() uint32 { return seed }
		r.Seed = nil
		drawn, err := Build(t.Context(), r, front)
		if err != nil {
			t.Fatal(err)
		}
		if drawn.Moves < twiceTheStraightWay {
			t.Errorf("the drawn seed %d gives only %d moves", seed, drawn.Moves)
		}
		r.Seed = &drawn.Seed
		if again, _ := build(t, r); !bytes.Equal(again, file.Bytes()) {
			t.Errorf("the seed %d that was reported makes another cube", drawn.Seed)
		}
	}
	if shortRoutes == 0 {
		t.Error("no seed needed to be drawn again, so this test shows nothing")
	}
}
