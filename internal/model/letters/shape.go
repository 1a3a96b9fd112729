package letters

import (
	"bytes"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// shape sets a line as its script demands. Glyphs that touch or overlap are returned as one.
func (f *typeface) shape(text []rune) (glyphs []Glyph, err error) {
	runs, err := f.runs(text)
	if err != nil {
		return nil, err
	}
	var pen fixed.Int26_6
	for _, run := range runs {
		for _, g := range run.Glyphs {
			cluster := text[g.TextIndex():][:g.RunesCount()]
			shape, err := f.outline(sfnt.GlyphIndex(g.GlyphID), f.firstMissing(cluster), fixed.Point26_6{X: pen + g.XOffset, Y: g.YOffset})
			if err != nil {
				return nil, err
			}
			pen += g.Advance
			if shape != nil {
				glyphs = appendJoined(glyphs, Glyph{shape, string(cluster)})
			}
		}
	}
	return glyphs, nil
}

// firstMissing returns the letter of a cluster to blame if it cannot be drawn.
func (f *typeface) firstMissing(cluster []rune) rune {
	isMissing := func(r rune) bool {
		glyph, _ := f.GlyphIndex(nil, r)
		return glyph == 0
	}
	return cluster[max(slices.IndexFunc(cluster, isMissing), 0)]
}

func appendJoined(glyphs []Glyph, next Glyph) []Glyph {
	const touching = Em / 200.0
	for len(glyphs) > 0 && glyphs[len(glyphs)-1].Bounds().Max.X+touching >= next.Bounds().Min.X {
		last := glyphs[len(glyphs)-1]
		glyphs = glyphs[:len(glyphs)-1]
		next.Shape = slices.Concat(last.Shape, next.Shape)
		if last.Text != next.Text {
			next.Text = last.Text + next.Text
		}
	}
	return append(glyphs, next)
}

// oneFace has every run set in the same font.
type oneFace struct{ face *font.Face }

func (o oneFace) ResolveFace(rune) *font.Face { return o.face }

// runs shapes each stretch of one script and one direction, and returns them from left to right.
func (f *typeface) runs(text []rune) ([]shaping.Output, error) {
	if len(text) == 0 {
		return nil, nil
	}
	faces, err := font.ParseTTC(bytes.NewReader(f.file))
	if err != nil {
		return nil, errUnreadable(err)
	}
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: directionOf(text), Size: fineEm}
	var runs []shaping.Output
	for _, run := range new(shaping.Segmenter).Split(whole, oneFace{faces[0]}) {
		runs = append(runs, new(shaping.HarfbuzzShaper).Shape(run))
	}
	const neverWrap = 1 << 24
	config := shaping.WrapConfig{Direction: whole.Direction}
	lines, _ := new(shaping.LineWrapper).WrapParagraph(config, neverWrap, text, shaping.NewSliceIterator(runs))
	runs = slices.Concat(lines...)
	slices.SortStableFunc(runs, func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
	return runs, nil
}

// directionOf returns that of the first letter which has one.
func directionOf(text []rune) di.Direction {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		case bidi.L:
			return di.DirectionLTR
		}
	}
	return di.DirectionLTR
}
