package plan

import (
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Surface receives the pieces of a plan, which share whole edges. Triangles run
// anticlockwise from above.
type Surface interface {
	// Flat is a triangle of the top, at a level other than Void.
	Flat(a, b, c geom.XY, level Level)
	// Step is an edge with the high level on its left, going from a to b.
	Step(a, b geom.XY, low, high Level)
	// Under is a triangle of the underside.
	Under(a, b, c geom.XY)
	// Done reports whether no more pieces are wanted.
	Done() bool
}

// Pieces gives s all of them, row by row.
func (p *Plan) Pieces(s Surface) { (&walk{Plan: p, to: s, placed: true}).run(0, p.Grid.Rows) }

// Count is Pieces for surfaces that look at no point, and is several times faster. It
// gives the lower rows to one and the upper rows to the other, each on a core of its own.
func (p *Plan) Count(lower, upper Surface) {
	middle := p.Grid.Point(p.Grid.Len() / 2).Y
	var other sync.WaitGroup
	other.Go(func() { (&walk{Plan: p, to: lower}).run(0, middle-1) })
	(&walk{Plan: p, to: upper}).run(middle, p.Grid.Rows)
	other.Wait()
}

// A walk lays a pattern on each block, and on the places just outside the grid. It
// holds the levels and the points of two rows.
type walk struct {
	*Plan
	to     Surface
	placed bool // the points are worked out
	rows   [2]row

	// Those of the block at hand.
	levels [256]Level
	points [256]geom.XY
}

// A row has its blocks from x = 1 - margin on. A ring goes on round.
type row struct {
	levels [][blocks.NoSide + 1]Level // of each strip, and the room
	points []geom.XY
	each   int // points for a block
}

// margin is twice as far as a pattern reaches along a row.
const margin = 4

func (w *walk) run(firstRow, lastRow int) {
	g := w.Grid
	w.fill(&w.rows[1], firstRow)
	var patterns [2][2]*pattern
	for y := firstRow; y <= lastRow && !w.to.Done(); y++ {
		w.rows[0], w.rows[1] = w.rows[1], w.rows[0]
		w.fill(&w.rows[1], y+1)
		first, last := 1, g.RowLen(y)
		if g.Shape != blocks.Circle {
			first, last = first-margin/2, last+margin/2
		}
		if y < firstRow+2 || g.Shape == blocks.Circle { // rows repeat, and rings do not
			patterns[y&1] = [2]*pattern{w.newPattern(blocks.Point{X: min(2, last), Y: y}), w.newPattern(blocks.Point{X: 1, Y: y})}
		}
		split := g.RowLen(y+1) / g.RowLen(y)
		for x := first; x <= last; x++ {
			w.lay(patterns[y&1][x&1], blocks.Point{X: x, Y: y}, [2]int{x - 1 + margin, (x-1)*split + margin})
		}
	}
}

func (w *walk) fill(r *row, y int) {
	g, n := w.Grid, w.Grid.RowLen(y)
	r.levels = r.levels[:0]
	r.points = r.points[:0]
	var stops [2][]stop
	for x := 1 - margin; x <= n+margin; x++ {
		at := blocks.Point{X: x, Y: y}
		if g.Shape == blocks.Circle {
			at.X = (x-1+margin*n)%n + 1
		}
		r.levels = append(r.levels, w.levelsAt(at, 1 < at.X && at.X < n && 1 < y && y < g.Rows))
		if !w.placed {
			continue
		}
		if stops[at.X&1] == nil {
			stops[at.X&1] = w.stops(at)
		}
		r.points = w.roomPoints(r.points, at, stops[at.X&1])
	}
	r.each = len(r.points) / len(r.levels)
}

// levelsAt is quick for a block with an open one on every side.
func (p *Plan) levelsAt(at blocks.Point, inner bool) (levels [blocks.NoSide + 1]Level) {
	levels[blocks.NoSide] = p.room(at)
	var to blocks.Neighbors
	if b := p.Grid.Index(at); inner && (p.Maze.Full() || p.Maze.Kind(b) == blocks.Open && p.Maze.Neighbors(b, &to) == p.Grid.Sides(at)) {
		open, level := p.Maze.Passages(b, &to), [2]Level{p.keep[Wall], p.keep[Floor]}
		for s := range blocks.MaxSides {
			levels[s] = level[open>>s&1]
		}
		return levels
	}
	for s := range p.Grid.Sides(at).All() {
		levels[s] = p.strip(at, s)
	}
	return levels
}

// lay takes where the block, and the first one above it, stand in their rows.
func (w *walk) lay(pat *pattern, at blocks.Point, in [2]int) {
	levels, points, some := &w.levels, &w.points, Void
	for i, e := range pat.areas {
		levels[uint8(i)] = w.rows[e.up&1].levels[in[e.up&1]+e.along][e.index]
		some |= levels[uint8(i)]
	}
	if some == Void {
		return
	}
	for i, strips := range pat.posts {
		post := Void
		for _, s := range strips {
			post = highest(post, levels[s])
		}
		levels[firstPost+uint8(i)] = post
	}
	for i := 0; i < len(pat.points) && w.placed; i++ {
		e := &pat.points[i]
		r := &w.rows[e.up&1]
		points[uint8(i)] = r.points[(in[e.up&1]+e.along)*r.each+e.index]
	}

	// The underside comes first: PrusaSlicer and admesh take a binary STL for ASCII
	// unless a high byte comes early.
	w.underside(pat, at)
	for _, f := range pat.flats {
		if level := levels[f.area]; level != Void {
			w.to.Flat(points[f.a], points[f.b], points[f.c], level)
		}
	}
	for _, e := range pat.edges {
		if low, high := levels[e.right], levels[e.left]; low < high {
			w.to.Step(points[e.a], points[e.b], low, high)
		}
	}
}
