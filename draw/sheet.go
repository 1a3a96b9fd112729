package draw

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/paper"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// A Paper is the size of a page: a name such as "a5", millimetres such as "150x200", or
// inches such as "6x9in".
type Paper string

// The usual sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// A Worksheet is a PDF of mazes.
type Worksheet struct {
	Title  string // on every page; the built-in font has Latin, Greek and Cyrillic letters
	Author string // in the file's properties, and on a book's title page
	Paper  Paper  // "" means A4
	Pages  []Page

	Font      string // the content of a TrueType or OpenType file for titles, author and captions, or ""
	Landscape bool
	BlackInk  bool // makes the whole file greyscale, its figures too

	// PerPage is how many mazes share a side of paper, and AnswersPerPage is how many answers
	// do, unless that would make them too small. Each is 1, 2, 4 or 6, and 0 means 1.
	PerPage, AnswersPerPage int

	// Book adds a title page, a page of how to play, contents, page numbers and a margin for the
	// binding, and makes the number of sides even. No side then has a line for a name.
	Book bool
}

// A Page is one maze, as large as fits its share of the paper. Answers are headed as
// such, and the others have a line for a name. The Recipe is printed small.
type Page struct {
	Maze    *blocks.Maze
	Label   string // tells it from the others, as its number and seed do
	Name    string // whose it is: on the line for a name, or under a maze that has no such line to itself
	Caption string // a line for the child, above the maze
	Options

	Start, Goal *Figure // by the doors, unless they are nil
	IsAnswer    bool    // A Route makes it one anyway.

	Level   int    // from 1 to 5, which a book shows beside the Label, or 0
	Chapter string // In a book, a new one begins a side and is listed in the contents.
	PerSide int    // Unless it is 0, this takes the place of the worksheet's PerPage.
}

func (p Page) isAnswer() bool { return p.IsAnswer || len(p.Route) > 0 }

// card returns the heading of a page that explains an object, and "" for any other.
func (p Page) card() string {
	if len(p.Route) == 0 {
		return ""
	}
	return kinds.OfGrid(p.Maze.Grid()).Card
}

// A side of paper is laid out like this, here with two mazes:
//
//	+-------------------------------+
//	|             Title             |  titleBaseline
//	|  Name ______    Start  Goal   |  nameBaseline
//	|  +-------------------------+  |  mazeTop
//	|  |         caption         |  |
//	|  |          maze           |  |
//	|  |    label and recipe     |  |
//	|  +-------------------------+  |
//	|                               |  gutter
//	|  +-------------------------+  |
//	|  |     the second cell     |  |
//	|  +-------------------------+  |
//	+-------------------------------+  pageMargin
//
// All are in millimetres.
const (
	titleBaseline = 25.0
	nameBaseline  = 38.0
	mazeTop       = 46.0
	gutter        = 8.0
	pageMargin    = 16.0
)

func (w Worksheet) validate() error {
	if _, err := paper.Size(string(cmp.Or(w.Paper, A4))); err != nil {
		return err
	}
	if len(w.Pages) == 0 {
		return errors.New("the worksheet has no pages; add a maze")
	}
	shares := []int{w.PerPage, w.AnswersPerPage}
	for _, page := range w.Pages {
		shares = append(shares, page.PerSide)
	}
	for _, n := range shares {
		if !slices.Contains([]int{0, 1, 2, 4, 6}, n) {
			return fmt.Errorf("%d mazes do not share a page well; give 1, 2, 4 or 6", n)
		}
	}
	return nil
}

// paperSize returns the width and the height of a side.
func (w Worksheet) paperSize() geom.XY {
	size, _ := paper.Size(string(cmp.Or(w.Paper, A4))) // PDF reports a bad one.
	if w.Landscape {
		return geom.XY{X: size.Y, Y: size.X}
	}
	return size
}

// blankPDF returns an empty file with the worksheet's paper.
func (w Worksheet) blankPDF() *fpdf.Fpdf {
	size := w.paperSize()
	return fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: size.X, Ht: size.Y}})
}

// area returns the room for mazes on a side, which counts from 1.
func (w Worksheet) area(side int) geom.Rect {
	size := w.paperSize()
	if w.Book {
		return w.bookArea(side)
	}
	return geom.Rect{Min: geom.XY{X: pageMargin, Y: mazeTop}, Max: size.Sub(geom.XY{X: pageMargin, Y: pageMargin})}
}

func (w Worksheet) perSide(page Page) int {
	if page.isAnswer() {
		return cmp.Or(page.PerSide, w.AnswersPerPage, 1)
	}
	return cmp.Or(page.PerSide, w.PerPage, 1)
}

// hasNameLine reports whether a page has the line for a name to itself.
func (w Worksheet) hasNameLine(page Page) bool {
	return !w.Book && !page.isAnswer() && w.perSide(page) == 1
}

// slotRect returns one of the equal shares of a side, which count in reading order.
func slotRect(area geom.Rect, slot, perSide int, landscape bool) geom.Rect {
	cols := 1 + perSide/4
	rows := perSide / cols
	if landscape {
		cols, rows = rows, cols
	}
	pitch := geom.XY{
		X: (area.Size().X + gutter) / float64(cols),
		Y: (area.Size().Y + gutter) / float64(rows),
	}
	corner := geom.XY{
		X: area.Min.X + float64(slot%cols)*pitch.X,
		Y: area.Min.Y + float64(slot/cols)*pitch.Y,
	}
	return geom.Rect{Min: corner, Max: corner.Add(pitch).Sub(geom.XY{X: gutter, Y: gutter})}
}
