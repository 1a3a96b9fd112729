package scad_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// openSCAD runs the real program on a file, and returns the output's path and content.
func openSCAD(t *testing.T, file, output string, args ...string) (string, []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), output)
	mazetest.Run(t, "openscad", append(args, "-o", path, mazetest.File(t, "maze.scad", []byte(file)))...)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, data
}

// set changes variables as the Customizer would, given "name = value" for each.
func set(file string, settings ...string) string {
	for _, setting := range settings {
		name, _, _ := strings.Cut(setting, " ")
		file = regexp.MustCompile(`(?m)^`+name+` = [^;]*`).ReplaceAllString(file, setting)
	}
	return file
}

func export(t *testing.T, file, format string) (path string, data []byte) {
	t.Helper()
	return openSCAD(t, file, "maze.stl", "--hardwarnings", "--export-format", format)
}

// echo returns what a file prints. OpenSCAD exits 0 even after a failed assert.
func echo(t *testing.T, file string) string {
	t.Helper()
	_, out := openSCAD(t, file, "maze.echo")
	return strings.TrimSpace(strings.TrimPrefix(string(out), "ECHO: "))
}

func inspect(t *testing.T, stl []byte, o mesh.DecodeOptions) *mesh.Model {
	t.Helper()
	model, err := mesh.DecodeSTL(bytes.NewReader(stl), o)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

// sameSolid compares an export with mazegen's own STL.
func sameSolid(t *testing.T, exported []byte, m *blocks.Maze, sizes blocks.Sizes) *mesh.Model {
	t.Helper()
	var own bytes.Buffer
	if err := mesh.EncodeSTL(&own, m, mesh.Options{Sizes: sizes}); err != nil {
		t.Fatal(err)
	}
	// With mazegen's label on it, the export must show the same walls in the same places.
	want, got := inspect(t, own.Bytes(), mesh.DecodeOptions{}), inspect(t, append(own.Bytes()[:80:80], exported[80:]...), mesh.DecodeOptions{})
	if got.Fault != "" || got.Reason() != "" && solve.Maze(m, solve.BFS).Solvable() || got.Shells != want.Shells || math.Abs(got.Volume/want.Volume-1) > 1e-5 {
		t.Fatalf("OpenSCAD made %+v, want %+v", got, want)
	}
	for axis, mm := range want.Size {
		if math.Abs(got.Size[axis]-mm) > 1e-3 {
			t.Fatalf("OpenSCAD's solid is %v, want %v", got.Size, want.Size)
		}
	}
	mazetest.Same(t, want.Maze, got.Maze)
	return got
}

func everyGrid(t *testing.T) map[string]*blocks.Maze {
	squares, _, _ := text.Decode(strings.NewReader("o.#.\n.#.#\n...*\n"))
	return map[string]*blocks.Maze{
		"one block":     mazetest.Carve(t, gen.Options{Grid: mazetest.Square(1, 1)}),
		"square":        mazetest.Carve(t, gen.Options{Grid: mazetest.Square(5, 6), Seed: 3, Changes: gen.Changes{Rooms: 1, Loops: 50, FarthestEnds: true}}),
		"hex":           mazetest.Carve(t, gen.Options{Grid: mazetest.Hex(4, 5), Changes: gen.Changes{Loops: 50}}),
		"circle":        mazetest.Carve(t, gen.Options{Grid: mazetest.Circle(3)}),
		"triangle":      mazetest.Carve(t, gen.Options{Grid: mazetest.Triangle(3, 6)}),
		"triangle mask": mazetest.Carve(t, mazetest.Masked(blocks.Triangle, ".#####.", "###.###", "#######")),
		"square mask":   mazetest.Carve(t, mazetest.Masked(blocks.Square, mazetest.Ring...)),
		"hex mask":      mazetest.Carve(t, mazetest.Masked(blocks.Hex, mazetest.Ring...)),
		"text":          squares,
	}
}

func TestOpenSCADRendersTheSameSolid(t *testing.T) {
	for name, m := range everyGrid(t) {
		for kind, sizes := range map[string]blocks.Sizes{
			"plain":    blocks.DefaultSizes(),
			"no floor": {BlockWidth: 3, WallThickness: 1, WallHeight: 2.5},
			"marble":   {BlockWidth: 14, WallThickness: 1.2, WallHeight: 4, FloorThickness: 2, Ball: 5},
		} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				t.Parallel()
				isOnlyAHole := m.Grid().Len() == 1 && sizes.Ball > 0 // Only mazegen's own triangles show its ends.
				usual, fast := scad.Options{Sizes: sizes, Fast: isOnlyAHole}, scad.Options{Sizes: sizes, Fast: true}
				for _, file := range slices.Compact([]string{encode(t, m, usual), encode(t, m, fast)}) {
					path, exported := export(t, set(file, "show_solution = true"), "binstl")
					model := sameSolid(t, exported, m, sizes)
					mazetest.Admesh(t, path, model.Shells, model.Volume)
				}
			})
		}
	}
}

func TestEveryKindOfFileIsTheSameSolid(t *testing.T) {
	for seed := range uint32(8) {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		o := gen.Options{Grid: blocks.Grid{Shape: blocks.Shapes()[max(int(seed)-4, 0)], Rows: 2 + dice.IntN(3), Cols: 3 + dice.IntN(4)}}
		if seed%4 == 0 {
			o = mazetest.Masked(blocks.Square, mazetest.Ring...)
		} else if o.Grid.Shape == blocks.Circle {
			o.Grid.Cols = 0
		}
		o.Seed, o.Loops, o.FarthestEnds = seed, float64(dice.IntN(50)), dice.IntN(2) == 0
		m := mazetest.Carve(t, o)
		sizes := blocks.Sizes{BlockWidth: float64(6 + dice.IntN(9)), WallThickness: float64(2+dice.IntN(7)) / 4, WallHeight: float64(2 + dice.IntN(6)), FloorThickness: float64(seed % 3)}
		given := fmt.Sprintf("(block_width = %v, wall_thickness = %v, wall_height = %v, floor_thickness = %v)", sizes.BlockWidth, sizes.WallThickness, sizes.WallHeight, sizes.FloorThickness)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			use := "use <" + mazetest.File(t, "part.scad", []byte(encode(t, m, scad.Options{}))) + ">\n"
			files := []string{encode(t, m, scad.Options{Sizes: sizes}), encode(t, m, scad.Options{Sizes: sizes, Fast: true}), use + "maze" + given + ";"}
			if o.Grid.Shape == blocks.Square {
				files = append(files, encode(t, m, scad.Options{Sizes: sizes, Simple: true}))
			}
			var model *mesh.Model
			for _, file := range files {
				_, exported := export(t, file, "binstl")
				model = sameSolid(t, exported, m, sizes)
			}
			p, _ := plan.New(m, sizes)
			var size, corner [3]float64
			fmt.Sscanf(echo(t, use+"echo(maze_size"+given+", maze_corner"+given+");"), "[%g, %g, %g], [%g, %g", &size[0], &size[1], &size[2], &corner[0], &corner[1])
			if !mazetest.Near(size[0]*size[1]*size[2], model.Size[0]*model.Size[1]*model.Size[2]) || p.Bounds().Min.Sub(geom.XY{X: corner[0], Y: corner[1]}).Len() > 1e-3 {
				t.Errorf("a size of %v from %v, want %v from %v", size, corner, model.Size, p.Bounds().Min)
			}
			sizes.FloorThickness = 0
			_, walls := export(t, use+fmt.Sprintf("linear_extrude(%v) maze_walls_2d%s;", sizes.WallHeight, given), "binstl")
			sameSolid(t, walls, m, sizes)
		})
	}
}

func TestALiveFileIsAPartAndTakesOverrides(t *testing.T) {
	live, m := encodeLive(t, scad.Live{Rows: 3, Cols: 4, Seed: 7}), mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 4), Seed: 7})
	sizes := blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 9, FloorThickness: 2}
	_, used := export(t, "use <"+mazetest.File(t, "part.scad", []byte(live))+">\nmaze(wall_height = 9);", "binstl")
	sameSolid(t, used, m, sizes)
	sizes.Ball = 5
	_, overridden := openSCAD(t, live, "maze.stl", "--export-format", "binstl", "-D", "block_width=10", "-D", "wall_height=9", "-D", "ball_diameter=5")
	sameSolid(t, overridden, mazetest.Carve(t, gen.Options{Grid: m.Grid(), Seed: 7, StopAtGoal: true}), sizes)
}

func TestTheSolidFollowsSlidersAndHandEdits(t *testing.T) {
	file := strings.NewReplacer("[1,4,1]", "[4,1,3]", "[4,1,2]", "[1,4,0]").Replace(encode(t, mazetest.Reference(t), scad.Options{}))
	file = set(file, "block_width = 7", "wall_thickness = 2", "wall_height = 3", "floor_thickness = 1")
	_, exported := export(t, file, "binstl")
	edited := decode(t, file)
	if sameSolid(t, exported, edited.Maze, edited.Sizes); len(edited.Maze.Gaps()) != 3 || edited.Sizes.BlockWidth != 7 {
		t.Errorf("the edits are lost: %v, %+v", edited.Maze.Gaps(), edited.Sizes)
	}
}

func TestALargeMazeHasNothingMissing(t *testing.T) {
	t.Parallel()
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(101, 101), Seed: 5})
	_, exported := export(t, encode(t, m, scad.Options{}), "binstl")
	sameSolid(t, exported, m, blocks.DefaultSizes())
}

func TestRoundEndsOfTheReferenceMaze(t *testing.T) {
	sizes := blocks.Sizes{BlockWidth: 3, WallThickness: 1, WallHeight: 2}
	path, _ := export(t, set(encode(t, mazetest.Reference(t), scad.Options{Sizes: sizes}), "round_ends = true"), "binstl")
	report := strings.Join(strings.Fields(mazetest.Run(t, "admesh", path)), " ")
	if want := "Min X = -0.500000, Max X = 12.500000 Min Y = -0.500000, Max Y = 12.500000"; !strings.Contains(report, want) {
		t.Errorf("want %s in %s", want, report)
	}
}

// An export has no label, so it is judged like any STL from elsewhere.
func TestExportsPassTheCheck(t *testing.T) {
	for name, m := range everyGrid(t) {
		for _, style := range []string{"round_ends = false", "round_ends = true"} {
			t.Run(name+"/"+style, func(t *testing.T) {
				t.Parallel()
				var o mesh.DecodeOptions
				l := plan.Layout{Grid: m.Grid(), Sizes: blocks.DefaultSizes()}
				if m.Goal().Side == blocks.NoSide {
					start, goal := l.Center(l.Grid.Point(m.Start().Block)), l.Center(l.Grid.Point(m.Goal().Block))
					o.Start, o.Goal = &[2]float64{start.X, start.Y}, &[2]float64{goal.X, goal.Y}
				}
				for _, format := range []string{"binstl", "asciistl"} {
					_, exported := export(t, set(encode(t, m, scad.Options{}), style), format)
					for _, o.Ball = range []float64{0, 0.8 * l.Clearance(), 15} {
						if model := inspect(t, exported, o); model.Fault != "" || model.Shells != 1 || (model.Reason() == "") != (o.Ball < 15) {
							t.Errorf("%s, ball %v: %+v", format, o.Ball, model)
						}
					}
				}
			})
		}
	}
}

func TestExportsFailOnceAWallBlocksTheRoute(t *testing.T) {
	for _, style := range [][]string{{}, {"round_ends = true"}, {"round_ends = true", "floor_thickness = 0"}} {
		file := set(encode(t, mazetest.Reference(t), scad.Options{}), style...)
		_, open := export(t, file, "asciistl")
		mazetest.Same(t, mazetest.Reference(t), inspect(t, open, mesh.DecodeOptions{}).Maze)
		for _, edit := range [][2]string{{"[1,1,1]", "[1,1,3]"}, {"[3,3,1]", "[3,3,3]"}} {
			if _, shut := export(t, strings.Replace(file, edit[0], edit[1], 1), "asciistl"); inspect(t, shut, mesh.DecodeOptions{}).Reason() == "" {
				t.Errorf("%q with %s has a route", style, edit[1])
			}
		}
	}
}

func TestOpenSCADFindsTheShortestRoute(t *testing.T) {
	mazes := everyGrid(t)
	mazes["unsolvable"] = mazetest.Carve(t, gen.Options{Grid: mazetest.Square(5, 5), Changes: gen.Changes{Loops: 100, Unsolvable: true}})
	for name, m := range mazes {
		if got, want := echo(t, encode(t, m, scad.Options{})+"echo(len(solution()));"), fmt.Sprint(len(solve.Maze(m, solve.BFS).Path)); got != want {
			t.Errorf("%s: a route of %s blocks, want %s", name, got, want)
		}
	}
}

func TestLiveFilesCarveTheSameMaze(t *testing.T) {
	cases := [][3]uint32{ // rows, columns and seed
		{1, 1, 0}, {1, 9, 1}, {9, 1, 2}, {2, 2, 3}, {10, 10, 0}, {10, 10, 4294967295}, {7, 13, 2147483648}, {33, 5, 16777216},
		{20, 20, 8}, // which is carved twice
		{19, 40, 8}, {200, 200, 4000000000},
	}
	for i := range uint32(13) {
		cases = append(cases, [3]uint32{18 + i, 26 - i, i * 2654435761})
	}
	for i, c := range cases {
		live := scad.Live{Rows: int(c[0]), Cols: int(c[1]), Seed: c[2], StopAtGoal: i%3 != 1}
		ball := map[bool]string{false: "ball_diameter = 0", true: "ball_diameter = 5"}[live.StopAtGoal]
		t.Run(fmt.Sprint(live), func(t *testing.T) {
			t.Parallel()
			var want []string
			for b := range mazetest.Carve(t, gen.Options{Grid: mazetest.Square(live.Rows, live.Cols), Seed: live.Seed, StopAtGoal: live.StopAtGoal}).Blocks() {
				want = append(want, fmt.Sprintf("[%d, %d, %d]", b.X, b.Y, b.Type))
			}
			// As if the sliders of another maze's file were moved.
			file := set(encodeLive(t, scad.Live{Rows: 3, Cols: 3}),
				fmt.Sprint("maze_rows = ", live.Rows), fmt.Sprint("maze_columns = ", live.Cols), fmt.Sprint("seed = ", live.Seed), ball)
			if got := echo(t, file+"echo(maze_blocks);"); got != "["+strings.Join(want, ", ")+"]" {
				t.Errorf("OpenSCAD says %.300s", got)
			}
		})
	}
}

func TestALiveFileExportsTheSameSolid(t *testing.T) {
	_, exported := export(t, encodeLive(t, scad.Live{Rows: 6, Cols: 9, Seed: 7}), "binstl")
	sameSolid(t, exported, mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 9), Seed: 7}), blocks.DefaultSizes())
}

func TestAssertsFire(t *testing.T) {
	live, usual := encodeLive(t, scad.Live{Rows: 3, Cols: 3}), encode(t, mazetest.Reference(t), scad.Options{})
	for _, c := range [][4]string{
		{live, "maze_rows = 3;", "maze_rows = 0;", "maze_rows must be"},
		{live, "maze_columns = 3;", "maze_columns = 2.5;", "maze_columns must be"},
		{live, "seed = 0;", "seed = 4294967296;", "seed must be"},
		{live, "- door : types[y][x]", "- door : UP_RIGHT_WALL", "has no route"},
		{usual, "wall_thickness = 1.6;", "wall_thickness = 10;", "wall_thickness must be"},
		{usual, "wall_height = 6;", "wall_height = 0;", "wall_height must be"},
		{usual, "floor_thickness = 2;", "floor_thickness = -1;", "floor_thickness 0 or more"},
		{usual, "ball_diameter = 0;", "ball_diameter = 9;", "the ball would not pass"},
	} {
		if got := echo(t, strings.Replace(c[0], c[1], c[2], 1)); !strings.Contains(got, "ERROR") || !strings.Contains(got, c[3]) {
			t.Errorf("with %s OpenSCAD says %.200s", c[2], got)
		}
	}
}
