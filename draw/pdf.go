package draw

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// A Paper is the size of a page.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// A Worksheet is a PDF of mazes, one on each page.
type Worksheet struct {
	Title string // on every page; in Latin, Greek or Cyrillic letters
	Paper Paper  // "" means A4
	Pages []Page
}

// A Page holds one maze, as large as fits. One with a Route is headed as an
// answer, and the others have a line for a name. The Recipe is printed small.
type Page struct {
	Maze    *blocks.Maze
	Caption string // under the maze, such as its number and seed
	Options
}

const (
	pageMargin = 16.0 // millimetres
	mazeTop    = 46.0
	mazeFoot   = 30.0
)

// PDF writes a worksheet.
func PDF(w io.Writer, sheet Worksheet) error {
	paper := cmp.Or(sheet.Paper, A4)
	if paper != A4 && paper != Letter {
		return fmt.Errorf("%q is not a paper size; use a4 or letter", paper)
	}
	if len(sheet.Pages) == 0 {
		return errors.New("the worksheet has no pages; add a maze")
	}
	font, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	doc := &document{Fpdf: fpdf.New("P", "mm", string(paper), ""), font: font}
	title := strings.Join(strings.Fields(norm.NFC.String(sheet.Title)), " ") // macOS types é as two characters
	if i := strings.IndexFunc(title, doc.lacks); i >= 0 {
		return fmt.Errorf("the title has %q, which the worksheet's font lacks; use Latin, Greek or Cyrillic letters", []rune(title[i:])[0])
	}
	// Fixed dates and order give the same bytes on every run.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(date)
	doc.SetModificationDate(date)
	doc.SetCatalogSort(true)
	doc.SetTitle(title, true)
	doc.SetCreator("mazegen", false)
	doc.SetAutoPageBreak(false, 0)
	doc.AddUTF8FontFromBytes("go", "", goregular.TTF)
	doc.SetFont("go", "", 22)
	if width, _ := doc.GetPageSize(); doc.GetStringWidth(title) > 3*(width-2*pageMargin) {
		return errors.New("the title is too long to read on one line; shorten it")
	}
	for _, page := range sheet.Pages {
		if err := doc.page(cmp.Or(title, "Maze"), page); err != nil {
			return err
		}
	}
	return doc.Output(w)
}

type document struct {
	*fpdf.Fpdf
	font *sfnt.Font
}

func (d *document) lacks(r rune) bool {
	glyph, _ := d.font.GlyphIndex(nil, r)
	return glyph == 0 || !unicode.IsPrint(r)
}

func (d *document) page(title string, page Page) error {
	s, err := newScene(page.Maze, page.Options)
	if err != nil {
		return err
	}
	d.AddPage()
	width, height := d.GetPageSize()
	d.heading(title, len(page.Route) > 0)
	d.centered(page.Caption, height-20, 11, 40)
	d.centered(page.Recipe, height-14, 7, 130)

	const widestBlock = 25 // millimetres
	words, em := s.addDirections()
	size, room := s.box.Size(), plan.XY{X: width - 2*pageMargin, Y: height - mazeTop - mazeFoot}
	scale := min(room.X/size.X, room.Y/size.Y, widestBlock/s.BlockWidth)
	corner := plan.XY{X: pageMargin, Y: mazeTop}.Add(room.Sub(size.Times(scale)).Times(0.5))
	place := func(p plan.XY) plan.XY { return corner.Add(s.fromTopLeft(p).Times(scale)) }

	d.fillWith(wallColor)
	for outline := range s.Outlines() {
		d.path(outline, place)
	}
	d.DrawPath("F")
	if len(s.route) > 0 {
		d.SetDrawColor(int(routeColor.R), int(routeColor.G), int(routeColor.B))
		d.SetLineWidth(s.routeWidth * scale)
		d.SetLineJoinStyle("round")
		for _, piece := range s.route {
			d.path(piece, place)
		}
		d.DrawPath("D")
	}
	for _, l := range words {
		d.SetTextColor(0, 0, 0)
		d.SetFontUnitSize(em * scale)
		d.Text(place(l.at).X, place(l.at).Y, l.text)
	}
	d.mark(s.start, startColor, place)
	d.mark(s.goal, goalColor, place)
	return d.Error()
}

// heading writes the title, and below it the name line and the key to the marks.
func (d *document) heading(title string, answer bool) {
	const line = 38.0
	width, _ := d.GetPageSize()
	d.centered(title, 25, 22, 0)
	d.SetFontSize(11)
	if answer {
		d.Text(pageMargin, line, "Answer")
	} else {
		d.Text(pageMargin, line, "Name")
		d.SetDrawColor(0, 0, 0)
		d.SetLineWidth(0.2)
		d.Line(pageMargin+13, line+0.5, pageMargin+95, line+0.5)
	}
	at := func(x float64) func(plan.XY) plan.XY {
		return func(p plan.XY) plan.XY { return plan.XY{X: x + p.X, Y: line - 1.4 - p.Y} }
	}
	right := width - pageMargin
	d.mark(disc(plan.XY{}, 1.9, 48), startColor, at(right-35))
	d.Text(right-31, line, "Start")
	d.mark(star(plan.XY{}, 2.6), goalColor, at(right-13))
	d.Text(right-9, line, "Goal")
}

// centered writes a line in a shade of grey, smaller if it would not fit.
func (d *document) centered(text string, y, points float64, grey int) {
	text = strings.Map(func(r rune) rune {
		if d.lacks(r) {
			return '?'
		}
		return r
	}, text)
	width, _ := d.GetPageSize()
	d.SetTextColor(grey, grey, grey)
	d.SetFontSize(points)
	d.SetFontSize(points * min(1, (width-2*pageMargin)/d.GetStringWidth(text)))
	d.Text((width-d.GetStringWidth(text))/2, y, text)
}

func (d *document) fillWith(c color.RGBA) { d.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (d *document) path(points []plan.XY, place func(plan.XY) plan.XY) {
	d.MoveTo(place(points[0]).X, place(points[0]).Y)
	for _, p := range points[1:] {
		p = place(p)
		d.LineTo(p.X, p.Y)
	}
}

func (d *document) mark(outline []plan.XY, ink color.RGBA, place func(plan.XY) plan.XY) {
	d.fillWith(ink)
	d.path(outline, place)
	d.DrawPath("F")
}
