package mesh

import (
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
	open    map[edge]openEdge
	shells  sets.Sets
	count   int // of shells
	counter int64
}

// An edge has its ends in a fixed order.
type edge struct{ a, b [3]uint32 }

type openEdge struct {
	balance int32 // times run from a to b, less the times from b to a
	shell   int32
	number  int64 // in the order of arrival
}

func newEdgeTable() *edgeTable { return &edgeTable{open: map[edge]openEdge{}} }

// key returns the bits of a vertex. Adding zero turns -0 into 0.
func (v vec) key() [3]uint32 {
	var zero float32
	return [3]uint32{math.Float32bits(v.x + zero), math.Float32bits(v.y + zero), math.Float32bits(v.z + zero)}
}

func (t *edgeTable) add(batch facets) {
	for f := range batch.all() {
		a, b, c := f.vertex(0).key(), f.vertex(1).key(), f.vertex(2).key()
		if a != b && b != c && c != a { // rounding flattens some, whose edges cancel
			t.addTriangle([3]edge{{a, b}, {b, c}, {c, a}})
		}
	}
}

func (t *edgeTable) addTriangle(edges [3]edge) {
	var state [3]openEdge
	shell := -1
	for i := range edges {
		e, direction := &edges[i], int32(1)
		if less(e.b, e.a) {
			e.a, e.b, direction = e.b, e.a, -1
		}
		waiting, found := t.open[*e]
		state[i] = openEdge{balance: waiting.balance + direction, number: waiting.number}
		if !found {
			t.counter++
			state[i].number = t.counter
		} else if shell < 0 {
			shell = int(waiting.shell)
		} else if t.shells.Join(shell, int(waiting.shell)) {
			t.count--
		}
	}
	if shell < 0 {
		shell = t.shells.Add()
		t.count++
	}
	for i, e := range edges {
		if state[i].shell = int32(shell); state[i].balance == 0 {
			delete(t.open, e)
		} else {
			t.open[e] = state[i]
		}
	}
}

func less(a, b [3]uint32) bool {
	return a[0] < b[0] || a[0] == b[0] && (a[1] < b[1] || a[1] == b[1] && a[2] < b[2])
}

func (t *edgeTable) verdict() (shells int, fault string) {
	first := int64(math.MaxInt64)
	place := func(k [3]uint32) vec {
		return vec{math.Float32frombits(k[0]), math.Float32frombits(k[1]), math.Float32frombits(k[2])}
	}
	for e, state := range t.open {
		if state.number > first {
			continue
		}
		what := "the mesh has a hole"
		if state.balance%2 == 0 {
			what = "a face is flipped"
		}
		first = state.number
		fault = fmt.Sprintf("%s at the edge from %v to %v mm (%d edges have no match)", what, place(e.a), place(e.b), len(t.open))
	}
	return t.count, fault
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
