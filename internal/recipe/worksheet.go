package recipe

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/namelist"
	"github.com/mazegen/mazegen/internal/format/paper"
	"github.com/mazegen/mazegen/internal/format/picture"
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
	isCard := o.Solution && o.kind.Card != "" // The object itself is the puzzle.
	var mazes, answers []draw.Page
	each := eachPuzzle
	if o.isSet() {
		each = eachPiece
	}
	result, err := each(ctx, o, s, front, func(i int, p puzzle) error {
		page := draw.Page{Maze: p.maze, Label: fmt.Sprintf("Maze %d of %d", i+1, s.count)}
		page.Name = strings.ReplaceAll(p.Label, `\n`, " ")
		page.Sizes, page.Box = p.design.Sizes, p.design.Box
		if p.solvable && s.count > 1 && !o.isSet() { // A set is equally hard, even where it spans two levels.
			page.Label += fmt.Sprint(", level ", p.measure().Level())
		}
		if o.usesChance() {
			page.Label += fmt.Sprint(", seed ", p.carving.Seed)
		}
		if o.Solution {
			answer := page
			answer.Route, answer.Recipe = p.route, p.recordedCommand()
			answer.Label += ", " + phrase.Plural(p.moves, "move")
			answers = append(answers, answer)
		}
		if isCard {
			answers[i] = o.decorated(answers[i])
		} else {
			mazes = append(mazes, o.decorated(page))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	sheet := o.blankWorksheet()
	sheet.Pages = append(mazes, answers...)
	if !o.Given("per-page") && (isCard || s.count == 1) {
		sheet.AnswersPerPage = 1
	}
	front.phase("drawing", 0)
	sides, err := sheet.Print(w)
	if err != nil {
		return nil, o.blameForPDF(err)
	}
	result.addFact(phrase.Plural(sides, "page"))
	return result, nil
}

// decorated adds what is there for the child.
func (o order) decorated(page draw.Page) draw.Page {
	page.Caption, page.Start, page.Goal = o.Caption, o.figures.start, o.figures.goal
	return page
}

func (o order) blameForPDF(err error) error {
	if text, ok := errors.AsType[draw.TextError](err); ok && text.What == "name" {
		if i := slices.IndexFunc(o.list.Names, func(n namelist.Name) bool { return n.Text == text.Text }); i >= 0 {
			return o.blameName(i, err)
		}
		return o.blame(err, "label")
	} else if ok {
		return o.blame(err, text.What)
	}
	return o.blame(err, "per-page", "paper")
}

// figures are the user's pictures for the ends. Either may be nil.
type figures struct{ start, goal *draw.Figure }

func readFigures(r *Recipe, front Front) (f figures, err error) {
	if f.start, err = readFigure(r.StartPicture, front); err != nil {
		return f, r.blame(err, "start-picture")
	}
	f.goal, err = readFigure(r.GoalPicture, front)
	return f, r.blame(err, "goal-picture")
}

func readFigure(file File, front Front) (*draw.Figure, error) {
	if file.Name == "" {
		return nil, nil
	}
	in, err := file.open(front)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	var figure *draw.Figure
	img, _, err := picture.Read(in)
	if err == nil {
		figure, err = draw.NewFigure(img)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", DisplayName(file.Name), err)
	}
	return figure, nil
}

// admitToPDF refuses a series that needs more blocks than there is room for.
func (o order) admitToPDF(s series, room int) error {
	if s.largest().Len() > room/s.count {
		err := fmt.Errorf("%s of %v are past the limit of 4,000,000 blocks in a PDF; use fewer or smaller ones", phrase.Plural(s.count, "maze"), s.largest())
		return o.blame(err, "names", "count", "rings", "rows")
	}
	return o.admit(s.largest())
}

func (o order) blankWorksheet() draw.Worksheet {
	sheet := draw.Worksheet{Paper: draw.Paper(o.Paper), Landscape: o.Landscape, Font: o.font, AnswersPerPage: 4}
	sheet.Author, sheet.BlackInk = o.Author, o.Ink == "black"
	if o.Title != nil {
		sheet.Title = *o.Title
	}
	if o.PerPage != "" {
		sheet.PerPage, _ = strconv.Atoi(o.PerPage) // Each choice is a number.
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
