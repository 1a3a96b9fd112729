package scad_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
)

func TestOpenSCADRendersTheSameBox(t *testing.T) {
	small := blocks.Box{Diameter: 15, Depth: 30, Nubs: 3, Clearance: 0.3}
	loose := small
	loose.Clearance, loose.Part = 0.45, blocks.Lid
	nested := blocks.Box{Diameter: 15, Depth: 24, Nubs: 2, Clearance: 0.3, Nest: 3, Wall: 1.5}
	rings := blocks.Box{Diameter: 20, Depth: 40, Nubs: 1, Clearance: 0.2, Part: blocks.TestRings}
	for name, c := range map[string]struct {
		written, want blocks.Box
		label         string
		sliders       []string
	}{
		"label":   {small, small, "Bo 8", nil},
		"sliders": {small, loose, "", []string{"clearance = 0.45", `part = "lid"`}},
		"nested":  {nested, nested, "Bo", nil},
		"rings":   {rings, rings, "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, _ := mesh.BoxGrid(c.written)
			m, label := mazetest.Carve(t, gen.Options{Grid: g, Seed: 2}), blocks.Lettering{Text: c.label, Side: c.label}
			_, exported := export(t, set(encode(t, m, scad.Options{Box: c.written, Label: label}), c.sliders...), "binstl")
			var own bytes.Buffer
			if err := mesh.EncodeSTL(&own, m, mesh.Options{Box: c.want, Label: label}); err != nil {
				t.Fatal(err)
			}
			if c.want.Part == blocks.Lid { // which only a label tells from any other cup
				copy(exported, own.Bytes()[:80])
			}
			want, got := inspect(t, own.Bytes(), mesh.DecodeOptions{}), inspect(t, exported, mesh.DecodeOptions{})
			if got.Fault != "" || got.Reason() != "" || got.Shells != want.Shells || math.Abs(got.Volume/want.Volume-1) > 1e-4 {
				t.Fatalf("OpenSCAD made %+v, want %+v", got, want)
			}
			if c.want.Part != blocks.Lid {
				mazetest.Same(t, want.Maze, got.Maze)
			}
		})
	}
}
