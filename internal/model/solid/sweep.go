package solid

import (
	"sync"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// sweep meshes a square plan with close to the fewest triangles: its only
// vertices are the corners where levels meet. It visits them line by line from
// the bottom, and holds no more than a line's worth of state.
func sweep(p *plan.Plan, b *builder) {
	tops, bottoms := newFront(p, b, false), newFront(p, b, true)
	var corners []corner
	line := 0
	for below, above := range p.Rows() {
		y := float32(p.Line(line))
		var west column // the corner before this one
		corners = findCorners(corners, below, above)
		for _, c := range corners {
			i, sw, se, nw, ne := c.line()+1, c.level(0), c.level(1), c.level(2), c.level(3)
			here := column{point{tops.nodes[i].x, y}, 1<<sw | 1<<se | 1<<nw | 1<<ne}
			if south := tops.nodes[i].column; sw > se {
				b.side(south, here, se, sw, tri.At(1, 0, 0))
			} else if sw < se {
				b.side(here, south, sw, se, tri.At(-1, 0, 0))
			}
			if nw > sw {
				b.side(west, here, sw, nw, tri.At(0, -1, 0))
			} else if nw < sw {
				b.side(here, west, nw, sw, tri.At(0, 1, 0))
			}
			tops.advance(i, here, sw, se, nw != ne)
			if here.levels.has(plan.Void) {
				bottoms.advance(i, here, sw, se, (nw == plan.Void) != (ne == plan.Void))
			}
			west = here
		}
		line++
		if b.Err != nil {
			return
		}
	}
}

// A corner is a crossing of two lines: the number of the upright one, and in
// the low byte the levels to the south-west, south-east, north-west and
// north-east, two bits each.
type corner uint64

func (c corner) line() int32                   { return int32(c >> 8) }
func (c corner) level(quadrant int) plan.Level { return plan.Level(c >> (2 * quadrant) & 3) }

// cornerHalves holds, for each four levels, twice the number of triangles that
// such a corner adds. It is 0 where an edge runs straight through, or none does.
//
// A polygon's triangles have as much angle as its corners, so each right angle
// of a top or a bottom is half a triangle. A side has one for each split.
var cornerHalves = sync.OnceValue(func() *[256]uint8 {
	var halves [256]uint8
	for c := range corner(256) {
		sw, se, nw, ne := c.level(0), c.level(1), c.level(2), c.level(3)
		if sw == se && nw == ne || sw == nw && se == ne {
			continue
		}
		levels := levelSet(1<<sw | 1<<se | 1<<nw | 1<<ne)
		for _, edge := range [][2]plan.Level{{sw, se}, {se, ne}, {ne, nw}, {nw, sw}} {
			if edge[0] != plan.Void && edge[0] != plan.Start {
				halves[c] += 1 + uint8(levels&1)
			}
			for l := min(edge[0], edge[1]).AtSide() + 1; l <= max(edge[0], edge[1]); l++ {
				halves[c] += 2 * uint8(levels>>l&1)
			}
		}
	}
	return &halves
})

// findCorners returns the corners on the line between two rows, reusing buf.
func findCorners(buf []corner, below, above []plan.Level) []corner {
	if cap(buf) < len(below) {
		buf = make([]corner, len(below))
	}
	buf = buf[:len(below)]
	above = above[:len(below)]
	halves, n, levels := cornerHalves(), 0, uint8(0)
	for i := 1; i < len(below); i++ {
		levels = levels>>2&0x33 | uint8(below[i]<<2|above[i]<<6)
		buf[n] = corner(i-1)<<8 | corner(levels)
		n += (int(halves[levels]) + 255) >> 8 // a branch here could not be predicted
	}
	return buf[:n]
}

// sweepCount returns the number of triangles that sweep makes.
func sweepCount(p *plan.Plan) int64 {
	var corners []corner
	halves, sum := cornerHalves(), int64(0)
	for below, above := range p.Rows() {
		corners = findCorners(corners, below, above)
		for _, c := range corners {
			sum += int64(halves[uint8(c)])
		}
	}
	return sum / 2
}

// A front is the upper edge of what has been triangulated so far: a chain of
// corners from left to right, at most one on each upright line.
//
//	      v              A new corner v is joined to the nodes below it, and
//	    /| \   |         then to their neighbours for as long as it can see
//	|  a |  \  |         them. It never looks past a pinned node, from which
//	| /  u---b |         an edge of the plan still runs upward.
//	p         `q
type front struct {
	nodes     []node // node i is on line i-1; the first and last lie outside the plan
	builder   *builder
	underside bool
	sliver    float64 // twice the area below which three corners count as in line
}

type node struct {
	column
	left, right     int32
	inFront, pinned bool
}

func newFront(p *plan.Plan, b *builder, underside bool) *front {
	gap := min(p.WallThickness, p.BlockWidth-p.WallThickness)
	f := &front{nodes: make([]node, 2*p.Grid.Cols+4), builder: b, underside: underside, sliver: gap * gap / 4}
	for i := range f.nodes {
		f.nodes[i].point = round(geom.XY{X: p.Line(i - 1), Y: p.Line(-1)})
	}
	last := int32(len(f.nodes) - 1)
	for _, i := range []int32{0, last} {
		f.nodes[i] = node{f.nodes[i].column, 0, last, true, true}
	}
	return f
}

// advance adds the corner v on line i-1. The levels are those just below it.
func (f *front) advance(i int32, v column, left, right plan.Level, pinned bool) {
	nodes := f.nodes
	l, r := nodes[i].left, nodes[i].right
	if u := &nodes[i]; u.inFront {
		f.fill(nodes[l].point, u.point, v.point, left)
		f.fill(u.point, nodes[r].point, v.point, right)
	} else {
		for l = i - 1; !nodes[l].inFront; l-- {
		}
		r = nodes[l].right
		f.fill(nodes[l].point, nodes[r].point, v.point, left)
	}
	for n := &nodes[l]; !n.pinned && f.turnsLeft(nodes[n.left].point, n.point, v.point); n = &nodes[l] {
		f.fill(nodes[n.left].point, n.point, v.point, left)
		n.inFront, l = false, n.left
	}
	for n := &nodes[r]; !n.pinned && f.turnsLeft(n.point, nodes[n.right].point, v.point); n = &nodes[r] {
		f.fill(n.point, nodes[n.right].point, v.point, right)
		n.inFront, r = false, n.right
	}
	nodes[l].right, nodes[r].left = i, i
	n := &nodes[i]
	n.column = v
	n.left = l
	n.right = r
	n.inFront = true
	n.pinned = pinned
}

func (f *front) turnsLeft(a, b, c point) bool {
	// Products of float32 values are exact in float64, so no platform differs.
	return float64(b.x-a.x)*float64(c.y-a.y)-float64(b.y-a.y)*float64(c.x-a.x) > f.sliver
}

func (f *front) fill(a, b, c point, level plan.Level) { f.builder.flat(a, b, c, level, f.underside) }
