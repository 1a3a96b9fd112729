package plan

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

type circle struct{}

// hub returns the middle of the circle.
func hub(l *Layout) geom.XY { return geom.XY{X: 1, Y: 1}.Times(float64(l.Grid.Rows+1) * l.BlockWidth) }

// leadsOut reports whether side s of p faces the next ring.
func leadsOut(p blocks.Point, s blocks.Side) bool { return p.Y == 0 || s <= blocks.SecondOut }

func (circle) center(l *Layout, p blocks.Point) geom.XY {
	if p.Y == 0 {
		return hub(l)
	}
	return hub(l).Add(geom.Polar((float64(p.Y)+0.5)*l.BlockWidth, 2*math.Pi*(float64(p.X)-0.5)/float64(l.Grid.RowLen(p.Y))))
}

func (c circle) frame(l *Layout, p blocks.Point) Frame {
	f := Frame{c.center(l, p), geom.XY{X: 1, Y: 0}, -1 - l.Grid.Index(p)}
	if p.Y > 1 { // farther in, each block meets the centre in a way of its own
		f.along = f.origin.Sub(hub(l)).Times(1 / ((float64(p.Y) + 0.5) * l.BlockWidth))
		f.Class = 2*p.Y + p.X&1
	}
	return f
}

func (circle) locate(l *Layout, at geom.XY) blocks.Point {
	at = at.Sub(hub(l))
	ring := floor(at.Len() / l.BlockWidth)
	n := l.Grid.RowLen(ring)
	return blocks.Point{X: floor((math.Atan2(at.Y, at.X)/(2*math.Pi)+1)*float64(n))%n + 1, Y: ring}
}

// faceSteps keeps the walls between rings within 1/400 of a block of true arcs.
func (circle) faceSteps(l *Layout, p blocks.Point, s blocks.Side) int {
	if leadsOut(p, s) {
		p.Y++
	} else if s != blocks.In {
		return 1
	}
	return int(math.Ceil(2 * math.Pi / float64(l.Grid.RowLen(p.Y)) * math.Sqrt(50*float64(p.Y))))
}

func (circle) facePoint(l *Layout, p blocks.Point, s blocks.Side, k, n int) geom.XY {
	switch {
	case leadsOut(p, s):
		outer, _ := l.Grid.Across(p, s)
		return arcPoint(l, outer, -1, k, n)
	case s == blocks.In:
		return arcPoint(l, p, +1, n-k, n)
	case s == blocks.Anticlockwise: // the straight sides borrow their ends from the arcs
		lastOut := blocks.Side(l.Grid.RowLen(p.Y+1)/l.Grid.RowLen(p.Y) - 1)
		return l.faceEnd(p, [2]blocks.Side{lastOut, blocks.In}[k], 1-k)
	default:
		return l.faceEnd(p, [2]blocks.Side{blocks.In, blocks.Out}[k], 1-k)
	}
}

// arcPoint returns point k of n on the inner (-1) or outer (+1) face of the
// inner wall of p. The face stops half a wall short of the block's corners.
func arcPoint(l *Layout, p blocks.Point, face float64, k, n int) geom.XY {
	r := float64(p.Y)*l.BlockWidth + face*l.WallThickness/2
	span := 2 * math.Pi / float64(l.Grid.RowLen(p.Y))
	inset := math.Asin(l.WallThickness / 2 / r)
	return hub(l).Add(geom.Polar(r, span*float64(p.X-1)+inset+(span-2*inset)*(float64(k)/float64(n))))
}

// spoke goes along the ring to a door in it, and to meet one squarely where the ring splits.
func (c circle) spoke(l *Layout, way []geom.XY, p blocks.Point, s blocks.Side) []geom.XY {
	way = append(way, c.center(l, p))
	outer, _ := l.Grid.Across(p, s)
	if outer.Y == p.Y {
		turn, here := math.Pi/float64(l.Grid.RowLen(p.Y)), float64(2*p.X-1)
		radius, step := (float64(p.Y)+0.5)*l.BlockWidth, 1.0
		if s == blocks.Clockwise {
			step = -1
		}
		if p.Y < 3 { // farther out, a chord is near enough
			way = append(way, hub(l).Add(geom.Polar(radius, turn*(here+step/2))))
		}
		return append(way, hub(l).Add(geom.Polar(radius, turn*(here+step))))
	} else if outer.Y < p.Y {
		outer = p
	}
	door := hub(l).Toward(c.center(l, outer), float64(outer.Y)/(float64(outer.Y)+0.5))
	if p.Y > 0 && leadsOut(p, s) && l.Grid.Sides(p).Has(blocks.SecondOut) {
		mouth := 0.14 + l.WallThickness/2/l.BlockWidth // as far from the post in the middle as from the wall beside
		way = append(way, door.Toward(hub(l), mouth/float64(p.Y+1)))
	}
	return append(way, door)
}

// through follows the ring, from the door to the block before to that to the one after.
func (circle) through(l *Layout, line []geom.XY, before, at, after blocks.Point) []geom.XY {
	if at.Y == 0 {
		return append(line, hub(l))
	}
	bearing := func(other blocks.Point) geom.XY {
		way := l.Center(at).Sub(hub(l))
		if other.Y > at.Y {
			way = l.Center(other).Sub(hub(l))
		} else if other.Y == at.Y {
			way = way.Add(l.Center(other).Sub(hub(l)))
		}
		return way.Times(1 / way.Len())
	}
	from, to := bearing(before), bearing(after)
	steps := max(1, math.Ceil(20*to.Sub(from).Len()))
	for k := range int(steps) + 1 {
		way := from.Toward(to, float64(k)/steps)
		line = append(line, hub(l).Add(way.Times((float64(at.Y)+0.5)*l.BlockWidth/way.Len())))
	}
	return line
}

func (circle) extent(l *Layout) geom.XY {
	return hub(l).Times(2).Add(geom.XY{X: l.WallThickness, Y: l.WallThickness})
}

// gaps finds the narrowest just inside a door where a ring splits. The wall
// beside it leans toward the post in the middle.
func (circle) gaps(l *Layout) (door, narrowest float64) {
	w, t := l.BlockWidth, l.WallThickness
	door, narrowest = w-t-w/200, w
	for ring := 1; ring <= l.Grid.Rows; ring++ {
		r, half := float64(ring)*w-t/2, math.Pi/float64(l.Grid.RowLen(ring))
		door = min(door, 2*r*math.Sin(half-math.Asin(t/2/r)))
		if ring > 1 && l.Grid.RowLen(ring) > l.Grid.RowLen(ring-1) {
			narrowest = min(narrowest, r*math.Sin(2*half-math.Asin(t/2/r))-t/2)
		}
	}
	return door, min(door, narrowest)
}

func (circle) finest(l *Layout) (float64, error) {
	if l.WallThickness > l.BlockWidth/2 {
		return 0, fmt.Errorf("a wall of %v mm closes the doors of a circle grid; make it at most half the block width of %v mm", l.WallThickness, l.BlockWidth)
	}
	return min(l.WallThickness, l.BlockWidth/40), nil
}

func (circle) footprint(g blocks.Grid, p blocks.Point) (from, to, of int) {
	return p.X - 1, p.X, g.RowLen(p.Y)
}
