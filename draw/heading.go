package draw

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// setTitle loads the font for all headings, and checks the title.
func (d *document) setTitle(title, fontFile string) error {
	d.title = letters.Tidy(title)
	d.loadTitleFont(fontFile)
	d.SetTitle(d.title, true)
	return d.checkHeading(d.title)
}

// loadTitleFont adds the user's font to the file, if there is a title to use it and a PDF can hold it.
func (d *document) loadTitleFont(fontFile string) {
	const trueTypeSignature = "\x00\x01\x00\x00"
	d.titleFont = builtInFont
	if fontFile == "" || d.title == "" {
		d.titleFace = d.builtIn
		d.titleFile = string(goregular.TTF)
		return
	}
	d.titleFile = fontFile
	if font, err := sfnt.Parse([]byte(fontFile)); err == nil && strings.HasPrefix(fontFile, trueTypeSignature) {
		d.titleFont = "title"
		d.titleFace = font
		d.AddUTF8FontFromBytes(d.titleFont, "", []byte(fontFile))
	}
}

// isPlainText reports whether a heading can go into the file as text, which a reader can search.
func (d *document) isPlainText(text string) bool {
	isMissing := func(r rune) bool { return lacks(d.titleFace, r) }
	return d.titleFace != nil && !letters.NeedsShaping(text) && !strings.ContainsFunc(text, isMissing)
}

// outlinesOf returns nil for a heading that is plain text.
func (d *document) outlinesOf(text string) (geom.Shape, error) {
	if d.isPlainText(text) {
		return nil, nil
	}
	return letters.Line(blocks.Lettering{Text: text, Font: d.titleFile})
}

// lacks reports whether a letter cannot be shown. fpdf has only 16 bits for a letter.
func lacks(font *sfnt.Font, r rune) bool {
	glyph, _ := font.GlyphIndex(nil, r)
	return glyph == 0 || r > 0xffff || unicode.IsControl(r)
}

// checkHeading refuses one that the font cannot show, or that would be too small to read.
func (d *document) checkHeading(text string) error {
	const mostShrinking = 3
	if _, err := d.outlinesOf(letters.Tidy(text)); err != nil {
		return fmt.Errorf("the title cannot be drawn: %w", err)
	}
	if d.heading(text, titlePoints, d.betweenMargins().Size().X).points < titlePoints/mostShrinking {
		return errors.New("the title is too long to read on one line; shorten it")
	}
	return d.Error()
}

// A heading is a line in the title's font, at the size that it is drawn.
type heading struct {
	text          string
	points, width float64
	outlines      geom.Shape // Unless these are nil, they are drawn in place of the text.
}

// perUnit returns the millimetres on paper for each unit of an outline.
func perUnit(points float64) float64 { return points * 25.4 / 72 / letters.Em }

// heading shrinks a line that is wider than its room.
func (d *document) heading(text string, points, room float64) heading {
	text = letters.Tidy(text)
	d.SetFont(d.titleFont, "", points)
	width := d.GetStringWidth(text)
	outlines, _ := d.outlinesOf(text) // checkHeading reports an error.
	if outlines != nil {
		width = outlines.Bounds().Max.X * perUnit(points)
	}
	shrink := min(1, room/width)
	return heading{text, points * shrink, width * shrink, outlines}
}

// drawHeadingAt leaves the built-in font set.
func (d *document) drawHeadingAt(h heading, at geom.XY) {
	d.SetFont(d.titleFont, "", h.points)
	if h.outlines == nil {
		d.Text(at.X, at.Y, h.text)
	} else {
		d.SetFillColor(d.GetTextColor())
		for _, outline := range h.outlines {
			d.addToPath(outline, func(p geom.XY) geom.XY { return at.Add(geom.XY{X: p.X, Y: -p.Y}.Times(perUnit(h.points))) })
		}
		d.DrawPath("F")
	}
	d.SetFont(builtInFont, "", textPoints)
}

func (d *document) drawHeadingText(text string, room geom.Rect, baseline, points float64) {
	h := d.heading(text, points, room.Size().X)
	d.drawHeadingAt(h, geom.XY{X: (room.Min.X + room.Max.X - h.width) / 2, Y: baseline})
}
