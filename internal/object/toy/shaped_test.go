package toy

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object"
)

// layOut takes a shape from its request to its layout, as the command does.
func layOut(t *testing.T, name string, r object.Request, changes gen.Changes) *Layout {
	t.Helper()
	r.Shape, r.Outline, r.Base = shape.Named(name), &blocks.Outline{}, blocks.DefaultSizes()
	d, err := settle(r)
	if err != nil {
		t.Fatal(name, err)
	}
	ends := func(m *blocks.Maze) error { m.SetEnds(d.Ends[0], d.Ends[1]); return nil }
	m := mazetest.Carve(t, gen.Options{Grid: d.Grid, Mask: d.Inside, Ends: ends, Seed: uint32(d.Grid.Len()), Changes: changes})
	m.SetOutline(d.Outline)
	p, err := plan.New(m, d.Sizes)
	if err != nil {
		t.Fatal(name, err)
	}
	l, err := New(p, d.Extras, d.Lettering)
	if err != nil {
		t.Fatal(name, err)
	}
	return l
}

func names() []string {
	if testing.Short() {
		return []string{"heart", "fish"}
	}
	return shape.Names
}

// enclosed returns the volume of a mesh, which must be closed.
func enclosed(t *testing.T, mesh []tri.Triangle) (volume float64) {
	t.Helper()
	edges := map[[2]tri.Vec]int{}
	for _, f := range mesh {
		volume += f.Facing().Z * float64(f.V[0].Z+f.V[1].Z+f.V[2].Z) / 3
		for i, a := range f.V {
			edges[[2]tri.Vec{a, f.V[(i+1)%3]}]++
		}
	}
	for e, count := range edges {
		if count != 1 || edges[[2]tri.Vec{e[1], e[0]}] != 1 {
			t.Fatalf("the edge %v has no single match", e)
		}
	}
	return volume
}

func TestEveryShapeIsOnePieceThatFillsItsBed(t *testing.T) {
	for _, name := range names() {
		for i, s := range []object.Spec{
			{},
			{Extras: blocks.Extras{Keyring: true}, Lettering: blocks.Lettering{Text: "Ada"}},
			{Extras: blocks.Extras{Cover: 2}, Sizes: blocks.Sizes{Ball: 4}, Lettering: blocks.Lettering{Text: "For Bo"}},
		} {
			for _, s.Grid.Shape = range []blocks.Shape{blocks.Square, blocks.Hex} {
				t.Run(fmt.Sprint(name, i, s.Grid.Shape), func(t *testing.T) {
					l := layOut(t, name, object.Request{Spec: s, Bed: geom.XY{X: 170, Y: 170}}, gen.Changes{})
					enclosed(t, l.Mesh(blocks.AllParts).All())
					pieces, _ := l.Floor.Split()
					if size := l.Floor.Bounds().Size(); len(pieces) != 1 || max(size.X, size.Y) > 170 || max(size.X, size.Y) < 160 {
						t.Errorf("it is %d pieces of %v mm", len(pieces), size)
					}
					for _, loop := range slices.Concat(l.Letters, l.Outside) {
						if slices.ContainsFunc(loop, func(at geom.XY) bool { return !l.Floor.Contains(at) }) {
							t.Fatalf("what stands at %v is off the floor", loop[0])
						}
					}
				})
			}
		}
	}
}

func TestAHeartStandsInANarrowPlateAndHangsFromItsMiddle(t *testing.T) {
	s := object.Spec{Extras: blocks.Extras{Keyring: true}, Lettering: blocks.Lettering{Text: "Bo"}}
	l := layOut(t, "heart", object.Request{Spec: s, HasNoSize: true}, gen.Changes{})
	heart := l.Bounds()
	if size := l.Floor.Bounds().Size(); max(size.X, size.Y) > 60 || l.Grid.Cols < 13 {
		t.Errorf("a %v keyring measures %v mm", l.Grid, size)
	}
	if wide := widthAt(l.Floor, heart.Min.Y-1); wide < 10 || wide > 0.6*heart.Size().X {
		t.Errorf("the plate is %.1f mm wide", wide)
	}
	for y := heart.Min.Y; y < heart.Min.Y+20; y += 0.1 {
		if wide := widthAt(l.Floor, y); wide < 9 {
			t.Fatalf("the plate hangs by %.1f mm", wide)
		}
	}
	hole := l.Floor[len(l.Floor)-1:].Bounds()
	at := hole.Min.Toward(hole.Max, 0.5)
	if math.Abs(at.X-heart.Min.Toward(heart.Max, 0.5).X) > 0.5 || at.Y > heart.Max.Y || l.Edge().Contains(at) {
		t.Errorf("the loop is at %v, and not in the notch of %v", at, heart)
	}
}

func captive(ball float64, cols int) object.Request {
	return object.Request{Spec: object.Spec{Grid: blocks.Grid{Cols: cols}, Sizes: blocks.Sizes{Ball: ball}, Extras: blocks.Extras{Captive: true}}}
}

func TestTunnelsAreClosedSteepAndEven(t *testing.T) {
	for i, name := range names() {
		for _, changes := range []gen.Changes{{}, {Loops: 100}} {
			ball := []float64{3, 4, 8, 12, 25}[i%5]
			t.Run(fmt.Sprint(name, ball, changes.Loops), func(t *testing.T) {
				l := layOut(t, name, captive(ball, 10+i%4), changes)
				mesh := l.Mesh(blocks.AllParts).All()
				enclosed(t, mesh)
				for _, f := range mesh {
					if n := f.Facing(); f.V[0].Z > 0 && -n.Z*steepSquare > n.XY().Len() {
						t.Fatalf("%v is flatter than a square maze's flare", f.V)
					}
				}
				sides, lips := geom.NewIndex(l.Inside.Segments()), geom.NewIndex(l.Flared.Segments())
				for e := range object.Openings(l.Maze) {
					at := l.Grid.Point(e.Block)
					spoke := geom.Segment{A: l.Center(at), B: l.Door(at, e.Side)}
					if !l.IsOuter(at, e.Side) && (sides.Touches(spoke, ball/2+0.3) || lips.Touches(spoke, 0.29*ball)) {
						t.Fatalf("the tunnel is pinched at %v", spoke)
					}
					if isStart := e.Block == l.Maze.Start().Block; !lips.Reaches(spoke.A, 0.497*ball) || isStart && lips.Reaches(spoke.A, 0.47*ball) {
						t.Fatalf("the opening at %v is wrong", spoke.A)
					}
				}
			})
		}
	}
}

func TestShapesSliceAsOnePartWithoutSupport(t *testing.T) {
	r := captive(6, 11)
	r.Extras.Keyring, r.Lettering.Text = true, "Ada"
	for _, name := range []string{"star", "duck"} {
		l := layOut(t, name, r, gen.Changes{Loops: 20})
		var file bytes.Buffer
		stlfile.Write(&file, l.Mesh(blocks.AllParts), "shape", false)
		path, volume := mazetest.File(t, "toy.stl", file.Bytes()), enclosed(t, l.Mesh(blocks.AllParts).All())
		mazetest.Admesh(t, path, 1, volume)
		if mazetest.OnePart(t, path, volume); mazetest.NeedsSupport(t, path) {
			t.Errorf("the %s gets support", name)
		}
	}
}
