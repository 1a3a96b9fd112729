package shape_test

import (
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/shape"
)

func TestDrawingsAreSoundWithEndsFarApartOnTheOutline(t *testing.T) {
	for _, name := range shape.Names {
		s := shape.Named(name)
		edges, width := s.Loops.Segments(), s.Loops.Bounds().Size().X
		for i, a := range edges {
			for _, b := range edges[:i] {
				if a.A != b.B && a.B != b.A && a.Within(b, 1e-6) {
					t.Errorf("%s: %v meets %v", name, a, b)
				}
			}
			if a.Length() == 0 || geom.Winding(edges, a.Shifted(-1e-4).Middle()) != 1 {
				t.Fatalf("%s: the inside is not on the left of %v", name, a)
			}
		}
		for _, end := range s.Ends {
			if !geom.NewIndex(s.Loops[:1].Segments()).Reaches(end, width/30) {
				t.Errorf("%s: the end at %v is off the outline", name, end)
			}
		}
		if apart := s.Ends[0].Sub(s.Ends[1]).Len(); apart < 0.75*width {
			t.Errorf("%s: the ends are %.0f apart in a width of %.0f", name, apart, width)
		}
	}
}

// A seed keeps its maze only while these stay. A new drawing adds a line.
func TestDrawingsNeverChange(t *testing.T) {
	want := map[string]uint32{
		"heart":     0x8d194615,
		"star":      0xdfbab8d6,
		"fish":      0xfeb280fb,
		"cat":       0x56ccf10d,
		"tree":      0x562f09db,
		"egg":       0x4dfaa01b,
		"house":     0xe9b586f4,
		"rocket":    0xe3f1fc7e,
		"butterfly": 0x60384843,
		"apple":     0x1dd7c83b,
		"duck":      0x5489c71f,
		"car":       0x377e502f,
		"moon":      0x3a6febdb,
		"dinosaur":  0xf07f259e,
		"ghost":     0xf50186da,
		"rabbit":    0x2015b123,
	}
	for _, name := range shape.Names {
		s, sum := shape.Named(name), fnv.New32a()
		for _, loop := range append(s.Loops, s.Ends[:]) {
			for _, p := range loop {
				fmt.Fprintln(sum, p.X, p.Y)
			}
		}
		if sum.Sum32() != want[name] {
			t.Errorf("%s has the sum %#08x, want %#08x", name, sum.Sum32(), want[name])
		}
	}
}
