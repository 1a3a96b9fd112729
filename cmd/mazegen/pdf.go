package main

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/draw"
)

// A worksheet is held in memory.
const maxPages, maxWorksheetBlocks = 1000, 4_000_000

func pdfCommand() command {
	return command{
		name: "pdf", usage: "make worksheets, one maze to a page",
		about:    "The pages have consecutive seeds, so that any one can be made again.",
		examples: []string{`pdf --rows 20 --cols 15 --count 25 --title "Room 4" --solution -o sheets.pdf`},
		options: writeOptions(sizeOptions(),
			option{name: "count", value: "N", usage: "N mazes", preset: "1"},
			option{name: "paper", value: "SIZE", usage: "the paper SIZE: a4 or letter", preset: "a4", choices: []string{"a4", "letter"}},
			option{name: "title", value: "TEXT", usage: "head each page with TEXT"},
			option{name: "solution", usage: "add the answer pages after the mazes"}),
		action: writePDF,
	}
}

func writePDF(f *flags) error {
	title, _ := f.text("title")
	sheet := draw.Worksheet{Title: title, Paper: []draw.Paper{draw.A4, draw.Letter}[f.choice("paper")]}
	count, withAnswers := int(f.whole("count", 1, maxPages)), readSolutionFlag(f)
	if count > 1 && f.given("from") {
		f.refuse("does not go with --from, which gives one maze", "count")
	}
	delete(f.used, "count") // a page's recipe makes that page
	j, err := startJob(f, true)
	if err != nil {
		return err
	}
	defer j.out.abandon()
	if j.Grid.Len() > maxWorksheetBlocks/count {
		return fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", plural(count, "maze"), j.Grid)
	}

	var answers []draw.Page
	var facts []string
	for i := range count {
		m, route, err := checkedMaze(j)
		if err != nil {
			return err
		}
		page := draw.Page{Maze: m, Caption: fmt.Sprintf("Maze %d of %d%s", i+1, count, strings.Join(j.seedFacts(", seed "), ""))}
		page.Sizes, page.Recipe = j.design.Sizes, j.recipe()
		sheet.Pages = append(sheet.Pages, page)
		if withAnswers {
			page.Route, page.Caption = route.Path, page.Caption+", "+plural(route.Moves(), "move")
			answers = append(answers, page)
		}
		if i == 0 {
			facts = j.summary(route.Solvable(), route.Moves())
		}
		j.Seed++
	}
	sheet.Pages = append(sheet.Pages, answers...)

	meter.Phase("drawing", 0)
	if err := draw.PDF(j.out, sheet); err != nil {
		return err
	}
	if count > 1 {
		facts = append(facts, fmt.Sprintf("and %d more up to seed %d", count-1, j.Seed-1))
	}
	return j.finish(append(facts, plural(len(sheet.Pages), "page")))
}
