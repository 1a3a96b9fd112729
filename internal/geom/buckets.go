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
