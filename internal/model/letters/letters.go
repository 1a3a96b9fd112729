// Package letters turns a line of text into outlines.
package letters

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

const maxLetters = 60

// Each returns the outline of every letter that has ink, at 100 to the em, with
// y up from the baseline. They may overlap.
func Each(l blocks.Lettering) (glyphs []geom.Shape, err error) {
	data := gobold.TTF
	if l.Font != "" {
		data = []byte(l.Font)
	}
	collection, err := sfnt.ParseCollection(data)
	var face *sfnt.Font
	if err == nil {
		face, err = collection.Font(0)
	}
	if err != nil {
		return nil, fmt.Errorf("the font cannot be read (%w); give a TrueType or OpenType file", err)
	}
	text := []rune(strings.Join(strings.Fields(norm.NFC.String(l.Text)), " ")) // macOS types é as two characters
	if len(text) > maxLetters {
		return nil, fmt.Errorf("%d letters are past the limit of 60; use fewer", len(text))
	}

	const em = 100 * 64 * 10 // ten times too large, since the outlines come in 64ths
	pen, previous := fixed.Int26_6(0), sfnt.GlyphIndex(0)
	for _, letter := range text {
		glyph, err := face.GlyphIndex(nil, letter)
		var segments sfnt.Segments
		if err == nil && glyph != 0 {
			segments, err = face.LoadGlyph(nil, glyph, em, nil)
		}
		if err != nil || glyph == 0 {
			return nil, fmt.Errorf("the font has no %q; leave it out, or give a --font that has it", letter)
		}
		kern, _ := face.Kern(nil, previous, glyph, em, font.HintingNone) // which many fonts lack
		advance, _ := face.GlyphAdvance(nil, glyph, em, font.HintingNone)
		if shape := flatten(segments, pen+kern); shape != nil {
			glyphs = append(glyphs, shape)
		}
		pen, previous = pen+kern+advance, glyph
	}
	if glyphs == nil {
		return nil, fmt.Errorf("%q has no letters; give some", l.Text)
	}
	return glyphs, nil
}

// flatten turns curves into straight lines, with the ink on their left.
func flatten(segments sfnt.Segments, pen fixed.Int26_6) (shape geom.Shape) {
	for _, s := range segments {
		var curve []geom.XY
		for _, p := range s.Args[:max(1, int(s.Op))] { // a line has one point, and curves two and three
			curve = append(curve, geom.XY{X: float64(p.X+pen) / 640, Y: -float64(p.Y) / 640})
		}
		if s.Op == sfnt.SegmentOpMoveTo {
			shape = append(shape, curve)
			continue
		}
		loop := &shape[len(shape)-1]
		curve = slices.Insert(curve, 0, (*loop)[len(*loop)-1])
		for k, steps := 1, 3*len(curve)-5; k <= steps; k++ {
			points := slices.Clone(curve)
			for n := len(points) - 1; n > 0; n-- {
				for i := range n {
					points[i] = points[i].Toward(points[i+1], float64(k)/float64(steps))
				}
			}
			*loop = append(*loop, points[0])
		}
	}
	area := 0.0
	for _, loop := range shape {
		area += loop.Area()
	}
	if area < 0 { // TrueType runs the other way round from OpenType
		return shape.Reversed()
	}
	return shape
}

// Fit returns the text as one shape, centred on the origin, at the size that
// scale picks from its width and height at 100 to the em.
func Fit(l blocks.Lettering, scale func(size geom.XY) float64) (geom.Shape, error) {
	glyphs, err := Each(l)
	if err != nil {
		return nil, err
	}
	line := slices.Concat(glyphs...)
	box := line.Bounds()
	k := scale(box.Size())
	if em := 100 * k; em < 3 {
		return nil, fmt.Errorf("the letters of %q would be under 3 mm, too small to print; use fewer, or a larger model", l.Text)
	}
	middle := box.Min.Toward(box.Max, 0.5)
	return outline.Grow(line.Map(func(p geom.XY) geom.XY { return p.Sub(middle).Times(k) }), 0.01), nil
}

// Em is the size of the font in the outlines that this package returns.
const Em = 100

// A Glyph is the outline of a letter, with the text that it stands for.
type Glyph struct {
	geom.Shape
	Text string
}

// Clusters returns the pieces of a line that may be moved apart, from left to right.
func Clusters(l blocks.Lettering) (clusters []Glyph, err error) {
	shapes, err := Each(l)
	text := []rune(strings.Join(strings.Fields(norm.NFC.String(l.Text)), ""))
	for i, shape := range shapes {
		clusters = append(clusters, Glyph{shape, string(text[i])})
	}
	return clusters, err
}
