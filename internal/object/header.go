package object

import (
	"errors"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/stlfile"
)

// A Header tells a reader where to look. docs/formats.md has its grammar.
type Header struct {
	Text func(digits int) string // has the sizes to so many digits

	// HasOrigin is set if its grid has a fixed place, so that a file which moves the object must say where to.
	HasOrigin bool
}

// With adds a word to a header.
func (h Header) With(word string) Header {
	return Header{func(digits int) string { return h.Text(digits) + " " + word }, h.HasOrigin}
}

// Line returns the header and the whole recipe as one line of printable ASCII.
func (h Header) Line(recipe string) string { return withRecipe(h.Text(15), recipe) }

// Unicode is Line for a format that can hold any letter.
func (h Header) Unicode(recipe string) string {
	if recipe == "" {
		return h.Text(15)
	}
	return h.Text(15) + " | " + phrase.OneLine(recipe)
}

func withRecipe(header, recipe string) string {
	if recipe == "" {
		return header
	}
	return header + " | " + strings.Map(func(r rune) rune {
		if r < ' ' || r >= unicode.MaxASCII {
			return '?'
		}
		return r
	}, recipe)
}

// Binary returns the header, and as many of the recipe's flags as fit, as the
// first 80 bytes of a binary STL.
func (h Header) Binary(recipe string) (string, error) {
	text := h.Text(15)
	if len(text) > stlfile.HeaderSize {
		text = h.Text(4)
	}
	if len(text) > stlfile.HeaderSize {
		return "", errors.New("the sizes have too many digits for an STL header; round them, or write ASCII or 3MF")
	}
	for len(withRecipe(text, recipe)) > stlfile.HeaderSize {
		if cut := strings.LastIndex(recipe, " --"); cut >= 0 {
			recipe = recipe[:cut] + " ..."
		} else {
			recipe = ""
		}
	}
	return withRecipe(text, recipe), nil
}
