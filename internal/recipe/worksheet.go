package recipe

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/paper"
)

// A worksheet is held in memory.
const maxWorksheetBlocks, maxMazes = 4_000_000, 1000

func writeWorksheet(ctx context.Context, o order, front Front) (*Result, error) {
	s, err := o.series()
	if err != nil {
		return nil, err
	}
	if err := o.admitToPDF(s, maxWorksheetBlocks); err != nil {
		return nil, err
	}
	w, err := front.create(ctx, o, 1, 1)
	if err != nil {
		return nil, err
	}
	var mazes, answers []draw.Page
	result, err := eachPuzzle(ctx, o, s, front, func(i int, p puzzle) error {
		page := draw.Page{Maze: p.maze, Caption: fmt.Sprintf("Maze %d of %d", i+1, s.count)}
		page.Sizes, page.Box = p.design.Sizes, p.design.Box
		if p.solvable && s.count > 1 {
			page.Caption += fmt.Sprint(", level ", p.measure().Level())
		}
		if o.usesChance() {
			page.Caption += fmt.Sprint(", seed ", p.carving.Seed)
		}
		if isCard := o.Solution && o.kind.Card != ""; !isCard { // The object itself is the puzzle.
			mazes = append(mazes, page)
		}
		if o.Solution {
			page.Route, page.Recipe = p.route, p.recordedCommand()
			page.Caption += ", " + phrase.Plural(p.moves, "move")
			answers = append(answers, page)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	sheet := o.blankWorksheet()
	sheet.Pages = append(mazes, answers...)
	front.phase("drawing", 0)
	if err := draw.PDF(w, sheet); err != nil {
		return nil, o.blame(err, "title", "paper")
	}
	result.addFact(phrase.Plural(sheet.Sides(), "page"))
	return result, nil
}

// admitToPDF refuses a series that needs more blocks than there is room for.
func (o order) admitToPDF(s series, room int) error {
	if s.largest().Len() > room/s.count {
		err := fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", phrase.Plural(s.count, "maze"), s.largest())
		return o.blame(err, "count", "rings", "rows")
	}
	return o.admit(s.largest())
}

func (o order) blankWorksheet() draw.Worksheet {
	sheet := draw.Worksheet{Paper: draw.Paper(o.Paper), Landscape: o.Landscape, Font: o.font}
	if o.Title != nil {
		sheet.Title = *o.Title
	}
	if o.PerPage != "" {
		sheet.PerPage, _ = strconv.Atoi(o.PerPage) // Each choice is a number.
		sheet.AnswersPerPage = 4
		if sheet.PerPage >= 4 {
			sheet.AnswersPerPage = 6
		}
	}
	return sheet
}

func tidyPaper(name string) (string, error) {
	_, err := paper.Size(name)
	return strings.ToLower(name), err
}
