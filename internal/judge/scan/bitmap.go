package scan

import (
	"image"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A bitmap is a set of pixels, which are numbered row by row from the top left.
type bitmap struct {
	size image.Point
	has  []bool
}

func newBitmap(size image.Point) bitmap { return bitmap{size, make([]bool, size.X*size.Y)} }

// where returns the pixels of a bitmap of this size that pass a test.
func (b bitmap) where(test func(i int) bool) bitmap {
	found := newBitmap(b.size)
	for i := range found.has {
		found.has[i] = test(i)
	}
	return found
}

func (b bitmap) index(p image.Point) int { return p.Y*b.size.X + p.X }
func (b bitmap) point(i int) image.Point { return image.Pt(i%b.size.X, i/b.size.X) }

func (b bitmap) fill(area image.Rectangle) {
	area = area.Intersect(image.Rectangle{Max: b.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			b.has[y*b.size.X+x] = true
		}
	}
}

func (b bitmap) count() (n int) {
	for _, in := range b.has {
		if in {
			n++
		}
	}
	return n
}

// neighbours returns the four pixels that share a side with i. One off the edge is i itself.
func (b bitmap) neighbours(i int) [4]int {
	all := [4]int{i, i, i, i}
	if x := i % b.size.X; x > 0 {
		all[0] = i - 1
	}
	if x := i % b.size.X; x+1 < b.size.X {
		all[1] = i + 1
	}
	if i >= b.size.X {
		all[2] = i - b.size.X
	}
	if i+b.size.X < len(b.has) {
		all[3] = i + b.size.X
	}
	return all
}

// flood returns the pixels of b that are joined by their sides to any of the seeds in it.
func (b bitmap) flood(seeds ...int) bitmap {
	reached := newBitmap(b.size)
	for _, seed := range seeds {
		b.spread(seed, reached, func(int) {})
	}
	return reached
}

// spread visits the pixels that are joined to the seed and not yet reached.
func (b bitmap) spread(seed int, reached bitmap, visit func(i int)) {
	var layer, next []int
	enter := func(i int) {
		if b.has[i] && !reached.has[i] {
			reached.has[i] = true
			visit(i)
			next = append(next, i)
		}
	}
	for enter(seed); len(next) > 0; {
		layer, next = next, layer[:0]
		for _, i := range layer {
			for _, neighbour := range b.neighbours(i) {
				enter(neighbour)
			}
		}
	}
}

// A patch is a joined group of pixels.
type patch struct {
	first, area int
	box         image.Rectangle
}

// patches returns every joined group, in reading order.
func (b bitmap) patches() (all []patch) {
	reached := newBitmap(b.size)
	for first, in := range b.has {
		if !in || reached.has[first] {
			continue
		}
		found := patch{first: first}
		b.spread(first, reached, func(i int) {
			at := b.point(i)
			found.area++
			found.box = found.box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		})
		all = append(all, found)
	}
	return all
}

// Distances are counted in these steps, which come within a few percent of the true ones.
const straight, diagonal = 5, 7

// distances returns how far each pixel is from the nearest one in the set.
func (b bitmap) distances() []uint16 {
	const far = math.MaxUint16 - diagonal
	w := b.size.X
	d := make([]uint16, len(b.has))
	for i, in := range b.has {
		if !in {
			d[i] = far
		}
	}
	// One sweep runs forward and looks back, and then the same is done on the reversed picture.
	for range 2 {
		for y := range b.size.Y {
			for x := range w {
				i := y*w + x
				if x > 0 {
					d[i] = min(d[i], d[i-1]+straight)
				}
				if y > 0 {
					d[i] = min(d[i], d[i-w]+straight, d[i-w-min(x, 1)]+diagonal, d[i-w+min(w-1-x, 1)]+diagonal)
				}
			}
		}
		slices.Reverse(d)
	}
	return d
}

// grown returns the pixels within a distance of the set.
func (b bitmap) grown(by int) bitmap {
	d := b.distances()
	return b.where(func(i int) bool { return int(d[i]) <= by })
}

// hull returns the pixels within the smallest convex outline round the set.
func (b bitmap) hull() bitmap {
	var rows []geom.Segment
	for y := range b.size.Y {
		row := b.has[y*b.size.X:][:b.size.X]
		if left := slices.Index(row, true); left >= 0 {
			right := len(row) - 1
			for !row[right] {
				right--
			}
			from, to := geom.XY{X: float64(left), Y: float64(y)}, geom.XY{X: float64(right), Y: float64(y)}
			rows = append(rows, geom.Segment{A: from, B: to}, geom.Segment{A: to, B: from})
		}
	}
	inside := newBitmap(b.size)
	outline := section.Hull(rows)
	for y := range b.size.Y {
		across := geom.NoSpan()
		for _, edge := range outline {
			across.IncludeBetween(edge, float64(y), float64(y))
		}
		if across.From <= across.To {
			inside.fill(image.Rect(int(math.Ceil(across.From)), y, int(across.To)+1, y+1))
		}
	}
	return inside
}

func (b bitmap) members() (all []int) {
	for i, in := range b.has {
		if in {
			all = append(all, i)
		}
	}
	return all
}

// meets reports whether two sets share a pixel.
func (b bitmap) meets(other bitmap) bool {
	for i, in := range b.has {
		if in && other.has[i] {
			return true
		}
	}
	return false
}
