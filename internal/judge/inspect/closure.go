package inspect

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// A closure tests that a mesh is closed: that every edge of a triangle is matched
// by the same edge of another, run the other way. A hole, a flipped face and a
// T-junction all break that.
type closure interface {
	add([]tri.Triangle)
	verdict() (shells int, fault judge.Fault)
}

// An edgeTable holds each edge until its match comes. A mesh that is written
// row by row has only a row's worth waiting at a time.
type edgeTable struct {
	open    tri.Table[openEdge] // by the sum of its ends' hashes
	shells  sets.Sets
	count   int // of shells
	arrived int64
	single  uint64 // the faces' hashes, of which those that come twice cancel
}

type openEdge struct {
	a, b    tri.Vec
	balance int32 // times run toward the end with the higher hash, less the times back
	shell   int32
	number  int64 // in the order of arrival
}

func (t *edgeTable) add(batch []tri.Triangle) {
	for i := range batch {
		f := &batch[i]
		a, b, c := f.V[0].Hash(), f.V[1].Hash(), f.V[2].Hash()
		if a != b && b != c && c != a { // rounding flattens some, whose edges cancel
			t.addTriangle(f, [4]uint64{a, b, c, a})
			t.single ^= a + b + c
		}
	}
}

func (t *edgeTable) addTriangle(f *tri.Triangle, ends [4]uint64) {
	direction := func(i int) int32 { return int32(cmp.Compare(ends[i+1], ends[i])) }
	var known [3]bool
	shell := -1
	for i := range known {
		var slot int
		slot, known[i] = t.open.Find(ends[i] + ends[i+1])
		if !known[i] {
			continue
		}
		e := &t.open.Values[slot]
		if shell < 0 {
			shell = int(e.shell)
		} else if t.shells.Join(shell, int(e.shell)) {
			t.count--
		}
		e.balance += direction(i)
		if e.balance == 0 {
			t.open.Remove(slot)
		}
	}
	if shell < 0 {
		shell = t.shells.Add()
		t.count++
	}
	for i := range known {
		if !known[i] {
			t.arrived++
			t.open.Put(ends[i]+ends[i+1], openEdge{f.V[i], f.V[(i+1)%3], direction(i), int32(shell), t.arrived})
		}
	}
}

func (t *edgeTable) verdict() (shells int, fault judge.Fault) {
	if t.open.Len == 0 && t.single == 0 && t.arrived > 0 {
		return t.count, judge.Fault{Kind: judge.Doubled, Message: "every face is there twice"}
	}
	if t.open.Len == 0 {
		return t.count, judge.Fault{}
	}
	first := openEdge{number: math.MaxInt64}
	for e := range t.open.All {
		if e.number < first.number {
			first = e
		}
	}
	what := "the mesh has a hole"
	if first.balance%2 == 0 {
		what = "a face is flipped"
	}
	message := fmt.Sprintf("%s at the edge from %v to %v mm (%d edges have no match)", what, first.a, first.b, t.open.Len)
	return t.count, judge.Fault{Kind: judge.Open, At: new(first.a.XYZ().Toward(first.b.XYZ(), 0.5)), Message: message}
}

// A checksum is the closure test that needs no memory.
type checksum struct{ sum tri.Checksum }

func (c *checksum) add(batch []tri.Triangle) { c.sum.AddAll(batch) }

func (c *checksum) verdict() (shells int, fault judge.Fault) {
	if c.sum != 0 {
		fault = judge.Fault{Kind: judge.Open, Message: "the mesh has a hole or a flipped face"}
	}
	return 0, fault
}

// mended undoes in place the faults that would hide which side of a face is
// solid, so that the route of an unsound mesh can be judged too.
func mended(mesh []tri.Triangle, fault judge.Fault) []tri.Triangle {
	if fault.Kind == judge.Doubled {
		seen := map[uint64]bool{}
		mesh = slices.DeleteFunc(mesh, func(t tri.Triangle) bool {
			face := t.V[0].Hash() + t.V[1].Hash() + t.V[2].Hash()
			seen[face] = !seen[face]
			return !seen[face]
		})
	}
	if sum, _ := volume(mesh); sum < 0 && (fault.Kind == judge.Doubled || fault.Kind == judge.InsideOut) {
		for i := range mesh {
			slices.Reverse(mesh[i].V[:])
		}
	}
	return mesh
}
