package recipe

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

func TestADrawnMazeHasDecoysAndItsSeedMakesItAgain(t *testing.T) {
	for _, c := range []struct {
		Recipe
		decoys int
	}{
		{Recipe{Format: SCAD}, 2}, {Recipe{Format: STL, Keyring: true, Ball: 8}, 1}, {Recipe{Format: STL, Keyring: true}, 1},
		{Recipe{Format: STL, Box: Pair{15, 75}}, 2}, {Recipe{Format: STL, Levels: 3}, 2},
	} {
		for i := range mazetest.Cases(200) {
			front := Front{DrawSeed: func() uint32 { return uint32(1000 * i) }}
			drawn, err := Draft(t.Context(), c.Recipe, front)
			if err != nil {
				t.Fatal(err)
			}
			again := c.Recipe
			again.Seed = &drawn.Seed
			same, _ := Draft(t.Context(), again, front)
			if got := difficulty.Of(drawn.Maze); got.Decoys < c.decoys || drawn.Maze.Diff(same.Maze) != "" {
				t.Errorf("%s has %+v, or is not the maze that was drawn", again.Command(), got)
			}
		}
	}
}

func TestAGradeOutOfReachNamesASizeThatHasIt(t *testing.T) {
	for _, r := range []Recipe{{Rows: 3, Cols: 3}, {Rows: 1, Cols: 30}, {Grid: "circle", Rings: 1}, {Fit: Pair{35, 35}, Ball: 8}} {
		r.Format, r.Difficulty, r.Seed = STL, "hard", new(uint32(1))
		_, err := Build(t.Context(), r, To(io.Discard))
		flags := regexp.MustCompile(`; it can be had with (.*)$`).FindStringSubmatch(fmt.Sprint(err))
		if flags == nil {
			t.Fatalf("%s: %v", r.Command(), err)
		}
		for pair := range slices.Chunk(strings.Fields(flags[1]), 2) {
			r.Set(strings.TrimPrefix(pair[0], "--"), pair[1])
		}
		if _, err := Build(t.Context(), r, To(io.Discard)); err != nil {
			t.Errorf("%s: %v", r.Command(), err)
		}
	}
}

// sheets returns the mazes of a PDF.
func sheets(t *testing.T, r Recipe) (all []puzzle, result *Result) {
	o, err := settle(t.Context(), r, Front{})
	if err != nil {
		t.Fatal(err)
	}
	s, _ := o.series()
	if result, err = eachPuzzle(t.Context(), o, s, Front{}, func(_ int, p puzzle) error { all = append(all, p); return nil }); err != nil {
		t.Fatal(err)
	}
	return all, result
}

func TestAClassGetsSheetsThatAreAboutEquallyHard(t *testing.T) {
	for seed := range uint32(mazetest.Cases(20)) {
		r := Recipe{Format: PDF, Rows: 20, Cols: 16, Count: 25, Seed: &seed}
		all, result := sheets(t, r)
		var efforts, moves []int
		seeds := map[uint32]bool{}
		for _, p := range all {
			efforts, seeds[p.carving.Seed] = append(efforts, p.measure().Effort), true
			moves = append(moves, p.moves)
			alone, _ := Draft(t.Context(), Recipe{Format: PDF, Rows: 20, Cols: 16, Seed: &p.carving.Seed}, Front{})
			if p.maze.Diff(alone.Maze) != "" || p.measure().Level() != all[0].measure().Level() || p.measure().Decoys == 0 {
				t.Errorf("seed %d does not make its sheet again, or has another level or no decoy", p.carving.Seed)
			}
		}
		if 4*slices.Max(efforts) > 5*slices.Min(efforts) || len(seeds) != 25 || all[0].carving.Seed != seed || result.Warnings != nil {
			t.Errorf("from seed %d the efforts are %v: %v", seed, efforts, result.Warnings)
		}
		if 4*slices.Max(moves) > 5*slices.Min(moves) {
			t.Errorf("from seed %d the moves are %v", seed, moves)
		}
	}
}

func TestGrowingMazesComeInOrderOfTheirEffort(t *testing.T) {
	all, _ := sheets(t, Recipe{Format: PDF, Seed: new(uint32(1)), Count: 12, GrowTo: Pair{14, 14}})
	if len(all) != 12 || !slices.IsSortedFunc(all, func(a, b puzzle) int { return a.measure().Effort - b.measure().Effort }) {
		t.Error("they do not")
	}
}
