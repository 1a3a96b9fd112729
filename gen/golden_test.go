package gen_test

import (
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// A seed keeps its maze for good, so a line of the golden file never changes.
// Large mazes stand there as a hash of their wall types.
func TestSeedsKeepTheirMazes(t *testing.T) {
	var got strings.Builder
	pin := func(name string, o gen.Options) {
		m := mazetest.Carve(t, o)
		var types []byte
		for b := range m.Blocks() {
			types = append(types, '0'+byte(b.Type))
		}
		if hash := fnv.New64a(); len(types) > 64 {
			hash.Write(types)
			types = fmt.Appendf(nil, "fnv:%x", hash.Sum(nil))
		}
		fmt.Fprintf(&got, "%s, %v, seed %d: %v %v %s\n", name, o.Grid, o.Seed, m.Start(), m.Goal(), types)
	}
	for _, seed := range []uint32{0, 1, 8, 4294967295} {
		for _, g := range []blocks.Grid{mazetest.Square(6, 8), mazetest.Square(20, 20), mazetest.Square(300, 170)} {
			pin("backtracker", gen.Options{Grid: g, Seed: seed})
		}
	}
	for _, o := range []gen.Options{
		{Grid: mazetest.Square(7, 9)}, {Grid: mazetest.Hex(7, 9)}, {Grid: mazetest.Circle(6)}, mazetest.Masked(blocks.Square, mazetest.Ring...),
		{Grid: mazetest.Triangle(5, 11)},
	} {
		o.Seed = 7
		for _, o.Algorithm = range gen.Algorithms() {
			if !o.Algorithm.NeedsRectangle() || o.Grid.Shape == blocks.Square && o.Mask == nil {
				pin(o.Algorithm.String(), o)
			}
		}
		o.Algorithm = gen.Backtracker
		for _, o.Changes = range []gen.Changes{{Rooms: 1}, {Loops: 50}, {Loops: 50, FarthestEnds: true}, {FarthestEnds: true}, {Unsolvable: true}} {
			pin(fmt.Sprintf("%+v", o.Changes), o)
		}
	}
	pin("at least 80 moves", gen.Options{Grid: mazetest.Square(10, 10), Seed: 7, MinMoves: 80})
	tube := blocks.Grid{Shape: blocks.Tube, Rows: 6, Cols: 9}
	nested := blocks.Grid{Shape: blocks.Tube, Rows: 12, Cols: 7, Levels: 3}
	for _, g := range []blocks.Grid{tube, nested, blocks.CubeGrid(4, 5, 3)} {
		for _, algorithm := range []gen.Algorithm{gen.Backtracker, gen.Kruskal, gen.Wilson} {
			pin(algorithm.String(), gen.Options{Grid: g, Seed: 7, Algorithm: algorithm})
		}
		pin("loops", gen.Options{Grid: g, Seed: 8, Changes: gen.Changes{Loops: 50}})
	}
	pin("for a ball", gen.Options{Grid: mazetest.Square(7, 9), Seed: 18, StopAtGoal: true})

	want, err := os.ReadFile("testdata/seeds.golden")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(got.String()) {
		if !strings.Contains(string(want), line) {
			t.Errorf("not in the golden file: %s", line)
		}
	}
}
