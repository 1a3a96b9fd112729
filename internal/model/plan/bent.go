package plan

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// bent is the geometry of a square or a hex grid within an Outline. A place that has no room lies
// where the regular grid has it. Such a plan has outlines, but no Pieces.
type bent struct{ geometry }

// LeastShare is how wide the narrowest passage within an outline is, against the usual one.
const LeastShare = 0.7

// Narrowest returns the width that every spoke within an outline keeps clear, in block widths
// between the middles of the walls. It is 0 for a grid that cannot be bent.
func Narrowest(s blocks.Shape) float64 {
	switch s {
	case blocks.Square:
		return 0.78
	case blocks.Hex:
		return 0.508
	}
	return 0
}

// ThickestBent returns the thickest wall, in block widths, that leaves a passage its LeastShare.
func ThickestBent(s blocks.Shape) float64 {
	usual := LeastShare * (Layout{Grid: blocks.Grid{Shape: s}, Sizes: blocks.Sizes{BlockWidth: 1}}).Clearance()
	return (Narrowest(s) - usual) / (1 - usual)
}

// roomAt returns nil for a place that has none.
func (l *Layout) roomAt(p blocks.Point) *blocks.Room {
	if !l.Grid.Contains(p) || l.Outline.Rooms == nil || l.Outline.Rooms[l.Grid.Index(p)].Sides[blocks.Right] == nil {
		return nil
	}
	return &l.Outline.Rooms[l.Grid.Index(p)]
}

// line returns the middle of the wall that a side of a room would have, in mm.
func (l *Layout) line(p blocks.Point, s blocks.Side) geom.Line {
	line := make(geom.Line, len(l.roomAt(p).Sides[s]))
	for i, at := range l.roomAt(p).Sides[s] {
		line[i] = at.Times(l.BlockWidth)
	}
	return line
}

// HasRoom reports whether a place lies within the outline.
func (l *Layout) HasRoom(p blocks.Point) bool { return l.roomAt(p) != nil }

// IsOuter reports whether a side of a room lies on the outline.
func (l *Layout) IsOuter(p blocks.Point, s blocks.Side) bool {
	beyond, _ := l.Grid.Across(p, s)
	return l.roomAt(beyond) == nil
}

func (b bent) center(l *Layout, p blocks.Point) geom.XY {
	if room := l.roomAt(p); room != nil {
		return room.Center.Times(l.BlockWidth)
	}
	return b.geometry.center(l, p)
}

// locate takes the room that holds a point, among those near it.
func (b bent) locate(l *Layout, at geom.XY) blocks.Point {
	guess := b.geometry.locate(l, at)
	for i := range 25 {
		p := blocks.Point{X: guess.X + i%5 - 2, Y: guess.Y + i/5 - 2}
		var corners geom.Polygon
		for s := 0; s < blocks.MaxSides && l.roomAt(p) != nil; s++ {
			corners = append(corners, l.line(p, blocks.Side(s))...)
		}
		if corners != nil && corners.Encloses(at) {
			return p
		}
	}
	return guess
}

func (b bent) spoke(l *Layout, way []geom.XY, p blocks.Point, s blocks.Side) []geom.XY {
	switch {
	case l.roomAt(p) == nil:
		return b.geometry.spoke(l, way, p, s)
	case l.IsOuter(p, s):
		return append(way, l.Center(p), l.Doorway(p, s).Middle())
	}
	line := l.line(p, s)
	return append(way, l.Center(p), line[0].Toward(line[1], 0.5))
}

func (b bent) faceSteps(l *Layout, p blocks.Point, s blocks.Side) int {
	if room := l.roomAt(p); room != nil {
		return len(room.Sides[s]) - 1
	}
	return b.geometry.faceSteps(l, p, s)
}

// facePoint draws the room in toward its centre, which is near enough for shading it or clicking on it.
func (b bent) facePoint(l *Layout, p blocks.Point, s blocks.Side, k, n int) geom.XY {
	room := l.roomAt(p)
	if room == nil {
		return b.geometry.facePoint(l, p, s, k, n)
	}
	line := room.Sides[s]
	return line[k*(len(line)-1)/n].Toward(room.Center, l.WallThickness/l.BlockWidth).Times(l.BlockWidth)
}

// through goes by way of the doors, since two centres may have a post between them.
func (b bent) through(l *Layout, line []geom.XY, before, at, _ blocks.Point) []geom.XY {
	for s := range l.Grid.Sides(at).All() {
		if beyond, _ := l.Grid.Across(at, s); beyond == before {
			line = append(line, l.Door(at, s))
		}
	}
	return append(line, l.Center(at))
}

func (b bent) extent(l *Layout) geom.XY {
	if l.Outline.Rooms == nil { // It is still to be laid.
		return b.geometry.extent(l)
	}
	return l.bentBounds().Size()
}

func (l *Layout) bentBounds() geom.Rect {
	box := geom.EmptyRect()
	for i := range l.Outline.Rooms {
		for _, side := range l.Outline.Rooms[i].Sides {
			for _, at := range side {
				box.Include(at.Times(l.BlockWidth))
			}
		}
	}
	half := geom.XY{X: l.WallThickness / 2, Y: l.WallThickness / 2}
	return geom.Rect{Min: box.Min.Sub(half), Max: box.Max.Add(half)}
}

func (bent) gaps(l *Layout) (door, narrowest float64) {
	narrowest = Narrowest(l.Grid.Shape)*l.BlockWidth - l.WallThickness
	return narrowest, narrowest
}

func (b bent) finest(l *Layout) (float64, error) {
	const thinnest = 0.1 // mm; the outlines are worked out in microns
	finest, _ := b.geometry.finest(l)
	if most := ThickestBent(l.Grid.Shape) * l.BlockWidth; l.WallThickness > most {
		const message = "walls of %v mm would pinch the passages along this shape's edge; make them %v mm or less, or the blocks wider"
		return finest, fmt.Errorf(message, l.WallThickness, math.Floor(100*most)/100)
	}
	if l.WallThickness < thinnest {
		return finest, fmt.Errorf("walls of %v mm are too thin to follow an outline; make them 0.1 mm or more", l.WallThickness)
	}
	return finest, nil
}
