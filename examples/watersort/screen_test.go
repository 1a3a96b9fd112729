package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/solve"
)

func TestStepsWithoutATerminal(t *testing.T) {
	const want = `Puzzle: AA B B

Start
│ A │ │   │ │   │
│ A │ │ B │ │ B │
└───┘ └───┘ └───┘
  1     2     3

Move 1 of 1: pour 2 into 3
│ A │ │   │ │ B │
│ A │ │   │ │ B │
└───┘ └───┘ └───┘
  1     2     3

Moves: 2>3
Solved in 1 move (2 states visited).
`
	if got := watersort("", "--puzzle AA_B_B --size 2"); got != (outcome{0, want, ""}) {
		t.Errorf("got %+v", got)
	}
}

func TestAFileGetsNoColourAndNoPause(t *testing.T) {
	f, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if got := newScreen(f); got != (screen{out: f}) {
		t.Errorf("got %+v", got)
	}
}

func TestDrawInColourOnANarrowScreen(t *testing.T) {
	const want = "│\x1b[38;5;16;48;5;33m Z \x1b[0m│ │   │\n└───┘ └───┘\n  1     2\n" +
		"│\x1b[38;5;16;48;5;196m C \x1b[0m│\n└───┘\n  3\n"
	if got := (screen{cols: 17, color: true}).draw(mustParse(t, "Z - C", 1)); got != want {
		t.Errorf("got %q", got)
	}
}

func TestRedrawsOnlyWhereThePictureFits(t *testing.T) {
	found := mustSearch(t, mustParse(t, "AB BA -", 2), solve.AStar)
	for _, c := range []struct{ cols, rows, redraws int }{{80, 7, 3}, {80, 6, 0}, {20, 24, 0}} {
		var out strings.Builder
		err := screen{out: &out, cols: c.cols, rows: c.rows}.show(found)
		if got := strings.Count(out.String(), "\x1b[6F"); err != nil || got != c.redraws {
			t.Errorf("%+v: %d redraws, error %v", c, got, err)
		}
	}
}
