package geom

import "iter"

// Buckets is a grid of square cells, each of which lists the things that lie in it.
// What lies beyond the grid counts as in its nearest cell.
type Buckets struct {
	origin     XY
	cell       float64
	cols, rows int

	// Cell (x, y) holds listed[first[i]:first[i+1]], where i = y*cols + x.
	first, listed []int32
}

// NewBuckets lists the things numbered from 0 to count-1, each in every cell that its
// place touches.
func NewBuckets(area Rect, cell float64, count int, place func(i int) Rect) *Buckets {
	size := area.Size()
	b := &Buckets{origin: area.Min, cell: cell, cols: int(size.X/cell) + 1, rows: int(size.Y/cell) + 1}
	eachEntry := func(visit func(thing, cell int)) {
		for thing := range count {
			box := place(thing)
			left, right := b.col(box.Min.X), b.col(box.Max.X)
			for row, top := b.row(box.Min.Y), b.row(box.Max.Y); row <= top; row++ {
				for col := left; col <= right; col++ {
					visit(thing, row*b.cols+col)
				}
			}
		}
	}

	// Each cell's count becomes the end of its list, and then the list is filled backwards.
	b.first = make([]int32, b.cols*b.rows+1)
	eachEntry(func(_, cell int) { b.first[cell]++ })
	for i := range b.first[1:] {
		b.first[i+1] += b.first[i]
	}
	b.listed = make([]int32, b.first[len(b.first)-1])
	eachEntry(func(thing, cell int) {
		b.first[cell]--
		b.listed[b.first[cell]] = int32(thing)
	})
	return b
}

func (b *Buckets) col(x float64) int { return clamp((x-b.origin.X)/b.cell, b.cols) }
func (b *Buckets) row(y float64) int { return clamp((y-b.origin.Y)/b.cell, b.rows) }

func clamp(v float64, count int) int {
	switch {
	case v >= float64(count):
		return count - 1
	case v > 0:
		return int(v)
	default: // This takes NaN too.
		return 0
	}
}

// inRow returns what is listed in one row of cells, between two values of x.
func (b *Buckets) inRow(row int, left, right float64) []int32 {
	from := row*b.cols + b.col(left)
	to := row*b.cols + b.col(right) + 1
	return b.listed[b.first[from]:b.first[max(from, to)]]
}

// Within yields all that may touch a box. A thing comes once for each cell that they share.
func (b *Buckets) Within(box Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row, top := b.row(box.Min.Y), b.row(box.Max.Y); row <= top; row++ {
			for _, thing := range b.inRow(row, box.Min.X, box.Max.X) {
				if !yield(int(thing)) {
					return
				}
			}
		}
	}
}

// Near yields all that may be within reach of a point, a segment or a triangle. A thing
// comes once for each such cell that it is in.
func (b *Buckets) Near(reach float64, corners ...XY) iter.Seq[int] {
	return func(yield func(int) bool) {
		b.rowsNear(reach, corners, func(things []int32) bool {
			for _, thing := range things {
				if !yield(int(thing)) {
					return false
				}
			}
			return true
		})
	}
}

// rowsNear calls visit with what each row of cells holds near some corners, until it returns false.
func (b *Buckets) rowsNear(reach float64, corners []XY, visit func(things []int32) bool) {
	x, y := NoSpan(), NoSpan()
	for _, c := range corners {
		x.Include(c.X)
		y.Include(c.Y)
	}
	for row, last := b.row(y.From-reach), b.row(y.To+reach); row <= last; row++ {
		if y.To-y.From > 4*b.cell { // Otherwise a long sliver would meet everything in its box.
			low := b.origin.Y + float64(row)*b.cell - reach
			x = NoSpan()
			for i, c := range corners {
				x.IncludeBetween(Segment{A: c, B: corners[(i+1)%len(corners)]}, low, low+b.cell+2*reach)
			}
		}
		if !visit(b.inRow(row, x.From-reach, x.To+reach)) {
			return
		}
	}
}
