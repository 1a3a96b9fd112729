package tube

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// lidOutside makes the end and the side of a lid, with their labels.
func (p *boxPart) lidOutside(labels Labels) {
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
	p.Fill(append(label.Reversed(), rim), 0, false)
	p.Raise(label.Reversed(), 0, LabelDepth)
	p.Fill(label, LabelDepth, false)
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
		corners[solid.At(lying, 0)] = v
	}
	sunk := label.Map(geom.XY{X: -SideDrop}.Add)
	var lying solid.Triangles
	lying.Fill(append(label.Reversed(), rim), 0, true)
	lying.Loft(sunk.Reversed(), label.Reversed(), -SideDepth, 0)
	lying.Fill(sunk, -SideDepth, true)

	distance, _ := p.Panel()
	standUp := func(v tri.Vec) tri.Vec {
		if corner, isOnRim := corners[v]; isOnRim {
			return corner
		}
		return tri.At(-float32(distance)-v.Z, v.Y, v.X)
	}
	for _, t := range lying {
		p.Add(standUp(t.V[0]), standUp(t.V[1]), standUp(t.V[2]))
	}
}
