package plan

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// The start is marked by a ring that is sunk into the floor. The goal is a hole or a cup for a
// ball, and otherwise a sunk disc. internal/object/flat/scad/marks.scad has the same rules.

// MarkDepth is more than a layer of 0.3 mm, unless the floor is very thin.
func (l Layout) MarkDepth() float64 { return min(0.4, l.FloorThickness/4) }

// Free returns a block's centre, and how far the nearest of its sides is from that.
func (p *Plan) Free(block int) (centre geom.XY, radius float64) {
	at := p.Grid.Point(block)
	centre, radius = p.Center(at), math.Inf(1)
	for side := range p.Grid.Sides(at).All() {
		if p.Outline != nil { // Its faces are only about where the walls are.
			radius = min(radius, p.line(at, side).Nearness(geom.Segment{A: centre, B: centre})-p.WallThickness/2)
			continue
		}
		face := p.Face(nil, at, side)
		for i := range face[1:] {
			radius = min(radius, geom.Segment{A: face[i], B: face[i+1]}.Distance(centre))
		}
	}
	return centre, radius
}

// Hollow returns a disc in a block of a marble maze, wider than the ball and clear of the walls.
func (p *Plan) Hollow(block int) []geom.XY {
	centre, free := p.Free(block)
	return geom.Disc(centre, min(p.Ball/2+0.4, free-0.1))
}

// Ring returns the start's mark, within a free radius. Its groove is at most a quarter as wide as
// the ball, which so rides on the two edges however deep that is, and leaves at a tilt of 15°.
func (l Layout) Ring(centre geom.XY, free float64) geom.Shape {
	outer := 0.85 * free
	groove := outer / 2
	if l.Ball > 0 {
		outer = min(outer, 1.5*l.Ball)
		groove = min(0.6*outer, l.Ball/4)
	}
	return geom.Shape{circleOf(centre, outer), circleOf(centre, outer-groove).Reversed()}
}

// Spot returns the goal's mark in a maze without a ball, within a free radius.
func Spot(centre geom.XY, free float64) geom.Shape { return geom.Shape{circleOf(centre, 0.85*free)} }

func circleOf(centre geom.XY, radius float64) (corners geom.Polygon) {
	const sides = 32
	for i := range sides {
		corners = append(corners, centre.Add(geom.Polar(radius, 2*math.Pi*float64(i)/sides)))
	}
	return corners
}

// StartRoom returns the outline of the room whose level is Start, or nil if there is none.
func (p *Plan) StartRoom() (room geom.Polygon) {
	at := p.Grid.Point(p.Maze.Start().Block)
	if p.room(at) != Start {
		return nil
	}
	for side := range p.Grid.Sides(at).All() {
		room = p.Face(room, at, side)
	}
	if room = slices.Compact(room); room[0] == room[len(room)-1] {
		room = room[1:]
	}
	return room
}
