package draw

import (
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
)

// The margins of a book, in millimetres. Printers ask for 6.4 at the outer edges. At the
// binding they ask for 12.7 up to 300 pages, and more for a thicker book.
const (
	outerMargin     = 13.0
	innerMargin     = 17.0
	thickBookMargin = 23.0
	chapterBaseline = 19.0
	bookTop         = 25.0
	bookBottom      = 20.0
	contentsTop     = 38.0
	contentsLine    = 8.0
)

// bookArea has the binding on the left of an odd side, and on the right of an even one.
func (w Worksheet) bookArea(side int) geom.Rect {
	left, right := innerMargin, outerMargin
	if len(w.Pages) > 450 { // With their answers, fewer mazes take under 300 pages.
		left = thickBookMargin
	}
	if side%2 == 0 {
		left, right = right, left
	}
	return geom.Rect{Min: geom.XY{X: left, Y: bookTop}, Max: w.paperSize().Sub(geom.XY{X: right, Y: bookBottom})}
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

// chaptersPerSide is for the contents, and leaves two lines for the key.
func (w Worksheet) chaptersPerSide() int {
	return max(int((w.paperSize().Y-contentsTop-bookBottom)/contentsLine)-2, 1)
}

// sidesBeforeMazes counts the title page, its blank back and the contents.
func (w Worksheet) sidesBeforeMazes() int {
	if !w.Book {
		return 0
	}
	return 2 + (len(w.chapters())+w.chaptersPerSide()-1)/w.chaptersPerSide()
}

func (d *document) drawFrontMatter(book Worksheet) error {
	for _, first := range book.chapters() {
		if err := d.checkHeading(book.Pages[first].Chapter); err != nil {
			return err
		}
	}
	if err := d.drawTitlePage(book); err != nil {
		return err
	}
	d.AddPage()
	d.drawContents(book)
	return nil
}

// drawTitlePage has the first maze for an ornament.
func (d *document) drawTitlePage(book Worksheet) error {
	const points = 34
	d.AddPage()
	area := book.area(1)
	d.setGrey(0)
	d.drawHeadingText(d.title, area, area.Min.Y+0.25*area.Size().Y, points)
	ornament := geom.Rect{Min: area.Min.Toward(area.Max, 0.3), Max: area.Min.Toward(area.Max, 0.7)}
	first := book.Pages[0]
	return d.drawPage(Page{Maze: first.Maze, Options: first.Options}, ornament.Moved(geom.XY{Y: 0.1 * area.Size().Y}))
}

func (d *document) drawContents(book Worksheet) {
	const points = 12
	cells := book.cells()
	var area geom.Rect
	baseline := 0.0
	for i, first := range book.chapters() {
		if i%book.chaptersPerSide() == 0 {
			d.beginBookSide(book, "Contents")
			area = book.area(d.PageNo())
			baseline = contentsTop
		}
		number := strconv.Itoa(cells[first].side)
		title := d.heading(book.Pages[first].Chapter, points, area.Size().X-20)
		d.drawHeadingAt(title, geom.XY{X: area.Min.X, Y: baseline})
		d.SetFont(builtInFont, "", points)
		numberAt := area.Max.X - d.GetStringWidth(number)
		d.Text(numberAt, baseline, number)
		dots := strings.Repeat(" .", max(int((numberAt-area.Min.X-title.width-3)/d.GetStringWidth(" .")), 0))
		d.Text(numberAt-2-d.GetStringWidth(dots), baseline, dots)
		baseline += contentsLine
	}
	d.drawKey(geom.XY{X: (area.Min.X+area.Max.X)/2 - 16, Y: baseline + contentsLine})
}

// beginBookSide adds a side with its heading and its number.
func (d *document) beginBookSide(book Worksheet, chapter string) {
	const headingPoints, numberPoints = 16, 10
	d.AddPage()
	area := book.area(d.PageNo())
	d.setGrey(0)
	d.drawHeadingText(chapter, area, chapterBaseline, headingPoints)
	d.drawCentered(strconv.Itoa(d.PageNo()), area, book.paperSize().Y-11, numberPoints)
}
