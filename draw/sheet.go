package draw

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Paper is the size of a page.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// A Worksheet is a PDF of mazes.
type Worksheet struct {
	Title string // on every page; the built-in font has Latin, Greek and Cyrillic letters
	Paper Paper  // "" means A4
	Pages []Page

	Font      string // the content of a TrueType file for the title, or ""
	Landscape bool

	// PerPage is how many mazes share a side of paper, and AnswersPerPage is how
	// many answers do. Each is 1, 2, 4 or 6, and 0 means 1.
	PerPage, AnswersPerPage int
}

// A Page is one maze, as large as fits its share of the paper. Those with a Route
// are headed as answers, and the others have a line for a name. The Recipe is printed small.
type Page struct {
	Maze    *blocks.Maze
	Caption string // under the maze, such as its number and seed
	Options
}

func (p Page) isAnswer() bool { return len(p.Route) > 0 }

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
	if paper := cmp.Or(w.Paper, A4); paper != A4 && paper != Letter {
		return fmt.Errorf("%q is not a paper size; use a4 or letter", paper)
	}
	if len(w.Pages) == 0 {
		return errors.New("the worksheet has no pages; add a maze")
	}
	for _, n := range []int{w.PerPage, w.AnswersPerPage} {
		if !slices.Contains([]int{0, 1, 2, 4, 6}, n) {
			return fmt.Errorf("%d mazes do not share a page well; give 1, 2, 4 or 6", n)
		}
	}
	return nil
}

// blankPDF returns an empty file with the worksheet's paper.
func (w Worksheet) blankPDF() *fpdf.Fpdf {
	orientation := "P"
	if w.Landscape {
		orientation = "L"
	}
	return fpdf.New(orientation, "mm", string(cmp.Or(w.Paper, A4)), "")
}

// A cell is a maze's share of a side of paper, in millimetres from the top left.
type cell struct {
	geom.Rect
	beginsSide bool
}

// cells returns a cell for each Page. Mazes and answers never share a side.
func (w Worksheet) cells() []cell {
	var paper geom.XY
	paper.X, paper.Y = w.blankPDF().GetPageSize()
	var cells []cell
	slot := 0
	for i, page := range w.Pages {
		perSide := max(w.PerPage, 1)
		if page.isAnswer() {
			perSide = max(w.AnswersPerPage, 1)
		}
		if i == 0 || slot >= perSide || page.isAnswer() != w.Pages[i-1].isAnswer() {
			slot = 0
		}
		cells = append(cells, cell{w.slotRect(paper, slot, perSide), slot == 0})
		slot++
	}
	return cells
}

// slotRect returns one of the equal shares of a side, which count in reading order.
func (w Worksheet) slotRect(paper geom.XY, slot, perSide int) geom.Rect {
	cols := 1 + perSide/4
	rows := perSide / cols
	if w.Landscape {
		cols, rows = rows, cols
	}
	pitch := geom.XY{
		X: (paper.X - 2*pageMargin + gutter) / float64(cols),
		Y: (paper.Y - mazeTop - pageMargin + gutter) / float64(rows),
	}
	corner := geom.XY{
		X: pageMargin + float64(slot%cols)*pitch.X,
		Y: mazeTop + float64(slot/cols)*pitch.Y,
	}
	return geom.Rect{Min: corner, Max: corner.Add(pitch).Sub(geom.XY{X: gutter, Y: gutter})}
}

// fit returns the scale and the top left corner that centre a scene in a cell, with
// room for a caption below it.
func (s *scene) fit(cell geom.Rect) (scale float64, corner geom.XY) {
	const widestBlock = 25 // millimetres on paper
	size := s.bounds.Size()
	room := cell.Size().Sub(geom.XY{Y: captionHeight})
	scale = min(room.X/size.X, room.Y/size.Y, widestBlock/s.BlockWidth)
	spare := room.Sub(size.Times(scale))
	return scale, cell.Min.Add(spare.Times(0.5))
}

// ThinnestWall returns the least that a wall measures on paper, in millimetres.
func (w Worksheet) ThinnestWall() float64 {
	thinnest := math.Inf(1)
	for i, cell := range w.cells() {
		page := w.Pages[i]
		s, err := newScene(page.Maze, Options{Sizes: page.Sizes})
		if err != nil {
			continue // PDF reports it.
		}
		scale, _ := s.fit(cell.Rect)
		thinnest = min(thinnest, scale*s.WallThickness)
	}
	return thinnest
}
