package scad_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
)

var smallBodies = map[string][2]float64{"cup": {30, 32}, "vase": {36, 70}, "ring": {20, 16}, "cube": {20}, "sphere": {24}}

func carveOn(t *testing.T, body string, size [2]float64) *blocks.Maze {
	t.Helper()
	g, err := mesh.SurfaceGrid(body, size, blocks.Sizes{})
	mazetest.Require(t, err)
	return mazetest.Carve(t, gen.Options{Grid: g, Seed: 4})
}

func trianglesOf(t *testing.T, file []byte) []tri.Triangle {
	t.Helper()
	solid, err := stl.ReadAll(bytes.NewReader(file))
	mazetest.Require(t, err)
	all := make([]tri.Triangle, len(solid.Triangles))
	for i, face := range solid.Triangles {
		for k, v := range face.Vertices {
			all[i].V[k] = tri.At(v[0], v[1], v[2])
		}
	}
	return all
}

// sameSurface holds the export of a file against the STL of the maze that is read from it, triangle by triangle.
func sameSurface(t *testing.T, file string, label blocks.Lettering) {
	t.Helper()
	m := decode(t, file).Maze
	var own bytes.Buffer
	mazetest.Require(t, mesh.EncodeSTL(&own, m, mesh.Options{Label: label}))
	_, exported := export(t, file, "binstl")
	copy(exported, own.Bytes()[:80])
	want, got := inspect(t, own.Bytes(), mesh.DecodeOptions{Core: m}), inspect(t, exported, mesh.DecodeOptions{Core: m})
	if got.Fault != "" || got.Reason() != want.Reason() || got.Shells != 1 || math.Abs(got.Volume/want.Volume-1) > 1e-6 {
		t.Fatalf("OpenSCAD made %+v, want %+v", got, want)
	}
	mazetest.Same(t, m, got.Maze)

	const slack = 1e-3
	index, faces := tri.NewIndex(trianglesOf(t, own.Bytes())), trianglesOf(t, exported)
	if len(faces) != len(index.Mesh) {
		t.Fatalf("OpenSCAD made %d triangles, want %d", len(faces), len(index.Mesh))
	}
	for _, face := range faces {
		middle := face.V[0].XYZ().Add(face.V[1].XYZ()).Add(face.V[2].XYZ()).Times(1.0 / 3)
		near := index.AppendNear(nil, tri.BoxRound(slack, middle))
		if !slices.ContainsFunc(near, func(i int32) bool { return index.Mesh[i].Distance(middle) < slack }) {
			t.Fatalf("OpenSCAD made a triangle at %v, where the STL has none", middle)
		}
	}
}

func TestOpenSCADRendersTheSameSurface(t *testing.T) {
	for body, size := range smallBodies {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			m := carveOn(t, body, size)
			file := encode(t, m, scad.Options{})
			mazetest.Same(t, m, decode(t, file).Maze)
			sameSurface(t, file, blocks.Lettering{})

			// At this size the bands, the waist and the crest are at their limits.
			resized := set(file, "body_across = 130", "body_high = 150", "groove_depth = 2.5")
			if sizes := decode(t, resized).Sizes; sizes.WallHeight != 2.5 || sizes.BlockWidth < 2*decode(t, file).Sizes.BlockWidth {
				t.Fatalf("the resized file was read as %+v", sizes)
			}
			sameSurface(t, resized, blocks.Lettering{})
		})
	}
}

func TestALabelGrowsWithItsBase(t *testing.T) {
	t.Parallel()
	label := blocks.Lettering{Text: "Bo 8"}
	file := encode(t, carveOn(t, "cup", smallBodies["cup"]), scad.Options{Label: label})
	if !decode(t, file).Decorated {
		t.Error("the label was not noticed")
	}
	sameSurface(t, file, label)

	_, exported := export(t, set(file, "body_across = 60"), "binstl")
	reach := 0.0
	for _, face := range trianglesOf(t, exported) {
		if low, high := face.Heights(); low > 0.5 && high < 0.7 && low == high {
			reach = max(reach, face.V[0].XY().Len())
		}
	}
	if reach < 20 || reach > 27 {
		t.Errorf("the label reaches %.1f mm from the middle of a base of 60 mm", reach)
	}
}

func TestASurfaceFollowsEditedWalls(t *testing.T) {
	for body, edits := range map[string]map[string]int{
		"cup":  {"1,1": 3 + 16, "2,2": 0, "3,2": 3 + 8 + 16}, // The first shuts the start's door.
		"cube": {"1,1": 0, "2,2": 3 + 8 + 16},
	} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			m := carveOn(t, body, smallBodies[body])
			file := encode(t, m, scad.Options{})
			for block, wallType := range edits { // Each moves to the front of the list, which may be in any order.
				at := strings.Index(file, "["+block+",")
				file = file[:at] + file[at+len("[1,1,0],"):]
				file = strings.Replace(file, "maze_blocks = [", fmt.Sprintf("maze_blocks = [[%s,%d],", block, wallType), 1)
			}
			if m.Diff(decode(t, file).Maze) == "" {
				t.Fatal("the edits were not read")
			}
			sameSurface(t, file, blocks.Lettering{})
		})
	}
}

func TestASurfaceIsAPartOfADesign(t *testing.T) {
	t.Parallel()
	m := carveOn(t, "cube", [2]float64{15})
	file := encode(t, m, scad.Options{})
	_, alone := export(t, file, "binstl")
	design := fmt.Sprintf("use <%s>\ndifference() { maze(); translate([0, 0, 9]) cube(1, center = true); }", mazetest.File(t, "cube.scad", []byte(file)))
	_, hollow := export(t, design, "binstl")
	volume := func(file []byte) (sum float64) {
		for _, face := range trianglesOf(t, file) {
			sum += face.V[0].XYZ().Dot(face.V[1].XYZ().Cross(face.V[2].XYZ())) / 6
		}
		return sum
	}
	if lost := volume(alone) - volume(hollow); math.Abs(lost-1) > 0.01 {
		t.Errorf("cutting out 1 cubic mm took away %v", lost)
	}
}

func TestASurfaceIsRefusedJustWhereOpenSCADRefusesIt(t *testing.T) {
	for body, size := range smallBodies {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			file := encode(t, carveOn(t, body, size), scad.Options{})
			isRead := func(file string) bool {
				_, err := scad.Decode(strings.NewReader(file))
				return err == nil
			}
			deep := func(mm float64) string { return set(file, fmt.Sprint("groove_depth = ", mm)) }
			fits, tooDeep := 0.5, 50.0
			for tooDeep-fits > 1e-4 {
				if middle := (fits + tooDeep) / 2; isRead(deep(middle)) {
					fits = middle
				} else {
					tooDeep = middle
				}
			}
			if out := echo(t, deep(fits)); out != "" {
				t.Errorf("a groove of %v mm is read, but OpenSCAD says %s", fits, out)
			}
			otherBody := "sphere"
			if body == otherBody {
				otherBody = "cube"
			}
			for want, edited := range map[string]string{
				"too deep":        deep(tooDeep),
				"a pen needs":     deep(0.49),
				"size":            set(file, "body_across = 13.9", "groove_depth = 0.5"),
				"2000":            set(file, "body_across = 2001"),
				"this file draws": set(file, fmt.Sprintf("maze_body = %q", otherBody)),
			} {
				if out := echo(t, edited); isRead(edited) || !strings.Contains(out, want) {
					t.Errorf("for %q, reading succeeds: %v, and OpenSCAD says %s", want, isRead(edited), out)
				}
			}
		})
	}
}

func TestSlipsInASurfaceGetTheirTrueCause(t *testing.T) {
	file := encode(t, carveOn(t, "cup", smallBodies["cup"]), scad.Options{})
	for setting, want := range map[string]string{
		"body_across = 10":           "make body_across 20 to 2000",
		"body_high = 3000":           "make body_high 20 to 2000",
		"body_high = 90 * sin(30)":   "body_high cannot be worked out",
		"groove_depth = 0.1":         "make groove_depth 0.5 or more",
		"groove_depth = 9":           "make groove_depth smaller",
		`maze_body = "mug"`:          "needs a maze_body",
		"maze_rows = 0":              "needs its maze_rows",
		"maze_rows = 1":              "at least 2 rows",
		"maze_rows = 100000":         "cannot have 100000 by",
		"maze_blocks = [[1, 1, 64]]": "wall type 64",
		"UP_WALL = 2":                "UP_WALL is not 1",
	} {
		if _, err := scad.Decode(strings.NewReader(set(file, setting))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
	if start := decode(t, file+"maze_start = [3, 3, 6];").Maze.Start(); start.Block != 0 {
		t.Errorf("a variable that the drawing ignores moved the start to %v", start)
	}
}
