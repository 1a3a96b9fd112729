package surface

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A tile has two rings inside its edge. The crest ring lies on the surface, and the floor ring below it.
//
//	+---a--b-----c--d---+   the edge, with the mouth from a to d
//	|   +--+-----+--+   |   the crest ring
//	|   |  +-----+  |   |   the floor ring
//
// A passage only sinks the points from b to c, on the edge and on the crest ring.
type rings struct {
	crest, floor [blocks.MaxSides]geom.XYZ // their corners, on the cage
	middle       geom.XYZ
}

func (b *Body) ringsOf(i int32) (r rings) {
	t := &b.tiles[i]
	n := len(t.corners)
	for k, c := range t.corners {
		before := (k + n - 1) % n
		at := b.corners[c].at
		ahead, behind := b.corners[t.corners[(k+1)%n]].at.Sub(at), b.corners[t.corners[before]].at.Sub(at)
		next, last := b.sharesOf(tileSide{i, int32(k)}), b.sharesOf(tileSide{i, int32(before)})
		r.crest[k] = at.Add(ahead.Times(next[0])).Add(behind.Times(1 - last[3]))
		r.floor[k] = at.Add(ahead.Times(next[1])).Add(behind.Times(1 - last[2]))
		r.middle = r.middle.Add(r.floor[k].Times(1 / float64(n)))
	}
	if t.role == stud && b.isBlock(i) { // It is blunt even where a groove is a V.
		for k := range n {
			r.floor[k] = r.crest[k].Toward(r.middle, 0.5)
		}
	}
	return r
}

// sharesOf returns those of an edge in the direction that one of its tiles has.
func (b *Body) sharesOf(s tileSide) [4]float64 {
	e := b.edgeOf(s)
	if e.sides[0] == s {
		return e.shares
	}
	return [4]float64{1 - e.shares[3], 1 - e.shares[2], 1 - e.shares[1], 1 - e.shares[0]}
}

// spotAt takes a point of the cage, and the way down there if the cage is the surface.
func (b *Body) spotAt(p, down geom.XYZ) spot {
	if b.onto != nil {
		return b.onto(p)
	}
	return spot{p, down}
}

// onEdge goes by the edge alone, so that both its tiles get the same point.
func (b *Body) onEdge(e *edge, share float64) spot {
	return b.spotAt(b.corners[e.from].at.Toward(b.corners[e.to].at, share), e.down)
}

// middleOf returns the spot over the middle of a tile's floor.
func (b *Body) middleOf(i int32) spot { return b.spotAt(b.ringsOf(i).middle, b.tiles[i].down) }

// A spoke lies over the middle of a groove, from the middle of a tile to one of its sides. Its spots are
// that middle, the floor ring, the crest ring and the edge.
type spoke [4]spot

func (b *Body) spokeTo(s tileSide, r *rings) spoke {
	t, shares := &b.tiles[s.tile], b.sharesOf(s)
	next, half := (int(s.k)+1)%len(t.corners), (shares[1]+shares[2])/2
	e := b.edgeOf(s)
	return spoke{
		b.spotAt(r.middle, t.down),
		b.spotAt(r.floor[s.k].Toward(r.floor[next], 0.5), t.down),
		b.spotAt(r.crest[s.k].Toward(r.crest[next], (half-shares[0])/(shares[3]-shares[0])), t.down),
		b.onEdge(e, (e.shares[1]+e.shares[2])/2),
	}
}

// smooth cuts the tiles of a round body into pieces that do not show. It takes the radius of the
// tightest bend, and the longest side of a block, which must not be too long for that.
func (b *Body) smooth(radius, longest, flank float64) error {
	const widestAngle, deepestSag = 5 * math.Pi / 180, 0.04
	widest := min(radius*widestAngle, math.Sqrt(8*deepestSag*radius))
	mouth := longest - b.crest
	b.pieces = max(int(math.Ceil((mouth-2*flank)/widest)), 1)
	b.isCurved = mouth > widest
	if longest > 3.6*math.Sqrt(radius) { // A floor would sag by 0.15 mm between its middle and its ring.
		return errTooCoarse
	}
	return nil
}

// sinkCorners finds the way down at each corner of a cage that is the surface. Each tile counts by its angle there.
func (b *Body) sinkCorners() {
	angles := make([]float64, len(b.corners))
	for _, t := range b.tiles {
		for k, c := range t.corners {
			at, n := b.corners[c].at, len(t.corners)
			ahead, behind := b.corners[t.corners[(k+1)%n]].at.Sub(at), b.corners[t.corners[(k+n-1)%n]].at.Sub(at)
			angle := math.Atan2(ahead.Cross(behind).Len(), ahead.Dot(behind))
			b.corners[c].down = b.corners[c].down.Add(t.down.Times(angle))
			angles[c] += angle
		}
	}
	for c, angle := range angles {
		sum := b.corners[c].down
		b.corners[c].down = sum.Times(angle / sum.Dot(sum))
	}
}

// undercut returns how far along an edge the groove beyond a bend reaches in. A crest is wider by that.
func (b *Body) undercut(corner, toward int32) float64 {
	c := b.corners[corner]
	return b.Depth * max(c.down.Dot(b.corners[toward].at.Sub(c.at).Unit()), 0)
}

// markEnds raises the start of a closed body and sinks its goal.
func (b *Body) markEnds(start, goal int) {
	b.tiles[start].role, b.tiles[start].floor = stud, -b.Depth
	b.tiles[goal].role, b.tiles[goal].floor = pit, 2*b.Depth
	b.setEnds(blocks.Edge{Block: start, Side: blocks.NoSide}, blocks.Edge{Block: goal, Side: blocks.NoSide})
}
