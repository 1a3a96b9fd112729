package draw

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// A TextError says that some of the user's words cannot be printed.
type TextError struct {
	What string // "title", "author", "caption" or "name"
	Text string
	Err  error
}

func (e TextError) Error() string { return "the " + e.What + " " + e.Err.Error() }
func (e TextError) Unwrap() error { return e.Err }

var errTooLong = errors.New("is too long to read in its place; shorten it")

// A face is a font of a document.
type face struct {
	name   string     // as fpdf knows it
	glyphs *sfnt.Font // nil for a font that a PDF cannot hold
	file   string     // its content, for lines that are drawn as outlines
}

func (d *document) loadFaces() {
	d.regular = d.addFace("go", string(goregular.TTF))
	d.bold = d.regular
	if d.sheet.Book {
		d.bold = d.addFace("bold", string(gobold.TTF))
	}
	d.titleFace, d.captionFace = d.bold, d.regular
	hasCaption := slices.ContainsFunc(d.sheet.Pages, func(p Page) bool { return p.Caption+p.Name != "" })
	if d.sheet.Font != "" && (d.sheet.Title != "" || d.sheet.Book || hasCaption) {
		d.titleFace = d.addFace("title", d.sheet.Font)
		d.captionFace = d.titleFace
	}
}

func (d *document) addFace(name, file string) *face {
	const trueTypeSignature = "\x00\x01\x00\x00"
	f := &face{name: name, file: file}
	if font, err := sfnt.Parse([]byte(file)); err == nil && strings.HasPrefix(file, trueTypeSignature) {
		f.glyphs = font
		d.AddUTF8FontFromBytes(name, "", []byte(file))
	}
	return f
}

// lacks reports whether a letter cannot be shown. fpdf has only 16 bits for a letter.
func (f *face) lacks(r rune) bool {
	glyph, _ := f.glyphs.GlyphIndex(nil, r)
	return glyph == 0 || r > 0xffff || unicode.IsControl(r)
}

// outlinesOf returns nil for a line that can go into the file as text, which a reader can search.
func (f *face) outlinesOf(text string) (geom.Shape, error) {
	if text == "" || f.glyphs != nil && !letters.NeedsShaping(text) && !strings.ContainsFunc(text, f.lacks) {
		return nil, nil
	}
	return letters.Line(blocks.Lettering{Text: text, Font: f.file})
}

// checkTexts refuses words that their font cannot show.
func (d *document) checkTexts() error {
	check := func(what string, f *face, text string) {
		if _, err := f.outlinesOf(letters.Tidy(text)); err != nil {
			d.SetError(TextError{what, text, fmt.Errorf("cannot be drawn: %w", err)})
		}
	}
	check("title", d.titleFace, d.sheet.Title)
	for _, page := range d.sheet.Pages {
		check("caption", d.captionFace, page.Caption)
		check("name", d.captionFace, page.Name)
	}
	if d.sheet.Book {
		check("author", d.captionFace, d.sheet.Author)
		for _, first := range d.sheet.chapters() {
			if page := d.sheet.Pages[first]; !page.isAnswer() {
				check("title", d.titleFace, page.Chapter)
			}
		}
	}
	return d.Error()
}

// A line is text that has been measured.
type line struct {
	face          *face
	text          string
	points, width float64
	outlines      geom.Shape // Unless these are nil, they are drawn in place of the text.
}

// perUnit returns the millimetres on paper for each unit of an outline.
func perUnit(points float64) float64 { return points * point / letters.Em }

func (d *document) line(f *face, text string, points float64) line {
	outlines, err := f.outlinesOf(text)
	if outlines != nil {
		return line{f, text, points, outlines.Bounds().Max.X * perUnit(points), outlines}
	}
	if err != nil || f.glyphs == nil { // The user's words were checked, so these are our own.
		f = d.regular
	}
	d.SetFont(f.name, "", points)
	return line{f, text, points, d.GetStringWidth(text), nil}
}

// fitted shrinks a title to its room, and fails the document if it is then too small.
func (d *document) fitted(f *face, title string, points, room float64) line {
	l := d.line(f, letters.Tidy(title), points).within(room)
	if l.points < leastPoints {
		d.SetError(TextError{"title", title, errTooLong})
	}
	return l
}

// name shrinks a page's name to its room, and fails the document if it is then too small.
func (d *document) name(page Page, points, room float64) line {
	l := d.line(d.captionFace, letters.Tidy(page.Name), points).within(room)
	if l.points < leastPoints {
		d.SetError(TextError{"name", page.Name, errTooLong})
	}
	return l
}

func (l line) within(room float64) line {
	shrink := min(1, room/l.width)
	l.points, l.width = l.points*shrink, l.width*shrink
	return l
}

// A paragraph is lines, one below the other.
type paragraph []line

const lineSpacing = 1.3 // in ems

func (p paragraph) height() (sum float64) {
	for _, l := range p {
		sum += l.points
	}
	return sum * lineSpacing * point
}

// paragraph makes the type smaller until the text takes no more than some lines, with each word
// whole. The smallest type takes as many lines as it needs.
func (d *document) paragraph(f *face, text string, points, room float64, mostLines int) paragraph {
	for ; ; points = max(0.9*points, leastPoints) {
		lines, splitsWord := d.wrap(f, letters.Tidy(text), points, room)
		if len(lines) <= mostLines && !splitsWord || points <= leastPoints {
			return lines
		}
	}
}

func (d *document) wrap(f *face, text string, points, room float64) (lines paragraph, splitsWord bool) {
	var words []string
	for word := range strings.FieldsSeq(text) {
		if last := len(words) - 1; last >= 0 && unicode.IsDigit(rune(word[0])) && unicode.IsLetter(rune(words[last][len(words[last])-1])) {
			words[last] += " " + word // A number stays with what it counts, as in "pull 2".
		} else {
			words = append(words, word)
		}
	}
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 {
			if longer := d.line(f, lines[last].text+" "+word, points); longer.width <= room {
				lines[last] = longer
				continue
			}
		}
		for rest := []rune(word); len(rest) > 0; {
			isTooWide := func(n int) bool { return d.line(f, string(rest[:n+1]), points).width > room }
			n := max(sort.Search(len(rest), isTooWide), 1)
			lines, rest = append(lines, d.line(f, string(rest[:n]), points)), rest[n:]
			splitsWord = splitsWord || len(rest) > 0
		}
	}
	return lines, splitsWord
}

// write takes the left end of the baseline.
func (d *document) write(l line, at geom.XY, ink color.RGBA) {
	if l.outlines == nil {
		d.SetFont(l.face.name, "", l.points)
		d.SetTextColor(int(ink.R), int(ink.G), int(ink.B))
		d.Text(at.X, at.Y, l.text)
		return
	}
	d.setFill(ink)
	for _, outline := range l.outlines {
		d.addToPath(outline, func(p geom.XY) geom.XY { return upright(at)(p.Times(perUnit(l.points))) })
	}
	d.DrawPath("F")
}

func (d *document) writeCentered(l line, room geom.Rect, baseline float64, ink color.RGBA) {
	d.write(l, geom.XY{X: (room.Min.X + room.Max.X - l.width) / 2, Y: baseline}, ink)
}

// writeParagraph centres each line, and returns the bottom of the last.
func (d *document) writeParagraph(p paragraph, room geom.Rect, top float64, ink color.RGBA) float64 {
	for i, l := range p {
		d.writeCentered(l, room, top+p[:i].height()+l.points*point, ink)
	}
	return top + p.height()
}
