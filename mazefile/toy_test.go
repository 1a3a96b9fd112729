package mazefile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/flat"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/object/toy"
	"github.com/mazegen/mazegen/mazefile"
)

// settle works out sizes as the command does.
func settle(g blocks.Grid, ball float64, e blocks.Extras) (blocks.Sizes, error) {
	spec := object.Spec{Grid: g, Sizes: blocks.Sizes{Ball: ball}, Extras: e}
	d, err := kinds.Of(spec).Settle(object.Request{Spec: spec, Base: blocks.DefaultSizes()})
	return d.Sizes, err
}

func TestEveryToyIsProvedAndKeepsToItsSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		carve := mazetest.Options(t, blocks.Shapes()...)
		carve.Unsolvable = false
		m, err := gen.Carve(carve)
		if err != nil || m.Grid().Len() < 4 || m.Start().Block == m.Goal().Block {
			t.Skip()
		}
		o := mazefile.Options{Format: rapid.SampledFrom([]mazefile.Format{mazefile.STL, mazefile.ThreeMF}).Draw(t, "format")}
		o.Extras = rapid.SampledFrom([]blocks.Extras{{Keyring: true}, {Finish: blocks.Hole}, {Finish: blocks.Cup}, {Captive: true}, {Cover: 2}, {Cover: 1, Finish: blocks.Cup}}).Draw(t, "extras")
		ball := float64(rapid.IntRange(4, 20).Draw(t, "ball"))
		if o.Extras.Keyring && rapid.Bool().Draw(t, "no ball") {
			ball = 0
		}
		o.Extras.Captive = o.Extras.Captive && m.Grid().Shape == blocks.Square
		o.Extras.Keyring = o.Extras.Keyring || rapid.Bool().Draw(t, "keyring")
		o.Label.Text = rapid.SampledFrom([]string{"", "B8", "j"}).Draw(t, "label")
		o.TwoColor = o.Format == mazefile.ThreeMF && rapid.Bool().Draw(t, "two colours")
		if o.Sizes, err = settle(m.Grid(), ball, o.Extras); err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		written, err := mazefile.Write(&file, m, o)
		if err != nil && (strings.Contains(err.Error(), "narrower than") || strings.Contains(err.Error(), "too small to print")) {
			t.Skip()
		} else if err != nil {
			t.Fatal(err)
		}
		room := (&plan.Layout{Grid: m.Grid(), Sizes: o.Sizes}).Extent().Add(toy.Adds(o.Extras, o.Label.Text != "", m.Grid().Shape, 100))
		if size := written.Mesh.Size; size[0] > room.X || size[1] > room.Y {
			t.Fatalf("it is %v, with room for %v", size, room)
		}
		unlabelled := slices.Clone(file.Bytes())
		if read, err := mazefile.Read(&file, mazefile.ReadOptions{}); err != nil || read.Err() != nil || read.Moves != written.Moves {
			t.Fatalf("read back %+v, %v", read, err)
		}
		// A slicer that exports it again drops the label.
		if o.Format == mazefile.STL {
			copy(unlabelled, "no label")
			if read, err := mazefile.Read(bytes.NewReader(unlabelled), mazefile.ReadOptions{Ball: ball}); err != nil || read.Outcome == mazefile.NoSolution {
				t.Fatalf("without its label: %v, %v", read.Reason(), err)
			}
		}
	})
}

func writeToy(t *testing.T, o mazefile.Options) ([]byte, *mazefile.Report) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 5), Seed: 7, Changes: gen.Changes{Rooms: 1}})
	o.Sizes, _ = settle(m.Grid(), 12, o.Extras)
	var file bytes.Buffer
	report, err := mazefile.Write(&file, m, o)
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), report
}

func TestToysSliceAsOnePartWithoutSupport(t *testing.T) {
	t.Parallel()
	for _, o := range []mazefile.Options{
		{Extras: blocks.Extras{Captive: true}},
		{Extras: blocks.Extras{Keyring: true, Cover: 2}, Label: blocks.Lettering{Text: "For Ada"}},
	} {
		o.Format = mazefile.STL
		file, report := writeToy(t, o)
		path := mazetest.File(t, "toy.stl", file)
		mazetest.Admesh(t, path, 1, report.Mesh.Volume)
		if mazetest.OnePart(t, path, report.Mesh.Volume); mazetest.NeedsSupport(t, path) {
			t.Errorf("%+v gets support", o.Extras)
		}
	}
}

// A layer shows what is at its middle, so the first layer of the walls has that above the floor.
func TestTheColourChangeIsNeverEarlyAndAtMostALayerLate(t *testing.T) {
	t.Parallel()
	const floor = 2
	file, _ := writeToy(t, mazefile.Options{Format: mazefile.ThreeMF, ColorChange: true})
	path := mazetest.File(t, "maze.3mf", file)
	for _, c := range []struct{ first, layer float64 }{{0.2, 0.12}, {0.2, 0.15}, {0.2, 0.2}, {0.2, 0.28}, {0.35, 0.3}, {0.2, 0.32}} {
		gcode := mazetest.Slice(t, path, "--first-layer-height", fmt.Sprint(c.first), "--layer-height", fmt.Sprint(c.layer))
		before, after, found := strings.Cut(gcode, "\nM600")
		var top float64
		fmt.Sscanf(before[strings.LastIndex(before, ";Z:"):], ";Z:%g", &top)
		if late := (top - c.layer/2 - floor) / c.layer; !found || late <= 0 || late > 2 || strings.Contains(after, "\nM600") {
			t.Errorf("with layers of %v mm, want one M600 just above the floor; got %v at %v mm", c.layer, found, top)
		}
	}
}

func TestACaptiveMazeWithoutAFlareFails(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 5), Seed: 7})
	extras := blocks.Extras{Captive: true}
	sizes, _ := settle(m.Grid(), 12, extras)
	for name, spoil := range map[string]func(*toy.Layout){
		"": func(*toy.Layout) {},
		"the flare over one corridor": func(l *toy.Layout) {
			for i, p := range l.Inside[0] {
				if p.Y > 3*sizes.BlockWidth {
					l.Flared[0][i].Y = p.Y
				}
			}
		},
		"the cup's bottom": func(l *toy.Layout) { l.GoalZ = 0 },
	} {
		p, _ := plan.New(m, sizes)
		l, _ := toy.New(p, extras, blocks.Lettering{})
		spoil(l)
		var file bytes.Buffer
		stlfile.Write(&file, l.Mesh(blocks.AllParts), flat.Maze{Plan: l.Plan}.HeaderWith("captive").Line(""), false)
		report, err := mazefile.Read(&file, mazefile.ReadOptions{})
		if err != nil || report.Outcome != mazefile.Solvable || (report.Err() != nil) != (name != "") {
			t.Errorf("without %s: got %+v, %v", name, report, err)
		}
	}
}

func TestTheBallLeavesItsStartAt15Degrees(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 3)})
	for _, ball := range []float64{1, 2, 4, 12, 25, 100} {
		sizes, _ := settle(m.Grid(), ball, blocks.Extras{})
		p, _ := plan.New(m, sizes)
		ring := p.Ring(p.Free(m.Start().Block))
		groove := (ring[:1].Bounds().Size().X - ring[1:].Bounds().Size().X) / 2
		if tilt := math.Asin(groove/ball) * 180 / math.Pi; tilt <= 0 || tilt > 15 {
			t.Errorf("a ball of %v mm needs %.1f°", ball, tilt)
		}
	}
}

func TestFloorAndWallsAddUpToTheWhole(t *testing.T) {
	for _, extras := range []blocks.Extras{{}, {Captive: true, Keyring: true}} {
		volume := func(part blocks.Part) float64 {
			_, report := writeToy(t, mazefile.Options{Format: mazefile.STL, Extras: extras, Part: part})
			return report.Mesh.Volume
		}
		if floor, walls, whole := volume(blocks.Floor), volume(blocks.Walls), volume(blocks.AllParts); !mazetest.Near(floor+walls, whole) {
			t.Errorf("%+v: %v + %v mm3 is not %v", extras, floor, walls, whole)
		}
	}
}

func TestA3MFLiesInThePositiveOctantWithAThumbnail(t *testing.T) {
	file, _ := writeToy(t, mazefile.Options{Format: mazefile.ThreeMF, TwoColor: true, Label: blocks.Lettering{Text: "Ada"}})
	archive, _ := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	model, _ := fs.ReadFile(archive, "3D/3dmodel.model")
	if bytes.Contains(model, []byte(`="-`)) || !bytes.Contains(model, []byte("PrusaSlicer")) {
		t.Error("the model has a negative coordinate, or does not name the layout of its volumes")
	}
	data, _ := fs.ReadFile(archive, "Metadata/thumbnail.png")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || picture.At(128, 128) == picture.At(0, 0) {
		t.Errorf("the thumbnail is blank, %v", err)
	}
}

func TestTheRingAtTheStartIsFoundWithNoHeader(t *testing.T) {
	for g, ball := range map[blocks.Grid]float64{mazetest.Square(6, 6): 2, mazetest.Hex(2, 2): 4} {
		sizes := blocks.DefaultSizes()
		sizes.Ball = ball
		var file bytes.Buffer
		if _, err := mazefile.Write(&file, mazetest.Carve(t, gen.Options{Grid: g}), mazefile.Options{Format: mazefile.STL, Sizes: sizes}); err != nil {
			t.Fatal(err)
		}
		file.Bytes()[0] = 'x'
		if report, err := mazefile.Read(&file, mazefile.ReadOptions{Ball: ball}); err != nil || report.Outcome != mazefile.Solvable {
			t.Errorf("%v: %v, %s", g, err, report.Reason())
		}
	}
}
