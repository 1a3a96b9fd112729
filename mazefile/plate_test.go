package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	mazedraw "github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/mesh"
)

// soundSpecimen makes an object that has a route.
func soundSpecimen(t *testing.T, spec object.Spec) *specimen {
	for seed := uint64(0); ; seed++ {
		if s := newSpecimen(t, kinds.Of(spec), spec, rand.New(rand.NewPCG(seed, 0))); s.moves[0] > 0 && len(s.story) == 1 {
			return s
		}
	}
}

func (s *specimen) read(t *testing.T, o ReadOptions) *Report {
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(s.mesh), s.header, false) // A buffer takes it all.
	report, err := Read(bytes.NewReader(file.Bytes()), o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var plainSpec = object.Spec{Grid: blocks.Grid{Rows: 4, Cols: 5}, Sizes: blocks.DefaultSizes()}

func TestAMarbleMazesHeaderSpeaksForNoOtherOnItsPlate(t *testing.T) {
	marble := object.Spec{
		Grid:  blocks.Grid{Rows: 4, Cols: 4},
		Sizes: blocks.Sizes{Ball: 12, BlockWidth: 15, WallThickness: 1.6, WallHeight: 9, FloorThickness: 2},
	}
	for _, other := range []object.Spec{plainSpec, {Grid: blocks.CubeGrid(2, 2, 2), Sizes: mesh.CubeSizes(8)}} {
		plate := soundSpecimen(t, marble)
		plate.double(soundSpecimen(t, other))
		if report := plate.read(t, ReadOptions{}); report.Outcome != Solvable || len(report.Mazes) != 2 {
			t.Errorf("with a %v maze: %s of %d mazes: %s", other.Grid, report.Outcome, len(report.Mazes), report.Reason())
		}
	}
}

func TestTheTopOfAWallIsNoBar(t *testing.T) {
	report := soundSpecimen(t, plainSpec).read(t, ReadOptions{Ball: 2 * plainSpec.Sizes.WallHeight})
	if report.Barrier == nil || report.Barrier.Kind != judge.NarrowGap {
		t.Errorf("%s: %s", report.Outcome, report.Reason())
	}
}

func TestAWallInAThirdColourLeavesAPictureInDoubt(t *testing.T) {
	var file bytes.Buffer
	if err := mazedraw.PNG(&file, mazetest.Carve(t, gen.Options{Grid: blocks.Grid{Rows: 4, Cols: 4}, Seed: 1}), mazedraw.Options{}); err != nil {
		t.Fatal(err)
	}
	clean, _ := png.Decode(&file)
	barred := image.NewRGBA(clean.Bounds())
	draw.Draw(barred, barred.Rect, clean, image.Point{}, draw.Src)
	draw.Draw(barred, image.Rect(150, 360, 166, 455), image.NewUniform(color.RGBA{220, 40, 40, 255}), image.Point{}, draw.Src)
	file.Reset()
	png.Encode(&file, barred)
	if report, err := Read(&file, ReadOptions{}); err != nil || !strings.Contains(report.Reason(), "third colour") {
		t.Errorf("%+v, %v", report, err)
	}
}
