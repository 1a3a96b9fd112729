package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/solve"
)

// The margins of a book, in millimetres. Lulu asks for 12.7 all round, page numbers included, and
// up to 7.6 more at the binding. That is more than KDP does, even for 700 pages.
const (
	outerMargin   = 13.5
	innerMargin   = 21.0
	footHeight    = 8.0 // for the page number and the name of the chapter
	headingHeight = 14.0
	contentsLine  = 9.0
)

// bookArea has the binding on the left of an odd side, and on the right of an even one.
func (w Worksheet) bookArea(side int) geom.Rect {
	left, right := innerMargin, outerMargin
	if side%2 == 0 {
		left, right = right, left
	}
	return geom.Rect{
		Min: geom.XY{X: left, Y: outerMargin},
		Max: w.paperSize().Sub(geom.XY{X: right, Y: outerMargin + footHeight}),
	}
}

func underHeading(area geom.Rect) geom.Rect {
	area.Min.Y += headingHeight
	return area
}

// chapters returns the place among the Pages at which each begins.
func (w Worksheet) chapters() (firsts []int) {
	for i, page := range w.Pages {
		if i == 0 || page.Chapter != w.Pages[i-1].Chapter {
			firsts = append(firsts, i)
		}
	}
	return firsts
}

// chaptersPerSide is for the contents.
func (w Worksheet) chaptersPerSide() int {
	return int(underHeading(w.bookArea(1)).Size().Y / contentsLine)
}

// sidesBeforeMazes counts the title page, its blank back, how to play and the contents.
func (w Worksheet) sidesBeforeMazes() int {
	if !w.Book {
		return 0
	}
	return 3 + (len(w.chapters())+w.chaptersPerSide()-1)/w.chaptersPerSide()
}

func (d *document) drawFrontMatter(cells []cell) {
	d.drawTitlePage()
	d.AddPage()
	d.drawHowToPlay(cells)
	d.drawContents(cells)
}

// drawTitlePage has a maze of the book for an ornament: the first with a shape, or else the first of all.
func (d *document) drawTitlePage() {
	d.AddPage()
	area := d.sheet.area(1)
	size := area.Size()
	points := min(size.X, size.Y) / 4
	title := d.paragraph(d.titleFace, d.sheet.Title, points, size.X, 3)
	author := d.paragraph(d.captionFace, d.sheet.Author, max(points/2.2, 9), size.X, 2)
	if len(title) > 3 {
		d.SetError(TextError{What: "title", Err: errTooLong})
	}
	if len(author) > 2 {
		d.SetError(TextError{What: "author", Err: errTooLong})
	}
	top := d.writeParagraph(title, area, area.Min.Y+0.1*size.Y, black)
	bottom := area.Max.Y - 0.05*size.Y - author.height()
	d.writeParagraph(author, area, bottom, black)

	ornament := d.sheet.Pages[0]
	if i := slices.IndexFunc(d.sheet.Pages, func(p Page) bool { return p.Maze.Outline() != nil }); i >= 0 {
		ornament = d.sheet.Pages[i]
	}
	inset := size.Times(0.07)
	d.drawOrnament(ornament, geom.Rect{
		Min: geom.XY{X: area.Min.X, Y: top}.Add(inset),
		Max: geom.XY{X: area.Max.X, Y: bottom}.Sub(inset),
	})
}

// drawOrnament draws only the maze of a page, and nothing where that would be too small to print.
func (d *document) drawOrnament(page Page, box geom.Rect) {
	s, err := page.scene()
	if err != nil {
		d.SetError(err)
		return
	}
	if maze := s.fit(box.Size()); maze.checkSize(true) == nil {
		d.drawMaze(maze, box.Min.Add(box.Size().Sub(maze.size()).Times(0.5)))
	}
}

func (d *document) drawHowToPlay(cells []cell) {
	d.beginBookSide("How to play", true)
	area := underHeading(d.sheet.area(d.PageNo()))
	rules := []string{
		"Follow the arrow in, and start at the dot.",
		"Draw a line along the paths. Never cross a wall.",
		"At a dead end, go back and try another way.",
		"Reach the star, and you have done it!",
	}
	if i := slices.IndexFunc(cells, cell.isAnswer); i >= 0 {
		rules = append(rules, fmt.Sprintf("Stuck? The answers begin on page %d.", cells[i].side))
	}
	points := max(min(area.Size().X, area.Size().Y)/10, leastPoints)
	top := area.Min.Y + area.Size().Y/30
	for _, rule := range rules {
		top = d.writeParagraph(d.paragraph(d.regular, rule, points, area.Size().X, 2), area, top, black) + 0.6*points*point
	}

	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 5, Cols: 6}, Seed: 3})
	if err != nil {
		d.SetError(err)
		return
	}
	example := Page{Maze: m, Start: cells[0].Start, Goal: cells[0].Goal}
	example.Route = solve.Maze(m, solve.BFS).Path
	area.Min.Y = top
	d.drawOrnament(example, around(area.Min.Toward(area.Max, 0.5), area.Size().Times(0.8)))
}

func (d *document) drawContents(cells []cell) {
	const points = 14
	var area geom.Rect
	for i, first := range d.sheet.chapters() {
		row := i % d.sheet.chaptersPerSide()
		if row == 0 {
			d.beginBookSide("Contents", true)
			area = underHeading(d.sheet.area(d.PageNo()))
		}
		baseline := area.Min.Y + (float64(row)+0.8)*contentsLine
		number := d.line(d.regular, strconv.Itoa(cells[first].side), points)
		title := d.fitted(d.captionFace, cells[first].Chapter, points, area.Size().X-14)
		gap := area.Size().X - title.width - number.width - 3
		dots := d.line(d.regular, strings.Repeat(" .", max(int(gap/d.line(d.regular, " .", points).width), 0)), points)
		d.write(title, geom.XY{X: area.Min.X, Y: baseline}, black)
		d.write(dots, geom.XY{X: area.Max.X - number.width - 2 - dots.width, Y: baseline}, grey(110))
		d.write(number, geom.XY{X: area.Max.X - number.width, Y: baseline}, black)
	}
}

// beginBookSide adds a side with its number at the outer edge. The name of its chapter
// is a heading, or else is small at the foot, where it leaves the page to the maze.
func (d *document) beginBookSide(chapter string, isHeaded bool) {
	const footPoints = 10
	d.AddPage()
	area := d.sheet.area(d.PageNo())
	baseline := area.Max.Y + footHeight - 1.5
	number := d.line(d.bold, strconv.Itoa(d.PageNo()), footPoints)
	at := geom.XY{X: area.Min.X, Y: baseline}
	if d.PageNo()%2 == 1 {
		at.X = area.Max.X - number.width
	}
	if isHeaded {
		d.writeCentered(d.fitted(d.titleFace, chapter, titlePoints, area.Size().X), area, area.Min.Y+8.5, black)
	} else {
		d.writeCentered(d.fitted(d.captionFace, chapter, footPoints, area.Size().X-20), area, baseline, grey(70))
	}
	d.write(number, at, black)
}

func bannerPoints(box geom.Rect) float64 {
	return min(max(min(box.Size().X, box.Size().Y)/7, 8), 24)
}

// drawBanner writes the label of a maze, and shows its level as five rising bars.
func (d *document) drawBanner(c cell) {
	const levels = 5
	points := bannerPoints(c.box)
	em := points * point
	baseline := c.box.Min.Y + em
	label := d.line(d.bold, d.printable(c.Label), points)
	d.write(label, geom.XY{X: c.box.Min.X, Y: baseline}, black)
	if c.Level == 0 {
		return
	}
	pitch := 0.5 * em
	left := c.box.Max.X - levels*pitch
	for i := range levels {
		style, height := "D", em*(0.3+0.11*float64(i))
		if i < c.Level {
			style = "FD"
		}
		d.setPen(d.inks.accent, thinnestLine)
		d.setFill(d.inks.accent)
		d.Rect(left+(float64(i)+0.3)*pitch, baseline-height, 0.7*pitch, height, style)
	}
	words := d.line(d.regular, fmt.Sprint("Level ", c.Level), max(points/2, leastPoints))
	if x := left - words.width - em/4; x > c.box.Min.X+label.width+em/2 {
		d.write(words, geom.XY{X: x, Y: baseline}, grey(70))
	}
}
