package surface

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// A camera draws one view at its place in a picture, without the lines that are hidden.
type camera struct {
	*sight
	view
	shift geom.XY
}

func (c camera) place(at geom.XYZ) geom.XY {
	return geom.XY{X: at.Dot(c.right), Y: at.Dot(c.up)}.Add(c.shift)
}

func (c camera) faces(tile int32) bool { return c.squareness(tile, c.view) > 1e-6 }

// draw adds the outline, the route and the ends to a picture, and returns the walls.
func (c camera) draw(p *object.Picture, m *blocks.Maze, route []int) (walls geom.Shape) {
	const crease = 0.8 // the cosine of the least bend that is drawn where the body is plain
	for _, e := range c.edges {
		one, other := e.sides[0], e.sides[1]
		if !c.faces(one.tile) && !c.faces(other.tile) {
			continue
		}
		if !c.isBlock(one.tile) {
			one, other = other, one
		}
		from, to := c.corners[e.from], c.corners[e.to]
		switch inMaze := c.toBlocks(one); {
		case c.isBlock(one.tile) && m.Wall(inMaze.Block, inMaze.Side):
			for _, part := range c.visible(from, to) {
				walls = append(walls, stroke(part, p.Stroke))
			}
		case c.faces(one.tile) != c.faces(other.tile),
			!c.isBlock(one.tile) && c.tiles[one.tile].down.Dot(c.tiles[other.tile].down) < crease:
			for _, part := range c.visible(from, to) {
				p.Guides = append(p.Guides, []geom.XY{part.A, part.B})
			}
		}
	}

	// The line has the middle of each block, and between two the middle of their edge.
	line := c.along(route)
	for i := 1; i < len(line) && i/2 < len(route); i++ {
		if !c.faces(int32(route[i/2])) {
			continue
		}
		for _, part := range c.visible(line[i-1], line[i]) {
			if last := len(p.Lines) - 1; last >= 0 && p.Lines[last][len(p.Lines[last])-1].Sub(part.A).Len() < 1e-6 {
				p.Lines[last] = append(p.Lines[last], part.B)
			} else {
				p.Lines = append(p.Lines, []geom.XY{part.A, part.B})
			}
		}
	}

	ifSeen := func(end blocks.Edge) []geom.XY {
		if middle := c.middleOf(int32(end.Block)); c.faces(int32(end.Block)) && c.isClear(middle, c.view) {
			return []geom.XY{c.place(middle.at)}
		}
		return nil
	}
	p.Starts, p.Goals = append(p.Starts, ifSeen(c.start)...), append(p.Goals, ifSeen(c.goal)...)
	return walls
}

// visible returns what is seen of a line on the surface. It tries a point in every half of a block,
// and closes in on each place where the line goes out of sight.
func (c camera) visible(from, to spot) (parts []geom.Segment) {
	isSeen := func(share float64) bool {
		return c.isClear(spot{from.at.Toward(to.at, share), from.down.Toward(to.down, share)}, c.view)
	}
	add := func(first, last float64) {
		parts = append(parts, geom.Segment{A: c.place(from.at.Toward(to.at, first)), B: c.place(from.at.Toward(to.at, last))})
	}
	steps := math.Ceil(1.5 * to.at.Sub(from.at).Len() / c.pitch)
	first, wasSeen := 0.0, isSeen(0)
	for i := 1.0; i <= steps; i++ {
		before, after := (i-1)/steps, i/steps
		if isSeen(after) == wasSeen {
			continue
		}
		for range 5 {
			if middle := (before + after) / 2; isSeen(middle) == wasSeen {
				before = middle
			} else {
				after = middle
			}
		}
		if wasSeen {
			add(first, before)
		}
		first, wasSeen = after, !wasSeen
	}
	if wasSeen {
		add(first, 1)
	}
	return parts
}

// stroke returns the outline of a thick line, with blunt points for ends so that two meet well at any angle.
func stroke(s geom.Segment, width float64) (outline geom.Polygon) {
	way := s.B.Sub(s.A)
	angle := math.Atan2(way.Y, way.X) - math.Pi/2
	for half, end := range []geom.XY{s.B, s.A} {
		for i := range 4 {
			outline = append(outline, end.Add(geom.Polar(width/2, angle+math.Pi*(float64(half)+float64(i)/3))))
		}
	}
	return outline
}
