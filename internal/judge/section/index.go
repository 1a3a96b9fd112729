package section

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// An Index finds the segments near a place. It cuts them into pieces no longer
// than its cells, and lists each piece where its middle is.
type Index struct {
	Pieces []geom.Segment
	Whole  []int32 // for each piece, the segment that it was cut from

	box  geom.Rect
	cell float64

	// Cell (x, y) holds the pieces listed[first[i]:first[i+1]], where i = y*cols + x.
	cols, rows    int
	first, listed []int32
}

// NewIndex takes time and memory in step with the number of segments.
func NewIndex(segments []geom.Segment) *Index {
	in := &Index{box: geom.Bounds(segments), cell: 1}
	if len(segments) == 0 {
		in.box = geom.Rect{}
	}
	size, n := in.box.Size(), float64(len(segments))
	if size != (geom.XY{}) {
		in.cell = max(math.Sqrt(size.X*size.Y/n/2), (size.X+size.Y)/n, geom.Length(segments)/n/2)
	}
	in.Pieces, in.Whole = make([]geom.Segment, 0, 2*len(segments)), make([]int32, 0, 2*len(segments))
	for i, s := range segments {
		for in.Pieces = in.appendParts(in.Pieces, s); len(in.Whole) < len(in.Pieces); {
			in.Whole = append(in.Whole, int32(i))
		}
	}
	in.cols, in.rows = int(size.X/in.cell)+1, int(size.Y/in.cell)+1
	cellOf := func(p geom.Segment) int { return in.row(p.Middle().Y)*in.cols + in.col(p.Middle().X) }
	in.first = make([]int32, in.cols*in.rows+1)
	for _, p := range in.Pieces {
		in.first[cellOf(p)]++
	}
	for i := range in.first[1:] {
		in.first[i+1] += in.first[i]
	}
	in.listed = make([]int32, len(in.Pieces))
	for i, p := range in.Pieces {
		at := &in.first[cellOf(p)]
		*at--
		in.listed[*at] = int32(i)
	}
	return in
}

// appendParts cuts a segment into parts no longer than a cell.
func (in *Index) appendParts(parts []geom.Segment, whole geom.Segment) []geom.Segment {
	from, n := whole.A, int(min(whole.Length()/in.cell, 1e6))+1
	for k := 1; k < n; k++ {
		to := whole.A.Toward(whole.B, float64(k)/float64(n))
		parts, from = append(parts, geom.Segment{A: from, B: to}), to
	}
	return append(parts, geom.Segment{A: from, B: whole.B})
}

func (in *Index) col(x float64) int { return clamp((x-in.box.Min.X)/in.cell, in.cols) }
func (in *Index) row(y float64) int { return clamp((y-in.box.Min.Y)/in.cell, in.rows) }

func clamp(v float64, count int) int {
	if !(v > 0) {
		return 0
	} else if v >= float64(count) {
		return count - 1
	}
	return int(v)
}

// Near yields every piece within reach of a point, a segment or a triangle, and some others.
func (in *Index) Near(reach float64, corners ...geom.XY) iter.Seq[int] {
	return func(yield func(int) bool) {
		x, y := noSpan(), noSpan()
		for _, c := range corners {
			x.include(c.X)
			y.include(c.Y)
		}
		left, right, bottom, top := x.from-reach, x.to+reach, y.from-reach, y.to+reach
		reach += in.cell / 2
		for row, last := in.row(y.from-reach), in.row(y.to+reach); row <= last; row++ {
			if y.to-y.from > 4*in.cell { // or a long sliver would meet every piece in its box
				low := in.box.Min.Y + float64(row)*in.cell - reach
				x = noSpan()
				for i, c := range corners {
					x.includeBetween(geom.Segment{A: c, B: corners[(i+1)%len(corners)]}, low, low+in.cell+2*reach)
				}
			}
			from, to := row*in.cols+in.col(x.from-reach), row*in.cols+in.col(x.to+reach)+1
			for _, i := range in.listed[in.first[from]:in.first[max(from, to)]] {
				p := &in.Pieces[i]
				outside := p.A.X < left && p.B.X < left || p.A.X > right && p.B.X > right || p.A.Y < bottom && p.B.Y < bottom || p.A.Y > top && p.B.Y > top
				if !outside && !yield(int(i)) {
					return
				}
			}
		}
	}
}

// Touches reports whether a segment comes within reach of any in the index.
func (in *Index) Touches(probe geom.Segment, reach float64) bool {
	for i := range in.Near(reach, probe.A, probe.B) {
		if in.Pieces[i].Within(probe, reach) {
			return true
		}
	}
	return false
}

// A span is a range of one coordinate, or of shares of a segment.
type span struct{ from, to float64 }

func noSpan() span { return span{math.Inf(1), math.Inf(-1)} }

func (s *span) include(v float64) {
	if v < s.from {
		s.from = v
	}
	if v > s.to {
		s.to = v
	}
}

// includeBetween takes in the x of the part of a segment between two heights.
func (s *span) includeBetween(seg geom.Segment, low, high float64) {
	a, b := seg.A, seg.B
	if a.Y > b.Y {
		a, b = b, a
	}
	if b.Y < low || a.Y > high {
		return
	}
	from, to := a.X, b.X
	if a.Y < low {
		from = a.X + (b.X-a.X)*(low-a.Y)/(b.Y-a.Y)
	}
	if b.Y > high {
		to = a.X + (b.X-a.X)*(high-a.Y)/(b.Y-a.Y)
	}
	s.include(from)
	s.include(to)
}

// between returns what lies in whole but in none of the spans, which it sorts.
func between(rest, spans []span, whole span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for _, s := range append(spans, span{whole.to, whole.to}) {
		if s.from > whole.from {
			rest = append(rest, span{whole.from, s.from})
		}
		whole.from = max(whole.from, s.to)
	}
	return rest
}
