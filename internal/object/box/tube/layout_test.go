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
		core, lid := l.Cups[0], l.Lid()
		for name, c := range map[string]struct{ got, least float64 }{
			"a nub's base":        {2 * l.NubAlong.Mouth, 3},
			"a nub's reach":       {core.Crest - lid.Tip, 1.2},
			"the core":            {core.Floor - Chord - core.Inside, 1.2},
			"the lid":             {lid.Grip - Chord - lid.Inside, 1.2},
			"the end":             {lid.Base - LabelDepth, 1.2},
			"a wall between rows": {l.Pitch - 2*l.GrooveAlong.Mouth, 1.2},
			"one between columns": {(2*math.Pi/float64(l.Columns()) - 2*core.GrooveRound.Mouth) * core.Crest, 1.2},
			"the cavity":          {2 * (core.Inside - Chord), 15},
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

func TestWallsGrowAndTheGridStays(t *testing.T) {
	box := blocks.DefaultBox(120, 60)
	grown, _ := New(box, blocks.Grid{})
	box.Wall = UsualWall
	thin, _ := New(box, blocks.Grid{})
	if wall := grown.Cups[0].Floor - grown.Cups[0].Inside; math.Abs(wall-2.5) > 1e-9 || grown.Grid != thin.Grid {
		t.Errorf("got walls of %v mm, and grids of %v and %v", wall, grown.Grid, thin.Grid)
	}
}
