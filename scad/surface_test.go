package scad_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
)

var smallBodies = map[string][2]float64{"cup": {30, 32}, "vase": {36, 70}, "ring": {20, 16}, "cube": {20}, "sphere": {24}}

func carveOn(t *testing.T, body string, size [2]float64) *blocks.Maze {
	t.Helper()
	g, err := mesh.SurfaceGrid(body, size, blocks.Sizes{})
	mazetest.Must(t, err)
	return mazetest.Carve(t, gen.Options{Grid: g, Seed: 4})
}

func trianglesOf(t *testing.T, file []byte) []tri.Triangle {
	t.Helper()
	solid, err := stl.ReadAll(bytes.NewReader(file))
	mazetest.Must(t, err)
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
	mazetest.Must(t, mesh.EncodeSTL(&own, m, mesh.Options{Label: label}))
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

			resized := set(file, fmt.Sprint("body_across = ", 1.5*size[0]), fmt.Sprint("body_high = ", 1.3*size[1]), "groove_depth = 1.1")
			if sizes := decode(t, resized).Sizes; sizes.WallHeight != 1.1 || sizes.BlockWidth <= decode(t, file).Sizes.BlockWidth {
				t.Fatalf("the resized file was read as %+v", sizes)
			}
			sameSurface(t, resized, blocks.Lettering{})
		})
	}
}

func TestOpenSCADRendersTheSameLargeBlocks(t *testing.T) {
	t.Parallel()
	g, err := mesh.SurfaceGrid("vase", [2]float64{200, 120}, blocks.Sizes{BlockWidth: 20})
	mazetest.Must(t, err)
	sameSurface(t, encode(t, mazetest.Carve(t, gen.Options{Grid: g}), scad.Options{}), blocks.Lettering{})
}

func carveOnModel(t *testing.T, model mazetest.Model, size float64) *blocks.Maze {
	t.Helper()
	g, err := mesh.ModelGrid(model.OBJ(), size, 0)
	mazetest.Must(t, err)
	return mazetest.Carve(t, gen.Options{Grid: g, Seed: 4})
}

// honeycomb is a torus with a face of six sides round each point of one of quads.
func honeycomb() (m mazetest.Model) {
	const along, round = 64, 24
	torus := mazetest.Torus(along, round)
	for n, quad := range torus.Faces {
		p := func(k int) geom.XYZ { return torus.Points[quad[k]].Times(1.0 / 3) }
		m.Points = append(m.Points, p(0).Add(p(1)).Add(p(2)), p(0).Add(p(2)).Add(p(3)))
		at := func(i, k int) int { return 2 * ((n/round+i+along)%along*round + (n+k+round)%round) }
		m.Faces = append(m.Faces, []int{at(0, 0), at(0, 0) + 1, at(-1, 0), at(-1, -1) + 1, at(-1, -1), at(0, -1) + 1})
	}
	return m
}

// prism has some triangles, and a band of slivers that stay plain.
func prism() (m mazetest.Model) {
	for _, z := range []float64{0, 15, 30, 30.5, 45} {
		for k := range 6 {
			m.Points = append(m.Points, geom.Polar(18, float64(k)*math.Pi/3).At(z))
		}
	}
	m.Faces = [][]int{{5, 4, 3, 2, 1, 0}, {24, 25, 26, 27, 28, 29}}
	for i := range 24 {
		next := i/6*6 + (i+1)%6
		if i%6 == 0 {
			m.Faces = append(m.Faces, []int{i, next, next + 6}, []int{i, next + 6, i + 6})
		} else {
			m.Faces = append(m.Faces, []int{i, next, next + 6, i + 6})
		}
	}
	return m
}

func TestOpenSCADRendersTheSameModel(t *testing.T) {
	for name, c := range map[string]struct {
		model mazetest.Model
		size  float64
	}{"honeycomb": {honeycomb(), 240}, "prism": {prism(), 0}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := carveOnModel(t, c.model, c.size)
			file := encode(t, m, scad.Options{})
			mazetest.Same(t, m, decode(t, file).Maze)
			sameSurface(t, file, blocks.Lettering{})
			if name == "honeycomb" && !regexp.MustCompile(`,[3-6]\d\],`).MatchString(file) {
				t.Error("no block has a wall on its sixth side")
			}
		})
	}
}

func TestALargeModelComesBack(t *testing.T) {
	m := carveOnModel(t, mazetest.Torus(90, 30), 300)
	mazetest.Same(t, m, decode(t, encode(t, m, scad.Options{})).Maze)
}

func TestAModelOfTooManyPlainFacesIsRefused(t *testing.T) {
	model := prism()
	ring := model.Faces[0] // The underside becomes rings of slivers.
	model.Faces = model.Faces[1:]
	for step := range 1700 {
		first := len(model.Points)
		for k, corner := range ring {
			at := model.Points[corner]
			model.Points = append(model.Points, at.XY().Times(1-1/float64(2000-step)).At(0))
			model.Faces = append(model.Faces, []int{corner, ring[(k+1)%6], first + (k+1)%6, first + k})
		}
		ring = []int{first, first + 1, first + 2, first + 3, first + 4, first + 5}
	}
	model.Faces = append(model.Faces, ring)
	err := scad.Encode(io.Discard, carveOnModel(t, model, 0), scad.Options{})
	if err == nil || !strings.Contains(err.Error(), "at most 10,000 faces") {
		t.Errorf("got %v", err)
	}
}

func TestSlipsInAModelGetTheirTrueCause(t *testing.T) {
	file := encode(t, carveOnModel(t, mazetest.Torus(24, 10), 0), scad.Options{})
	for setting, want := range map[string]string{
		"groove_depth = 30":            "write the file again from the OBJ",
		"start_row = 0":                "two of its blocks",
		"maze_columns = 2":             "one column",
		"corners = [[1, 2]]":           "corners[0] is not [x, y, z]",
		"corners = [for (i = [1]) i]":  "not a plain list",
		`tiles = [[0, 1, "2"]]`:        "not a plain list",
		"tiles = [[0, 1, 2.5]]":        "tiles[0] has 2.5",
		"tiles = [[0, 1, 4294967298]]": "numbers none of the corners",
	} {
		if _, err := scad.Decode(strings.NewReader(set(file, setting))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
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
				"too deep":         deep(tooDeep),
				"a pen needs":      deep(0.49),
				"follow the curve": set(file, "body_across = 250", "body_high = 250"),
				"size":             set(file, "body_across = 13.9", "groove_depth = 0.5"),
				"2000":             set(file, "body_across = 2001"),
				"this file draws":  set(file, fmt.Sprintf("maze_body = %q", otherBody)),
			} {
				if body == "cube" && want == "follow the curve" {
					continue
				}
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
	if unread := decode(t, set(file, "under_groove = 0")).Unread; !slices.Equal(unread, []string{"under_groove"}) {
		t.Errorf("a change to the drawing's own sizes left %q to OpenSCAD", unread)
	}
	if start := decode(t, file+"maze_start = [3, 3, 6];").Maze.Start(); start.Block != 0 {
		t.Errorf("a variable that the drawing ignores moved the start to %v", start)
	}
}
