package recipe

import (
	"fmt"
	"strconv"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
)

// A worksheet is held in memory.
const maxWorksheetBlocks = 4_000_000

func (j *job) writeWorksheet() error {
	s, err := j.series()
	if err != nil {
		return err
	}
	if s.largest().Len() > maxWorksheetBlocks/s.count {
		err := fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", phrase.Plural(s.count, "maze"), s.largest())
		return j.blame(err, "count", "rings", "rows")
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

	j.phase("drawing", 0)
	if err := draw.PDF(w, sheet); err != nil {
		return err
	}
	if mm := sheet.ThinnestWall(); mm < 0.2 {
		j.warn("some walls are %.2f mm on paper, and under 0.2 may not print; use fewer blocks, fewer mazes to a page or a greater --wall-thickness", mm)
	}
	j.finishSeries(s)
	sides := sidesOfPaper(len(mazes), sheet.PerPage) + sidesOfPaper(len(answers), sheet.AnswersPerPage)
	j.addFact(phrase.Plural(sides, "page"))
	return nil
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
	for i := range s.count {
		j.advance(s, i)
		m, route, err := j.solvedMaze()
		if err != nil {
			return nil, nil, err
		}
		page := draw.Page{Maze: m, Caption: fmt.Sprintf("Maze %d of %d", i+1, s.count)}
		page.Sizes = j.design.Sizes
		if j.usesChance() {
			page.Caption += fmt.Sprint(", seed ", j.carving.Seed)
		}
		mazes = append(mazes, page)
		if j.Solution {
			page.Route = route.Path
			page.Recipe = j.recordedCommand()
			page.Caption += ", " + phrase.Plural(route.Moves(), "move")
			answers = append(answers, page)
		}
	}
	return mazes, answers, nil
}

func sidesOfPaper(mazes, perSide int) int {
	perSide = max(perSide, 1)
	return (mazes + perSide - 1) / perSide
}
