package draw

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/mazegen/mazegen/internal/geom"
)

// setTitle loads the font for all headings, and checks the title.
func (d *document) setTitle(title, fontFile string) (err error) {
	d.title = tidyHeading(title)
	d.titleFace, err = d.loadTitleFont(fontFile)
	if err != nil {
		return err
	}
	d.SetTitle(d.title, true)
	return d.checkHeading(d.title)
}

// tidyHeading also joins the two characters that macOS types for é.
func tidyHeading(text string) string { return strings.Join(strings.Fields(norm.NFC.String(text)), " ") }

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

// checkHeading refuses one that the font cannot show, or that would be too small to read.
func (d *document) checkHeading(text string) error {
	const mostShrinking = 3
	for _, r := range tidyHeading(text) {
		if lacks(d.titleFace, r) {
			return fmt.Errorf("the title has %q, which the worksheet's font lacks; leave it out, or give a --font that has it", r)
		}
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
}

// heading shrinks a line that is wider than its room.
func (d *document) heading(text string, points, room float64) heading {
	text = tidyHeading(text)
	d.SetFont(d.titleFont, "", points)
	width := d.GetStringWidth(text)
	shrink := min(1, room/width)
	return heading{text, points * shrink, width * shrink}
}

// drawHeadingAt leaves the built-in font set.
func (d *document) drawHeadingAt(h heading, at geom.XY) {
	d.SetFont(d.titleFont, "", h.points)
	d.Text(at.X, at.Y, h.text)
	d.SetFont(builtInFont, "", textPoints)
}

func (d *document) drawHeadingText(text string, room geom.Rect, baseline, points float64) {
	h := d.heading(text, points, room.Size().X)
	d.drawHeadingAt(h, geom.XY{X: (room.Min.X + room.Max.X - h.width) / 2, Y: baseline})
}
