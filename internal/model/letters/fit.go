package letters

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

// These are in millimetres.
const (
	thinnestStroke = 0.83 // two lines of a common nozzle, and a little for the rounding of curves
	narrowestGap   = 0.35 // between two letters, or a letter and its dot
	narrowestHole  = 0.2

	// With such strokes, an m fills in if the em is narrower than this, and an s if it is lower.
	narrowestEm, lowestEm = 3.4, 4.0

	// Under this em the bold font has too little room inside. The regular one is thickened instead.
	smallestBoldEm = 7.5
)

// Fit returns a label as one shape, centred on the origin, and as large as its room allows.
// The room is given by scale, which says how many times a box of some size could be enlarged in it.
//
// Fit may break lines at spaces and hyphens, unless the text has its own breaks, and may widen or narrow
// the letters. It thickens every stroke to 0.8 mm, and fails if the text could not then be read.
func Fit(l blocks.Lettering, scale func(size geom.XY) float64) (geom.Shape, error) {
	f, err := openShort(l)
	if err != nil {
		return nil, err
	}
	set := f.shape
	if l.Font == "" && !NeedsShaping(l.Text) { // No letters of the built-in font are meant to touch.
		set = f.setOneByOne
	}
	settings, err := settingsOf(l.Text, set, scale)
	if err == nil && l.Font == "" && (settings == nil || min(settings[0].em.X, settings[0].em.Y) < smallestBoldEm) {
		settings, err = settingsOf(l.Text, setSmall, scale)
	}
	if err != nil {
		return nil, err
	}
	for _, s := range settings {
		if shape, isOpen := s.draw(); isOpen {
			return shape, nil
		}
	}
	return nil, fmt.Errorf("the letters of %q would be too small to print with strokes of 0.8 mm; use fewer, or a larger model", l.Text)
}

// setSmall sets a line in the regular font, with what rises above an x or hangs below it cut short.
// That leaves more of the height for the holes.
func setSmall(text []rune) ([]Glyph, error) {
	const xHeight = 0.55 * Em
	f, err := open(string(goregular.TTF))
	if err != nil {
		return nil, err
	}
	set := f.setOneByOne
	if NeedsShaping(string(text)) {
		set = f.shape
	}
	glyphs, err := set(text)
	for i, g := range glyphs {
		glyphs[i].Shape = g.Map(func(p geom.XY) geom.XY {
			return geom.XY{X: p.X, Y: p.Y - 0.3*min(p.Y, 0) - 0.2*max(p.Y-xHeight, 0)}
		})
	}
	return glyphs, err
}

// A setting is one way to lay out a label.
type setting struct {
	lines [][]letter
	em    geom.XY // millimetres
}

// settingsOf returns the ways in which a label fits and may be read, the best first.
func settingsOf(text string, set func([]rune) ([]Glyph, error), scale func(geom.XY) float64) (all []setting, err error) {
	ways := lineBreaks(text)
	if n := len(ways[0]); n > maxLines {
		return nil, fmt.Errorf("a label has at most 3 lines, and this has %d; use fewer", n)
	}
	for _, texts := range ways {
		var lines [][]letter
		for _, text := range texts {
			glyphs, err := set([]rune(text))
			if err != nil {
				return nil, err
			}
			if line := measure(glyphs); line != nil {
				lines = append(lines, line)
			}
		}
		if lines == nil {
			return nil, errNoLetters(text)
		}
		for _, stretch := range []float64{0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.12, 1.25, 1.4} {
			s := largest(lines, stretch, scale)
			isNeedlesslyNarrow := stretch < 0.8 && s.em.X > smallestBoldEm
			if s.ease() >= 1 && !isNeedlesslyNarrow {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b setting) int { return cmp.Compare(b.merit(), a.merit()) })
	return all, nil
}

// largest finds the size at which lines just fit, with letters so many times their usual width.
func largest(lines [][]letter, stretch float64, scale func(geom.XY) float64) setting {
	at := func(em float64) setting { return setting{lines, geom.XY{X: stretch * em, Y: em}} }
	fits, tooLarge := 1.0, 4000.0
	for tooLarge > 1.001*fits {
		em := math.Sqrt(fits * tooLarge)
		if _, box := at(em).place(); scale(box.Size()) >= 1 {
			fits = em
		} else {
			tooLarge = em
		}
	}
	return at(fits)
}

// ease is how many times larger the letters are than the smallest that can be read.
func (s setting) ease() float64 { return min(s.em.X/narrowestEm, s.em.Y/lowestEm) }

// merit asks first for letters that are easy to read. Then it asks for large ones, and
// takes a little off for each line and for letters that are out of shape.
func (s setting) merit() float64 {
	const easyEnough = 1.7
	trueness := min(s.em.X/s.em.Y, s.em.Y/s.em.X)
	return math.Pow(min(s.ease(), easyEnough), 4) * s.em.X * s.em.Y * math.Sqrt(trueness) * math.Pow(0.8, float64(len(s.lines)))
}

// lineBreaks returns the lines of a text, which end at a newline or a typed \n. If there is
// only one, it adds the most even ways to break that into two and into three.
func lineBreaks(text string) [][]string {
	var given []string
	for line := range strings.SplitSeq(strings.ReplaceAll(text, `\n`, "\n"), "\n") {
		if line = Tidy(line); line != "" {
			given = append(given, line)
		}
	}
	ways := [][]string{given}
	if len(given) != 1 {
		return ways
	}
	line := given[0]
	var breaks []int
	for i := 2; i < len(line); i++ {
		if (line[i-1] == ' ' || line[i-1] == '-') && line[i] != ' ' && line[i] != '-' {
			breaks = append(breaks, i)
		}
	}
	var twos, threes [][]string
	for n, i := range breaks {
		twos = append(twos, []string{Tidy(line[:i]), line[i:]})
		for _, j := range breaks[n+1:] {
			threes = append(threes, []string{Tidy(line[:i]), Tidy(line[i:j]), line[j:]})
		}
	}
	longest := func(lines []string) (most int) {
		for _, line := range lines {
			most = max(most, utf8.RuneCountInString(line))
		}
		return most
	}
	for _, choices := range [][][]string{twos, threes} {
		if choices != nil {
			ways = append(ways, slices.MinFunc(choices, func(a, b []string) int { return longest(a) - longest(b) }))
		}
	}
	return ways
}

// A placed blot is scaled, then grown all round, and then moved.
type placed struct {
	*blot
	growth float64
	step   geom.XY
	box    geom.Rect // where it ends up
}

func moveAll(all []placed, step geom.XY) {
	for i := range all {
		all[i].step, all[i].box = all[i].step.Add(step), all[i].box.Moved(step)
	}
}

func boxOf(all []placed) geom.Rect {
	box := geom.EmptyRect()
	for _, p := range all {
		box.Include(p.box.Min)
		box.Include(p.box.Max)
	}
	return box
}

// scaled takes a point of the font to millimetres.
func (s setting) scaled(p geom.XY) geom.XY {
	return geom.XY{X: p.X * s.em.X / Em, Y: p.Y * s.em.Y / Em}
}

// place centres each line under the one before, and keeps the thickened letters apart. It touches no outline.
func (s setting) place() (all []placed, box geom.Rect) {
	const wordGap = 0.28 * Em
	lineSpacing, lineGap := 0.9*s.em.Y-1, max(narrowestGap, s.em.Y/12) // Small letters have no room to spare.
	all = make([]placed, 0, maxLetters)
	baseline := 0.0
	for _, line := range s.lines {
		first, right := len(all), 0.0
		for i, l := range line {
			from := len(all)
			all = s.appendLetter(all, l)
			gap := 0.0
			if i > 0 {
				usual := l.box.Min.X - line[i-1].box.Max.X
				gap = max(usual*s.em.X/Em-2*all[from].growth, narrowestGap)
				if usual > wordGap {
					gap = max(gap, 3*narrowestGap)
				}
			}
			own := boxOf(all[from:])
			moveAll(all[from:], geom.XY{X: right + gap - own.Min.X})
			right += gap + own.Size().X
		}
		moveAll(all[first:], geom.XY{X: -right / 2})
		baseline -= lineSpacing
		for _, above := range all[:first] {
			for _, p := range all[first:] {
				if p.box.Min.X < above.box.Max.X+lineGap && above.box.Min.X < p.box.Max.X+lineGap {
					baseline = min(baseline, above.box.Min.Y-lineGap-p.box.Max.Y)
				}
			}
		}
		moveAll(all[first:], geom.XY{Y: baseline})
	}
	return all, boxOf(all)
}

// appendLetter moves a dot or an accent away from whatever it would grow into.
func (s setting) appendLetter(all []placed, l letter) []placed {
	first := len(all)
	for i := range l.blots {
		b := &l.blots[i]
		growth := max(0, thinnestStroke-b.thinnest(s.em)) / 2
		pad := geom.XY{X: growth, Y: growth}
		all = append(all, placed{b, growth, geom.XY{}, geom.Rect{Min: s.scaled(b.bounds.Min).Sub(pad), Max: s.scaled(b.bounds.Max).Add(pad)}})
		last := all[len(all)-1:]
		for _, larger := range all[first : len(all)-1] {
			clear := geom.XY{X: narrowestGap, Y: narrowestGap}
			near, own := geom.Rect{Min: larger.box.Min.Sub(clear), Max: larger.box.Max.Add(clear)}, last[0].box
			switch {
			case !near.Overlaps(own):
			case b.bounds.Min.Y > larger.bounds.Max.Y:
				moveAll(last, geom.XY{Y: near.Max.Y - own.Min.Y})
			case b.bounds.Max.Y < larger.bounds.Min.Y:
				moveAll(last, geom.XY{Y: near.Min.Y - own.Max.Y})
			case b.bounds.Min.X > larger.bounds.Max.X:
				moveAll(last, geom.XY{X: near.Max.X - own.Min.X})
			case b.bounds.Max.X < larger.bounds.Min.X:
				moveAll(last, geom.XY{X: near.Min.X - own.Max.X})
			}
		}
	}
	return all
}

// draw returns the outlines, unless a hole such as that of an e has closed.
func (s setting) draw() (shape geom.Shape, isOpen bool) {
	all, box := s.place()
	moveAll(all, box.Min.Toward(box.Max, 0.5).Times(-1))
	for _, p := range all {
		ink := p.Map(func(at geom.XY) geom.XY { return s.scaled(at).Add(p.step) })
		for i, hole := range ink[1:] {
			isFlourish := -p.Shape[1+i].Area() < Em*Em/200
			if !isFlourish && outline.Grow(geom.Shape{hole.Reversed()}, -p.growth-narrowestHole/2) == nil {
				return nil, false
			}
		}
		shape = append(shape, outline.GrowRound(ink, p.growth)...)
	}
	return outline.Grow(shape, 0.002), true
}
