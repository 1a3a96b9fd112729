package mesh

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/plan"
)

const facetSize = 50

// A facet is a triangle as binary STL stores it: a normal, three vertices that
// run anticlockwise seen from outside, and two unused bytes. Every writer and
// reader passes triangles in this form, so the commonest format needs no
// conversion.
type facet [facetSize]byte

// facets is a batch of whole facets.
type facets []byte

// batchSize is in facets. A batch fits a processor's second-level cache.
const batchSize = 2048

func (fs facets) len() int { return len(fs) / facetSize }

func (fs facets) all() iter.Seq[*facet] {
	return func(yield func(*facet) bool) {
		for end := facetSize; end <= len(fs); end += facetSize {
			if !yield((*facet)(fs[end-facetSize : end])) {
				return
			}
		}
	}
}

// volume returns six times what a batch adds to the volume of its mesh, and a
// facet whose normal points inward, if there is one.
func (fs facets) volume() (sum float64, flipped *facet) {
	for f := range fs.all() {
		a, b, c := f.vertex(0), f.vertex(1), f.vertex(2)
		area := b.minus(a).cross(c.minus(a))
		sum += float64(area.z * (a.z + b.z + c.z)) // the column under it
		if n := f.normal(); n.x*area.x+n.y*area.y+n.z*area.z < 0 {
			flipped = f
		}
	}
	return sum, flipped
}

// bounds widens a box to hold a batch. Few facets do, so it tests before it widens.
func (fs facets) bounds(low, top vec) (vec, vec) {
	for f := range fs.all() {
		if f.vertex(0).within(low, top) && f.vertex(1).within(low, top) && f.vertex(2).within(low, top) {
			continue
		}
		for i := range 3 {
			v := f.vertex(i)
			low, top = vec{min(low.x, v.x), min(low.y, v.y), min(low.z, v.z)}, vec{max(top.x, v.x), max(top.y, v.y), max(top.z, v.z)}
		}
	}
	return low, top
}

type vec struct{ x, y, z float32 }

func (v vec) array() [3]float32 { return [3]float32{v.x, v.y, v.z} }
func (v vec) xy() plan.XY       { return plan.XY{X: float64(v.x), Y: float64(v.y)} }
func (v vec) String() string    { return fmt.Sprintf("(%.6g, %.6g, %.6g)", v.x, v.y, v.z) }

func (v vec) minus(w vec) vec { return vec{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vec) cross(w vec) vec { return vec{v.y*w.z - v.z*w.y, v.z*w.x - v.x*w.z, v.x*w.y - v.y*w.x} }

func (v vec) within(low, top vec) bool {
	return low.x <= v.x && v.x <= top.x && low.y <= v.y && v.y <= top.y && low.z <= v.z && v.z <= top.z
}

func (f *facet) normal() vec      { return getVec((*[12]byte)(f[:])) }
func (f *facet) vertex(i int) vec { return getVec((*[12]byte)(f[12+12*i:])) }

// bits returns a vertex as it is stored.
func (f *facet) bits(i int) (xy uint64, z uint32) {
	return binary.LittleEndian.Uint64(f[12+12*i:]), binary.LittleEndian.Uint32(f[20+12*i:])
}

func getVec(b *[12]byte) vec {
	le := binary.LittleEndian
	return vec{math.Float32frombits(le.Uint32(b[0:])), math.Float32frombits(le.Uint32(b[4:])), math.Float32frombits(le.Uint32(b[8:]))}
}

func putVec(b *[12]byte, v vec) {
	binary.LittleEndian.PutUint32(b[0:], math.Float32bits(v.x))
	binary.LittleEndian.PutUint32(b[4:], math.Float32bits(v.y))
	binary.LittleEndian.PutUint32(b[8:], math.Float32bits(v.z))
}

// A batcher gathers facets and hands them on a batch at a time.
type batcher struct {
	buf  *[batchSize * facetSize]byte
	used int
	emit func(facets) error
	err  error // the first from emit, after which facets are dropped
}

func newBatcher(emit func(facets) error) batcher {
	return batcher{buf: new([batchSize * facetSize]byte), emit: emit}
}

func (b *batcher) add(normal, p, q, r vec) {
	f := (*facet)(b.buf[b.used:])
	putVec((*[12]byte)(f[0:]), normal)
	putVec((*[12]byte)(f[12:]), p)
	putVec((*[12]byte)(f[24:]), q)
	putVec((*[12]byte)(f[36:]), r)
	if b.used += facetSize; b.used == len(b.buf) {
		b.finish()
	}
}

// finish hands on what is left.
func (b *batcher) finish() error {
	if b.err == nil && b.used > 0 {
		b.err = b.emit(b.buf[:b.used])
	}
	b.used = 0
	return b.err
}
