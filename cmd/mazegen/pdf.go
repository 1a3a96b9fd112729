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
		options: writeOptions(flatOptions(),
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
	d, out, err := prepare(f, true)
	if err != nil {
		return err
	}
	defer out.abandon()
	if d.Grid.Len() > maxWorksheetBlocks/count {
		return fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", plural(count, "maze"), d.Grid)
	}
	delete(f.used, "count") // a page's recipe makes that page

	var answers []draw.Page
	var facts []string
	for i := range count {
		m, route, err := checkedMaze(d)
		if err != nil {
			return err
		}
		page := draw.Page{Maze: m, Caption: fmt.Sprintf("Maze %d of %d", i+1, count)}
		page.Sizes, page.Recipe = d.sizes, f.recipe(d.seedUsed())
		if seed := d.seedUsed(); seed != nil {
			page.Caption += fmt.Sprint(", seed ", *seed)
		}
		sheet.Pages = append(sheet.Pages, page)
		if withAnswers {
			page.Route, page.Caption = route.Path, page.Caption+", "+plural(route.Moves(), "move")
			answers = append(answers, page)
		}
		if i == 0 {
			facts = summary(d, route.Solvable(), route.Moves())
		}
		d.Seed++
	}
	sheet.Pages = append(sheet.Pages, answers...)

	meter.Phase("drawing", 0)
	if err := draw.PDF(out, sheet); err != nil {
		return err
	}
	if err := out.commit(); err != nil || f.given("quiet") {
		return err
	}
	if count > 1 {
		facts = append(facts, fmt.Sprintf("and %d more up to seed %d", count-1, d.Seed-1))
	}
	note(strings.Join(append(facts, plural(len(sheet.Pages), "page")), ", "))
	return nil
}
