package tube

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
)

func TestNubsAndWallsAreStrongEnough(t *testing.T) {
	for _, clearance := range []float64{0.1, 0.3, 0.6} {
		l, err := New(blocks.Box{Diameter: 15, Depth: 30, Nubs: 3, Clearance: clearance}, blocks.Grid{})
		if err != nil {
			t.Fatal(err)
		}
		for name, c := range map[string]struct{ got, least float64 }{
			"a nub's base":        {2 * l.NubAlong.Mouth, 3},
			"a nub's reach":       {l.Crest - l.Floor - l.Clearance, 1.2},
			"the core":            {l.Floor - Chord - l.Cavity, 1.2},
			"the lid":             {l.Grip - Chord - l.Bore, 1.2},
			"the end":             {End - LabelDepth, 1.2},
			"a wall between rows": {l.Pitch - 2*l.GrooveAlong.Mouth, 1.2},
			"one between columns": {(2*math.Pi/float64(l.Columns()) - 2*l.GrooveRound.Mouth) * l.Crest, 1.2},
			"the cavity":          {2 * (l.Cavity - Chord), 15},
		} {
			if c.got < c.least-1e-9 {
				t.Errorf("at a clearance of %v, %s has %v mm; want %v", clearance, name, c.got, c.least)
			}
		}
	}
}

func TestARefusalNamesASizeThatWorks(t *testing.T) {
	for nubs := 1; nubs <= 3; nubs++ {
		for _, box := range []blocks.Box{{Diameter: 5, Depth: 30, Nubs: nubs, Clearance: 0.3}, {Diameter: 30, Depth: 5, Nubs: nubs, Clearance: 0.3}} {
			_, err := New(box, blocks.Grid{})
			if err == nil {
				continue // one nub fits the narrowest
			}
			size := &box.Depth
			if box.Diameter == 5 {
				size = &box.Diameter
			}
			_, advice, _ := strings.Cut(err.Error(), "make it ")
			fmt.Sscan(advice, size)
			if _, again := New(box, blocks.Grid{}); again != nil {
				t.Errorf("%v; and then %v", err, again)
			}
		}
	}
}
