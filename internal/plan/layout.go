package plan

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/blocks"
)

const sqrt3 = 1.7320508075688772

// A Layout places the blocks of a grid in the plane. Its methods also take the
// places just outside the grid, whose rooms give the maze its outline.
//
// The middle of the leftmost wall is at x = 0, and that of the lowest at y = 0.
type Layout struct {
	Grid blocks.Grid
	blocks.Sizes
}

// Center returns the middle of a block.
func (l Layout) Center(p blocks.Point) XY {
	w, x, y := l.BlockWidth, float64(p.X), float64(p.Y)
	switch {
	case l.Grid.Shape == blocks.Square:
		return XY{(x - 0.5) * w, (y - 0.5) * w}
	case l.Grid.Shape == blocks.Hex:
		return XY{(x - 0.5*float64(p.Y&1)) * w, (1.5*y - 0.5) * w / sqrt3}
	case p.Y == 0:
		return l.hub()
	}
	return l.hub().Add(Polar((y+0.5)*w, 2*math.Pi*(x-0.5)/float64(l.Grid.RowLen(p.Y))))
}

func (l Layout) hub() XY {
	r := float64(l.Grid.Rows+1) * l.BlockWidth
	return XY{r, r}
}

// Locate returns the block that a point lies in, on the grid or off it.
func (l Layout) Locate(at XY) blocks.Point {
	floor := func(v float64) int { return int(math.Floor(min(max(v, -9), 2*blocks.MaxBlocks))) }
	switch w := l.BlockWidth; l.Grid.Shape {
	case blocks.Square:
		return blocks.Point{X: floor(at.X/w) + 1, Y: floor(at.Y/w) + 1}
	case blocks.Hex: // the nearest centre, in the row below or the row above
		inRow := func(y int) blocks.Point { return blocks.Point{X: floor(at.X/w + 0.5 + 0.5*float64(y&1)), Y: y} }
		y := floor((at.Y*sqrt3/w + 0.5) / 1.5)
		below, above := inRow(y), inRow(y+1)
		if at.Sub(l.Center(below)).Len() < at.Sub(l.Center(above)).Len() {
			return below
		}
		return above
	default:
		at = at.Sub(l.hub())
		ring := floor(at.Len() / w)
		n := l.Grid.RowLen(ring)
		return blocks.Point{X: floor((math.Atan2(at.Y, at.X)/(2*math.Pi)+1)*float64(n))%n + 1, Y: ring}
	}
}

// Places yields every block or, with rimOnly, skips most of those that do not
// lie on the edge of the grid.
func (l Layout) Places(rimOnly bool) iter.Seq[blocks.Point] {
	return func(yield func(blocks.Point) bool) {
		g := l.Grid
		for y := g.Rows; g.Contains(blocks.Point{X: 1, Y: y}); y-- {
			n, step := g.RowLen(y), 1
			if rimOnly && y != 1 && y != g.Rows {
				step = max(n-1, 1)
			}
			for x := 1; x <= n; x += step {
				if !yield(blocks.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Slots returns the size of a table with an entry for each block, and for each
// place just outside the grid.
func (l Layout) Slots() int {
	g := l.Grid
	if g.Shape == blocks.Circle {
		return g.Len() + g.RowLen(g.Rows)
	}
	return (g.Rows + 2) * (g.Cols + 2)
}

// Slot returns p's entry in such a table, or -1 if it is farther out.
func (l Layout) Slot(p blocks.Point) int {
	switch g := l.Grid; {
	case p.Y < 0 || p.Y > g.Rows+1:
		return -1
	case g.Shape == blocks.Circle:
		return g.Index(p)
	case p.X < 0 || p.X > g.Cols+1:
		return -1
	default:
		return p.Y*(g.Cols+2) + p.X
	}
}

// Line returns the i-th coordinate, along either axis of a square grid, at
// which a wall can have a face. Walls lie from an even line to the next, and
// rooms from an odd one.
func (l Layout) Line(i int) float64 {
	// The conversions forbid a fused multiply-add, which would round differently.
	return float64(float64(i>>1)*l.BlockWidth) + float64((float64(i&1)-0.5)*l.WallThickness)
}

// Face appends the edge of p's room along side s, running anticlockwise round
// the room. The two faces of a wall have equally many points.
func (l Layout) Face(points []XY, p blocks.Point, s blocks.Side) []XY {
	for k, n := 0, l.faceSteps(p, s); k <= n; k++ {
		points = append(points, l.facePoint(p, s, k, n))
	}
	return points
}

// faceEnd returns the first (0) or last (1) point of a face.
func (l Layout) faceEnd(p blocks.Point, s blocks.Side, end int) XY {
	n := l.faceSteps(p, s)
	return l.facePoint(p, s, end*n, n)
}

// faceSteps returns how many straight pieces a face has.
func (l Layout) faceSteps(p blocks.Point, s blocks.Side) int {
	switch {
	case l.Grid.Shape != blocks.Circle:
		return 1
	case p.Y == 0 || s <= blocks.SecondOut:
		return l.arcSteps(p.Y + 1)
	case s == blocks.In:
		return l.arcSteps(p.Y)
	}
	return 1
}

// arcSteps keeps the inner walls of a ring within 1/400 of a block of true arcs.
func (l Layout) arcSteps(ring int) int {
	return int(math.Ceil(2 * math.Pi / float64(l.Grid.RowLen(ring)) * math.Sqrt(50*float64(ring))))
}

// squareCorners holds each side's two ends, as steps in lines from the room's
// lower left corner.
var squareCorners = [blocks.MaxSides][2]blocks.Point{
	blocks.Right: {{X: 1}, {X: 1, Y: 1}}, blocks.Up: {{X: 1, Y: 1}, {Y: 1}},
	blocks.Left: {{Y: 1}, {}}, blocks.Down: {{}, {X: 1}},
}

// hexCorners holds the first end of each side, for a room 1 wide.
var hexCorners = [blocks.MaxSides]XY{
	{0.5, -0.5 / sqrt3}, {0.5, 0.5 / sqrt3}, {0, 1 / sqrt3}, {-0.5, 0.5 / sqrt3}, {-0.5, -0.5 / sqrt3}, {0, -1 / sqrt3},
}

// facePoint is where every vertex comes from, so that equal points are equal bits.
func (l Layout) facePoint(p blocks.Point, s blocks.Side, k, n int) XY {
	g := l.Grid
	switch g.Shape {
	case blocks.Square:
		corner := squareCorners[s][k]
		return XY{l.Line(2*p.X - 1 + corner.X), l.Line(2*p.Y - 1 + corner.Y)}
	case blocks.Hex:
		return l.Center(p).Add(hexCorners[(int(s)+k)%blocks.MaxSides].Times(l.BlockWidth - l.WallThickness))
	}
	switch lastOut := blocks.Side(g.RowLen(p.Y+1)/g.RowLen(p.Y) - 1); {
	case p.Y == 0 || s <= blocks.SecondOut:
		outer, _ := g.Across(p, s)
		return l.arcPoint(outer, -1, k, n)
	case s == blocks.In:
		return l.arcPoint(p, +1, n-k, n)
	case s == blocks.Anticlockwise: // the straight sides borrow their ends from the arcs
		return l.faceEnd(p, [2]blocks.Side{lastOut, blocks.In}[k], 1-k)
	default:
		return l.faceEnd(p, [2]blocks.Side{blocks.In, blocks.Out}[k], 1-k)
	}
}

// arcPoint returns point k of n on the inner (-1) or outer (+1) face of the
// inner wall of p. The face stops half a wall short of the block's corners.
func (l Layout) arcPoint(p blocks.Point, face float64, k, n int) XY {
	r := float64(p.Y)*l.BlockWidth + face*l.WallThickness/2
	span, inset := 2*math.Pi/float64(l.Grid.RowLen(p.Y)), math.Asin(l.WallThickness/2/r)
	return l.hub().Add(Polar(r, span*float64(p.X-1)+inset+(span-2*inset)*float64(k)/float64(n)))
}

// Spoke returns the way from the centre of p to the middle of side s. Where a
// ring splits, it first goes along the ring so as to meet the door squarely.
func (l Layout) Spoke(way []XY, p blocks.Point, s blocks.Side) []XY {
	way = append(way, l.Center(p))
	door := l.Door(p, s)
	if l.Grid.Shape == blocks.Circle && p.Y > 0 && s <= blocks.SecondOut && l.Grid.Sides(p).Has(blocks.SecondOut) {
		way = append(way, l.hub().Toward(door, (float64(p.Y)+0.5)/float64(p.Y+1)))
	}
	return append(way, door)
}

// Door returns the middle of side s of p, on the wall's centre line.
func (l Layout) Door(p blocks.Point, s blocks.Side) XY {
	q, _ := l.Grid.Across(p, s)
	if l.Grid.Shape != blocks.Circle || p.Y == q.Y {
		return l.Center(p).Toward(l.Center(q), 0.5)
	}
	if q.Y > p.Y {
		p = q
	}
	return l.hub().Toward(l.Center(p), float64(p.Y)/(float64(p.Y)+0.5))
}
