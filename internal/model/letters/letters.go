// Package letters turns text into outlines.
package letters

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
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
	var line geom.Shape
	glyphs, err := f.shape([]rune(Tidy(l.Text)))
	for _, glyph := range glyphs {
		line = append(line, glyph.Shape...)
	}
	return line, err
}
