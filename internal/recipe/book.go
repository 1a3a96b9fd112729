package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
)

// BookOptions are those of a pdf that belong to a whole book. The last three apply to
// each chapter that does not have its own.
var BookOptions = []string{
	"title", "author", "paper", "landscape", "ink", "font", "seed", "caption", "start-picture", "goal-picture",
}

// fewestPages is the thinnest book that Amazon's KDP prints.
const fewestPages = 24

// A Book is several series of mazes in one PDF. All its recipes are for that format.
type Book struct {
	Whole    Recipe // with only the BookOptions
	Chapters []Recipe
}

// A ChapterError is an error in one chapter, which counts from 0.
type ChapterError struct {
	Chapter int
	Err     error
}

func (e ChapterError) Error() string { return e.Err.Error() }
func (e ChapterError) Unwrap() error { return e.Err }

// BuildBook is Build for a book. A chapter with no seed of its own takes the book's,
// plus the number of mazes before it.
func BuildBook(ctx context.Context, b Book, front Front) (*Result, error) {
	if len(b.Chapters) == 0 {
		return nil, errors.New(`the book has no chapters; write a line for each, like --title "Warm up" --count 10`)
	}
	whole := order{Recipe: b.Whole}
	whole.Title = cmp.Or(whole.Title, new("Mazes"))
	err := whole.validate()
	if err == nil {
		whole.inputs, err = readInputs(ctx, &whole.Recipe, front)
	}
	if err != nil {
		return nil, err
	}
	seed := *cmp.Or(whole.Seed, new(front.drawSeed()))
	chapters, err := settleChapters(ctx, b.Chapters, seed, front)
	if err != nil {
		return nil, err
	}
	file := Output{Number: 1, Of: 1, Binary: true, Inputs: whole.inputNames()}
	for _, c := range chapters {
		file.Inputs = append(file.Inputs, c.inputNames()...)
	}
	w, err := front.Create(file)
	if err != nil {
		return nil, err
	}

	result := &Result{}
	var mazes []draw.Page
	var routes [][]int
	for i, c := range chapters {
		c.Caption = cmp.Or(c.Caption, whole.Caption)
		c.figures = figures{cmp.Or(c.figures.start, whole.figures.start), cmp.Or(c.figures.goal, whole.figures.goal)}
		carved, err := eachPuzzle(ctx, c.order, c.series, front, func(_ int, p puzzle) error {
			mazes = append(mazes, c.page(p, len(mazes)+1))
			routes = append(routes, p.route)
			return nil
		})
		if err != nil {
			return nil, ChapterError{i, err}
		}
		for _, warning := range carved.Warnings {
			result.warn("in " + c.title + ", " + warning)
		}
	}
	book := whole.blankWorksheet()
	book.Book = true
	book.Pages = append(mazes, answersTo(mazes, routes)...)
	front.phase("drawing", 0)
	sides, err := book.Print(pipe.Writer(ctx, w))
	if err != nil {
		return nil, whole.blameForPDF(err)
	}
	result.addFact(fmt.Sprintf("%s in %s, seed %d", phrase.Plural(len(mazes), "maze"), phrase.Plural(len(chapters), "chapter"), seed))
	result.addFact(phrase.Plural(sides, "page"))
	if sides < fewestPages {
		result.addFact(fmt.Sprintf("under the %d that KDP asks for", fewestPages))
	}
	return result, nil
}

type chapter struct {
	order
	series series
	title  string
}

// settleChapters does all that can fail on a bad line, before any carving.
func settleChapters(ctx context.Context, recipes []Recipe, seed uint32, front Front) (chapters []chapter, err error) {
	room, mazes := maxWorksheetBlocks, 0
	front.DrawSeed = func() uint32 { return seed + uint32(mazes) }
	for i, r := range recipes {
		c := chapter{title: cmp.Or(strings.TrimSpace(*cmp.Or(r.Title, new(""))), fmt.Sprint("Chapter ", i+1))}
		if name := r.firstGiven([]string{"author", "paper", "landscape", "ink"}); name != "" {
			return nil, ChapterError{i, refusal(name, "is for the whole book; give it on the command line")}
		}
		c.order, err = settle(ctx, r, front)
		c.isSeedDrawn = false // The book's seed must make it again.
		if err == nil {
			c.series, err = c.order.series()
		}
		c.series.isFair = false // One reader does them all.
		if err == nil {
			err = c.admitToPDF(c.series, room)
		}
		if mazes += c.series.count; err == nil && mazes > maxMazes {
			err = refusal("count", "brings the book to %d mazes, past the limit of 1,000; make several books", mazes)
		}
		if err != nil {
			return nil, ChapterError{i, err}
		}
		room -= c.series.count * c.series.largest().Len()
		chapters = append(chapters, c)
	}
	return chapters, nil
}

// page takes the number of the maze in the book.
func (c chapter) page(p puzzle, number int) draw.Page {
	page := draw.Page{Maze: p.maze, Label: fmt.Sprint("Maze ", number), Chapter: c.title}
	page.Sizes, page.Box, page.PerSide = p.design.Sizes, p.design.Box, c.blankWorksheet().PerPage
	if p.solvable {
		page.Level = p.measure().Level()
	}
	return c.decorated(page)
}

func answersTo(mazes []draw.Page, routes [][]int) (answers []draw.Page) {
	for i, page := range mazes {
		answer := draw.Page{Maze: page.Maze, Options: page.Options, Label: page.Label, Chapter: "Answers", IsAnswer: true}
		answer.Route = routes[i]
		if routes[i] == nil {
			answer.Label += " has no solution"
		}
		answers = append(answers, answer)
	}
	return answers
}
