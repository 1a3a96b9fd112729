package tube

import (
	"cmp"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// A meridian is a line along the tube, at which a surface can bend. Each column
// has those of its room, and then those of the wall after it.
type meridian struct {
	way    geom.XY // from the axis
	column int
	inRoom bool
}

func (m meridian) at(radius, z float64) tri.Vec {
	if radius == 0 { // which must not be -0 on some meridians
		return solid.At(geom.XY{}, z)
	}
	return solid.At(m.way.Times(radius), z)
}

// meridiansOf returns those for the outside of a part and as many for its inside. Long
// faces are cut until they keep to the chord.
func meridiansOf(l *Layout, c Cup) (outside, inside []meridian) {
	outer, inner := cmp.Or(c.GrooveRound, c.NubRound), cmp.Or(c.NubRound, c.GrooveRound)
	pitch := 2 * math.Pi / float64(l.Columns())
	roomCuts := math.Ceil(2 * max(outer.Floor, inner.Floor) / l.LongestFace(c))
	wallCuts := math.Ceil((pitch - 2*min(outer.Mouth, inner.Mouth)) / l.LongestFace(c))
	round := func(g Groove) (all []meridian) {
		for column := range l.Columns() {
			cut := func(from, to, cuts float64, inRoom bool) {
				for k := range int(cuts) + 1 {
					angle := float64(column)*pitch + from + (to-from)*float64(k)/cuts
					all = append(all, meridian{geom.Polar(1, angle), column, inRoom})
				}
			}
			cut(-g.Floor, g.Floor, roomCuts, true)
			cut(g.Mouth, pitch-g.Mouth, wallCuts, false)
		}
		return all
	}
	return round(outer), round(inner)
}

// A profile gives a ring its radius on each meridian.
type profile func(meridian) float64

func circle(radius float64) profile { return func(meridian) float64 { return radius } }

// A lathe makes a part as rings of points, one on each meridian, that follow its
// section anticlockwise: out along the bottom, up the outside, and down the inside.
// A groove or a nub is only a point at another radius.
type lathe struct {
	solid.Triangles
	meridians []meridian

	// These are of the last ring.
	radii  []float64
	points []tri.Vec
}

// ring goes on to a height.
func (w *lathe) ring(z float64, radius profile) {
	w.ringWithout(z, radius, func(meridian) bool { return false })
}

// ringWithout leaves a gap among some of the meridians. Each quad is split along the diagonal
// whose ends differ most in radius, which keeps the slopes on both sides of a corner.
func (w *lathe) ringWithout(z float64, radius profile, inGap func(meridian) bool) {
	var radii []float64
	var points []tri.Vec
	for i, m := range w.meridians {
		radii = append(radii, radius(m))
		points = append(points, m.at(radii[i], z))
	}
	for i := range w.radii {
		j := (i + 1) % len(radii)
		a, b, c, d := w.points[i], w.points[j], points[j], points[i]
		switch {
		case inGap(w.meridians[i]) && inGap(w.meridians[j]):
		case math.Abs(w.radii[i]-radii[j]) > math.Abs(w.radii[j]-radii[i])-1e-6:
			w.Add(a, b, c)
			w.Add(a, c, d)
		default:
			w.Add(a, b, d)
			w.Add(b, c, d)
		}
	}
	w.radii = radii
	w.points = points
}
