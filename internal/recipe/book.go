package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

// BookOptions are those of a pdf that belong to a whole book.
var BookOptions = []string{"title", "paper", "landscape", "font", "seed"}

// A Book is several series of mazes in one PDF. All its recipes are for that format.
type Book struct {
	Whole    Recipe // This has only the BookOptions.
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
	j := &job{Recipe: b.Whole, ctx: ctx, front: front, result: &Result{}}
	return j.result, cmp.Or(j.writeBook(b.Chapters), ctx.Err())
}

func (j *job) writeBook(recipes []Recipe) error {
	if len(recipes) == 0 {
		return errors.New(`the book has no chapters; write a line for each, like --title "Warm up" --count 10`)
	}
	j.Title = cmp.Or(j.Title, new("Mazes"))
	if err := cmp.Or(j.validate(), j.loadFont()); err != nil {
		return err
	}
	seed := *cmp.Or(j.Seed, new(DrawSeed()))
	chapters, err := j.settleChapters(recipes, seed)
	if err != nil {
		return err
	}
	w, err := j.create(1, 1)
	if err != nil {
		return err
	}

	var mazes []draw.Page
	var routes [][]int
	for i, c := range chapters {
		err := c.eachPuzzle(c.series, func(_ int, p puzzle) error {
			mazes = append(mazes, c.page(p, len(mazes)+1))
			routes = append(routes, p.route.Path)
			return nil
		})
		if err != nil {
			return ChapterError{i, err}
		}
		for _, warning := range c.result.Warnings {
			j.warn("in %s, %s", c.title, warning)
		}
	}
	book := j.blankWorksheet()
	book.Book = true
	book.Pages = append(mazes, answersTo(mazes, routes)...)
	j.addFact(fmt.Sprintf("%s in %s, seed %d", phrase.Plural(len(mazes), "maze"), phrase.Plural(len(chapters), "chapter"), seed))
	return j.print(w, book)
}

type chapter struct {
	*job
	series series
	title  string
}

// settleChapters does all that can fail on a bad line, before any carving.
func (j *job) settleChapters(recipes []Recipe, seed uint32) (chapters []chapter, err error) {
	room, mazes := maxWorksheetBlocks, 0
	for i, r := range recipes {
		c := chapter{job: &job{Recipe: r, ctx: j.ctx, front: j.front, result: &Result{}}}
		c.front.FreeSeed = r.Seed == nil
		c.Seed = cmp.Or(r.Seed, new(seed))
		c.title = cmp.Or(strings.TrimSpace(*cmp.Or(r.Title, new(""))), fmt.Sprint("Chapter ", i+1))
		if err := c.settleWithin(room); err != nil {
			return nil, ChapterError{i, err}
		}
		if mazes += c.series.count; mazes > maxMazes {
			return nil, ChapterError{i, refusal("count", "brings the book to %d mazes, past the limit of 1,000; make several books", mazes)}
		}
		j.inputs = append(j.inputs, c.inputs...)
		seed += uint32(c.series.count)
		room -= c.series.count * c.series.largest().Len()
		chapters = append(chapters, c)
	}
	return chapters, nil
}

func (c *chapter) settleWithin(room int) (err error) {
	if name := c.firstGiven([]string{"paper", "landscape"}); name != "" {
		return refusal(name, "is for the whole book; give it on the command line")
	}
	if err := c.settle(); err != nil {
		return err
	}
	c.series, err = c.job.series()
	if err != nil {
		return err
	}
	return c.admitToPDF(c.series, room)
}

// page captions a maze with its number in the book and the grade that it measures.
func (c *chapter) page(p puzzle, number int) draw.Page {
	page := draw.Page{Maze: p.maze, Caption: fmt.Sprint("Maze ", number), Chapter: c.title, PerSide: c.blankWorksheet().PerPage}
	page.Sizes = c.design.Sizes
	if p.route.Solvable() {
		page.Caption += " · " + difficulty.GradeOf(p.maze).String()
	}
	return page
}

func answersTo(mazes []draw.Page, routes [][]int) (answers []draw.Page) {
	for i, page := range mazes {
		answer := draw.Page{Maze: page.Maze, Options: page.Options, Caption: fmt.Sprint("Maze ", i+1), Chapter: "Answers", PerSide: 4}
		answer.Route = routes[i]
		if routes[i] == nil {
			answer.Caption += " has no solution"
		}
		answers = append(answers, answer)
	}
	return answers
}
