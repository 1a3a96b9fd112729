package draw

import (
	"cmp"
	"image/color"
	"io"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// PDF writes a worksheet. It gives the same bytes on every run.
func PDF(w io.Writer, sheet Worksheet) error {
	_, err := sheet.Print(w)
	return err
}

// Print is PDF for those who want to know how many sides of paper it takes.
func (w Worksheet) Print(out io.Writer) (sides int, err error) {
	if err := w.validate(); err != nil {
		return 0, err
	}
	d, err := newDocument(w)
	if err != nil {
		return 0, err
	}
	cells, err := d.paginate()
	if err != nil {
		return 0, err
	}
	if w.Book {
		d.drawFrontMatter(cells)
	}
	for _, first := range cells {
		for _, c := range append([]cell{first}, first.overleaf...) {
			if c.side > d.PageNo() && w.Book {
				d.beginBookSide(c.Chapter, c.isAnswer())
			} else if c.side > d.PageNo() {
				d.beginSheet(c.Page)
			}
			d.drawCell(c)
		}
	}
	if w.Book && d.PageNo()%2 == 1 {
		d.AddPage()
	}
	return d.PageCount(), d.Output(out)
}

const (
	point = 25.4 / 72 // in millimetres

	// Printers ask for lines of 0.75 pt. The rest allows for coordinates that are rounded to 0.01 pt.
	thinnestLine = 0.8 * point
	officeLine   = 0.2 // mm, for a worksheet that is too fine for that
	leastPoints  = 7

	titlePoints = 22
	namePoints  = 18
	textPoints  = 11
)

// A document is a PDF that is being drawn, in millimetres from the top left. Like the Fpdf
// in it, it keeps its first error for Output to return.
type document struct {
	*fpdf.Fpdf
	sheet Worksheet
	inks  inks

	regular, bold          *face // built in
	titleFace, captionFace *face // the user's, if there is one

	figures     map[*Figure]embedded
	imageWidths map[int]bool
}

// A placement says where a point of a drawing goes on the paper.
type placement func(geom.XY) geom.XY

func newDocument(sheet Worksheet) (*document, error) {
	d := &document{Fpdf: sheet.blankPDF(), sheet: sheet, inks: colorInks}
	d.figures, d.imageWidths = map[*Figure]embedded{}, map[int]bool{}
	if sheet.BlackInk {
		d.inks = greyInks
	}
	// Fixed dates and a fixed order give the same bytes on every run.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCreationDate(date)
	d.SetModificationDate(date)
	d.SetCatalogSort(true)
	d.SetCreator("mazegen", false)
	d.SetTitle(letters.Tidy(sheet.Title), true)
	if sheet.Author != "" {
		d.SetAuthor(letters.Tidy(sheet.Author), true)
	}
	d.SetAutoPageBreak(false, 0)
	d.loadFaces()
	return d, d.checkTexts()
}

// printable puts a question mark for each letter that the built-in font lacks.
func (d *document) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if d.regular.lacks(r) {
			return '?'
		}
		return r
	}, text)
}

// beginSheet adds a side with the title, and below it the name line and the key to the marks.
func (d *document) beginSheet(page Page) {
	d.AddPage()
	area := d.sheet.area(d.PageNo())
	title := cmp.Or(letters.Tidy(d.sheet.Title), page.card(), "Maze")
	d.writeCentered(d.fitted(d.titleFace, title, titlePoints, area.Size().X), area, titleBaseline, black)
	left := geom.XY{X: area.Min.X, Y: nameBaseline}
	switch {
	case page.card() != "":
	case page.isAnswer():
		d.write(d.line(d.regular, "Answer", textPoints), left, black)
	case page.Name != "" && d.sheet.hasNameLine(page):
		d.write(d.name(page, namePoints, area.Size().X-42), left, black)
	case page.Name == "":
		d.write(d.line(d.regular, "Name", textPoints), left, black)
		d.drawRule(left.X+13, min(left.X+95, area.Max.X-42), nameBaseline+0.5, black)
	}

	key := func(x float64, mark geom.Polygon, ink color.RGBA, meaning string) {
		middle := nameBaseline - 1.4 // of the letters
		d.drawMarks(geom.Shape{mark}, ink, upright(geom.XY{X: x, Y: middle}))
		d.write(d.line(d.regular, meaning, textPoints), geom.XY{X: x + 4, Y: nameBaseline}, black)
	}
	key(area.Max.X-35, disc(geom.XY{}, 1.8), d.inks.start, "Start")
	goal := star(geom.XY{}, 2.4)
	if isFlat := page.Maze.Grid().Shape != blocks.Cube; page.Sizes.Ball > 0 && isFlat {
		goal = ring(disc(geom.XY{}, 2), geom.XY{})
	}
	key(area.Max.X-13, goal, d.inks.goal, "Goal")
}

// upright puts the origin of a shape, whose y points up, at a place on the paper.
func upright(at geom.XY) placement {
	return func(p geom.XY) geom.XY { return geom.XY{X: at.X + p.X, Y: at.Y - p.Y} }
}

// drawMaze takes the top left corner of its frame.
func (d *document) drawMaze(m framed, corner geom.XY) {
	place := func(p geom.XY) geom.XY {
		return corner.Add(geom.XY{X: p.X - m.frame.Min.X, Y: m.frame.Max.Y - p.Y}.Times(m.scale))
	}
	for _, f := range m.figures {
		d.drawFigure(f.Figure, geom.Rect{
			Min: place(geom.XY{X: f.box.Min.X, Y: f.box.Max.Y}),
			Max: place(geom.XY{X: f.box.Max.X, Y: f.box.Min.Y}),
		})
	}
	d.drawLines(m.Guides, d.inks.guide, max(m.guideWidth*m.scale, thinnestLine), place)
	d.drawWalls(m, place)
	routeWidth := m.routeWidth
	if d.sheet.BlackInk { // With no colour of its own, the route stands out by its width.
		routeWidth *= 1.6
	}
	d.drawLines(m.Lines, d.inks.route, max(routeWidth*m.scale, min(thinnestLine, m.scale*m.Pitch/2.5)), place)
	for _, text := range m.Text {
		d.write(d.line(d.regular, text.Text, max(text.Size*m.scale/point, leastPoints)), place(text.At), black)
	}
	d.drawMarks(m.Arrows, d.inks.shaft, place)
	d.drawMarks(m.marks[0], d.inks.start, place)
	d.drawMarks(m.marks[1], d.inks.goal, place)
}

// drawWalls thickens walls that would be too thin to print.
func (d *document) drawWalls(m framed, place placement) {
	d.setFill(black)
	style := "F"
	if missing := min(thinnestLine, m.scale*m.Pitch/2) - m.scale*m.Stroke; missing > 0 {
		d.setPen(black, missing)
		style = "FD"
	}
	for outline := range m.Ink.Outlines() {
		d.addToPath(outline, place)
		if style == "FD" {
			d.ClosePath()
		}
	}
	d.DrawPath(style)
}

func (d *document) drawLines(lines [][]geom.XY, ink color.RGBA, width float64, place placement) {
	if len(lines) == 0 {
		return
	}
	d.setPen(ink, width)
	for _, line := range lines {
		d.addToPath(line, place)
	}
	d.DrawPath("D")
}

func (d *document) drawRule(left, right, y float64, ink color.RGBA) {
	d.setPen(ink, thinnestLine)
	d.Line(left, y, right, y)
}

// drawMarks goes round each with a pen, so that no tip or shaft is too thin to print.
func (d *document) drawMarks(marks geom.Shape, ink color.RGBA, place placement) {
	for _, mark := range marks {
		d.setFill(ink)
		d.setPen(ink, thinnestLine)
		d.addToPath(mark, place)
		d.ClosePath()
		d.DrawPath("FD")
	}
}

func (d *document) addToPath(points []geom.XY, place placement) {
	first := place(points[0])
	d.MoveTo(first.X, first.Y)
	for _, p := range points[1:] {
		p = place(p)
		d.LineTo(p.X, p.Y)
	}
}

func (d *document) setPen(c color.RGBA, width float64) {
	d.SetDrawColor(int(c.R), int(c.G), int(c.B))
	d.SetLineWidth(width)
	d.SetLineJoinStyle("round")
}

func (d *document) setFill(c color.RGBA) { d.SetFillColor(int(c.R), int(c.G), int(c.B)) }
