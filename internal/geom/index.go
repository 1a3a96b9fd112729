package geom

import (
	"iter"
	"math"
)

// An Index finds the segments near a place. It cuts them into pieces no longer
// than its cells, and lists each piece where its middle is.
type Index struct {
	Pieces []Segment
	Whole  []int32 // the segment that each piece was cut from
	Box    Rect    // round them all

	buckets *Buckets
}

// NewIndex takes time and memory in step with the number of segments.
func NewIndex(segments []Segment) *Index {
	in := &Index{}
	if len(segments) > 0 {
		in.Box = Bounds(segments)
	}
	cell := 1.0
	if size, n := in.Box.Size(), float64(len(segments)); size != (XY{}) {
		cell = max(math.Sqrt(size.X*size.Y/n/2), (size.X+size.Y)/n, Length(segments)/n/2)
	}
	in.Pieces = make([]Segment, 0, 2*len(segments))
	in.Whole = make([]int32, 0, 2*len(segments))
	for i, s := range segments {
		in.Pieces = s.AppendParts(in.Pieces, cell)
		for len(in.Whole) < len(in.Pieces) {
			in.Whole = append(in.Whole, int32(i))
		}
	}
	in.buckets = NewBuckets(in.Box, cell, len(in.Pieces), func(i int) Rect {
		middle := in.Pieces[i].Middle()
		return Rect{middle, middle}
	})
	return in
}

// Cell returns the most that a piece measures.
func (in *Index) Cell() float64 { return in.buckets.cell }

// Near yields every piece within reach of a point, a segment or a triangle, and some others.
func (in *Index) Near(reach float64, corners ...XY) iter.Seq[int] {
	return func(yield func(int) bool) {
		box := EmptyRect()
		for _, c := range corners {
			box.Include(c)
		}
		left, right, bottom, top := box.Min.X-reach, box.Max.X+reach, box.Min.Y-reach, box.Max.Y+reach
		in.buckets.rowsNear(reach+in.Cell()/2, corners, func(pieces []int32) bool {
			for _, i := range pieces {
				p := &in.Pieces[i]
				outside := p.A.X < left && p.B.X < left || p.A.X > right && p.B.X > right ||
					p.A.Y < bottom && p.B.Y < bottom || p.A.Y > top && p.B.Y > top
				if !outside && !yield(int(i)) {
					return false
				}
			}
			return true
		})
	}
}

// Reaches reports whether a point is within reach of any segment in the index.
func (in *Index) Reaches(p XY, reach float64) bool { return in.Touches(Segment{p, p}, reach) }

// Touches reports whether a segment comes within reach of any in the index.
func (in *Index) Touches(probe Segment, reach float64) bool {
	for i := range in.Near(reach, probe.A, probe.B) {
		if in.Pieces[i].Within(probe, reach) {
			return true
		}
	}
	return false
}
