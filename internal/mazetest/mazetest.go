// Package mazetest makes mazes and runs outside programs for the tests of the
// other packages.
package mazetest

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// Property tests try the same cases on every run, unless -rapid.seed says otherwise.
// Under go test -short, rapid itself tries only a fifth of them.
func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.nofailfile", "true")
}

// Cases returns how many cases a seeded loop should try: all of them, or under
// go test -short a tenth, rounded up.
func Cases(all int) int {
	if testing.Short() {
		return (all + 9) / 10
	}
	return all
}

// T is what testing.T, testing.B and rapid.T have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Square returns a square grid.
func Square(rows, cols int) blocks.Grid { return blocks.Grid{Rows: rows, Cols: cols} }

// Hex returns a hex grid.
func Hex(rows, cols int) blocks.Grid { return blocks.Grid{Shape: blocks.Hex, Rows: rows, Cols: cols} }

// Triangle returns a triangle grid.
func Triangle(rows, cols int) blocks.Grid {
	return blocks.Grid{Shape: blocks.Triangle, Rows: rows, Cols: cols}
}

// Circle returns a circle grid.
func Circle(rings int) blocks.Grid { return blocks.Grid{Shape: blocks.Circle, Rows: rings} }

// Carve is gen.Carve for options that must be sound.
func Carve(t T, o gen.Options) *blocks.Maze {
	t.Helper()
	m, err := gen.Carve(o)
	if err != nil {
		t.Fatalf("carving %+v: %v", o, err)
	}
	return m
}

// Reference returns the 4x4 maze of the manual, whose solution is 6 moves.
func Reference(t T) *blocks.Maze {
	t.Helper()
	types := []blocks.WallType{1, 1, 2, 2, 0, 2, 2, 2, 2, 3, 1, 2, 1, 1, 1, 1}
	m, err := blocks.FromTypes(Square(4, 4), types, blocks.Edge{Side: blocks.Left}, blocks.Edge{Block: 15, Side: blocks.Right})
	if err != nil {
		t.Fatalf("the reference maze: %v", err)
	}
	return m
}

// Masked returns the options for a maze in the shape of the # marks of rows,
// top first.
func Masked(shape blocks.Shape, rows ...string) gen.Options {
	o := gen.Options{Grid: blocks.Grid{Shape: shape, Rows: len(rows), Cols: len(rows[0])}}
	for _, row := range slices.Backward(rows) {
		for _, mark := range row {
			o.Mask = append(o.Mask, mark == '#')
		}
	}
	return o
}

// Ring is a mask with a hole, and with two blocks that touch only at a corner.
var Ring = strings.Fields(`
	.#####.
	##...##
	#..#..#
	#..####
	###..#.
	.##.##.`)

// Options draws a small maze of one of the given shapes, or of any, at times
// with a mask, loops or other ends.
func Options(t *rapid.T, shapes ...blocks.Shape) gen.Options {
	if shapes == nil {
		shapes = blocks.Shapes()
	}
	o := gen.Options{Seed: rapid.Uint32().Draw(t, "seed")}
	o.Grid.Shape = rapid.SampledFrom(shapes).Draw(t, "shape")
	o.Grid.Rows = rapid.IntRange(1, 8).Draw(t, "rows")
	if o.Grid.Shape != blocks.Circle {
		o.Grid.Cols = rapid.IntRange(1, 70).Draw(t, "cols")
		if o.Grid.Validate() != nil {
			o.Grid.Cols++
		}
		if rapid.Bool().Draw(t, "masked") {
			o.Mask = island(t, o.Grid)
		}
	}
	o.Loops = rapid.SampledFrom([]float64{0, 0, 40, 100}).Draw(t, "loops")
	o.FarthestEnds = rapid.Bool().Draw(t, "farthest")
	return o
}

// island draws a mask as a random walk, which leaves holes and corner contacts.
func island(t *rapid.T, g blocks.Grid) []bool {
	mask := make([]bool, g.Len())
	p := g.Point(rapid.IntRange(0, g.Len()-1).Draw(t, "first"))
	mask[g.Index(p)] = true
	for _, s := range rapid.SliceOfN(rapid.IntRange(0, 5), 40, 120).Draw(t, "walk") {
		if q, _ := g.Across(p, g.Sides(p).From(blocks.Side(s))); g.Contains(q) {
			p = q
			mask[g.Index(p)] = true
		}
	}
	return mask
}

// Same fails the test unless two mazes are equal in every respect.
func Same(t T, want, got *blocks.Maze) {
	t.Helper()
	if got == nil {
		t.Fatalf("no maze came back")
	}
	if diff := want.Diff(got); diff != "" {
		t.Fatalf("the mazes differ: %s", diff)
	}
	if want.Start() != got.Start() || want.Goal() != got.Goal() || !slices.Equal(want.Gaps(), got.Gaps()) {
		t.Fatalf("doors %v %v and gaps %v, want %v %v and %v", got.Start(), got.Goal(), got.Gaps(), want.Start(), want.Goal(), want.Gaps())
	}
	if !slices.Equal(slices.Collect(want.Blocks()), slices.Collect(got.Blocks())) {
		t.Fatalf("blocks\n%v, want\n%v", slices.Collect(got.Blocks()), slices.Collect(want.Blocks()))
	}
}

// Must ends the test with a failure unless err is nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
