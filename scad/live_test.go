package scad_test

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/scad"
)

func TestTheUsualFileIsShortAndDrawsWallByWall(t *testing.T) {
	sizes := blocks.Sizes{BlockWidth: 10, WallThickness: 1, WallHeight: 6, FloorThickness: 2, Ball: 7}
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(30, 30)})
	file := encode(t, m, scad.Options{Sizes: sizes, Recipe: "mazegen scad"})
	if lines := strings.Count(file, "\n") - m.Grid().Rows - 2; lines > 150 || strings.Contains(file, "polyhedron") {
		t.Errorf("it has %d lines beside its list, or a polyhedron", lines)
	}
	larger := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(30, 31)})
	if !strings.Contains(encode(t, m, scad.Options{Fast: true}), "polyhedron") || !strings.Contains(encode(t, larger, scad.Options{}), "polyhedron") {
		t.Error("a fast file or a large one has no polyhedron")
	}
}

func TestASimpleLiveFileIsShortAndCarvesTheSameMaze(t *testing.T) {
	var file strings.Builder
	live := scad.Live{Rows: 4, Cols: 6, Seed: 9}
	if err := scad.EncodeLive(&file, live, scad.Options{Simple: true, Recipe: "mazegen scad --live --simple"}); err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(file.String(), "\n"); lines > 130 || *decode(t, file.String()).Live != live {
		t.Errorf("it has %d lines, or reads as another maze", lines)
	}
	_, exported := export(t, file.String(), "binstl")
	sameSolid(t, exported, mazetest.Carve(t, gen.Options{Grid: live.Grid(), Seed: live.Seed}), blocks.DefaultSizes())
}

// As if the controls of one file were moved, and then the same was asked of mazegen.
func TestALiveFileCarvesAndSizesEveryGridAsMazegenDoes(t *testing.T) {
	for i := range mazetest.Cases(60) {
		dice := rand.New(rand.NewPCG(uint64(i), 3))
		r := recipe.Recipe{Format: recipe.SCAD, Grid: blocks.Shapes()[i%4].String(), Seed: new(dice.Uint32())}
		rows, cols := 1+dice.IntN(9), 3+dice.IntN(9)
		if r.Rings = rows; r.Grid != "circle" {
			r.Rows, r.Cols, r.Rings = rows, cols, 0
		}
		if r.WallThickness = float64(4+dice.IntN(40)) / 10; i%3 > 0 {
			r.Ball = float64(20+dice.IntN(281)) / 10
		}
		if i%6 == 1 {
			r.Finish = "cup"
		}
		t.Run(r.Command(), func(t *testing.T) {
			t.Parallel()
			want, err := recipe.Draft(t.Context(), r, recipe.Front{})
			if err != nil {
				t.Fatal(err)
			}
			var list []string
			for b := range want.Maze.Blocks() {
				list = append(list, fmt.Sprintf("[%d, %d, %d]", b.X, b.Y, b.Type))
			}
			s := want.Design.Sizes
			file := set(encodeLive(t, scad.Live{Rows: 3, Cols: 3}), fmt.Sprintf("maze_grid = %q", r.Grid), fmt.Sprint("maze_rows = ", rows),
				fmt.Sprint("maze_columns = ", cols), fmt.Sprint("seed = ", *r.Seed), fmt.Sprint("ball_diameter = ", r.Ball),
				fmt.Sprint("wall_thickness = ", r.WallThickness), fmt.Sprintf("finish = %q", cmp.Or(r.Finish, "open")))
			sizes := fmt.Sprintf("[%v, %v, %v, %v]", s.BlockWidth, s.WallThickness, s.WallHeight, s.FloorThickness)
			if got := echo(t, strings.Replace(file, "\nmaze();", "\n", 1)+"echo(maze_sizes, maze_blocks);"); got != sizes+", ["+strings.Join(list, ", ")+"]" {
				t.Errorf("OpenSCAD says %.200s, and the sizes should be %s", got, sizes)
			}
			read, err := mazefile.Read(strings.NewReader(file), mazefile.ReadOptions{})
			if err != nil || read.Err() != nil || read.Sizes != s {
				t.Fatalf("it reads as %+v, %v", read, err)
			}
			mazetest.Same(t, want.Maze, read.Maze)
		})
	}
}

func TestALiveFileRefusesSizesThatItWouldRaise(t *testing.T) {
	tight := blocks.Sizes{BlockWidth: 10.6, WallThickness: 1.6, WallHeight: 6, FloorThickness: 2, Ball: 8.9}
	if err := scad.EncodeLive(io.Discard, scad.Live{Rows: 3, Cols: 3}, scad.Options{Sizes: tight}); !strings.Contains(fmt.Sprint(err), "11.57 mm") {
		t.Error(err)
	}
}

func TestALabelStaysTextInPlainASCII(t *testing.T) {
	const label = `Zoë"; cube(99); \ //`
	var file strings.Builder
	o := scad.Options{Label: blocks.Lettering{Text: label}, Recipe: "mazegen scad --label " + label}
	if err := scad.EncodeLive(&file, scad.Live{Rows: 3, Cols: 9}, o); err != nil {
		t.Fatal(err)
	}
	if strings.ContainsFunc(file.String(), func(r rune) bool { return r > unicode.MaxASCII }) || !decode(t, file.String()).Decorated {
		t.Error("the file is not ASCII, or reads as having no label")
	}
	if got := echo(t, file.String()+"echo(len(label), ord(label[2]));"); got != fmt.Sprint(len([]rune(label)), ", ", 'ë') {
		t.Errorf("OpenSCAD says %s", got)
	}
}

func TestEachExtraAddsToTheSolid(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 4), StopAtGoal: true})
	sizes := blocks.Sizes{BlockWidth: 10.6, WallThickness: 1.6, WallHeight: 6, FloorThickness: 2.8, Ball: 8}
	volume := 0.0
	for i, o := range []scad.Options{
		{},
		{Extras: blocks.Extras{Finish: blocks.Hole}},
		{Extras: blocks.Extras{Finish: blocks.Cup}},
		{Extras: blocks.Extras{Finish: blocks.Cup, Keyring: true}},
		{Extras: blocks.Extras{Finish: blocks.Cup}, Label: blocks.Lettering{Text: "I"}},
		{Extras: blocks.Extras{Finish: blocks.Cup}, Label: blocks.Lettering{Text: "Ida"}},
	} {
		o.Sizes = sizes
		report := rendered(t, encode(t, m, o))
		if report.Err() != nil || report.Mesh.Shells != 1 || report.Mesh.Volume < volume+1 {
			t.Errorf("step %d gives %+v after %v cubic mm: %v", i, report.Mesh, volume, report.Err())
		}
		volume = report.Mesh.Volume
	}
}

// rendered is check --render, with no warning allowed.
func rendered(t *testing.T, file string) *mazefile.Report {
	render := func(source []byte) ([]byte, error) {
		_, stl := export(t, string(source), "binstl")
		return stl, nil
	}
	report, err := mazefile.Read(bytes.NewReader([]byte(file)), mazefile.ReadOptions{Render: render})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var settings = flag.Int("settings", 8, "how many settings of a live file's controls are exported")

func TestAnySettingOfTheControlsExports(t *testing.T) {
	file := encodeLive(t, scad.Live{Rows: 10, Cols: 10})
	// OpenSCAD 2021 cannot list the controls, so they are read here as its Customizer reads them.
	shown, _, _ := strings.Cut(file, "/* [Hidden] */")
	controls := regexp.MustCompile(`(?m)^(\w+) = (.*?);(?: // \[(.*)\])?$`).FindAllStringSubmatch(shown, -1)
	if len(controls) != 14 {
		t.Fatalf("the controls are %q", controls)
	}
	for i := range *settings {
		dice := rand.New(rand.NewPCG(uint64(i), 4))
		// OpenSCAD 2021 takes minutes to join anything to a large maze, so those have no extras.
		isLarge := i%10 == 9
		var chosen []string
		for _, control := range controls {
			name, value, choices := control[1], control[2], strings.Split(control[3], ", ")
			switch isJoined := slices.Contains([]string{"label", "keyring", "finish", "round_ends"}, name); {
			case isJoined && isLarge:
			case len(choices) > 1:
				value = strconv.Quote(choices[dice.IntN(len(choices))])
			case value == "false":
				value = fmt.Sprint(dice.IntN(3) == 0)
			case value == `""`:
				value = strconv.Quote([]string{"", "", "Mia", "WWW Maximiliana-Rose"}[dice.IntN(4)])
			default:
				var least, step, most float64
				fmt.Sscanf(control[3], "%g:%g:%g", &least, &step, &most)
				if strings.HasPrefix(name, "maze_") && !isLarge {
					most = 3
				}
				steps := int(math.Round((most - least) / step))
				value = fmt.Sprintf("%.9g", least+step*float64([]int{0, steps, dice.IntN(steps + 1), dice.IntN(steps + 1)}[dice.IntN(4)]))
			}
			chosen = append(chosen, name+" = "+value)
		}
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			if report := rendered(t, set(file, chosen...)); report.Err() != nil {
				t.Errorf("%s: %v", strings.Join(chosen, "; "), report.Err())
			}
		})
	}
}

func TestAnExportIsNotSolvedForOtherEndsThanItsFileNames(t *testing.T) {
	file := set(encode(t, mazetest.Reference(t), scad.Options{}), "maze_goal = [1, 4, UP]")
	if report := rendered(t, file); report.Outcome == mazefile.Solvable {
		t.Error("its goal's door is walled up, and it is solvable")
	}
}

func TestSlipsInTheControlsGetTheirTrueCause(t *testing.T) {
	if _, err := scad.Decode(strings.NewReader(set(encodeLive(t, scad.Live{Rows: 3, Cols: 3}), `maze_grid = "Hex"`))); !strings.Contains(fmt.Sprint(err), `"hex"`) {
		t.Error(err)
	}
	sizes := blocks.Sizes{BlockWidth: 8.6, WallThickness: 1.6, WallHeight: 4.6, FloorThickness: 2.4, Ball: 6}
	file := encode(t, mazetest.Reference(t), scad.Options{Sizes: sizes, Extras: blocks.Extras{Finish: blocks.Cup}})
	report, err := mazefile.Read(strings.NewReader(set(file, "ball_diameter = 8")), mazefile.ReadOptions{})
	if err != nil || !strings.Contains(report.Reason(), "too wide") {
		t.Errorf("%+v, %v", report, err)
	}
	if !decode(t, set(encode(t, mazetest.Reference(t), scad.Options{}), "round_ends = true")).Decorated {
		t.Error("round walls would be dropped without a word")
	}
}

func TestRoundEndsNarrowTheDoorsOfHexagons(t *testing.T) {
	live := set(encodeLive(t, scad.Live{Shape: blocks.Hex, Rows: 2, Cols: 3}), "ball_diameter = 8", "wall_thickness = 5", "round_ends = true")
	if err := rendered(t, live).Err(); err != nil {
		t.Error(err)
	}
	sizes := blocks.Sizes{BlockWidth: 20.6, WallThickness: 5, WallHeight: 6, FloorThickness: 2, Ball: 8}
	listed := set(encode(t, mazetest.Carve(t, gen.Options{Grid: mazetest.Hex(2, 3)}), scad.Options{Sizes: sizes}), "round_ends = true")
	if _, err := scad.Decode(strings.NewReader(listed)); !strings.Contains(fmt.Sprint(err), "too narrow") {
		t.Error(err)
	}
}
