package plan

import (
	"iter"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

const sqrt3 = 1.7320508075688772

// A Layout places the blocks of a grid in the plane. Its methods also take the
// places just outside the grid, whose rooms give the maze its outline.
//
// The middle of the leftmost wall is at x = 0, and that of the lowest at y = 0.
type Layout struct {
	Grid blocks.Grid
	blocks.Sizes
	Outline *blocks.Outline // unless nil, bends the grid; see bent
}

// A geometry says where the blocks of one shape lie, and each has a file of its
// own. The methods of Layout have the contracts.
type geometry interface {
	center(l *Layout, p blocks.Point) geom.XY
	locate(l *Layout, at geom.XY) blocks.Point
	spoke(l *Layout, way []geom.XY, p blocks.Point, s blocks.Side) []geom.XY
	frame(l *Layout, p blocks.Point) Frame
	extent(l *Layout) geom.XY
	footprint(g blocks.Grid, p blocks.Point) (from, to, of int)

	// A face has faceSteps straight pieces, and facePoint gives the end of the
	// k-th of n. Every vertex comes from there, so that equal points are equal bits,
	// and its two ends are the same for any n.
	faceSteps(l *Layout, p blocks.Point, s blocks.Side) int
	facePoint(l *Layout, p blocks.Point, s blocks.Side, k, n int) geom.XY

	// through appends the line that a drawn route takes through a block.
	through(l *Layout, line []geom.XY, before, at, after blocks.Point) []geom.XY
	// gaps returns the widths of the narrowest door, and of the narrowest place on any route.
	gaps(l *Layout) (door, narrowest float64)
	// finest returns the smallest detail, or why the wall is too thick.
	finest(l *Layout) (float64, error)
}

var geometries = [...]geometry{blocks.Square: square{}, blocks.Hex: hex{}, blocks.Circle: circle{}, blocks.Triangle: triangle{}}

func (l *Layout) geometry() geometry {
	if l.Outline != nil {
		return bent{geometries[l.Grid.Shape]}
	}
	return geometries[l.Grid.Shape]
}

// columns is the part of a geometry that grids of straight walls have in common.
type columns struct{}

func (columns) faceSteps(*Layout, blocks.Point, blocks.Side) int { return 1 }

func (columns) spoke(l *Layout, way []geom.XY, p blocks.Point, s blocks.Side) []geom.XY {
	q, _ := l.Grid.Across(p, s)
	center := l.Center(p)
	return append(way, center, center.Toward(l.Center(q), 0.5))
}

func (columns) frame(l *Layout, p blocks.Point) Frame {
	return Frame{l.Center(p), geom.XY{X: 1, Y: 0}, p.X&1 + 2*(p.Y&1)}
}

func (columns) through(l *Layout, line []geom.XY, _, at, _ blocks.Point) []geom.XY {
	return append(line, l.Center(at))
}

func (columns) gaps(l *Layout) (door, narrowest float64) {
	return l.BlockWidth - l.WallThickness, l.BlockWidth - l.WallThickness
}

func (columns) finest(l *Layout) (float64, error) {
	return min(l.WallThickness, l.BlockWidth-l.WallThickness), nil
}

func (columns) footprint(g blocks.Grid, p blocks.Point) (from, to, of int) {
	return 2 * (p.X - 1), 2 * p.X, 2 * g.Cols
}

// Center returns the middle of a block.
func (l *Layout) Center(p blocks.Point) geom.XY { return l.geometry().center(l, p) }

// A Frame is a block's own coordinates. Blocks of one Class, and their neighbours, lie alike in theirs.
type Frame struct {
	origin, along geom.XY
	Class         int
}

// Frame returns that of a block.
func (l *Layout) Frame(p blocks.Point) Frame { return l.geometry().frame(l, p) }

// Local returns a point in the frame's coordinates.
func (f Frame) Local(at geom.XY) geom.XY {
	return geom.XY{X: f.along.Dot(at.Sub(f.origin)), Y: f.along.Cross(at.Sub(f.origin))}
}

// Locate returns the block that a point lies in, on the grid or off it.
func (l *Layout) Locate(at geom.XY) blocks.Point { return l.geometry().locate(l, at) }

// nearer returns whichever of two blocks has its centre nearer to a point.
func (l *Layout) nearer(at geom.XY, a, b blocks.Point) blocks.Point {
	if toA, toB := at.Sub(l.Center(a)), at.Sub(l.Center(b)); toA.Dot(toA) < toB.Dot(toB) {
		return a
	}
	return b
}

// floor rounds down to a row or a column, however far off the grid.
func floor(v float64) int {
	const first, last = -9, 2 * blocks.MaxBlocks
	if v >= last {
		return last
	} else if v > first {
		return int(v-first) + first
	}
	return first
}

// Extent returns the width and depth of the solid when no block is absent.
func (l *Layout) Extent() geom.XY { return l.geometry().extent(l) }

// Footprint returns the part of the grid's width that block p takes, as two fractions.
func (l *Layout) Footprint(p blocks.Point) (from, to, of int) {
	return l.geometry().footprint(l.Grid, p)
}

// Face appends the edge of p's room along side s, running anticlockwise round
// the room. The two faces of a wall have equally many points.
func (l *Layout) Face(points []geom.XY, p blocks.Point, s blocks.Side) []geom.XY {
	g := l.geometry()
	for k, n := 0, g.faceSteps(l, p, s); k <= n; k++ {
		points = append(points, g.facePoint(l, p, s, k, n))
	}
	return points
}

// faceEnd returns the first (0) or last (1) point of a face.
func (l *Layout) faceEnd(p blocks.Point, s blocks.Side, end int) geom.XY {
	return l.geometry().facePoint(l, p, s, end, 1)
}

// Spoke appends the way from the centre of p to the door on side s.
func (l *Layout) Spoke(way []geom.XY, p blocks.Point, s blocks.Side) []geom.XY {
	return l.geometry().spoke(l, way, p, s)
}

// Door returns the middle of side s of p, on the wall's centre line.
func (l *Layout) Door(p blocks.Point, s blocks.Side) geom.XY {
	way := l.Spoke(nil, p, s)
	return way[len(way)-1]
}

// Places yields every block or, with rimOnly, skips most of those that do not
// lie on the edge of the grid.
func (l *Layout) Places(rimOnly bool) iter.Seq[blocks.Point] {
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
func (l *Layout) Slots() int {
	g := l.Grid
	if g.Shape == blocks.Circle {
		return g.Len() + g.RowLen(g.Rows)
	}
	return (g.Rows + 2) * (g.Cols + 2)
}

// Slot returns p's entry in such a table, or -1 if it is farther out.
func (l *Layout) Slot(p blocks.Point) int {
	switch g := &l.Grid; {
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
