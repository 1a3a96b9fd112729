package recipe

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/paper"
	"github.com/mazegen/mazegen/internal/object"
)

// A worksheet is held in memory.
const maxWorksheetBlocks, maxMazes = 4_000_000, 1000

func (j *job) writeWorksheet() error {
	s, err := j.series()
	if err != nil {
		return err
	}
	if err := j.admitToPDF(s, maxWorksheetBlocks); err != nil {
		return err
	}
	w, err := j.create(1, 1)
	if err != nil {
		return err
	}
	mazes, answers, err := j.pages(s)
	if err != nil {
		return err
	}
	sheet := j.blankWorksheet()
	sheet.Pages = append(mazes, answers...)
	j.finishSeries(s)
	return j.print(w, sheet)
}

// print writes the pages, and adds their number to the summary.
func (j *job) print(w io.Writer, sheet draw.Worksheet) error {
	j.phase("drawing", 0)
	if err := draw.PDF(w, sheet); err != nil {
		return j.blame(err, "title", "paper")
	}
	j.addFact(phrase.Plural(sheet.Sides(), "page"))
	return nil
}

// admitToPDF refuses a series that needs more blocks than there is room for.
func (j *job) admitToPDF(s series, room int) error {
	if s.largest().Len() > room/s.count {
		err := fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", phrase.Plural(s.count, "maze"), s.largest())
		return j.blame(err, "count", "rings", "rows")
	}
	return j.admit(s.largest())
}

func (j *job) blankWorksheet() draw.Worksheet {
	sheet := draw.Worksheet{Paper: draw.Paper(j.Paper), Landscape: j.Landscape, Font: j.font}
	if j.Title != nil {
		sheet.Title = *j.Title
	}
	if j.PerPage != "" {
		sheet.PerPage, _ = strconv.Atoi(j.PerPage) // Each choice is a number.
		sheet.AnswersPerPage = 4
		if sheet.PerPage >= 4 {
			sheet.AnswersPerPage = 6
		}
	}
	return sheet
}

// pages carves the series, and returns its answers too if they are wanted.
func (j *job) pages(s series) (mazes, answers []draw.Page, err error) {
	err = j.eachPuzzle(s, func(i int, p puzzle) error {
		page := draw.Page{Maze: p.maze, Caption: fmt.Sprintf("Maze %d of %d", i+1, s.count)}
		page.Sizes = j.design.Sizes
		page.Box = j.design.Box
		if j.usesChance() {
			page.Caption += fmt.Sprint(", seed ", p.seed)
		}
		if isCard := j.Solution && j.design.Kind == object.Box; !isCard { // The box itself is the puzzle.
			mazes = append(mazes, page)
		}
		if j.Solution {
			page.Route = p.route.Path
			page.Recipe = p.command
			page.Caption += ", " + phrase.Plural(p.route.Moves(), "move")
			answers = append(answers, page)
		}
		return nil
	})
	return mazes, answers, err
}

func tidyPaper(name string) (string, error) {
	_, err := paper.Size(name)
	return strings.ToLower(name), err
}
