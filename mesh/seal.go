package mesh

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"github.com/mazegen/mazegen/internal/sets"
)

// A seal tests that a mesh is closed: that every edge of a triangle is matched
// by the same edge of another, run the other way. A hole, a flipped face and a
// T-junction all break that.
type seal interface {
	add(facets)
	verdict() (shells int, fault string)
}

// An edgeTable holds each edge until its match comes. A mesh that is written
// row by row has only a row's worth waiting at a time.
type edgeTable struct {
	open    table[openEdge] // by the sum of its ends' hashes
	shells  sets.Sets
	count   int // of shells
	arrived int64
}

type openEdge struct {
	a, b    vec
	balance int32 // times run toward the end with the higher hash, less the times back
	shell   int32
	number  int64 // in the order of arrival
}

// hash stands for a vertex. Adding zero turns -0 into 0.
func (v vec) hash() uint64 {
	var zero float32
	return scramble(uint64(math.Float32bits(v.x+zero))<<32|uint64(math.Float32bits(v.y+zero)), math.Float32bits(v.z+zero)).v
}

func (t *edgeTable) add(batch facets) {
	for f := range batch.all() {
		a, b, c := f.vertex(0).hash(), f.vertex(1).hash(), f.vertex(2).hash()
		if a != b && b != c && c != a { // rounding flattens some, whose edges cancel
			t.addTriangle(f, [4]uint64{a, b, c, a})
		}
	}
}

func (t *edgeTable) addTriangle(f *facet, ends [4]uint64) {
	direction := func(i int) int32 { return int32(cmp.Compare(ends[i+1], ends[i])) }
	var known [3]bool
	shell := -1
	for i := range known {
		var slot int
		if slot, known[i] = t.open.find(ends[i] + ends[i+1]); !known[i] {
			continue
		}
		e := &t.open.values[slot]
		if shell < 0 {
			shell = int(e.shell)
		} else if t.shells.Join(shell, int(e.shell)) {
			t.count--
		}
		if e.balance += direction(i); e.balance == 0 {
			t.open.remove(slot)
		}
	}
	if shell < 0 {
		shell = t.shells.Add()
		t.count++
	}
	for i := range known {
		if !known[i] {
			t.arrived++
			t.open.put(ends[i]+ends[i+1], openEdge{f.vertex(i), f.vertex((i + 1) % 3), direction(i), int32(shell), t.arrived})
		}
	}
}

func (t *edgeTable) verdict() (shells int, fault string) {
	if t.open.used == 0 {
		return t.count, ""
	}
	first := openEdge{number: math.MaxInt64}
	for slot, e := range t.open.values {
		if t.open.keys[slot] != 0 && e.number < first.number {
			first = e
		}
	}
	what := "the mesh has a hole"
	if first.balance%2 == 0 {
		what = "a face is flipped"
	}
	return t.count, fmt.Sprintf("%s at the edge from %v to %v mm (%d edges have no match)", what, first.a, first.b, t.open.used)
}

// A checksum adds up a random-looking number for each edge, whose sign changes
// with the edge's direction. Matched edges cancel. Anything else leaves a rest,
// bar a chance of about one in 2^60.
type checksum uint64

// A scrambled vertex is a random-looking point in a plane of 64-bit integers.
// The number for an edge is the cross product of its ends.
type scrambled struct{ u, v uint64 }

func scramble(xy uint64, z uint32) scrambled {
	hi, lo := bits.Mul64(xy^0xA0761D6478BD642F, uint64(z)<<16^0xE7037ED1A0B428DB)
	hi, lo = bits.Mul64(hi^0x8EBC6AF09C88C6E3, lo^0x589965CC75374CC3)
	return scrambled{hi, hi ^ lo}
}

func (s *checksum) addTriangle(a, b, c scrambled) {
	*s += checksum((b.u-a.u)*(c.v-a.v) - (c.u-a.u)*(b.v-a.v))
}

func (s *checksum) add(batch facets) {
	sum := *s
	for f := range batch.all() {
		sum.addTriangle(scramble(f.bits(0)), scramble(f.bits(1)), scramble(f.bits(2)))
	}
	*s = sum
}

func (s *checksum) verdict() (shells int, fault string) {
	if *s != 0 {
		fault = "the mesh has a hole or a flipped face"
	}
	return 0, fault
}
