package draw

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/mazegen/mazegen/internal/geom"
)

// PDF writes a worksheet. It gives the same bytes on every run.
func PDF(w io.Writer, sheet Worksheet) error {
	if err := sheet.validate(); err != nil {
		return err
	}
	doc, err := newDocument(sheet)
	if err != nil {
		return err
	}
	if sheet.Book {
		if err := doc.drawFrontMatter(sheet); err != nil {
			return err
		}
	}
	for i, cell := range sheet.cells() {
		page := sheet.Pages[i]
		if cell.side > doc.PageNo() && sheet.Book {
			doc.beginBookSide(sheet, page.Chapter)
		} else if cell.side > doc.PageNo() {
			doc.AddPage()
			doc.drawHeading(page)
		}
		if err := doc.drawPage(page, cell.Rect); err != nil {
			return err
		}
	}
	return doc.Output(w)
}

const (
	builtInFont = "go"
	titlePoints = 22
	textPoints  = 11
)

// A document is a PDF that is being drawn, in millimetres from the top left.
type document struct {
	*fpdf.Fpdf
	builtIn   *sfnt.Font
	title     string
	titleFont string     // as fpdf names it
	titleFace *sfnt.Font // nil for a font that a PDF cannot hold
	titleFile string     // the content of the font, for headings that are drawn as outlines
}

// A placement says where a point of a drawing goes on the paper.
type placement func(geom.XY) geom.XY

func newDocument(sheet Worksheet) (*document, error) {
	builtIn, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	d := &document{Fpdf: sheet.blankPDF(), builtIn: builtIn}
	// Fixed dates and a fixed order give the same bytes on every run.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCreationDate(date)
	d.SetModificationDate(date)
	d.SetCatalogSort(true)
	d.SetCreator("mazegen", false)
	d.SetAutoPageBreak(false, 0)
	d.AddUTF8FontFromBytes(builtInFont, "", goregular.TTF)
	return d, d.setTitle(sheet.Title, sheet.Font)
}

// printable puts a question mark for each letter that the built-in font lacks.
func (d *document) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if lacks(d.builtIn, r) {
			return '?'
		}
		return r
	}, text)
}

// betweenMargins returns the paper without its left and right margins.
func (d *document) betweenMargins() geom.Rect {
	width, height := d.GetPageSize()
	return geom.Rect{Min: geom.XY{X: pageMargin}, Max: geom.XY{X: width - pageMargin, Y: height}}
}

// drawHeading writes the title, and below it the name line and the key to the marks.
func (d *document) drawHeading(page Page) {
	d.setGrey(0)
	d.drawHeadingText(cmp.Or(d.title, page.card(), "Maze"), d.betweenMargins(), titleBaseline, titlePoints)
	switch {
	case page.card() != "":
	case page.isAnswer():
		d.Text(pageMargin, nameBaseline, "Answer")
	default:
		d.Text(pageMargin, nameBaseline, "Name")
		d.SetDrawColor(0, 0, 0)
		d.SetLineWidth(0.2)
		d.Line(pageMargin+13, nameBaseline+0.5, min(pageMargin+95, d.betweenMargins().Max.X-42), nameBaseline+0.5)
	}
	d.drawKey(geom.XY{X: d.betweenMargins().Max.X - 35, Y: nameBaseline})
}

// drawKey draws the two marks on a baseline, each followed by what it means.
func (d *document) drawKey(at geom.XY) {
	entry := func(x float64, mark geom.Polygon, ink color.RGBA, meaning string) {
		middle := at.Y - 1.4 // of the letters
		d.drawMarks(geom.Shape{mark}, ink, func(p geom.XY) geom.XY { return geom.XY{X: x + p.X, Y: middle - p.Y} })
		d.Text(x+4, at.Y, meaning)
	}
	entry(at.X, disc(geom.XY{}, 1.9), startColor, "Start")
	entry(at.X+22, star(geom.XY{}, 2.6), goalColor, "Goal")
}

// drawPage draws a maze and its captions in a cell.
func (d *document) drawPage(page Page, cell geom.Rect) error {
	s, err := newDrawing(page.Maze, page.Options)
	if err != nil {
		return err
	}
	scale, corner := s.fit(cell)
	place := func(p geom.XY) geom.XY { return corner.Add(s.FromTopLeft(p).Times(scale)) }
	d.drawCaptions(page, cell, corner.Y+s.Frame.Size().Y*scale)
	d.drawLines(s.Guides, guideColor, s.guideWidth*scale, place)
	if err := d.drawWalls(s, scale, place); err != nil {
		return err
	}
	d.drawLines(s.Lines, routeColor, s.routeWidth*scale, place)
	d.drawDirections(s, scale, place)
	d.drawMarks(s.Arrows, shaftColor, place)
	d.drawMarks(s.starts, startColor, place)
	d.drawMarks(s.goals, goalColor, place)
	return d.Error()
}

// drawCaptions writes the caption under a maze, and under that the recipe in small print.
func (d *document) drawCaptions(page Page, cell geom.Rect, mazeBottom float64) {
	const recipePoints = 7
	d.setGrey(40)
	d.drawCentered(d.printable(page.Caption), cell, mazeBottom+6, textPoints)
	d.setGrey(130)
	d.drawCentered(d.printable(page.Recipe), cell, mazeBottom+captionHeight, recipePoints)
}

// thinnestLine is the least that every printer shows, in millimetres.
const thinnestLine = 0.2

// drawWalls thickens walls that would be too thin to print.
func (d *document) drawWalls(s *drawing, scale float64, place placement) error {
	if block := scale * s.Pitch; block < 2*thinnestLine {
		return fmt.Errorf("the blocks of a %v maze would be %.2f mm on this page, too small to print; use fewer, or paper %.1f times as wide and high",
			s.grid, block, math.Ceil(10*2*thinnestLine/block)/10)
	}
	d.setFill(wallColor)
	style := "F"
	if missing := thinnestLine - scale*s.Stroke; missing > 0 {
		d.SetDrawColor(int(wallColor.R), int(wallColor.G), int(wallColor.B))
		d.SetLineWidth(missing)
		d.SetLineJoinStyle("miter")
		style = "FD"
	}
	for outline := range s.Ink.Outlines() {
		d.addToPath(outline, place)
		if style == "FD" {
			d.ClosePath()
		}
	}
	d.DrawPath(style)
	return nil
}

func (d *document) drawLines(lines [][]geom.XY, ink color.RGBA, width float64, place placement) {
	if len(lines) == 0 {
		return
	}
	d.SetDrawColor(int(ink.R), int(ink.G), int(ink.B))
	d.SetLineWidth(width)
	d.SetLineJoinStyle("round")
	for _, line := range lines {
		d.addToPath(line, place)
	}
	d.DrawPath("D")
}

func (d *document) drawDirections(s *drawing, scale float64, place placement) {
	for _, line := range s.Text {
		d.setGrey(0)
		d.SetFontUnitSize(line.Size * scale)
		at := place(line.At)
		d.Text(at.X, at.Y, line.Text)
	}
}

func (d *document) drawMarks(marks geom.Shape, ink color.RGBA, place placement) {
	for _, mark := range marks {
		d.setFill(ink)
		d.addToPath(mark, place)
		d.DrawPath("F")
	}
}

// drawCentered writes a line of text, and shrinks it if it is wider than the room.
func (d *document) drawCentered(text string, room geom.Rect, baseline, points float64) {
	d.SetFontSize(points)
	shrink := min(1, room.Size().X/d.GetStringWidth(text))
	d.SetFontSize(points * shrink)
	left := (room.Min.X + room.Max.X - d.GetStringWidth(text)) / 2
	d.Text(left, baseline, text)
}

func (d *document) addToPath(points []geom.XY, place placement) {
	first := place(points[0])
	d.MoveTo(first.X, first.Y)
	for _, p := range points[1:] {
		p = place(p)
		d.LineTo(p.X, p.Y)
	}
}

// setGrey sets the colour of text, from 0 for black to 255 for white.
func (d *document) setGrey(level int) { d.SetTextColor(level, level, level) }

func (d *document) setFill(c color.RGBA) { d.SetFillColor(int(c.R), int(c.G), int(c.B)) }
