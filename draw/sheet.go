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
	Title string // on every page; the built-in font has Latin, Greek and Cyrillic letters
	Paper Paper  // "" means A4
	Pages []Page

	Font      string // the content of a TrueType or OpenType file for the title, or ""
	Landscape bool

	// PerPage is how many mazes share a side of paper, and AnswersPerPage is how
	// many answers do. Each is 1, 2, 4 or 6, and 0 means 1.
	PerPage, AnswersPerPage int

	// Book adds a title page, contents, page numbers and a margin for the binding. Each
	// side is then headed by its Chapter, and has no line for a name.
	Book bool
}

// A Page is one maze, as large as fits its share of the paper. Those with a Route
// are headed as answers, and the others have a line for a name. The Recipe is printed small.
type Page struct {
	Maze    *blocks.Maze
	Caption string // under the maze, such as its number and seed
	Options

	Chapter string // In a book, a new one begins a side and is listed in the contents.
	PerSide int    // Unless it is 0, this takes the place of the worksheet's PerPage.
}

func (p Page) isAnswer() bool { return len(p.Route) > 0 }

// card returns the heading of a page that explains an object, and "" for any other.
func (p Page) card() string {
	if !p.isAnswer() {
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
//	|  |          maze           |  |
//	|  |         caption         |  |  captionHeight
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
	captionHeight = 10.0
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

// Sides returns how many sides of paper the worksheet takes.
func (w Worksheet) Sides() int {
	cells := w.cells()
	if len(cells) == 0 {
		return 0
	}
	return cells[len(cells)-1].side
}

// A cell is a maze's share of a side of paper, in millimetres from the top left.
type cell struct {
	geom.Rect
	side int
}

// cells returns a cell for each Page. Mazes never share a side with answers, or with another chapter.
func (w Worksheet) cells() []cell {
	var cells []cell
	side, slot := w.sidesBeforeMazes(), 0
	for i, page := range w.Pages {
		perSide := w.perSide(page)
		before := w.Pages[max(i-1, 0)]
		if i == 0 || slot >= perSide || perSide != w.perSide(before) || page.Chapter != before.Chapter || !w.Book && page.isAnswer() != before.isAnswer() {
			side++
			slot = 0
		}
		cells = append(cells, cell{slotRect(w.area(side), slot, perSide, w.Landscape), side})
		slot++
	}
	return cells
}

func (w Worksheet) perSide(page Page) int {
	if page.isAnswer() {
		return cmp.Or(page.PerSide, w.AnswersPerPage, 1)
	}
	return cmp.Or(page.PerSide, w.PerPage, 1)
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

// fit returns the scale and the top left corner that centre a drawing in a cell, with
// room for a caption below it.
func (s *drawing) fit(cell geom.Rect) (scale float64, corner geom.XY) {
	const widestBlock = 25 // millimetres on paper
	size := s.Frame.Size()
	room := cell.Size().Sub(geom.XY{Y: captionHeight})
	scale = min(room.X/size.X, room.Y/size.Y, widestBlock/s.Pitch)
	spare := room.Sub(size.Times(scale))
	return scale, cell.Min.Add(spare.Times(0.5))
}
