package surface_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

func judged(t *testing.T, thing object.Object, mesh []tri.Triangle) *mazefile.Report {
	t.Helper()
	header, _ := thing.Header().Binary("")
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(mesh), header, false)
	report, err := mazefile.Read(&file, mazefile.ReadOptions{})
	if err != nil || report.Mesh.Fault != "" {
		t.Fatalf("%v, %+v", err, report)
	}
	return report
}

// band returns a ring about the z axis.
func band(inner, outer, low, high float64) []tri.Triangle {
	var ring solid.Triangles
	shape := geom.Shape{geom.Disc(geom.XY{}, outer), geom.Disc(geom.XY{}, inner).Reversed()}
	ring.Fill(shape, low, false)
	ring.Raise(shape, low, high)
	ring.Fill(shape, high, true)
	return ring
}

func TestABandRoundTheBodyIsABarrier(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, "cup", geom.XY{X: 40, Y: 45}), Seed: 2})
	thing, cup := trianglesOf(t, m, "")
	for z := 0.5; z < 44; z += 3.3 {
		for _, inner := range []float64{18, 19.9, 20.3} { // It fills the groove, touches the crests, or hovers.
			if r := judged(t, thing, slices.Concat(cup, band(inner, 22, z, z+1.5))); r.Outcome != mazefile.NoSolution || math.Abs(r.Barrier.At.Z-z) > 8 && !r.Barrier.InMaze {
				t.Errorf("a band from radius %v at %v mm: %s, %s", inner, z, r.Outcome, r.Reason())
			}
		}
	}
	for _, harmless := range [][]tri.Triangle{band(10, 17.5, 20, 22), band(24, 26, 20, 22)} {
		if r := judged(t, thing, slices.Concat(cup, harmless)); r.Outcome != mazefile.Solvable {
			t.Errorf("a band that is out of the way: %s", r.Reason())
		}
	}
}

func TestTheVerdictFollowsTheTriangles(t *testing.T) {
	for _, body := range []string{"cup", "cube", "sphere"} {
		m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, body, leastSizes[body].Times(2)), Seed: 3})
		thing, mesh := trianglesOf(t, m, "")
		path := solve.Maze(m, solve.BFS).Path
		route := thing.View(path).Route
		at := route[len(route)/2]
		box := func(half float64) []tri.Triangle {
			b := tri.BoxRound(half, at)
			return mazetest.Box(b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z)
		}
		if r := judged(t, thing, slices.Concat(mesh, box(4))); r.Outcome != mazefile.NoSolution {
			t.Errorf("%s with a filled groove: %s, %s", body, r.Outcome, r.Reason())
		}
		if r := judged(t, thing, slices.Concat(mesh, box(0.2))); r.Outcome != mazefile.Unknown || !strings.Contains(r.Reason(), "neither passes") {
			t.Errorf("%s with a speck in its groove: %s, %s", body, r.Outcome, r.Reason())
		}
		if r := judged(t, thing, slices.Concat(mesh, box(100))); r.Outcome != mazefile.NoSolution {
			t.Errorf("%s in a block: %s, %s", body, r.Outcome, r.Reason())
		}

		// A missing wall is a shorter way.
		var to blocks.Neighbors
		for _, b := range path {
			for side := range m.Neighbors(b, &to).All() {
				if slices.Contains(path, to[side]) {
					m.SetWall(b, side, false)
				}
			}
		}
		moves, _ := solve.Moves(m)
		_, opened := trianglesOf(t, m, "")
		if r := judged(t, thing, opened); r.Outcome != mazefile.Solvable || r.Moves != moves || moves >= len(path)-1 {
			t.Errorf("%s with walls missing: %d moves of %d, %s", body, r.Moves, moves, r.Reason())
		}
	}
}

// reshaped moves the corners of a cup toward its axis.
func reshaped(mesh []tri.Triangle, inward func(radius float64, at geom.XYZ) float64) []tri.Triangle {
	mesh = slices.Clone(mesh)
	for i := range mesh {
		for k, v := range mesh[i].V {
			if radius := v.XY().Len(); radius > 0 {
				mesh[i].V[k] = tri.Round(v.XY().Times(1 - inward(radius, v.XYZ())/radius).At(float64(v.Z)))
			}
		}
	}
	return mesh
}

func TestLowWallsAndASunkenFloorProveNothing(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, "cup", geom.XY{}), Seed: 2})
	thing, cup := trianglesOf(t, m, "")
	for name, changedRadius := range map[string]float64{"low walls": 37.5, "a sunken floor": 36.1} {
		changed := reshaped(cup, func(radius float64, at geom.XYZ) float64 {
			if math.Abs(radius-changedRadius) < 0.01 && at.Z > 45 && at.Z < 55 {
				return 0.9
			}
			return 0
		})
		if r := judged(t, thing, changed); r.Outcome != mazefile.Unknown || !strings.Contains(r.Reason(), "neither passes") {
			t.Errorf("%s: %s, %s", name, r.Outcome, r.Reason())
		}
	}
}

func TestAnotherBodysHeaderGetsNoVerdict(t *testing.T) {
	cup, _ := trianglesOf(t, mazetest.Carve(t, gen.Options{Grid: gridOn(t, "cup", geom.XY{X: 40, Y: 40})}), "")
	for body, size := range map[string]geom.XY{"cup": {X: 40, Y: 41}, "vase": {X: 40, Y: 40}} {
		_, other := trianglesOf(t, mazetest.Carve(t, gen.Options{Grid: gridOn(t, body, size)}), "")
		if r := judged(t, cup, other); r.Outcome != mazefile.Unknown || !strings.Contains(r.Reason(), "header is that of a cup of 40x40 mm") {
			t.Errorf("%s: %s, %s", body, r.Outcome, r.Reason())
		}
	}
}

func TestALabelIsSunkIntoTheBaseAndFound(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, "vase", geom.XY{X: 50, Y: 50})})
	thing, plain := trianglesOf(t, m, "")
	_, labelled := trianglesOf(t, m, "Lo")
	without, with := judged(t, thing, plain), judged(t, thing, labelled)
	if without.Decorated || !with.Decorated || with.Mesh.Shells != 1 || without.Mesh.Volume-with.Mesh.Volume < 30 {
		t.Errorf("%+v, %+v", without.Mesh, with.Mesh)
	}
	// The top of the L is toward the door, and on the left.
	var highest tri.Vec
	for _, face := range labelled {
		for _, v := range face.V {
			if v.Z == 0.6 && v.Y < highest.Y {
				highest = v
			}
		}
	}
	if highest.X >= 0 {
		t.Errorf("the label is mirrored: %v", highest)
	}
}
