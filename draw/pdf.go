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
	for i, cell := range sheet.cells() {
		page := sheet.Pages[i]
		if cell.beginsSide {
			doc.AddPage()
			doc.drawHeading(page.isAnswer())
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
	titleFont string // as fpdf names it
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

// setTitle refuses a title that the font cannot show, or that would be too small to read.
func (d *document) setTitle(title, fontFile string) error {
	title = norm.NFC.String(title) // macOS types é as two characters.
	d.title = strings.Join(strings.Fields(title), " ")
	font, err := d.loadTitleFont(fontFile)
	if err != nil {
		return err
	}
	for _, r := range d.title {
		if lacks(font, r) {
			return fmt.Errorf("the title has %q, which the worksheet's font lacks; leave it out, or give a --font that has it", r)
		}
	}
	d.SetTitle(d.title, true)
	d.SetFont(d.titleFont, "", titlePoints)
	const mostShrinking = 3
	if d.Ok() && d.GetStringWidth(d.title) > mostShrinking*d.betweenMargins().Size().X {
		return errors.New("the title is too long to read on one line; shorten it")
	}
	return d.Error()
}

// loadTitleFont adds the user's font to the file, if there is one and a title to use it.
func (d *document) loadTitleFont(fontFile string) (*sfnt.Font, error) {
	if fontFile == "" || d.title == "" {
		d.titleFont = builtInFont
		return d.builtIn, nil
	}
	const trueTypeSignature = "\x00\x01\x00\x00"
	font, err := sfnt.Parse([]byte(fontFile))
	if err != nil || !strings.HasPrefix(fontFile, trueTypeSignature) {
		return nil, errors.New("a PDF cannot hold this font; give a single TrueType file (.ttf)")
	}
	d.titleFont = "title"
	d.AddUTF8FontFromBytes(d.titleFont, "", []byte(fontFile))
	return font, nil
}

// lacks reports whether a letter cannot be shown. fpdf has only 16 bits for a letter.
func lacks(font *sfnt.Font, r rune) bool {
	glyph, _ := font.GlyphIndex(nil, r)
	return glyph == 0 || r > 0xffff || unicode.IsControl(r)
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
func (d *document) drawHeading(isAnswer bool) {
	d.SetFont(d.titleFont, "", titlePoints)
	d.setGrey(0)
	d.drawCentered(cmp.Or(d.title, "Maze"), d.betweenMargins(), titleBaseline, titlePoints)
	d.SetFont(builtInFont, "", textPoints)
	if isAnswer {
		d.Text(pageMargin, nameBaseline, "Answer")
	} else {
		d.Text(pageMargin, nameBaseline, "Name")
		d.SetDrawColor(0, 0, 0)
		d.SetLineWidth(0.2)
		d.Line(pageMargin+13, nameBaseline+0.5, pageMargin+95, nameBaseline+0.5)
	}
	right := d.betweenMargins().Max.X
	d.drawKey(right-35, disc(geom.XY{}, 1.9), startColor, "Start")
	d.drawKey(right-13, star(geom.XY{}, 2.6), goalColor, "Goal")
}

// drawKey draws a mark on the name line, followed by what it means.
func (d *document) drawKey(x float64, mark geom.Polygon, ink color.RGBA, meaning string) {
	const middle = nameBaseline - 1.4 // of the letters
	d.drawMark(mark, ink, func(p geom.XY) geom.XY { return geom.XY{X: x + p.X, Y: middle - p.Y} })
	d.Text(x+4, nameBaseline, meaning)
}

// drawPage draws a maze and its captions in a cell.
func (d *document) drawPage(page Page, cell geom.Rect) error {
	s, err := newScene(page.Maze, page.Options)
	if err != nil {
		return err
	}
	scale, corner := s.fit(cell)
	place := func(p geom.XY) geom.XY { return corner.Add(s.fromTopLeft(p).Times(scale)) }
	d.drawCaptions(page, cell, corner.Y+s.bounds.Size().Y*scale)
	d.drawWalls(s, place)
	d.drawRoute(s, scale, place)
	d.drawDirections(s, scale, place)
	d.drawMark(s.start, startColor, place)
	d.drawMark(s.goal, goalColor, place)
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

func (d *document) drawWalls(s *scene, place placement) {
	d.setFill(wallColor)
	for outline := range s.Outlines() {
		d.addToPath(outline, place)
	}
	d.DrawPath("F")
}

func (d *document) drawRoute(s *scene, scale float64, place placement) {
	if len(s.route) == 0 {
		return
	}
	d.SetDrawColor(int(routeColor.R), int(routeColor.G), int(routeColor.B))
	d.SetLineWidth(s.routeWidth * scale)
	d.SetLineJoinStyle("round")
	for _, line := range s.route {
		d.addToPath(line, place)
	}
	d.DrawPath("D")
}

func (d *document) drawDirections(s *scene, scale float64, place placement) {
	for _, line := range s.directions {
		d.setGrey(0)
		d.SetFontUnitSize(s.fontSize * scale)
		at := place(line.at)
		d.Text(at.X, at.Y, line.text)
	}
}

func (d *document) drawMark(mark geom.Polygon, ink color.RGBA, place placement) {
	d.setFill(ink)
	d.addToPath(mark, place)
	d.DrawPath("F")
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
