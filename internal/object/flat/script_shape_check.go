package flat

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
)

// wallIndex holds every wall that a shape could have, whether it stands or not.
type wallIndex struct {
	segments []geom.Segment
	owners   []blockSide
	*geom.Index
}

func (w *wallIndex) add(owner blockSide, line geom.Line) {
	for i := 1; i < len(line); i++ {
		w.segments, w.owners = append(w.segments, geom.Segment{A: line[i-1], B: line[i]}), append(w.owners, owner)
	}
}

// walls has an inner one from both of its sides.
func (l listedShape) walls(o *blocks.Outline) *wallIndex {
	g, w := l.maze.Grid(), &wallIndex{}
	for b, room := range o.Rooms {
		for side, line := range room.Sides {
			if s := (blockSide{g.Point(b), blocks.Side(side)}); line != nil && !s.isOuter(l.maze) {
				w.add(s, line)
			} else {
				w.add(s, l.edge[s])
			}
		}
	}
	w.Index = geom.NewIndex(w.segments)
	return w
}

// obstruct reports whether a wall is within reach of a way, other than those that it goes through.
func (w *wallIndex) obstruct(way geom.Segment, reach float64, through, back blockSide) bool {
	for piece := range w.Near(reach, way.A, way.B) {
		i := w.Whole[piece]
		if w.owners[i] != through && w.owners[i] != back && w.segments[i].Nearness(way) < reach {
			return true
		}
	}
	return false
}

// checkRooms sees to it that the rooms lie side by side as their blocks do, with a wide way between each two.
func (l listedShape) checkRooms(o *blocks.Outline) error {
	const slack, touch = 0.01, 0.002 // in block widths, for the digits that the file leaves off
	const mend = "set the shape's lists back, or write the file again"
	g, w := l.maze.Grid(), l.walls(o)
	for i, s := range w.segments {
		for piece := range w.Near(0, s.A, s.B) {
			t := w.segments[w.Whole[piece]]
			onlyTouch := min(s.Distance(t.A), s.Distance(t.B), t.Distance(s.A), t.Distance(s.B)) < touch
			if _, crosses := s.Crossing(t); crosses && !onlyTouch {
				return fmt.Errorf("walls cross at block %v; %s", w.owners[i].at, mend)
			}
		}
	}

	var edge []geom.Segment
	for i, s := range w.segments {
		if w.owners[i].isOuter(l.maze) {
			edge = append(edge, s)
		}
	}
	whole := geom.NewWinder(edge)
	for b, room := range o.Rooms {
		at := g.Point(b)
		if !isRoom(l.maze, at) {
			continue
		}
		var own wallIndex
		for side := range g.Sides(at).All() {
			s, line := blockSide{at, side}, room.Sides[side]
			if own.add(s, line); s.isOuter(l.maze) {
				continue
			}
			beyond, back := g.Across(at, side)
			spoke := geom.Segment{A: room.Center, B: line[0].Toward(line[1], 0.5)}
			// The walls of the next room may come a little nearer than the room's own.
			reach := plan.Narrowest(g.Shape)/2 - slack
			isPinched := w.obstruct(spoke, 0.8*reach, s, blockSide{beyond, back})
			for other, wall := range room.Sides {
				isPinched = isPinched || other != int(side) && wall != nil && geom.Line(wall).Nearness(spoke) < reach
			}
			if isPinched {
				return fmt.Errorf("the passage from block %v to %v is pinched; %s", at, beyond, mend)
			}
		}
		if geom.Winding(own.segments, room.Center) != 1 || whole.Winding(room.Center) != 1 {
			return fmt.Errorf("block %v is inside out, or its middle is not in it alone; %s", at, mend)
		}
	}
	return nil
}

// checkSizes applies the asserts of the file, and sees that its doors are open.
func (l listedShape) checkSizes(v object.Variables, o *blocks.Outline, sizes blocks.Sizes) error {
	g := l.maze.Grid()
	thickness := sizes.WallThickness / sizes.BlockWidth
	if most := (settings{Layout: plan.Layout{Grid: g}}).Thickest(); thickness > most {
		const message = "walls of %v mm would pinch the passages along this shape's edge; make them %v mm or less"
		return v.Blame("wall_thickness", fmt.Errorf(message, sizes.WallThickness, math.Floor(100*most*sizes.BlockWidth)/100))
	}
	if passage := plan.Narrowest(g.Shape)*sizes.BlockWidth - sizes.WallThickness; sizes.Ball > 0 && sizes.Ball+0.499 > passage {
		const message = "a ball of %v mm needs 0.5 mm to spare in passages of %.2f mm; make block_width larger"
		return v.Blame("ball_diameter", fmt.Errorf(message, sizes.Ball, passage))
	} else if sizes.Ball > 0 { // Its outer wall is closed.
		return nil
	}

	w := l.walls(o)
	for _, gap := range l.maze.Gaps() {
		s := blockSide{g.Point(gap.Block), gap.Side}.firstOfRun(l.maze)
		line, stays := l.edge[s], append(l.doors[s], geom.XY{})[0]
		length := line.Length()
		isOpen := stays.X >= 0 && stays.Y >= 0 && stays.X+stays.Y < length
		if isOpen {
			d := plan.Doorway{Before: line.Between(0, stays.X), After: line.Between(length-stays.Y, length)}
			reach := thickness/2 + 0.01
			in := geom.Segment{A: o.Rooms[gap.Block].Center, B: d.Middle()}
			out := geom.Segment{A: d.Middle(), B: d.Middle().Add(d.Outward().Times(thickness))}
			for _, way := range []geom.Segment{in, out} {
				isOpen = isOpen && min(d.Before.Nearness(way), d.After.Nearness(way)) > reach && !w.obstruct(way, reach, s, s)
			}
		}
		if !isOpen {
			return v.Blame("shape_doors", fmt.Errorf("the door of block %v is shut; leave less of its wall in shape_doors, or move it", s.at))
		}
	}
	return nil
}
