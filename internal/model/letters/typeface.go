package letters

import (
	"fmt"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/mazegen/mazegen/internal/geom"
)

// A typeface gives the outlines of a font's glyphs.
type typeface struct {
	*sfnt.Font
	file []byte
}

// Outlines are asked for at ten times their size, since they come in 64ths.
const finePerUnit, fineEm = 640, 640 * Em

// open takes the content of a font file, or "" for the built-in font.
func open(file string) (*typeface, error) {
	f := &typeface{file: gobold.TTF}
	if file != "" {
		f.file = []byte(file)
	}
	collection, err := sfnt.ParseCollection(f.file)
	if err == nil {
		f.Font, err = collection.Font(0)
	}
	if err != nil {
		return nil, errUnreadable(err)
	}
	return f, nil
}

func errUnreadable(cause error) error {
	return fmt.Errorf("the font cannot be read (%w); give a TrueType or OpenType file", cause)
}

// outline returns that of a glyph, which stands for a letter, with its origin at a point.
func (f *typeface) outline(glyph sfnt.GlyphIndex, letter rune, at fixed.Point26_6) (geom.Shape, error) {
	segments, err := f.LoadGlyph(nil, glyph, fineEm, nil)
	if err != nil || glyph == 0 {
		return nil, fmt.Errorf("the font has no %q; give a --font that has it, or leave it out", letter)
	}
	return flatten(segments, at), nil
}

// setOneByOne gives each letter its own glyph, with only the font's kerning between them.
func (f *typeface) setOneByOne(text []rune) (glyphs []Glyph, err error) {
	var pen fixed.Point26_6
	var previous sfnt.GlyphIndex
	for _, letter := range text {
		glyph, _ := f.GlyphIndex(nil, letter)                             // It is 0 after an error.
		kern, _ := f.Kern(nil, previous, glyph, fineEm, font.HintingNone) // Many fonts have none.
		pen.X += kern
		shape, err := f.outline(glyph, letter, pen)
		if err != nil {
			return nil, err
		}
		if shape != nil {
			glyphs = append(glyphs, Glyph{shape, string(letter)})
		}
		advance, _ := f.GlyphAdvance(nil, glyph, fineEm, font.HintingNone)
		pen.X += advance
		previous = glyph
	}
	return glyphs, nil
}

// flatten turns curves into straight lines, with the ink on their left.
func flatten(segments sfnt.Segments, pen fixed.Point26_6) (shape geom.Shape) {
	for _, s := range segments {
		var curve []geom.XY
		for _, p := range s.Args[:max(1, int(s.Op))] { // a line has one point, and curves two and three
			curve = append(curve, geom.XY{X: float64(pen.X+p.X) / finePerUnit, Y: float64(pen.Y-p.Y) / finePerUnit})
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
