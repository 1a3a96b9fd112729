package main

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/draw"
)

// A worksheet is held in memory.
const maxWorksheetBlocks = 4_000_000

func pdfCommand() command {
	return command{
		name: "pdf", usage: "make worksheets or a puzzle book",
		about:    "The mazes have consecutive seeds, so that any one can be made again.",
		examples: []string{`pdf --rows 20 --cols 15 --count 25 --title "Room 4" --solution -o sheets.pdf`, "pdf --rows 6 --cols 6 --grow-to 20x20 --count 40 --per-page 2 --solution -o book.pdf"},
		options: writeOptions(sizeOptions(), append(seriesOptions,
			option{name: "per-page", value: "N", usage: "N mazes to a page, 1, 2, 4 or 6, and then 4 or 6 answers", choices: []string{"1", "2", "4", "6"}},
			option{name: "landscape", usage: "turn the paper on its side"},
			option{name: "paper", value: "SIZE", usage: "the paper SIZE: a4 or letter", preset: "a4", choices: []string{"a4", "letter"}},
			option{name: "title", value: "TEXT", usage: "head each page with TEXT"},
			option{name: "solution", usage: "add the answer pages after the mazes"})...),
		action: writePDF,
	}
}

func writePDF(f *flags) error {
	title, _ := f.text("title")
	sheet := draw.Worksheet{Title: title, Paper: []draw.Paper{draw.A4, draw.Letter}[f.choice("paper")], Landscape: f.on("landscape")}
	if f.given("per-page") {
		i := f.choice("per-page")
		sheet.PerPage, sheet.AnswersPerPage = []int{1, 2, 4, 6}[i], []int{4, 4, 6, 6}[i]
		delete(f.used, "per-page")
	}
	book, withAnswers := readSeries(f), readSolutionFlag(f)
	j, err := startJob(f, true)
	if err != nil {
		return err
	}
	defer j.out.abandon()
	if largest, err := book.largest(j); err != nil {
		return err
	} else if largest.Len() > maxWorksheetBlocks/book.count {
		return fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", plural(book.count, "maze"), largest)
	}

	var answers []draw.Page
	var facts []string
	for i := range book.count {
		book.advance(j, i)
		m, route, err := checkedMaze(j)
		if err != nil {
			return err
		}
		page := draw.Page{Maze: m, Caption: fmt.Sprintf("Maze %d of %d%s", i+1, book.count, strings.Join(j.seedFacts(", seed "), ""))}
		page.Sizes = j.design.Sizes
		if sheet.Pages = append(sheet.Pages, page); withAnswers {
			page.Route, page.Recipe, page.Caption = route.Path, j.recipe(), page.Caption+", "+plural(route.Moves(), "move")
			answers = append(answers, page)
		}
		if i == 0 {
			facts = j.summary(route.Solvable(), route.Moves())
		}
	}
	sheet.Pages, sheet.Font = append(sheet.Pages, answers...), j.label.Font

	meter.Phase("drawing", 0)
	if err := draw.PDF(j.out, sheet); err != nil {
		return err
	}
	if mm := sheet.ThinnestWall(); mm < 0.2 {
		warn("some walls are %.2f mm on paper, and under 0.2 may not print; use fewer blocks, fewer mazes to a page or a greater --wall-thickness", mm)
	}
	pages := func(mazes, each int) int { return (mazes + max(each, 1) - 1) / max(each, 1) }
	return j.finish(append(append(facts, book.facts(j)...), plural(pages(book.count, sheet.PerPage)+pages(len(answers), sheet.AnswersPerPage), "page")))
}
