package cube

import (
	"context"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// Each side of a room gives its quarter of what is over the eaves. Seen from above:
//
//	+-------+     +---+---+
//	 \     /       \  |  /     A closed side is one slope up to the middle of the room.
//	  \   /         \ | /      An open one carries the ridge on into its tunnel.
//	   \ /           \|/
//	    +             +

func (s roomSide) roof(isOpen bool) {
	half := s.Width / 2
	left, right, peak := s.at(-half, half, s.Eaves), s.at(half, half, s.Eaves), s.at(0, 0, s.Ridge)
	if isOpen {
		s.face(peak, left, s.at(0, half, s.Ridge), right)
	} else {
		s.face(peak, left, right)
	}
}

// slottedRoof is roof cut short, with an upright lip from there to the top.
func (s roomSide) slottedRoof(isOpen bool) {
	half, slot := s.Width/2, s.Slot/2
	left, right := s.at(-half, half, s.Eaves), s.at(half, half, s.Eaves)
	edge := func(p geom.XY) tri.Vec { return s.at(p.X, p.Y, s.SlotFrom) }
	lip := func(a, b geom.XY) {
		topA, topB := s.at(a.X, a.Y, s.Top), s.at(b.X, b.Y, s.Top)
		s.face(edge(a), edge(b), topB, topA)
		s.topEdge(topA, topB)
	}
	innerLeft, innerRight := geom.XY{X: -slot, Y: slot}, geom.XY{X: slot, Y: slot}
	if !isOpen {
		s.face(left, right, edge(innerRight), edge(innerLeft))
		lip(innerLeft, innerRight)
		return
	}
	outerLeft, outerRight := geom.XY{X: -slot, Y: half}, geom.XY{X: slot, Y: half}
	s.face(left, edge(outerLeft), edge(innerLeft))
	s.face(right, edge(innerRight), edge(outerRight))
	lip(innerLeft, outerLeft)
	lip(outerRight, innerRight)
}

// shaft goes straight up to the next floor, or out through the top.
func (s roomSide) shaft(isOpen bool) {
	half, slot, height := s.Width/2, s.Slot/2, s.LevelHeight()
	if s.isInTop() {
		height = s.Top
	}
	on := func(right, up float64) tri.Vec { return s.at(right, half, up) }
	left, right, topLeft, topRight := on(-half, s.Eaves), on(half, s.Eaves), on(-half, height), on(half, height)
	switch {
	case isOpen && s.isSlotted():
		s.face(topLeft, left, on(-slot, s.SlotFrom), on(-slot, height))
		s.face(topRight, on(slot, height), on(slot, s.SlotFrom), right)
		s.topEdge(topLeft, on(-slot, height))
		s.topEdge(on(slot, height), topRight)
		return
	case isOpen:
		s.face(on(0, s.Ridge), right, topRight, topLeft, left)
	default:
		s.face(left, right, topRight, topLeft)
	}
	if s.isInTop() {
		s.topEdge(topLeft, topRight)
	}
}

// body returns the outline of the cube from above, and its height.
func (c *mesher) body() (geom.Polygon, float64) {
	far := snap(c.size)
	return geom.Rect{Max: far.XY()}.Polygon(), float64(far.Z)
}

func (c *mesher) underside(engraving geom.Shape) {
	outline, _ := c.body()
	c.Fill(append(engraving.Reversed(), outline), 0, false)
	c.Raise(engraving.Reversed(), 0, LabelDepth)
	c.Fill(engraving, LabelDepth, false)
}

func (c *mesher) top() {
	outline, height := c.body()
	shape := geom.Shape{outline}
	for _, at := range c.topStarts {
		var loop geom.Polygon
		for next, ok := c.topEdges[at]; ok; next, ok = c.topEdges[at] {
			delete(c.topEdges, at)
			loop = append(loop, at.XY())
			at = next
		}
		if loop != nil {
			shape = append(shape, loop)
		}
	}
	c.Fill(shape, height, true)
}

// onFace returns where a point is on an outer face, as seen from outside.
func onFace(side blocks.Side, p tri.Vec) geom.XY {
	return geom.XY{X: outward[side].Cross(p.XY()), Y: float64(p.Z)}
}

func (c *mesher) outerFace(side blocks.Side) {
	body, height := c.body()
	way, bounds := outward[side], geom.EmptyRect()
	distance := 0.0 // The face lies this far out from the origin.
	for _, corner := range body {
		distance = max(distance, corner.Dot(way))
		bounds.Include(geom.XY{X: way.Cross(corner)})
	}
	bounds.Max.Y = height
	inSpace := func(p geom.XY) tri.Vec {
		return snap(way.Times(distance).Add(geom.XY{X: -way.Y, Y: way.X}.Times(p.X)).At(p.Y))
	}
	pieces, _ := outline.Triangulate(context.Background(), append(c.openings[side], bounds.Polygon()))
	for _, t := range pieces {
		c.Add(inSpace(t[0]), inSpace(t[1]), inSpace(t[2]))
	}
}
