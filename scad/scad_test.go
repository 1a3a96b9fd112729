package scad_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
)

func encode(t mazetest.T, m *blocks.Maze, o scad.Options) string {
	t.Helper()
	var file strings.Builder
	if err := scad.Encode(&file, m, o); err != nil {
		t.Fatalf("Encode: %v", err)
	}
	return file.String()
}

func encodeLive(t mazetest.T, live scad.Live) string {
	t.Helper()
	var file strings.Builder
	if err := scad.EncodeLive(&file, live, scad.Options{}); err != nil {
		t.Fatalf("EncodeLive: %v", err)
	}
	return file.String()
}

func decode(t mazetest.T, file string) *scad.File {
	t.Helper()
	f, err := scad.Decode(iotest.HalfReader(strings.NewReader(file)))
	if err != nil {
		t.Fatalf("Decode: %v", err)
	}
	return f
}

func TestAMazeComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Carve(t, mazetest.Options(t))
		o := scad.Options{
			Sizes:  blocks.Sizes{BlockWidth: rapid.Float64Range(10, 99).Draw(t, "width"), WallThickness: 1.25, WallHeight: 3, FloorThickness: 1, Ball: 2},
			Recipe: rapid.String().Draw(t, "recipe") + "\nmaze_rows = 99;\r*/",
		}
		f := decode(t, encode(t, m, o))
		offTheFastPath := strings.ReplaceAll(encode(t, m, o), "],", " ],")
		mazetest.Same(t, m, decode(t, offTheFastPath).Maze)
		if mazetest.Same(t, m, f.Maze); f.Sizes != o.Sizes {
			t.Fatalf("sizes %+v, want %+v", f.Sizes, o.Sizes)
		}
	})
}

func TestALiveFileHoldsOnlyItsParameters(t *testing.T) {
	live := scad.Live{Rows: 3, Cols: 300, Seed: 4294967295}
	if f := decode(t, encodeLive(t, live)); f.Maze != nil || *f.Live != live {
		t.Errorf("got %+v", f)
	}
	if err := scad.EncodeLive(io.Discard, scad.Live{Rows: 301, Cols: 1}, scad.Options{}); err == nil {
		t.Error("301 rows are taken")
	}
}

func TestFilesNeedNoLibrary(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(1, 1), mazetest.Hex(1, 1), mazetest.Circle(1)} {
		file := encode(t, mazetest.Carve(t, gen.Options{Grid: g}), scad.Options{}) + encodeLive(t, scad.Live{Rows: 1, Cols: 1})
		if word := regexp.MustCompile(`\b(use|include|import)\s*[<(]`).FindString(file); word != "" {
			t.Errorf("%v: the file has %q", g, word)
		}
	}
}

const reference = `maze_blocks = [
	[1,4,1],[2,4,1],[3,4,1],[4,4,1], [1,3,2],[2,3,3],[3,3,1],[4,3,2],
	[1,2,0],[2,2,2],[3,2,2],[4,2,2], [1,1,1],[2,1,1],[3,1,2],[4,1,2]
];
`

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(reference) }

var handWritten = map[string]string{
	"the list alone": reference,
	"another order":  swap("[1,4,1]", "[4,1,2]", "[4,1,2]", "[1,4,1]", "[2,2,2]", "[3,3,1]", "[3,3,1]", "[2,2,2]"),
	"comments":       "/* maze_blocks = [[1,1,3]]; */ // maze_rows = 9;\n" + swap("[2,3,3],", "[2, /* x */ 3,3], // [9,9,9],\n"),
	"constants":      "BOTH = 3;\n" + swap("[2,3,3]", "[2,3,BOTH]", "[1,2,0]", "[1, 2.0, NO_WALL]"),
	"arithmetic":     swap("[2,3,3]", "[2, 4 - 1, UP_WALL + RIGHT_WALL]"),
	"in braces":      "{ {" + reference + "} }",
	"last commas":    swap("[4,1,2]", "[4,1,2,],"),
	"last one wins":  "maze_blocks = [[1,1,3]]; maze_rows = 1;\n" + reference + "maze_rows = 4;",
	"among code":     "use <a/b.scad>\ns = \"};\\\"\"; module m() { maze_rows = 2; }\nif (a) { b(); } else c();\n" + reference + "f = function (x) x;",
	"a later value":  "W = 1;" + swap("[2,3,3]", "[2,3,W]") + "W = 3;",
	"by name":        swap("maze_blocks", "list") + "maze_blocks = list;",
	"a digit first":  "module 2d_walls() square(1e1); 2d_walls();" + reference,
	"Windows":        "\ufeff" + swap("\n", "\r\n"),
	"UTF-16":         utf16(reference),
}

func utf16(s string) string {
	out, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
	return out
}

func TestHandWrittenFiles(t *testing.T) {
	for name, file := range handWritten {
		t.Run(name, func(t *testing.T) { mazetest.Same(t, mazetest.Reference(t), decode(t, file).Maze) })
	}
}

func TestSizesMayBeArithmetic(t *testing.T) {
	f := decode(t, "inch = 25.4; block_width = inch / 2; wall_height = 20 - 2 * (1 + -2) - 8 / 2 / 2; function f(x, by = 2) = x > 9 ? x : f(by * x); ball_diameter = min(f(3), [1, 5].y) ^ 0; wall_thickness = sin(80); floor_thickness = [for (i = [1]) i][0];"+reference)
	if want := (blocks.Sizes{BlockWidth: 12.7, WallThickness: 1.6, WallHeight: 20, FloorThickness: 2, Ball: 1}); f.Sizes != want || fmt.Sprint(f.Unread) != "[wall_thickness floor_thickness]" {
		t.Errorf("got %+v", f)
	}
}

func TestHandEditsThatCloseTheRoute(t *testing.T) {
	for name, file := range map[string]string{
		"a wall":            swap("[2,1,1]", "[2,1,3]"),
		"the exit":          swap("[4,4,1]", "[4,4,3]"),
		"round the outside": swap("[4,3,2]", "[4,3,1]", "[4,4,1]", "[4,4,0]"),
	} {
		if _, ok := solve.Moves(decode(t, file).Maze); ok {
			t.Errorf("%s: there is a route", name)
		}
	}
}

func TestDecodeRefusals(t *testing.T) {
	whole, live := encode(t, mazetest.Reference(t), scad.Options{}), encodeLive(t, scad.Live{Rows: 2, Cols: 2})
	for want, file := range map[string]string{
		"no maze_blocks list":                                             "cube(1);",
		"line 1: maze_blocks is computed":                                 "maze_blocks = f(4);",
		"line 2: expected a comma":                                        reference[:40],
		"cut short":                                                       whole[:len(whole)-40],
		"block (2, 3) of the 4x4 maze is mis":                             swap("[2,3,3],", ""),
		"line 2: block (1, 3) is listed twi":                              swap("[2,3,3]", "[1,3,3]"),
		"block (2, 3) has wall type 4":                                    swap("[2,3,3]", "[2,3,4]"),
		"block (2, 3) has wall type 300":                                  swap("[2,3,3]", "[2,3,300]"),
		"block (0, 3) is off the grid":                                    swap("[2,3,3]", "[0,3,3]"),
		"block (1, 4) is outside the 3x4":                                 reference + "maze_rows = 3;",
		"line 2: a block is not [x, y":                                    swap("[2,3,3]", "[2,3,1.5]"),
		"as WALL is never assigned":                                       swap("[2,3,3]", "[2,3,WALL]"),
		`line 2: expected ], but found ","`:                               swap("[2,3,3],", "[2,3,3]"),
		"larger than 100,000,000":                                         swap("[2,3,3]", "[99999,99999,3]"),
		"has no blocks":                                                   "maze_blocks = [];",
		"UP_WALL is not 1":                                                reference + "UP_WALL = 2;",
		"maze_rows is not a plain":                                        reference + "maze_rows = rands(4, 4, 1)[0];",
		"maze_goal is not [x, y, side]":                                   reference + "maze_goal = [5, 5, RIGHT];",
		"maze_grid is not a grid":                                         reference + `maze_grid = "oval";`,
		"line 1: a comma where":                                           "wall_thickness = 2,4;\n" + reference,
		"line 2: the statement before runs":                               "block_width = (20)\n" + reference,
		"line 1: wall_height is -6":                                       "wall_height = -6;\n" + reference,
		`line 1: "mm" follows a number`:                                   "wall_height = 6 mm;\n" + reference,
		"line 1: block_width is a string":                                 `block_width = "10";` + reference,
		"a ball needs a floor":                                            reference + "ball_diameter = 5; floor_thickness = 0;",
		"W is used before it is assigned on line 5":                       swap("[2,3,3]", "[2,3,W]") + "W = 3;",
		"block_width is undef in OpenSCAD, as wall_height is used before": whole + "block_width = 2 * wall_height;",
		"as 6mm is never assigned":                                        "wall_height = 6mm;" + reference,
		"wall_height is never assigned":                                   strings.Replace(whole, "\nwall_height =", "\n//", 1),
		"line 5: this comment is never closed":                            reference + "/* cube(1);",
		"line 5: this string is never closed":                             reference + `echo("a);`,
		"line 5: expected a value":                                        reference + "module m() cube(1 +);",
		"stops at this assert: too low":                                   whole + `assert(wall_height > 9, "too low");`,
		"at most half of block_width":                                     encode(t, mazetest.Carve(t, gen.Options{Grid: mazetest.Circle(1)}), scad.Options{}) + "wall_thickness = 6;",
		"LEFT is not 3":                                                   whole + "LEFT = 1;",
		"nests more than 2,000 deep":                                      "a = " + strings.Repeat("(", 9000),
		"leaves no corridor":                                              whole + "wall_thickness = 10;",
		"seed is not a plain":                                             live + "seed = -1;",
		"cannot carve 2x400":                                              live + "maze_columns = 400;",
		"its usual ends":                                                  live + "maze_start = [2, 1, DOWN];",
	} {
		if _, err := scad.Decode(strings.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestIncludesAreFollowedFromTheirOwnFolder(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "parts"), 0o777)
	for name, text := range map[string]string{"parts/a.scad": "include <b.scad>", "parts/b.scad": reference + "wall_height = 9;", "loop.scad": "include <loop.scad>"} {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
	}
	read := func(text string) (*scad.File, error) {
		return scad.DecodeAt(strings.NewReader(text), filepath.Join(dir, "main.scad"))
	}
	f, err := read("wall_height = 3; include <parts/a.scad> include <nowhere.scad>")
	if err != nil || f.Sizes.WallHeight != 9 || len(f.Missing) != 1 || filepath.Base(f.Missing[0]) != "nowhere.scad" {
		t.Errorf("got %+v, %v", f, err)
	}
	if _, err := read("include <loop.scad>"); !strings.Contains(fmt.Sprint(err), "loop.scad passes the limit of 16 deep") {
		t.Errorf("a file that includes itself: %v", err)
	}
	if f := decode(t, reference+"include <"+filepath.Join(dir, "parts/b.scad")+">"); f.Sizes.WallHeight == 9 || len(f.Missing) != 1 {
		t.Errorf("Decode opened a file: %+v", f)
	}
}

func TestWhatOpenSCADWillNotOpenGetsAWarning(t *testing.T) {
	for file, warned := range map[string]bool{reference: false, swap("\n", "\r\n"): false, utf16(reference): true, "\ufeff" + reference: true, swap("\n", "\r"): true} {
		if f := decode(t, file); (f.Warning != "") != warned {
			t.Errorf("%.20q: %q", file, f.Warning)
		}
	}
}

func TestASimpleFileIsShort(t *testing.T) {
	m := mazetest.Carve(t, mazetest.Masked(blocks.Square, mazetest.Ring...))
	file := encode(t, m, scad.Options{Simple: true, Recipe: "mazegen scad --simple"})
	if mazetest.Same(t, m, decode(t, file).Maze); strings.Count(file, "\n")-m.Grid().Rows-2 > 70 {
		t.Errorf("it has %d lines", strings.Count(file, "\n"))
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for _, whole := range []string{encode(t, mazetest.Reference(t), scad.Options{}), encode(t, mazetest.Reference(t), scad.Options{Simple: true}), encodeLive(t, scad.Live{Rows: 2, Cols: 2})} {
		for length := 0; length < len(whole)-1; length += 7 {
			if _, err := scad.Decode(strings.NewReader(whole[:length])); err == nil {
				t.Fatalf("a file that ends in %q is taken", whole[length-30:length])
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range handWritten {
		f.Add(file)
	}
	f.Add(`maze_grid = "hex"; maze_goal = [1, 1, UP_LEFT]; maze_blocks = [[1,1,7],[2,1,SOLID]];`)
	f.Add(fourRooms(f))
	f.Add(encode(f, carveShape(f, washer(), mazetest.Hex(8, 8)), scad.Options{}))
	f.Fuzz(func(t *testing.T, file string) {
		if f, err := scad.Decode(strings.NewReader(file)); err == nil && f.Maze != nil {
			mazetest.Same(t, f.Maze, decode(t, encode(t, f.Maze, scad.Options{})).Maze)
		}
	})
}

func BenchmarkSCAD(b *testing.B) {
	m := mazetest.Carve(b, gen.Options{Grid: mazetest.Square(1000, 1000), Seed: 1})
	file := []byte(encode(b, m, scad.Options{}))
	mazetest.Bench(b, "encode", m, func() error { return scad.Encode(io.Discard, m, scad.Options{}) })
	mazetest.Bench(b, "decode", m, func() error { _, err := scad.Decode(bytes.NewReader(file)); return err })
}
