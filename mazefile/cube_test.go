package mazefile_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/ball"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

func writeCube(t mazetest.T, m *blocks.Maze, o mazefile.Options) ([]byte, *mazefile.Report) {
	var file bytes.Buffer
	report, err := mazefile.Write(&file, m, o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return file.Bytes(), report
}

func TestEveryCubeIsProvedAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := func(name string) int { return rapid.IntRange(2, 12).Draw(t, name) }
		carving := gen.Options{Grid: blocks.CubeGrid(side("rows"), side("cols"), side("levels")), Seed: rapid.Uint32().Draw(t, "seed")}
		carving.Algorithm = rapid.SampledFrom(gen.Algorithms()[:gen.Eller]).Draw(t, "algorithm")
		carving.Loops = rapid.SampledFrom([]float64{0, 0, 100}).Draw(t, "loops")
		carving.Unsolvable = rapid.IntRange(0, 5).Draw(t, "cut") == 5
		m := mazetest.Carve(t, carving)
		o := mazefile.Options{Format: rapid.SampledFrom([]mazefile.Format{mazefile.STL, mazefile.STL, mazefile.ThreeMF, mazefile.SCAD}).Draw(t, "format")}
		o.Sizes.Ball = float64(rapid.IntRange(300, 1600).Draw(t, "ball")) / 100
		o.Extras.Blind = rapid.Bool().Draw(t, "blind")
		o.Label.Text = rapid.SampledFrom([]string{"", "B"}).Draw(t, "label")
		o.Unsolvable = carving.Unsolvable
		file, _ := writeCube(t, m, o)
		if o.Format == mazefile.STL {
			copy(file, "another program")
		}
		report, err := mazefile.Read(bytes.NewReader(file), mazefile.ReadOptions{})
		if err != nil || report.Maze == nil || m.Diff(report.Maze) != "" || (report.Outcome == mazefile.Solvable) == o.Unsolvable {
			t.Fatal(err, report.Err())
		}
	})
}

func TestShaftsAreRareAndTheRouteMayClimb(t *testing.T) {
	climbs := 0
	for seed := range uint32(20) {
		m := mazetest.Carve(t, gen.Options{Grid: blocks.CubeGrid(5, 5, 4), Seed: seed, Difficulty: gen.Difficulty(seed % 2 * 3)})
		shafts, route := 0, solve.Maze(m, solve.BFS).Path
		for b := range 75 {
			if !m.Wall(b, blocks.Above) {
				shafts++
			}
		}
		for i := range route[1:] {
			climbs += max(m.Grid().Level(route[i+1])-m.Grid().Level(route[i]), 0)
		}
		if shafts > 22 || solve.Count(m).Loops != 0 {
			t.Errorf("seed %d has %d shafts", seed, shafts)
		}
	}
	if climbs == 0 {
		t.Error("no route climbs")
	}
}

func TestAChangedCubeGetsTheVerdictOfItsGeometry(t *testing.T) {
	g := blocks.CubeGrid(3, 3, 2)
	m := mazetest.Carve(t, gen.Options{Grid: g, Seed: 1, MinMoves: 13})
	l, _ := cube.New(g, blocks.Sizes{}, false)
	route := solve.Maze(m, solve.BFS).Path
	between := func(isShaft bool) geom.XYZ {
		for i := range route[1:] {
			if (g.Level(route[i]) != g.Level(route[i+1])) == isShaft {
				return l.Centre(route[i]).Toward(l.Centre(route[i+1]), 0.5)
			}
		}
		panic("no such move")
	}
	block := func(at, size geom.XYZ) []tri.Triangle {
		low, high := tri.Round(at.Sub(size.Times(0.5))), tri.Round(at.Add(size.Times(0.5)))
		return mazetest.Box(low.X, low.Y, low.Z, high.X, high.Y, high.Z)
	}
	whole := func(m *blocks.Maze, l cube.Layout) []tri.Triangle { return l.Mesh(m, nil).All() }
	judge := func(triangles []tri.Triangle, shift float32) *mazefile.Report {
		var file bytes.Buffer
		for i := range triangles {
			for k := range 3 {
				triangles[i].V[k].X += shift
			}
		}
		stlfile.Write(&file, tri.Held(triangles), cubeHeader(l), false)
		report, err := mazefile.Read(&file, mazefile.ReadOptions{})
		if err != nil || report.Mesh.Fault != "" {
			t.Fatal(err, report.Err())
		}
		return report
	}

	if moved := judge(whole(m, *l), 40); moved.Moves != len(route)-1 {
		t.Error("moved:", moved.Err())
	}
	plug := block(between(true).Add(geom.XYZ{Z: 1}), geom.XYZ{X: 9.5, Y: 9.5, Z: 2})
	if got := judge(append(whole(m, *l), plug...), 0); got.Outcome != mazefile.NoSolution {
		t.Error("a plugged shaft:", got.Outcome, got.Reason())
	}
	sheets := slices.Concat(block(between(false), geom.XYZ{X: 0.1, Y: 9.2, Z: 9.2}), block(between(false), geom.XYZ{X: 9.2, Y: 0.1, Z: 9.1}))
	if got := judge(append(whole(m, *l), sheets...), 0); got.Outcome == mazefile.Solvable {
		t.Error("a thin sheet is passed")
	}
	wide := *l
	wide.Slot = 8.4
	wide.SlotFrom = l.Eaves + 0.375
	if got := judge(whole(m, wide), 0); got.Err() == nil {
		t.Error("slots that are too wide hold the ball")
	}
	narrow := *l
	narrow.Slot = 1 // Only the windows can then let out a ball of 3 mm.
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(whole(m, narrow)), cubeHeader(l), false)
	if got, _ := mazefile.Read(&file, mazefile.ReadOptions{Ball: 3}); got.Err() == nil {
		t.Error("windows that are wider than the ball hold it")
	}
	for b := range 9 {
		m.SetWall(b, blocks.Above, false)
	}
	if got := judge(whole(m, *l), 0); m.Diff(got.Maze) != "" || got.Moves >= len(route)-1 {
		t.Errorf("with floors missing it has %d moves, as against %d", got.Moves, len(route)-1)
	}
}

func first(file []byte, _ *mazefile.Report) []byte { return file }

func TestCubesSliceAsOnePartWithoutSupport(t *testing.T) {
	t.Parallel()
	for _, o := range []mazefile.Options{{Label: blocks.Lettering{Text: "Ada"}}, {Sizes: blocks.Sizes{Ball: 4}, Extras: blocks.Extras{Blind: true}}, {Sizes: blocks.Sizes{Ball: 16}}} {
		o.Format = mazefile.STL
		carving := gen.Options{Grid: blocks.CubeGrid(3, 4, 3), Seed: 2, Changes: gen.Changes{Loops: 50}}
		file, report := writeCube(t, mazetest.Carve(t, carving), o)
		path := mazetest.File(t, "cube.stl", file)
		mazetest.Admesh(t, path, 1, report.Mesh.Volume)
		mazetest.OnePart(t, path, report.Mesh.Volume)
		if mazetest.NeedsSupport(t, path) {
			t.Errorf("%+v needs support", o)
		}
	}
}

func TestOpenSCADDrawsTheSameCube(t *testing.T) {
	t.Parallel()
	m := mazetest.Carve(t, gen.Options{Grid: blocks.CubeGrid(2, 3, 2), Seed: 2})
	for _, blind := range []bool{false, true} {
		o := mazefile.Options{Format: mazefile.STL, Label: blocks.Lettering{Text: "A"}, Extras: blocks.Extras{Blind: blind}}
		_, ours := writeCube(t, m, o)
		o.Format = mazefile.SCAD
		source := mazetest.File(t, "cube.scad", first(writeCube(t, m, o)))
		mazetest.Run(t, "openscad", "--hardwarnings", "--export-format", "binstl", "-o", source+".stl", source)
		exported, _ := os.ReadFile(source + ".stl")
		theirs, err := mazefile.Read(bytes.NewReader(exported), mazefile.ReadOptions{})
		if err != nil || theirs.Err() != nil || m.Diff(theirs.Maze) != "" || !mazetest.Near(theirs.Mesh.Volume, ours.Mesh.Volume) {
			t.Fatal(err, theirs.Err(), theirs.Mesh.Volume, ours.Mesh.Volume)
		}
	}
}

// cubeMesh returns the mesh of a cube, with its header.
func cubeMesh(t mazetest.T, m *blocks.Maze, o mazefile.Options) *stl.Solid {
	o.Format = mazefile.STL
	s, err := stl.ReadAll(bytes.NewReader(first(writeCube(t, m, o))))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s
}

func readMesh(s *stl.Solid) *mazefile.Report {
	var file bytes.Buffer
	s.WriteAll(&file)
	report, _ := mazefile.Read(&file, mazefile.ReadOptions{})
	return report
}

func TestACubeGetsItsVerdictHoweverItLies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := func(name string) int { return rapid.IntRange(2, 4).Draw(t, name) }
		carving := gen.Options{Grid: blocks.CubeGrid(side("rows"), side("cols"), side("levels")), Seed: rapid.Uint32().Draw(t, "seed")}
		carving.Unsolvable = rapid.Bool().Draw(t, "cut")
		m := mazetest.Carve(t, carving)
		o := mazefile.Options{Unsolvable: carving.Unsolvable}
		o.Sizes.Ball = float64(rapid.IntRange(2, 24).Draw(t, "ball"))
		o.Sizes.WallThickness = rapid.SampledFrom([]float64{0, 1.2, 2.345, 20}).Draw(t, "wall")
		o.Sizes.FloorThickness = rapid.SampledFrom([]float64{0, 20}).Draw(t, "floor")
		o.Extras.Blind = rapid.Bool().Draw(t, "blind")
		s := cubeMesh(t, m, o)
		if rapid.Bool().Draw(t, "no header") {
			s.BinaryHeader = []byte("another program")
		}
		for i := 0; i < len(s.Triangles) && carving.Seed%2 == 1; i++ {
			v := &s.Triangles[i].Vertices
			v[0][0], v[1][0], v[2][0] = -v[0][0], -v[1][0], -v[2][0]
			slices.Reverse(v[:])
		}
		for _, axis := range []stl.Vec3{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}} {
			s.Rotate(stl.Vec3{9, 8, 7}, axis, rapid.SampledFrom([]float64{0, math.Pi / 2, math.Pi, 0.4, 2}).Draw(t, "angle"))
		}
		s.RecalculateNormals()
		got := readMesh(s)
		if got.Maze == nil || m.Diff(got.Maze) != "" || got.Escape != "" || (got.Outcome == mazefile.Solvable) == carving.Unsolvable {
			t.Fatal(got.Outcome, got.Err())
		}
		var mesh []tri.Triangle
		for _, f := range s.Triangles {
			corner := func(k int) tri.Vec { return tri.At(f.Vertices[k][0], f.Vertices[k][1], f.Vertices[k][2]) }
			mesh = append(mesh, tri.Triangle{V: [3]tri.Vec{corner(0), corner(1), corner(2)}})
		}
		if !carving.Unsolvable && (len(got.Route) != got.Moves+3 || !ball.New(mesh, got.Ball).Passes(got.Route...)) {
			t.Fatalf("the route %v does not lead through the file's own triangles", got.Route)
		}
	})
}

func TestACubeMustBeWhatItsHeaderSays(t *testing.T) {
	carving := gen.Options{Grid: blocks.CubeGrid(2, 3, 2), Seed: 1}
	open := cubeMesh(t, mazetest.Carve(t, carving), mazefile.Options{})
	carving.Unsolvable = true
	shut := func() *stl.Solid { return cubeMesh(t, mazetest.Carve(t, carving), mazefile.Options{Unsolvable: true}) }

	for _, scale := range []float64{0.5, 0.97, 2} {
		s := shut()
		s.Scale(scale)
		if got := readMesh(s); got.Outcome != mazefile.Unknown || !strings.Contains(got.Reason(), "do not scale it") {
			t.Errorf("scaled by %v: %v, %s", scale, got.Outcome, got.Reason())
		}
	}

	both := shut()
	both.Translate(stl.Vec3{0, 60, 0})
	both.Triangles = slices.Concat(open.Triangles, both.Triangles)
	if got := readMesh(both); got.Outcome != mazefile.NoSolution || len(got.Mazes) != 2 || got.Barrier.At.Y < 60 {
		t.Errorf("two cubes: %v of %d, %s", got.Outcome, len(got.Mazes), got.Reason())
	}

	block, _ := stlfile.Solid(tri.Held(mazetest.Box(0, 0, 0, 33.4, 22.8, 24.5)), "", "")
	block.BinaryHeader = open.BinaryHeader
	if got := readMesh(block); got.Outcome != mazefile.Unknown || !strings.Contains(got.Reason(), "no tunnels") {
		t.Errorf("a block: %v, %s", got.Outcome, got.Reason())
	}
}

func cubeHeader(l *cube.Layout) string {
	return fmt.Sprintf("mazegen/1 cube%dx%dx%d %v/%v/%v", l.Grid.LevelRows(), l.Grid.Cols, l.Grid.Levels, l.Ball, l.WallThickness, l.FloorThickness)
}
