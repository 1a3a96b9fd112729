package inspect

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// witness tries a path against the triangles themselves, whatever found it: it
// must stay inside, lie over the floor, and touch nothing at any height.
func (c *course) witness(path []geom.XY) bool {
	var legs []geom.Segment
	for i := 1; i < len(path); i++ {
		legs = append(legs, geom.Segment{A: path[i-1], B: path[i]})
	}
	if legs == nil || slices.ContainsFunc(legs, func(leg geom.Segment) bool { return !c.field.Sees(leg.A, leg.B) }) || c.buried(path[0]) {
		return false
	}
	if c.hasFloor() {
		cover := [][]geom.Triangle{c.ground, c.needsNoFloor}
		if !c.sound { // a face may be missing, and the legs cross no floorEdge
			cover = append(cover, c.beneath)
		}
		if geom.Uncovered(legs, 2*c.hairline(), cover...) != nil {
			return false
		}
	}
	index, reach := geom.NewIndex(legs), c.ball/2+c.noise/2
	for i := range c.mesh {
		t := &c.mesh[i]
		if low, high := t.Heights(); high <= c.floor+c.tolerance || low >= c.ceiling {
			continue
		}
		flat := t.Shadow()
		for piece := range index.Near(reach, flat[:]...) {
			if leg := index.Pieces[piece]; within(flat, leg, reach) && c.touches(t, leg, reach) {
				return false
			}
		}
	}
	return true
}

// buried reports whether more faces above a point look up than down, as they do
// above one that is inside a solid.
func (c *course) buried(p geom.XY) bool {
	p = p.Add(geom.XY{X: 0.37 * c.noise, Y: 0.23 * c.noise}) // off any seam between two faces
	depth := 0
	for i := range c.mesh {
		t := &c.mesh[i]
		if _, high := t.Heights(); high > c.floor+c.tolerance && t.Near(p, 0) && t.Shadow().Contains(p) {
			depth += cmp.Compare(t.Facing().Z, 0)
		}
	}
	return depth > 0 && c.sound
}

// within reports whether a leg comes within reach of a triangle, seen from above.
func within(t geom.Triangle, leg geom.Segment, reach float64) bool {
	for i, corner := range t {
		if leg.Within(geom.Segment{A: corner, B: t[(i+1)%3]}, reach) {
			return true
		}
	}
	return t.Contains(leg.A)
}

// touches tests a triangle against the ball as it rolls along a leg, or against the probe.
func (c *course) touches(t *tri.Triangle, leg geom.Segment, reach float64) bool {
	if c.ball == 0 {
		part := c.atProbeHeight(t)
		for i := range part {
			if within(geom.Triangle{part[0], part[i], part[(i+1)%len(part)]}, leg, reach) {
				return true
			}
		}
		return false
	}
	middle := c.floor + c.ball/2
	return t.Touches(leg.A.At(middle), leg.B.At(middle), reach, c.noise/4)
}

// atProbeHeight returns, seen from above, the part of a triangle that the probe could meet.
func (c *course) atProbeHeight(t *tri.Triangle) (part []geom.XY) {
	low, high := c.floor+c.tolerance, c.ceiling
	for i, a := range t.V {
		b := t.V[(i+1)%3]
		za, zb := float64(a.Z), float64(b.Z)
		if max(za, zb) < low || min(za, zb) > high {
			continue
		}
		part = append(part, a.XY(), b.XY())
		if za != zb {
			for k, z := range []float64{za, zb} {
				part[len(part)-2+k] = a.XY().Toward(b.XY(), (min(max(z, low), high)-za)/(zb-za))
			}
		}
	}
	return part
}
