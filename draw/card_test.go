package draw_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

func cardOf(t *testing.T, rows, cols, nested int, seed uint32) draw.Page {
	var mazes []*blocks.Maze
	for i := range uint32(nested) {
		grid := blocks.Grid{Shape: blocks.Tube, Rows: rows, Cols: cols}
		mazes = append(mazes, mazetest.Carve(t, gen.Options{Grid: grid, Seed: seed + i}))
	}
	page := draw.Page{Maze: nest.Stack(mazes), Label: "Box"}
	page.Route = solve.Maze(page.Maze, solve.BFS).Path
	return page
}

func TestALongCardKeepsEveryMoveOnSmallPaper(t *testing.T) {
	page := cardOf(t, 18, 20, 3, 1)
	var svg strings.Builder
	if err := draw.SVG(&svg, page.Maze, page.Options); err != nil {
		t.Fatal(err)
	}
	move := regexp.MustCompile(`\d+\. (pull|push|clockwise|anticlockwise) (\d+\*?|it off)`)
	want := move.FindAllString(svg.String(), -1)
	headings := regexp.MustCompile(`>\w+, take the (.*?)<`).FindAllStringSubmatch(svg.String(), -1)
	if len(want) < 100 || len(headings) != 3 || headings[0][1] != "lid off the outer sleeve" || headings[2][1] != "inner sleeve off the core" {
		t.Fatalf("the card has %d moves under %q", len(want), headings)
	}

	file, sides := printed(t, draw.Worksheet{Paper: "a5", AnswersPerPage: 4, Pages: []draw.Page{page, page}})
	text := mazetest.Run(t, "pdftotext", "-raw", mazetest.File(t, "card.pdf", file), "-")
	if got := move.FindAllString(text, -1); !slices.Equal(got, slices.Concat(want, want)) {
		t.Errorf("two cards have %d moves on paper, and one has %d as a picture", len(got), len(want))
	}
	if last := fmt.Sprintf("Box (side %d of %[1]d)", sides/2); strings.Count(text, last) != 2 {
		t.Errorf("the %d sides do not have %q twice", sides, last)
	}
}

func TestThePictureOfACardGetsNoWrongVerdict(t *testing.T) {
	for seed := range uint32(6) {
		page := cardOf(t, 3+int(seed), 4, 1+int(seed%3), seed)
		var file bytes.Buffer
		if err := draw.PNG(&file, page.Maze, page.Options); err != nil {
			t.Fatal(err)
		}
		report, err := mazefile.Read(&file, mazefile.ReadOptions{})
		if err != nil || report.Outcome == mazefile.Unknown {
			continue
		}
		if report.Outcome != mazefile.Solvable || report.Moves != len(page.Route) {
			t.Errorf("seed %d: got %v in %d moves, for a route of %d blocks", seed, report.Outcome, report.Moves, len(page.Route))
		}
	}
}
