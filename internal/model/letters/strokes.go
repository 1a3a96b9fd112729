package letters

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

// A letter is a Glyph whose strokes have been measured.
type letter struct {
	blots []blot // the largest first
	box   geom.Rect
}

// A blot is one piece of ink, such as the stem of an i or its dot. Its outer outline comes before its holes.
type blot struct {
	geom.Shape
	bounds geom.Rect

	// The thinnest stroke in each direction. Which of them is the thinnest of all depends on how the letter is stretched.
	strokes [24]stroke
}

type stroke struct {
	along geom.XY // of length 1
	width float64 // 0 if there is no such stroke
}

func measure(glyphs []Glyph) (line []letter) {
	for _, g := range glyphs {
		outer, holes := outline.Grow(g.Shape, 0.01).Split() // A font's outlines may overlap.
		slices.SortStableFunc(outer, func(a, b geom.Polygon) int { return cmp.Compare(a.Area(), b.Area()) })
		l := letter{box: g.Bounds()}
		for _, edge := range outer { // A hole belongs to the smallest outline round it.
			b := blot{Shape: geom.Shape{edge}}
			holes = slices.DeleteFunc(holes, func(hole geom.Polygon) bool {
				isOwn := -hole.Area() < edge.Area() && geom.Shape{edge}.Contains(hole[0])
				if isOwn {
					b.Shape = append(b.Shape, hole)
				}
				return isOwn
			})
			b.bounds = b.Bounds()
			b.findStrokes()
			l.blots = append(l.blots, b)
		}
		if slices.Reverse(l.blots); l.blots != nil {
			line = append(line, l)
		}
	}
	return line
}

// findStrokes looks straight across the ink from each edge. It is in a stroke if the edge that
// it meets runs the other way, and otherwise in a corner.
func (b *blot) findStrokes() {
	note := func(along geom.XY, width float64) {
		turn := math.Atan2(along.Y, along.X)/math.Pi + 1
		s := &b.strokes[int(turn*float64(len(b.strokes))+0.5)%len(b.strokes)]
		if s.width == 0 || width < s.width {
			*s = stroke{along, width}
		}
	}
	size := b.bounds.Size()
	note(geom.XY{X: 1}, size.Y)
	note(geom.XY{Y: 1}, size.X)
	edges := b.Segments()
	for i, edge := range edges {
		out := edge.Outward()
		for _, share := range []float64{0.1, 0.9} {
			from := edge.A.Toward(edge.B, share)
			ray, met := geom.Segment{A: from, B: from.Sub(out.Times(Em))}, -1
			for k, other := range edges {
				if at, crosses := ray.Crossing(other); crosses && k != i {
					ray.B, met = at, k
				}
			}
			if met >= 0 && edges[met].Outward().Dot(out) < -0.8 {
				note(geom.XY{X: -out.Y, Y: out.X}, edges[met].Distance(from))
			}
		}
	}
}

// thinnest returns the width of the thinnest stroke in millimetres, at an em of some width and height.
func (b *blot) thinnest(em geom.XY) float64 {
	least := math.Inf(1)
	for _, s := range b.strokes {
		if s.width > 0 {
			least = min(least, s.width/Em*em.X*em.Y/geom.XY{X: s.along.X * em.X, Y: s.along.Y * em.Y}.Len())
		}
	}
	return least
}
