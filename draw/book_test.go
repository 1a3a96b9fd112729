package draw_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

// swatch returns a figure of one colour, with a clear border.
func swatch(t *testing.T, c color.Color, side int) *draw.Figure {
	img := image.NewNRGBA(image.Rect(0, 0, side+20, side+20))
	imagedraw.Draw(img, img.Rect.Inset(10), image.NewUniform(c), image.Point{}, imagedraw.Src)
	f, err := draw.NewFigure(img)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// withAnswers returns a page for each grid, and then an answer to each.
func withAnswers(t *testing.T, grids ...blocks.Grid) []draw.Page {
	start, goal := swatch(t, color.RGBA{0, 0, 255, 255}, 40), swatch(t, color.RGBA{255, 0, 255, 255}, 40)
	var mazes, answers []draw.Page
	for i, g := range grids {
		page := draw.Page{Maze: mazetest.Carve(t, gen.Options{Grid: g, Seed: 1}), Label: fmt.Sprint("Maze ", i+1), Chapter: "Answers"}
		answer := page
		answer.Route = solve.Maze(page.Maze, solve.BFS).Path
		page.Chapter, page.Caption, page.Level, page.Start, page.Goal = "Ångström", "Help Åsa find the jam!", 3, start, goal
		mazes, answers = append(mazes, page), append(answers, answer)
	}
	return append(mazes, answers...)
}

func printed(t *testing.T, sheet draw.Worksheet) (file []byte, sides int) {
	t.Helper()
	var out bytes.Buffer
	sides, err := sheet.Print(&out)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), sides
}

// rendered has poppler draw the pages of a file.
func rendered(t *testing.T, file []byte, dpi int, flags ...string) (pages []*image.RGBA) {
	path := mazetest.File(t, "book.pdf", file)
	prefix := filepath.Join(t.TempDir(), "page")
	mazetest.Run(t, "pdftoppm", append(flags, "-png", "-r", strconv.Itoa(dpi), path, prefix)...)
	names, _ := filepath.Glob(prefix + "*")
	for _, name := range names {
		content, _ := os.ReadFile(name)
		img, err := png.Decode(bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, img.(*image.RGBA))
	}
	return pages
}

// boundsOf returns the box round some pixels, and their number.
func boundsOf(page *image.RGBA, wanted func(color.RGBA) bool) (box image.Rectangle, count int) {
	for y := range page.Rect.Dy() {
		for x := range page.Rect.Dx() {
			if wanted(page.RGBAAt(x, y)) {
				box, count = box.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return box, count
}

func isInk(c color.RGBA) bool     { return min(c.R, c.G, c.B) < 250 }
func isColored(c color.RGBA) bool { return c.R != c.G || c.G != c.B }
func is(r, g, b uint8) func(color.RGBA) bool {
	return func(c color.RGBA) bool { return c == color.RGBA{r, g, b, 255} }
}

// commands returns what draws each page.
func commands(file []byte) (all string) {
	for stream := range bytes.SplitSeq(file, []byte("stream\n")) {
		if r, err := zlib.NewReader(bytes.NewReader(stream)); err == nil {
			if content, _ := io.ReadAll(r); bytes.Contains(content, []byte(" Tj ET")) {
				all += string(content)
			}
		}
	}
	return all
}

func TestABookKeepsToThePrintersRules(t *testing.T) {
	const dpi = 100
	pages := withAnswers(t, mazetest.Square(3, 3), mazetest.Hex(9, 8), mazetest.Circle(5), mazetest.Triangle(6, 9), mazetest.Square(30, 24))
	for _, paper := range []draw.Paper{"8.5x11in", "6x9in", "100x100", "200x110"} {
		file, sides := printed(t, draw.Worksheet{
			Book: true, BlackInk: true, Paper: paper, Pages: pages, AnswersPerPage: 4,
			Title: "A rather long title for a book of just five mazes", Author: "Åsa Lind",
		})
		seen := rendered(t, file, dpi)
		if len(seen) != sides || sides%2 == 1 {
			t.Errorf("%s: %d pages, and %d are reported", paper, len(seen), sides)
		}
		for i, page := range seen {
			if _, n := boundsOf(page, isColored); n > 0 {
				t.Errorf("%s: page %d has %d pixels of colour", paper, i+1, n)
			}
			ink, _ := boundsOf(page, isInk)
			mm := func(pixels int) float64 { return float64(pixels) * 25.4 / dpi }
			inner, outer := mm(ink.Min.X), mm(page.Rect.Dx()-ink.Max.X)
			if i%2 == 1 {
				inner, outer = outer, inner
			}
			if top, bottom := mm(ink.Min.Y), mm(page.Rect.Dy()-ink.Max.Y); !ink.Empty() && (inner < 12.7+7.6 || min(outer, top, bottom) < 12.7) {
				t.Errorf("%s: page %d has margins of %.1f inside, %.1f outside, %.1f above and %.1f below", paper, i+1, inner, outer, top, bottom)
			}
		}
		if bytes.Contains(file, []byte("DeviceRGB")) || regexp.MustCompile(`(?m) (rg|RG)\b`).MatchString(commands(file)) {
			t.Errorf("%s: the file names a colour space with colours", paper)
		}
		for _, size := range regexp.MustCompile(`([\d.]+) Tf`).FindAllStringSubmatch(commands(file), -1) {
			if points, _ := strconv.ParseFloat(size[1], 64); points < 7 {
				t.Errorf("%s: type of %v pt", paper, points)
			}
		}
	}
}

// The maze is so fine that its walls and its route would both be too thin.
func TestNoLineIsUnderThreeQuartersOfAPoint(t *testing.T) {
	const dpi = 2400
	answer := withAnswers(t, mazetest.Square(120, 120))[1:]
	file, _ := printed(t, draw.Worksheet{Paper: "a5", Pages: answer})
	patch := rendered(t, file, dpi, "-x", "6000", "-y", "10000", "-W", "1000", "-H", "1000", "-aaVector", "no")[0]
	for name, isPart := range map[string]func(color.RGBA) bool{"wall": is(0, 0, 0), "route": isColored} {
		widths := map[int]int{}
		for y := range 1000 {
			for x, run := 0, 0; x < 1000; x++ {
				if isPart(patch.RGBAAt(x, y)) {
					run++
					continue
				}
				widths[run]++
				run = 0
			}
		}
		usual := 1 // Most runs go across an upright line.
		for width, n := range widths {
			if width > 0 && n > widths[usual] {
				usual = width
			}
		}
		// The renderer may add a pixel.
		if points := float64(usual-1) * 72 / dpi; points < 0.75 || points > 0.9 {
			t.Errorf("a %s is %.2f pt wide", name, points)
		}
	}

	file, _ = printed(t, draw.Worksheet{Pages: withAnswers(t, mazetest.Square(9, 9))})
	for _, width := range regexp.MustCompile(`([\d.]+) w\n\d j\n`).FindAllStringSubmatch(commands(file), -1) {
		if points, _ := strconv.ParseFloat(width[1], 64); points < 0.75 {
			t.Errorf("a pen of %v pt", points)
		}
	}
}

func TestAnswersShareASideWhileTheyStayReadable(t *testing.T) {
	for side, want := range map[int]int{10: 1, 45: 2, 70: 4} {
		g := mazetest.Square(side, side)
		if _, sides := printed(t, draw.Worksheet{AnswersPerPage: 4, Pages: withAnswers(t, g, g, g, g)[4:]}); sides != want {
			t.Errorf("four answers of %v take %d sides, want %d", g, sides, want)
		}
	}
}

func TestFiguresAndArrowsStandByTheDoorsAndHideNoWall(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(8, 8), mazetest.Hex(8, 8), mazetest.Triangle(6, 10), mazetest.Circle(3), mazetest.Circle(25)} {
		file, _ := printed(t, draw.Worksheet{Pages: withAnswers(t, g)[:1]})
		page := rendered(t, file, 100)[0]
		page = page.SubImage(image.Rect(0, 170, page.Rect.Max.X, page.Rect.Max.Y)).(*image.RGBA) // without the key
		page.Rect = page.Rect.Sub(page.Rect.Min)
		for _, isFigure := range []func(color.RGBA) bool{is(0, 0, 255), is(255, 0, 255)} {
			if box, n := boundsOf(page, isFigure); box.Dx() < 40 || n != box.Dx()*box.Dy() {
				t.Errorf("%v: a figure in %v shows %d pixels", g, box, n)
			}
		}
		figure, _ := boundsOf(page, is(0, 0, 255))
		marks, _ := boundsOf(page, is(0x1a, 0x93, 0x4f))
		if !figure.Inset(-60).Overlaps(marks) || max(marks.Dx(), marks.Dy()) < 5*min(marks.Dx(), marks.Dy())/4 {
			t.Errorf("%v: the figure is in %v, and the disc and its arrow in %v", g, figure, marks)
		}
	}
}

func TestAFigureStaysOutOfTheRoomBehindADoor(t *testing.T) {
	file, _ := printed(t, draw.Worksheet{Pages: withAnswers(t, mazetest.Square(2, 2))[:1], Paper: "120x400"})
	page := rendered(t, file, 50)[0]
	goal, _ := boundsOf(page, is(255, 0, 255))
	above := page.RGBAAt(goal.Min.X, goal.Min.Y)
	for y := goal.Min.Y; y > goal.Min.Y-60 && !is(0, 0, 0)(above); y-- {
		above = page.RGBAAt(goal.Min.X, y)
	}
	if goal.Empty() || is(0, 0, 0)(above) {
		t.Errorf("the goal's figure is in %v, under a wall", goal)
	}
}

func TestASmallSquareMazeFillsATallPage(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 4), Seed: 1})
	file, _ := printed(t, draw.Worksheet{Book: true, Paper: draw.Letter, Pages: []draw.Page{{Maze: m}}})
	page := rendered(t, file, 50, "-f", "5", "-l", "5")[0]
	page.Rect.Max.Y -= 40 // the foot
	if walls, _ := boundsOf(page, is(0, 0, 0)); walls.Dx() < 290 || walls.Dy() < 380 {
		t.Errorf("the walls take %v of %v", walls.Size(), page.Rect.Size())
	}
}

func TestFiguresAreSmallAndHeldOnceInAFixedOrder(t *testing.T) {
	var sheet draw.Worksheet
	for i := range 12 {
		sheet.Pages = append(sheet.Pages, draw.Page{Maze: mazetest.Reference(t), Start: swatch(t, color.Gray{uint8(i % 6)}, 30)})
	}
	sheet.Pages[0].Goal = swatch(t, color.Black, 1500)
	first, _ := printed(t, sheet)
	if second, _ := printed(t, sheet); !bytes.Equal(first, second) {
		t.Error("two runs differ")
	}
	if n := bytes.Count(first, []byte("/Subtype /Image")); n != 7 || !bytes.Contains(first, []byte("/Width 720\n")) {
		t.Errorf("%d images, of which one should be 720 pixels wide", n)
	}
	if _, err := draw.NewFigure(image.NewNRGBA(image.Rect(0, 0, 9, 9))); err == nil {
		t.Error("a clear picture is taken")
	}
}

func TestWhatCannotBePrintedIsRefused(t *testing.T) {
	small, long := mazetest.Reference(t), strings.Repeat("maze ", 900)
	fine := withAnswers(t, mazetest.Square(180, 180))
	cube := mazetest.Carve(t, gen.Options{Grid: blocks.Grid{Shape: blocks.Cube, Rows: 120, Cols: 30, Levels: 4}, Seed: 1})
	for want, sheet := range map[string]draw.Worksheet{
		"caption is too long":       {Pages: []draw.Page{{Maze: small, Caption: long + long}}},
		"caption cannot be drawn":   {Pages: []draw.Page{{Maze: small, Caption: "🐭"}}},
		"author is too long":        {Book: true, Author: long, Pages: []draw.Page{{Maze: small}}},
		"title is too long":         {Book: true, Title: long, Pages: []draw.Page{{Maze: small}}},
		"Maze 1, in Answers: the":   {Book: true, Paper: "a5", Pages: fine},
		"put fewer mazes on a page": {PerPage: 6, Pages: fine},
		"7 is the least":            {Paper: "a5", Pages: []draw.Page{{Maze: cube}}},
		"leave no room":             {Paper: "a5", Pages: []draw.Page{{Maze: small, Options: draw.Options{Recipe: long + long}}}},
	} {
		var out bytes.Buffer
		err := draw.PDF(&out, sheet)
		if !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v, want %q", err, want)
		}
		if text, ok := errors.AsType[draw.TextError](err); ok && !strings.HasPrefix(want, text.What) {
			t.Errorf("%v is put down to the %s", err, text.What)
		}
	}
}
