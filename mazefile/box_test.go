package mazefile_test

import (
	"bytes"
	"io"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
)

func carveBox(t mazetest.T, box blocks.Box, o gen.Options) *blocks.Maze {
	var err error
	if o.Grid, err = mesh.BoxGrid(box); err != nil {
		t.Fatalf("%v", err)
	}
	return mazetest.Carve(t, o)
}

func TestEveryBoxOpensByItsMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		box := blocks.Box{
			Diameter: float64(rapid.IntRange(30, 160).Draw(t, "diameter")) / 2, Depth: float64(rapid.IntRange(30, 150).Draw(t, "depth")),
			Nubs: rapid.IntRange(1, 3).Draw(t, "nubs"), Clearance: float64(rapid.IntRange(10, 60).Draw(t, "clearance")) / 100,
			Nest: rapid.IntRange(1, 3).Draw(t, "nest"), Wall: rapid.SampledFrom([]float64{0, 0, 1.2, 3}).Draw(t, "wall"),
		}
		box.Part = rapid.SampledFrom(append([]blocks.Part{blocks.AllParts, blocks.AllParts, blocks.TestRings}, tube.Parts(box)...)).Draw(t, "part")
		m := carveBox(t, box, gen.Options{
			Seed: rapid.Uint32().Draw(t, "seed"), Algorithm: rapid.SampledFrom([]gen.Algorithm{gen.Backtracker, gen.Prim, gen.Kruskal, gen.Wilson}).Draw(t, "algorithm"),
			Changes: gen.Changes{Loops: rapid.SampledFrom([]float64{0, 0, 30, 100}).Draw(t, "loops")},
		})
		var file bytes.Buffer
		format := rapid.SampledFrom([]mazefile.Format{mazefile.STL, mazefile.ThreeMF, mazefile.SCAD}).Draw(t, "format")
		written, err := mazefile.Write(&file, m, mazefile.Options{Format: format, Box: box})
		if moves, _ := solve.Moves(m); err != nil || written.Moves != moves {
			t.Fatalf("got %+v, %v; want %d moves", written, err, moves)
		}
		if format == mazefile.STL && box.Part == blocks.AllParts {
			copy(file.Bytes(), "no label")
		}
		read, err := mazefile.Read(&file, mazefile.ReadOptions{})
		if err != nil || read.Err() != nil || read.Maze != nil && read.Moves != written.Moves {
			t.Fatalf("read back %+v, %v; want %d moves", read, err, written.Moves)
		}
	})
}

func TestBoxesSliceWithoutSupport(t *testing.T) {
	t.Parallel()
	for _, box := range []blocks.Box{
		{Diameter: 15, Depth: 30, Nubs: 3, Clearance: 0.1, Part: blocks.Core}, {Diameter: 15, Depth: 30, Nubs: 3, Clearance: 0.1, Part: blocks.Lid},
		{Diameter: 30, Depth: 50, Nubs: 2, Clearance: 0.3, Part: blocks.Core}, {Diameter: 80, Depth: 30, Nubs: 1, Clearance: 0.6, Part: blocks.Lid},
		{Diameter: 15, Depth: 25, Nubs: 2, Clearance: 0.3, Nest: 3, Part: blocks.Sleeve1}, {Diameter: 15, Depth: 25, Nubs: 1, Clearance: 0.5, Nest: 3, Part: blocks.Sleeve2},
	} {
		var file bytes.Buffer
		report, err := mazefile.Write(&file, carveBox(t, box, gen.Options{Seed: 1}), mazefile.Options{Format: mazefile.STL, Box: box, Label: blocks.Lettering{Side: "To Bo"}})
		if err != nil {
			t.Fatal(err)
		}
		path := mazetest.File(t, "part.stl", file.Bytes())
		mazetest.OnePart(t, path, report.Mesh.Volume)
		if mazetest.NeedsSupport(t, path) {
			t.Errorf("%+v gets support", box)
		}
	}
}

// A level cut through slanting letters may have pockets, besides the lid's own inside.
func TestAnySideLabelIsProved(t *testing.T) {
	t.Parallel()
	for i, label := range []string{"Happy 40th birthday, Grandpa!", "iiiiiiiiiiiiiiiiiiiiiiii", "... ,,, ::: ;;; !!!", "Für Zoë & Bo @ 8%", "l"} {
		for depth := 94.0; depth <= 100; depth += 3 {
			box := blocks.DefaultBox(25, depth)
			box.Nest = 2 - min(i, 1)
			o := mazefile.Options{Format: mazefile.STL, Box: box, Label: blocks.Lettering{Side: label}}
			if _, err := mazefile.Write(io.Discard, carveBox(t, box, gen.Options{Seed: 1}), o); err != nil {
				t.Errorf("%q at a depth of %v: %v", label, depth, err)
			}
		}
	}
}
