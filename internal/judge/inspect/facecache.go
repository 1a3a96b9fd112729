package inspect

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A faceCache speeds up the tracer and the seams on grids other than the square. A maze
// has few kinds of face, so it remembers what they found for one, and takes that for
// any other that lies in the same place within its block.
type faceCache struct {
	*tracer
	seams *seams
	near  float64 // how far apart two faces may be; the ball counts as that much larger
	seen  [1024]cachedFace

	frames [8]struct { // of the latest blocks
		of blocks.Point
		plan.Frame
	}
}

// A cachedFace is what one face does to the block where it begins, and to one neighbour.
type cachedFace struct {
	known           bool
	face            geom.Segment // in the frame of its block
	class           int
	across          blocks.Side // where it goes on to the neighbour, or NoSide
	crossed, grazed [2]blocks.Sides
}

func newFaceCache(t *tracer, s *seams) *faceCache {
	return &faceCache{tracer: t, seams: s, near: min(t.BlockWidth/2000, t.WallThickness/20, t.Clearance()/20)}
}

// addFace traces a face of a wall.
func (r *faceCache) addFace(face geom.Segment) {
	if r.Grid.Shape == blocks.Square || !r.reach.Contains(face.A) {
		r.trace(face, r.radius)
		return
	}
	at := r.Locate(face.A)
	if !r.Grid.Contains(at) {
		r.trace(face, r.radius)
		return
	}
	recent := &r.frames[at.X&3+4*(at.Y&1)]
	if recent.of != at {
		recent.of, recent.Frame = at, r.Frame(at)
	}
	frame := &recent.Frame
	local := geom.Segment{A: frame.Local(face.A), B: frame.Local(face.B)}
	s := &r.seen[r.hash(local, frame.Class)%uint(len(r.seen))]
	if !s.known || s.class != frame.Class || !r.isNear(s.face.A, local.A) || !r.isNear(s.face.B, local.B) {
		*s = cachedFace{face: local, class: frame.Class}
		r.learn(s, face, at)
		return
	}
	slot := r.Slot(at)
	r.note(slot, s.crossed[0], s.grazed[0])
	if s.across != blocks.NoSide {
		beyond, _ := r.Grid.Across(at, s.across)
		r.note(r.Slot(beyond), s.crossed[1], s.grazed[1])
		r.seams.set(slot, s.across)
	}
}

func (r *faceCache) trace(face geom.Segment, radius float64) {
	r.mark(r.walls, face, radius)
	if !r.offGrid {
		r.seams.add(face)
	}
}

func (r *faceCache) hash(local geom.Segment, class int) uint {
	k := 23 * r.perBlock
	h := ((int(local.A.X*k)*61+int(local.A.Y*k))*61+int(local.B.X*k))*61 + int(local.B.Y*k)
	return uint(uint32(h*61+class) * 0x9E3779B1 >> 22)
}

func (r *faceCache) isNear(a, b geom.XY) bool { return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) < r.near }

func (r *faceCache) note(slot int, crossed, grazed blocks.Sides) {
	r.walls[slot] |= crossed
	if r.grazed != nil {
		r.grazed[slot] |= grazed
	}
}

// take clears what is noted of a slot, and returns it.
func (r *faceCache) take(slot int) (crossed, grazed blocks.Sides) {
	crossed, r.walls[slot] = r.walls[slot], 0
	if r.grazed != nil {
		grazed, r.grazed[slot] = r.grazed[slot], 0
	}
	return crossed, grazed
}

// learn traces a face on a clean slate. It is known only if it touches nothing else.
func (r *faceCache) learn(s *cachedFace, face geom.Segment, at blocks.Point) {
	touched, end := []blocks.Point{at}, r.Locate(face.B)
	s.across = blocks.NoSide
	for side := range r.Grid.Sides(at).All() {
		if beyond, _ := r.Grid.Across(at, side); beyond == end {
			touched = append(touched, end)
			s.across = side
		}
	}
	var crossed, grazed [2]blocks.Sides
	for i, p := range touched {
		crossed[i], grazed[i] = r.take(r.Slot(p))
	}
	radius, seams := r.radius, r.seams.count
	if radius > 0 {
		radius += r.near
	}
	r.trace(face, radius)
	for i, p := range touched {
		s.crossed[i], s.grazed[i] = r.take(r.Slot(p))
		r.note(r.Slot(p), crossed[i]|s.crossed[i], grazed[i]|s.grazed[i])
	}
	s.known = slices.Contains(touched, end) && r.seams.count-seams == len(touched)-1 &&
		!slices.ContainsFunc(r.tried, func(p blocks.Point) bool { return !slices.Contains(touched, p) })
}
