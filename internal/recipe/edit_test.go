package recipe

import (
	"io"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
)

func built(t *testing.T, r Recipe) *Result {
	t.Helper()
	result, err := Build(t.Context(), r, To(io.Discard))
	if err != nil {
		t.Fatalf("%s: %v", r.Command(), err)
	}
	return result
}

func TestAMovedEndChangesNothingElse(t *testing.T) {
	for _, r := range []Recipe{
		{Format: SCAD, Difficulty: "hard"},
		{Format: Text, MinMoves: 60},
		{Format: STL, Ball: 6, Rows: 5, Cols: 5},
		{Format: SVG, Grid: "hex", Ends: "farthest", Loops: 30},
		{Format: STL, Grid: "triangle", Rows: 4, Cols: 5},
		{Format: ThreeMF, Grid: "circle", Rings: 3},
	} {
		r.Seed = new(uint32(4))
		before := built(t, r).Maze
		for _, option := range []string{"move-start", "move-goal"} {
			edited := r
			edited.Set(option, "2,3")
			after := built(t, edited).Maze
			moved, kept, was := after.Start(), after.Goal(), before.Goal()
			if option == "move-goal" {
				moved, kept, was = after.Goal(), after.Start(), before.Start()
			}
			if after.Grid().Point(moved.Block) != (blocks.Point{X: 2, Y: 3}) || kept != was {
				t.Errorf("%s has the ends %v and %v", edited.Command(), after.Start(), after.Goal())
			}
			for _, gap := range after.Gaps() {
				if gap != moved && gap != kept {
					t.Errorf("%s leaves the old door open", edited.Command())
				}
			}
			after.SetEnds(before.Start(), before.Goal())
			if diff := before.Diff(after); diff != "" {
				t.Errorf("%s: %s", edited.Command(), diff)
			}
		}
	}
}

func TestAnEndThatStaysKeepsItsDoor(t *testing.T) {
	from := File{"maze.txt", []byte("+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n")}
	before := built(t, Recipe{Format: Text, From: from}).Maze
	after := built(t, Recipe{Format: Text, From: from, MoveGoal: "2,2"}).Maze
	if after.Start() != before.Start() || after.Goal().Side != blocks.Right {
		t.Errorf("the start was %v, and the ends are %v and %v", before.Start(), after.Start(), after.Goal())
	}
}

func TestAGoalInTheBallsWayIsWarnedOf(t *testing.T) {
	result := built(t, Recipe{Format: STL, Seed: new(uint32(4)), Ball: 6, Rows: 1, Cols: 5, MoveGoal: "3,1"})
	if warnings := strings.Join(result.Warnings, "\n"); !strings.Contains(warnings, "2 blocks out of reach") {
		t.Errorf("the warnings are %q", warnings)
	}
}
