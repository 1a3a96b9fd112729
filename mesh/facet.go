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
		for rest := fs; len(rest) >= facetSize && yield((*facet)(rest)); rest = rest[facetSize:] {
		}
	}
}

type vec struct{ x, y, z float32 }

func (v vec) array() [3]float32 { return [3]float32{v.x, v.y, v.z} }
func (v vec) xy() plan.XY       { return plan.XY{X: float64(v.x), Y: float64(v.y)} }
func (v vec) String() string    { return fmt.Sprintf("(%.6g, %.6g, %.6g)", v.x, v.y, v.z) }

func (f *facet) normal() vec      { return getVec((*[12]byte)(f[:])) }
func (f *facet) vertex(i int) vec { return getVec((*[12]byte)(f[12+12*i:])) }

// bits returns a vertex as it is stored.
func (f *facet) bits(i int) (xy uint64, z uint32) {
	return binary.LittleEndian.Uint64(f[12+12*i:]), binary.LittleEndian.Uint32(f[20+12*i:])
}

func (f *facet) set(normal, a, b, c vec) {
	putVec((*[12]byte)(f[0:]), normal)
	putVec((*[12]byte)(f[12:]), a)
	putVec((*[12]byte)(f[24:]), b)
	putVec((*[12]byte)(f[36:]), c)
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
	(*facet)(b.buf[b.used:]).set(normal, p, q, r)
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
