// Package letters turns text into outlines.
package letters

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

// Em is the size of the font in the outlines that this package returns. They have y up from the baseline.
const Em = 100

const maxLetters, maxLines = 60, 3

// A Glyph is the outline of a letter, or of several that are joined, with the text that it stands for.
type Glyph struct {
	geom.Shape
	Text string
}

// Tidy returns text as one line with single spaces. It joins the two characters that macOS types
// for é, and drops the invisible selector that a phone adds to a heart.
func Tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(visible)), " ")
}

// NeedsShaping reports whether the letters of a text join, carry marks or run from right to left.
func NeedsShaping(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		standsAlone := unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Georgian, unicode.Ethiopic,
			unicode.Cherokee, unicode.Runic, unicode.Braille, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Common)
		return !standsAlone && !unicode.Is(unicode.Co, r) || unicode.Is(unicode.Cf, r)
	})
}

// Clusters returns the pieces of a line that may be moved apart, from left to right.
func Clusters(l blocks.Lettering) ([]Glyph, error) {
	f, err := openShort(l)
	if err != nil {
		return nil, err
	}
	text, set := Tidy(l.Text), f.shape
	if !NeedsShaping(text) { // A maze follows from these outlines, so no font's ligatures may change them.
		set = f.setOneByOne
	}
	glyphs, err := set([]rune(text))
	if err == nil && glyphs == nil {
		err = errNoLetters(l.Text)
	}
	return glyphs, err
}

func errNoLetters(text string) error { return fmt.Errorf("%q has no letters; give some", text) }

func openShort(l blocks.Lettering) (*typeface, error) {
	if n := len([]rune(Tidy(l.Text))); n > maxLetters {
		return nil, fmt.Errorf("%d letters are past the limit of 60; use fewer", n)
	}
	return open(l.Font)
}

// Line returns the outlines of one line of any length. They may overlap.
func Line(l blocks.Lettering) (geom.Shape, error) {
	f, err := open(l.Font)
	if err != nil {
		return nil, err
	}
	return f.line(l.Text)
}

func (f *typeface) line(text string) (line geom.Shape, err error) {
	glyphs, err := f.shape([]rune(Tidy(text)))
	for _, glyph := range glyphs {
		line = append(line, glyph.Shape...)
	}
	return line, err
}

// paragraph centres each line under the one before. A line ends at a newline, or at a typed \n.
func (f *typeface) paragraph(text string) (all geom.Shape, err error) {
	const lineSpacing = 1.15 * Em
	lines := strings.Split(strings.ReplaceAll(text, `\n`, "\n"), "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return Tidy(line) == "" })
	if len(lines) > maxLines {
		return nil, fmt.Errorf("a label has at most 3 lines, and this has %d; use fewer", len(lines))
	}
	for i, text := range lines {
		line, err := f.line(text)
		if err != nil {
			return nil, err
		}
		box := line.Bounds()
		all = append(all, line.Map(geom.XY{X: -(box.Min.X + box.Max.X) / 2, Y: -lineSpacing * float64(i)}.Add)...)
	}
	if all == nil {
		return nil, errNoLetters(text)
	}
	return all, nil
}

// Fit returns the text as one shape, centred on the origin, at the size that
// scale picks from its width and height at 100 to the em.
func Fit(l blocks.Lettering, scale func(size geom.XY) float64) (geom.Shape, error) {
	const smallestEm = 3 // millimetres
	f, err := openShort(l)
	if err != nil {
		return nil, err
	}
	text, err := f.paragraph(l.Text)
	if err != nil {
		return nil, err
	}
	box := text.Bounds()
	k := scale(box.Size())
	if Em*k < smallestEm {
		return nil, fmt.Errorf("the letters of %q would be under 3 mm, too small to print; use fewer, or a larger model", l.Text)
	}
	middle := box.Min.Toward(box.Max, 0.5)
	return outline.Grow(text.Map(func(p geom.XY) geom.XY { return p.Sub(middle).Times(k) }), 0.01), nil
}
