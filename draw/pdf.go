package draw

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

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
	// How many mazes share a side of paper, and how many answers: 1, 2, 4 or 6, with 0 for 1.
	PerPage, AnswersPerPage int
}

// A Page is one maze, as large as fits its share of the paper. Those with a Route
// are headed as answers, and the others have a line for a name. The Recipe is printed small.
type Page struct {
	Maze    *blocks.Maze
	Caption string // under the maze, such as its number and seed
	Options
}

const (
	pageMargin = 16.0 // millimetres
	mazeTop    = 46.0
)

// PDF writes a worksheet.
func PDF(w io.Writer, sheet Worksheet) error {
	if paper := cmp.Or(sheet.Paper, A4); paper != A4 && paper != Letter {
		return fmt.Errorf("%q is not a paper size; use a4 or letter", paper)
	}
	if len(sheet.Pages) == 0 {
		return errors.New("the worksheet has no pages; add a maze")
	}
	for _, n := range []int{sheet.PerPage, sheet.AnswersPerPage} {
		if !slices.Contains([]int{0, 1, 2, 4, 6}, n) {
			return fmt.Errorf("%d mazes do not share a page well; give 1, 2, 4 or 6", n)
		}
	}
	doc := &document{Fpdf: sheet.blank()}
	doc.font, _ = sfnt.Parse(goregular.TTF)
	// Fixed dates and order give the same bytes on every run.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(date)
	doc.SetModificationDate(date)
	doc.SetCatalogSort(true)
	doc.SetCreator("mazegen", false)
	doc.SetAutoPageBreak(false, 0)
	doc.AddUTF8FontFromBytes("go", "", goregular.TTF)
	if err := doc.setTitle(sheet.Title, sheet.Font); err != nil {
		return err
	}
	for i, c := range sheet.cells() {
		if page := sheet.Pages[i]; c.first {
			doc.AddPage()
			doc.heading(len(page.Route) > 0)
		}
		if err := doc.maze(sheet.Pages[i], c.Rect); err != nil {
			return err
		}
	}
	return doc.Output(w)
}

// setTitle names a letter that the font lacks.
func (d *document) setTitle(title, fontFile string) (err error) {
	d.title, d.titleFont = strings.Join(strings.Fields(norm.NFC.String(title)), " "), "go" // macOS types é as two characters
	font := d.font
	if fontFile != "" && d.title != "" {
		if font, err = sfnt.Parse([]byte(fontFile)); err != nil || !strings.HasPrefix(fontFile, "\x00\x01\x00\x00") {
			return errors.New("a PDF cannot hold this font; give a single TrueType file (.ttf)")
		}
		d.titleFont = "title"
		d.AddUTF8FontFromBytes(d.titleFont, "", []byte(fontFile))
	}
	for _, r := range d.title {
		if lacks(font, r) {
			return fmt.Errorf("the title has %q, which the worksheet's font lacks; leave it out, or give a --font that has it", r)
		}
	}
	d.SetTitle(d.title, true)
	d.SetFont(d.titleFont, "", 22)
	if width, _ := d.GetPageSize(); d.Ok() && d.GetStringWidth(d.title) > 3*(width-2*pageMargin) {
		return errors.New("the title is too long to read on one line; shorten it")
	}
	return d.Error()
}

type document struct {
	*fpdf.Fpdf
	font             *sfnt.Font
	title, titleFont string
}

func lacks(font *sfnt.Font, r rune) bool {
	glyph, _ := font.GlyphIndex(nil, r)
	return glyph == 0 || r > 0xffff || unicode.IsControl(r) // fpdf has 16 bits for a letter
}
func (d *document) maze(page Page, cell geom.Rect) error {
	s, err := newScene(page.Maze, page.Options)
	if err != nil {
		return err
	}
	words, em := s.addDirections()
	scale, corner := s.fit(cell)
	under := corner.Y + s.box.Size().Y*scale
	d.centered(d.printable(page.Caption), cell, under+6, 11, 40)
	d.centered(d.printable(page.Recipe), cell, under+10, 7, 130)
	place := func(p geom.XY) geom.XY { return corner.Add(s.fromTopLeft(p).Times(scale)) }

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
func (d *document) heading(answer bool) {
	const line = 38.0
	width, _ := d.GetPageSize()
	d.SetFont(d.titleFont, "", 22)
	d.centered(cmp.Or(d.title, "Maze"), geom.Rect{Min: geom.XY{X: pageMargin}, Max: geom.XY{X: width - pageMargin}}, 25, 22, 0)
	d.SetFont("go", "", 11)
	if answer {
		d.Text(pageMargin, line, "Answer")
	} else {
		d.Text(pageMargin, line, "Name")
		d.SetDrawColor(0, 0, 0)
		d.SetLineWidth(0.2)
		d.Line(pageMargin+13, line+0.5, pageMargin+95, line+0.5)
	}
	at := func(x float64) func(geom.XY) geom.XY {
		return func(p geom.XY) geom.XY { return geom.XY{X: x + p.X, Y: line - 1.4 - p.Y} }
	}
	right := width - pageMargin
	d.mark(disc(geom.XY{}, 1.9, 48), startColor, at(right-35))
	d.Text(right-31, line, "Start")
	d.mark(star(geom.XY{}, 2.6), goalColor, at(right-13))
	d.Text(right-9, line, "Goal")
}

// centered writes a line in a shade of grey, smaller if it would not fit a box's width.
func (d *document) centered(text string, box geom.Rect, y, points float64, grey int) {
	d.SetTextColor(grey, grey, grey)
	d.SetFontSize(points)
	d.SetFontSize(points * min(1, box.Size().X/d.GetStringWidth(text)))
	d.Text((box.Min.X+box.Max.X-d.GetStringWidth(text))/2, y, text)
}

func (d *document) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if lacks(d.font, r) {
			return '?'
		}
		return r
	}, text)
}
func (d *document) fillWith(c color.RGBA) { d.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (d *document) path(points []geom.XY, place func(geom.XY) geom.XY) {
	d.MoveTo(place(points[0]).X, place(points[0]).Y)
	for _, p := range points[1:] {
		p = place(p)
		d.LineTo(p.X, p.Y)
	}
}

func (d *document) mark(outline []geom.XY, ink color.RGBA, place func(geom.XY) geom.XY) {
	d.fillWith(ink)
	d.path(outline, place)
	d.DrawPath("F")
}
