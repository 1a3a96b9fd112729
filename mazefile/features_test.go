package mazefile_test

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/mesh"
)

// The proof is about the route. These tests probe the written triangles for the rest.

type printed []tri.Triangle

func print3D(t *testing.T, g blocks.Grid, o mazefile.Options) printed {
	t.Helper()
	var file bytes.Buffer
	o.Format = mazefile.STL
	if _, err := mazefile.Write(&file, mazetest.Carve(t, gen.Options{Grid: g, Seed: 3}), o); err != nil {
		t.Fatal(err)
	}
	solid, err := stl.ReadAll(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	all := make(printed, len(solid.Triangles))
	for i, face := range solid.Triangles {
		for k, v := range face.Vertices {
			all[i].V[k] = tri.At(v[0], v[1], v[2])
		}
	}
	return all
}

// surfaces returns the heights of the faces over a point, from the lowest.
func (p printed) surfaces(x, y float64) (heights []float64) {
	for _, t := range p {
		if t.Shadow().Contains(geom.XY{X: x + 0.00123, Y: y + 0.00071}) {
			_, high := t.Heights()
			heights = append(heights, math.Round(high*1000)/1000)
		}
	}
	slices.Sort(heights)
	return heights
}

// levelFaces returns the box round the level faces at a height, and their area, which is
// negative if they look down.
func (p printed) levelFaces(z float64) (box geom.Rect, area float64) {
	box = geom.EmptyRect()
	for _, t := range p {
		if low, high := t.Heights(); math.Abs(low-z)+math.Abs(high-z) < 0.001 {
			area += t.Facing().Z
			for _, corner := range t.Shadow() {
				box.Include(corner)
			}
		}
	}
	return box, area
}

var marbleSizes = blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 12, FloorThickness: 4, Ball: 7}

func printToy(t *testing.T, e blocks.Extras, label string) printed {
	return print3D(t, mazetest.Square(4, 5), mazefile.Options{Sizes: marbleSizes, Extras: e, Label: blocks.Lettering{Text: label}})
}

func TestLettersStandOnAPlateBeforeTheMaze(t *testing.T) {
	toy := printToy(t, blocks.Extras{}, "HI")
	box, area := toy.levelFaces(5)
	if area < 30 || box.Max.Y > -1.5 || box.Size().Y < 9 {
		t.Fatalf("the letters cover %.0f mm2 within %v", area, box)
	}
	if got := toy.surfaces(2, -8); !slices.Equal(got, []float64{0, 4}) {
		t.Fatalf("the plate has faces at %v", got)
	}
}

func TestAKeyringIsALoopWithAHole(t *testing.T) {
	toy := printToy(t, blocks.Extras{Keyring: true}, "")
	_, high := tri.Bounds(toy)
	top := float64(high.Y)
	if loop, hole := toy.surfaces(25, top-1), toy.surfaces(25, top-5.2); top < 47 || len(loop) != 2 || hole != nil {
		t.Fatalf("the toy ends at %v, with faces at %v in the loop and %v in its hole", top, loop, hole)
	}
}

func TestTheEndsOfAToy(t *testing.T) {
	hole := printToy(t, blocks.Extras{Finish: blocks.Hole}, "")
	if middle, corner := hole.surfaces(45, 35), hole.surfaces(48.9, 38.9); middle != nil || len(corner) != 2 {
		t.Errorf("a round hole has faces at %v, and at %v beside it", middle, corner)
	}
	cup := printToy(t, blocks.Extras{Finish: blocks.Cup}, "")
	if got := cup.surfaces(45, 35); len(got) != 2 || got[1] > 4-7.0/4 {
		t.Errorf("a cup has faces at %v", got)
	}
}

func TestTheEndsShowInLayersOf03(t *testing.T) {
	small := blocks.Sizes{BlockWidth: 6.6, WallThickness: 1.6, WallHeight: 5.4, FloorThickness: 2, Ball: 4}
	isSunk := func(p printed, x, y float64) bool { got := p.surfaces(x, y); return len(got) == 2 && got[1] < 2-0.3 }
	for _, extras := range []blocks.Extras{{}, {Finish: blocks.Hole}, {Captive: true}} {
		p := print3D(t, mazetest.Square(4, 5), mazefile.Options{Sizes: small, Extras: extras})
		if isSunk(p, 3.4, 3.33) || !isSunk(p, 4.9, 3.33) || isSunk(p, 5.6, 3.33) {
			t.Errorf("with %+v the start has no ring", extras)
		}
	}
	toy := print3D(t, mazetest.Square(4, 5), mazefile.Options{Extras: blocks.Extras{Keyring: true}})
	if isSunk(toy, 5.1, 5.03) || !isSunk(toy, 7.7, 5.03) || !isSunk(toy, 45.1, 35.03) {
		t.Error("a toy without a ball has no ring at its start, or no spot at its goal")
	}
	if plain := print3D(t, mazetest.Square(4, 5), mazefile.Options{}); isSunk(plain, 7.7, 5.03) || isSunk(plain, 45.1, 35.03) {
		t.Error("a plain maze has marks")
	}
}

func TestACoverLiesOnALedgeWithinAFrame(t *testing.T) {
	toy := printToy(t, blocks.Extras{Cover: 2}, "")
	if ledge, frame := toy.surfaces(25, 0), toy.surfaces(25, -1.5); slices.Max(ledge) != 16 || slices.Max(frame) != 18 {
		t.Fatalf("the ledge has faces at %v and the frame at %v", ledge, frame)
	}
}

func TestCaptiveWallsAreWiderAtTheTop(t *testing.T) {
	_, plain := printToy(t, blocks.Extras{Finish: blocks.Cup}, "").levelFaces(16)
	_, flared := printToy(t, blocks.Extras{Captive: true}, "").levelFaces(16)
	if flared < 2*plain {
		t.Fatalf("the tops cover %.0f mm2, and %.0f without flares", flared, plain)
	}
}

func printBox(t *testing.T, part blocks.Part, label string) printed {
	box := blocks.DefaultBox(30, 40)
	box.Part = part
	g, err := mesh.BoxGrid(box)
	if err != nil {
		t.Fatal(err)
	}
	return print3D(t, g, mazefile.Options{Box: box, Label: blocks.Lettering{Text: label}})
}

func TestALabelIsSunkIntoTheLidMirrored(t *testing.T) {
	lid := printBox(t, blocks.Lid, "L")
	box, area := lid.levelFaces(0.6)
	stem := lid.surfaces(box.Max.X-box.Size().X/5, box.Max.Y-box.Size().Y/4) // From above, the stem is on the right.
	if area > -50 || stem[0] != 0.6 {
		t.Fatalf("the letter covers %.0f mm2, and its stem has faces at %v", -area, stem)
	}
}

func TestEachPartOfABoxHasRibsAndOneMark(t *testing.T) {
	for _, part := range []blocks.Part{blocks.Core, blocks.Lid} {
		angles := map[float64][]float64{} // These are those of the outer corners, by their radius.
		for _, face := range printBox(t, part, "") {
			if v := face.V[0].XY(); v.Len() > 19 && face.V[0].Z == 0 {
				radius := math.Round(v.Len() * 10)
				angles[radius] = append(angles[radius], math.Atan2(v.Y, v.X))
			}
		}
		radii := slices.Sorted(maps.Keys(angles))
		if len(radii) != 3 {
			t.Fatalf("the %s has the radii %v, and not those of a grip, its ribs and a mark", part, radii)
		}
		mark := angles[radii[2]]
		if slices.ContainsFunc(mark, func(a float64) bool { return math.Cos(a-mark[0]) < 0.95 }) {
			t.Errorf("the %s has more than one mark", part)
		}
	}
}

func TestTestRingsAreOpenAndABoxIsNot(t *testing.T) {
	if rings, box := printBox(t, blocks.TestRings, "").surfaces(0, 0), printBox(t, blocks.Core, "").surfaces(0, 0); rings != nil || len(box) != 2 {
		t.Fatalf("on the axis the rings have faces at %v, and the core at %v", rings, box)
	}
}
