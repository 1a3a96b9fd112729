package outline

import (
	"context"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// thin is the height, in millimetres, under which a triangle could flip when it is
// rounded for a file.
const thin = 2e-4

// Triangulate returns anticlockwise triangles that fill a shape, whose outlines must
// not touch. Every corner of the shape is a corner of some triangle, so they meet
// whatever stands on the outlines edge to edge.
//
// The time grows about in step with the number of corners. The only error is that of ctx.
func Triangulate(ctx context.Context, s geom.Shape) ([][3]geom.XY, error) {
	if len(s) == 0 {
		return nil, ctx.Err()
	}
	r := newRings(s)
	r.joinHoles(ctx, s)
	triangles := make([][3]geom.XY, 0, len(r.nodes))
	for _, minHeight := range []float64{1000 * thin, 30 * thin, thin, 0} { // Thin ears are taken only when no others are left.
		triangles = r.clipEars(ctx, triangles, minHeight)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return triangles, nil
}

// rings holds outlines as linked lists, so that a corner is cut off or put in at once.
type rings struct {
	nodes   []node        // The corners of the shape come first, in their order, and then their copies.
	corners *geom.Buckets // This finds those first ones by their place.
	bounds  geom.Rect
	cell    float64 // This is about the distance between corners.
}

type node struct {
	at         geom.XY
	prev, next int32
	twin       int32 // This is the next copy of the same corner, or 0 if there is none.
	turn       int32 // This is its latest place in the queue of clipEars.
	isOuter    bool  // It is on an outer outline, or on a hole that was joined to one, and is not yet cut off.
}

func newRings(s geom.Shape) *rings {
	r := &rings{bounds: s.Bounds()}
	count := 0
	for _, polygon := range s {
		count += len(polygon)
	}
	r.nodes = make([]node, 0, count+2*len(s))
	for _, polygon := range s {
		first, n, isOuter := len(r.nodes), len(polygon), polygon.Area() > 0
		for i, corner := range polygon {
			r.nodes = append(r.nodes, node{at: corner, prev: int32(first + (i+n-1)%n), next: int32(first + (i+1)%n), isOuter: isOuter})
		}
	}
	size := r.bounds.Size()
	r.cell = max(math.Sqrt(size.X*size.Y/float64(count)), (size.X+size.Y)/float64(count), thin)
	r.corners = geom.NewBuckets(r.bounds, r.cell, count, func(i int) geom.Rect {
		return geom.Rect{Min: r.nodes[i].at, Max: r.nodes[i].at}
	})
	return r
}

func (r *rings) link(from, to int32) {
	r.nodes[from].next = to
	r.nodes[to].prev = from
}

// around returns a corner between the one before it and the one after it.
func (r *rings) around(i int32) [3]geom.XY {
	n := &r.nodes[i]
	return [3]geom.XY{r.nodes[n.prev].at, n.at, r.nodes[n.next].at}
}

// clipEars cuts off ears until none is left, and appends them. An ear is a convex corner
// whose triangle holds no other corner. Only the two corners beside an ear change when it
// goes. They move to the back of the queue, which keeps the triangles from fanning out.
//
// It gives up if ctx ends.
func (r *rings) clipEars(ctx context.Context, ears [][3]geom.XY, minHeight float64) [][3]geom.XY {
	var queue []int32
	enqueue := func(i int32) {
		r.nodes[i].turn = int32(len(queue))
		queue = append(queue, i)
	}
	for i := range r.nodes {
		if r.nodes[i].isOuter {
			enqueue(int32(i))
		}
	}
	for turn := 0; turn < len(queue) && ctx.Err() == nil; turn++ {
		n := &r.nodes[queue[turn]]
		ear := r.around(queue[turn])
		if int(n.turn) != turn || n.prev == n.next || !r.isEar(ear, minHeight) {
			continue
		}
		ears = append(ears, ear)
		n.isOuter = false
		r.link(n.prev, n.next)
		enqueue(n.prev)
		enqueue(n.next)
	}
	return ears
}

// isEar reports whether the tip b of a triangle a, b, c stands more than minHeight over its
// base, with no other corner inside the triangle or just outside the base.
func (r *rings) isEar(ear [3]geom.XY, minHeight float64) bool {
	a, b, c := ear[0], ear[1], ear[2]
	base := c.Sub(a).Len()
	if b.Sub(a).Cross(c.Sub(a)) <= minHeight*base {
		return false
	}
	margin := min(minHeight, thin) * base
	for i := range r.corners.Near(thin, ear[:]...) { // A corner that has been cut off lies in no later ear.
		p := r.nodes[i].at
		inside := a.Sub(c).Cross(p.Sub(c)) >= -margin &&
			b.Sub(a).Cross(p.Sub(a)) >= 0 &&
			c.Sub(b).Cross(p.Sub(b)) >= 0
		if inside && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
