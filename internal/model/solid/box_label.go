package solid

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// lidOutside makes the end and the side of a lid, with their labels.
func (p *boxPart) lidOutside(labels tube.Labels) {
	distance, halfWidth := p.Panel()
	onPanel := func(m meridian) bool {
		return labels.Side != nil && math.Abs(m.way.Y)*distance <= -m.way.X*halfWidth
	}
	side := func(m meridian) float64 {
		if onPanel(m) {
			return distance / -m.way.X
		}
		return p.grip(m)
	}
	if labels.End == nil {
		p.ring(0, p.hollow())
	} else {
		p.labelledEnd(side, labels.End)
	}
	p.ring(0, side)
	bottom := p.points
	p.ringWithout(p.cup.Height, side, onPanel)
	if labels.Side == nil {
		return
	}
	first := slices.IndexFunc(p.meridians, onPanel)
	last := first
	for onPanel(p.meridians[last]) {
		last++
	}
	p.panel(bottom[first:last], p.points[first:last], labels.Side)
}

func (p *boxPart) labelledEnd(side profile, label geom.Shape) {
	var rim geom.Polygon
	for _, m := range p.meridians {
		rim = append(rim, m.way.Times(side(m)))
	}
	p.fill(append(label.Reversed(), rim), 0, false)
	p.raise(label.Reversed(), 0, tube.LabelDepth)
	p.fill(label, tube.LabelDepth, false)
}

// panel fills the gap between two rows of points. It is made lying on its back, and then stood up.
func (p *boxPart) panel(bottom, top []tri.Vec, label geom.Shape) {
	var rim geom.Polygon
	corners := map[tri.Vec]tri.Vec{} // These must be the very points of the rings.
	back := slices.Clone(top)
	slices.Reverse(back)
	for _, v := range slices.Concat(bottom, back) {
		lying := geom.XY{X: float64(v.Z), Y: float64(v.Y)}
		rim = append(rim, lying)
		corners[at(lying, 0)] = v
	}
	sunk := label.Map(geom.XY{X: -tube.SideDrop}.Add)
	var lying triangles
	lying.fill(append(label.Reversed(), rim), 0, true)
	lying.loft(sunk.Reversed(), label.Reversed(), -tube.SideDepth, 0)
	lying.fill(sunk, -tube.SideDepth, true)

	distance, _ := p.Panel()
	standUp := func(v tri.Vec) tri.Vec {
		if corner, isOnRim := corners[v]; isOnRim {
			return corner
		}
		return tri.At(-float32(distance)-v.Z, v.Y, v.X)
	}
	for _, t := range lying {
		p.add(standUp(t.V[0]), standUp(t.V[1]), standUp(t.V[2]))
	}
}
