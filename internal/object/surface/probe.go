package surface

import (
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A probe is the tip of a pen: a line that stands from just over a groove's floor to above the surface.
// It tries a body's edges against triangles, on one goroutine.
type probe struct {
	*Body
	index *tri.Index

	// Each try reuses these.
	near   []int32
	shares []float64
	line   []spot
	points []geom.XYZ
}

// Where the probe is and where it looks, as shares of the groove's depth.
const (
	probeTip = 0.75
	wallTop  = 0.3 // A wall must be whole this far under the surface.
)

// floorLine is how far under a floor, in mm, the body must be solid.
const floorLine = 0.2

// A finding is what the probe meets at an edge.
type finding uint8

const (
	wall finding = iota
	passage
	unclear
)

func (p *probe) try(e *edge, wallFirst bool) finding {
	top := append(p.line[:0], p.corners[e.from])
	if p.isCurved {
		top = append(top, p.onEdge(e, e.shares[0]))
		for piece := range p.pieces + 1 {
			top = append(top, p.onEdge(e, p.station(e.shares, piece)))
		}
		top = append(top, p.onEdge(e, e.shares[3]))
	}
	top = append(top, p.corners[e.to])
	p.line = top

	// Showing that a point is in the open takes long, so what is no plain wall is tried as a passage first.
	middle := p.onEdge(e, (e.shares[1]+e.shares[2])/2)
	wallFirst = wallFirst || p.index.Exits(middle.sunk(wallTop*p.Depth), middle.down.Times(-1), p.Depth) > 0
	switch {
	case wallFirst && p.isSolid(top, wallTop*p.Depth):
		return wall
	case p.passes(e):
		return passage
	case !wallFirst && p.isSolid(top, wallTop*p.Depth):
		return wall
	}
	return unclear
}

// passes sweeps the probe from the middle of one tile to that of the other, or out of a door.
func (p *probe) passes(e *edge) bool {
	line := make([]spot, 0, 7)
	for i, side := range e.sides {
		if side.tile == none {
			continue
		}
		if !p.isRoom(side.tile) {
			return false
		}
		s, first := p.spokeOf(side), len(line)
		if p.tiles[side.tile].floor == p.Depth {
			line = append(line, s[:3]...)
		} else { // The groove ends at the foot of a stud, or at the brink of a pit.
			line = append(line, spot{s[2].at.Toward(s[3].at, 0.2), s[2].down.Toward(s[3].down, 0.2)})
		}
		if i == 0 {
			line = append(line, s[3])
		} else {
			slices.Reverse(line[first:])
		}
	}
	return p.isClear(line) && p.isSolid(line, p.Depth+floorLine)
}

// isRoom reports whether a tile has a groove.
func (b *Body) isRoom(tile int32) bool {
	return b.isBlock(tile) || tile != none && b.tiles[tile].role == door
}

// isClear reports whether the probe touches nothing along a line.
func (p *probe) isClear(line []spot) bool {
	p.points = p.points[:0]
	for _, s := range line {
		p.points = append(p.points, s.sunk(probeTip*p.Depth), s.sunk(-p.reach))
	}
	p.near = p.index.AppendNear(p.near[:0], tri.BoxRound(0, p.points...))
	for i := 2; i < len(p.points); i++ {
		swept := tri.Triangle{V: [3]tri.Vec{tri.Round(p.points[i-2]), tri.Round(p.points[i-1]), tri.Round(p.points[i])}}
		box := tri.BoxRound(0, p.points[i-2:i+1]...)
		for _, face := range p.near {
			if p.index.Boxes[face].Overlaps(&box) && swept.Cuts(&p.index.Mesh[face]) {
				return false
			}
		}
	}
	return true
}

// isSolid reports whether a line, at some depth, lies in the solid all the way.
func (p *probe) isSolid(line []spot, depth float64) bool {
	p.points = p.points[:0]
	for _, s := range line {
		p.points = append(p.points, s.sunk(depth))
	}
	p.near = p.index.AppendNear(p.near[:0], tri.BoxRound(1e-4, p.points...))
	isInside := false // known of all since the last crossing
	for i := 1; i < len(p.points); i++ {
		from, to := p.points[i-1], p.points[i]
		box := tri.BoxRound(1e-4, from, to)
		p.shares = p.shares[:0]
		for _, face := range p.near {
			if !p.index.Boxes[face].Overlaps(&box) {
				continue
			}
			if share, crosses := p.index.Mesh[face].Crossing(from, to, 1e-6); crosses {
				p.shares = append(p.shares, share)
			}
		}
		slices.Sort(p.shares)
		last, length := 0.0, to.Sub(from).Len()
		for k, share := range append(p.shares, 1) {
			if !isInside && (share-last)*length > slack { // A narrower slit is no way through.
				middle := (last + share) / 2
				out := line[i-1].down.Toward(line[i].down, middle).Unit().Times(-1)
				if !p.index.Encloses(from.Toward(to, middle), out, max(depth, 0)+0.5) {
					return false
				}
				isInside = true
			}
			last, isInside = share, isInside && k == len(p.shares)
		}
	}
	return true
}
