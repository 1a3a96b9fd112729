package surface

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A trial finds the blocks of a model that cannot hold a groove in every maze. A maze takes away no more
// than all passages together would, so it tries those, a little deeper than they are.
type trial struct {
	*Body
	deeper *Body
	isOpen []bool // for each edge
	cage   patch  // the surface with no groove
}

// A patch is the triangles of some tiles.
type patch struct {
	*tri.Index
	tileOf []int32 // for each triangle
}

// penGap is the free space that a pen needs over a block, in mm.
const penGap = 2

// clearDepth is that of a groove with the solid that must be left under it. The judge looks for
// the far side's walls some way under their tops.
func (b *Body) clearDepth() float64 { return b.Depth + max(0.4, wallTop*b.Depth+0.1) }

func newTrial(b *Body) *trial {
	deeper, flat := *b, *b
	deeper.Depth = b.clearDepth()
	deeper.tiles = slices.Clone(b.tiles)
	for i := range b.blocks() {
		deeper.tiles[i].floor = deeper.Depth
	}
	t := &trial{Body: b, deeper: &deeper, isOpen: make([]bool, len(b.edges))}
	for i, e := range b.edges {
		t.isOpen[i] = b.isBlock(e.sides[1].tile)
	}

	flat.Rows = 0
	m := mesher{Body: &flat}
	for i := range b.tiles {
		for m.flatTile(int32(i)); len(t.cage.tileOf) < len(m.Triangles); {
			t.cage.tileOf = append(t.cage.tileOf, int32(i))
		}
	}
	t.cage.Index = tri.NewIndex(m.Triangles)
	return t
}

// patchOf meshes some tiles of the body or of its deeper twin.
func (t *trial) patchOf(b *Body, tiles []int32) (p patch) {
	m := mesher{Body: b, isOpen: t.isOpen}
	for _, tile := range tiles {
		for m.tile(tile); len(p.tileOf) < len(m.Triangles); {
			p.tileOf = append(p.tileOf, tile)
		}
	}
	p.Index = tri.NewIndex(m.Triangles)
	return p
}

// cuts yields the tiles of each two triangles that cut each other, the first of which is in a tile that is asked for.
func (p patch) cuts(isAsked func(tile int32) bool) func(yield func(a, b int32) bool) {
	return func(yield func(a, b int32) bool) {
		var near []int32
		for i, tile := range p.tileOf {
			if !isAsked(tile) {
				continue
			}
			near = p.AppendNear(near[:0], p.Boxes[i])
			for _, other := range near {
				if int(other) <= i && isAsked(p.tileOf[other]) {
					continue
				}
				if a, b := &p.Mesh[i], &p.Mesh[other]; (pierces(a, b) || pierces(b, a)) && !yield(tile, p.tileOf[other]) {
					return
				}
			}
		}
	}
}

// pierces reports whether an edge of one triangle goes through another. Unlike Triangle.Cuts it is
// false of neighbours that only touch.
func pierces(a, b *tri.Triangle) bool {
	const touching = 1e-4 // mm
	corner, facing := b.V[0].XYZ(), b.Facing()
	var heights [3]float64
	for k, v := range a.V {
		if v != b.V[0] && v != b.V[1] && v != b.V[2] {
			heights[k] = v.XYZ().Sub(corner).Dot(facing)
		}
	}
	least := touching * touching * facing.Dot(facing)
	for k, h := range heights {
		if next := (k + 1) % 3; h*heights[next] < 0 && min(h*h, heights[next]*heights[next]) > least {
			if _, crosses := b.Crossing(a.V[k].XYZ(), a.V[next].XYZ(), 1e-6); crosses {
				return true
			}
		}
	}
	return false
}

// checkCage fails if the surface cuts itself before it has any groove.
func (t *trial) checkCage(name func(tile int) string) error {
	const thinnest = 5e-4 // mm; a mesh file does not hold less
	for i := range t.tiles {
		o := t.outline(int32(i))
		if s := o.shape(); !(s.room > thinnest) || len(o) > 3 && !(s.area > 0) {
			return fmt.Errorf("%s has no area at this size; dissolve it, or merge its vertices by distance", name(i))
		}
	}
	for _, e := range t.edges {
		if a, b := e.sides[0].tile, e.sides[1].tile; t.tiles[a].down.Dot(t.tiles[b].down) < -0.99999 {
			return fmt.Errorf("it cuts itself: %s is folded onto %s; move them apart", name(int(a)), name(int(b)))
		}
	}
	for a, b := range t.cage.cuts(func(int32) bool { return true }) {
		return fmt.Errorf("it cuts itself: %s passes through %s; move them apart, or remesh it", name(int(a)), name(int(b)))
	}
	return nil
}

// unfitBlocks returns those that break the first rule that any breaks. The reason is "" if there are none.
func (t *trial) unfitBlocks() (isUnfit []bool, why string) {
	isUnfit = make([]bool, t.blocks())
	for i := range isUnfit {
		isUnfit[i] = !t.hasGoodShape(int32(i))
	}
	if slices.Contains(isUnfit, true) {
		return isUnfit, "its faces are too small, warped or sharply bent for the groove; give a larger --size or a smaller --wall-height"
	}

	// Where all that is near faces much the same way, there is no far side and no gap.
	const muchTheSame = 0.85
	isCramped, isMeshed := make([]bool, len(t.tiles)), make([]bool, len(t.tiles))
	var meshed []int32
	for i := range int32(t.blocks()) {
		near := t.tilesNear(i, penGap, t.deeper.Depth)
		isCramped[i] = slices.ContainsFunc(near, func(n int32) bool { return t.tiles[n].down.Dot(t.tiles[i].down) < muchTheSame })
		if !isCramped[i] {
			continue
		}
		isUnfit[i] = !t.hasRoomForPen(i) || !t.hasRoomForWalls(i)
		for _, n := range near {
			if !isMeshed[n] {
				meshed, isMeshed[n] = append(meshed, n), true
			}
		}
	}
	for a, b := range t.patchOf(t.deeper, meshed).cuts(func(tile int32) bool { return isCramped[tile] }) {
		// Of two grooves that meet, the one that faces up may yet have room.
		up := geom.XYZ{X: -0.01, Y: -0.1, Z: -1}
		if t.isBlock(b) && t.tiles[b].down.Dot(up) < t.tiles[a].down.Dot(up)-1e-3 {
			a = b
		}
		isUnfit[a] = true
	}
	if slices.Contains(isUnfit, true) {
		return isUnfit, "it is too thin or too narrow for the groove; give a larger --size or a smaller --wall-height"
	}

	joined, largest := sets.New(t.blocks()), 0
	for i, e := range t.edges {
		if t.isOpen[i] {
			joined.Join(int(e.sides[0].tile), int(e.sides[1].tile))
		}
	}
	for i := range isUnfit {
		if joined.Size(i) > joined.Size(largest) {
			largest = i
		}
	}
	for i := range isUnfit {
		if isUnfit[i] = joined.Find(i) != joined.Find(largest); isUnfit[i] {
			why = "too few of the faces that could hold a groove are neighbours; subdivide it, or give a larger --size"
		}
	}
	return isUnfit, why
}

// tilesNear returns a block and each tile whose groove may come near it, from some height above it to some depth.
func (t *trial) tilesNear(i int32, height, depth float64) (tiles []int32) {
	var prism []geom.XYZ
	for _, p := range t.outline(i) {
		s := spot{p, t.tiles[i].down}
		prism = append(prism, s.sunk(-height), s.sunk(depth))
	}
	for _, face := range t.cage.AppendNear(nil, tri.BoxRound(1.2*t.deeper.Depth, prism...)) {
		tiles = append(tiles, t.cage.tileOf[face])
	}
	slices.Sort(tiles)
	return slices.Compact(tiles)
}

// hasRoomForPen reports whether nothing stands over the middle of a block's grooves.
func (t *trial) hasRoomForPen(i int32) bool {
	const foot = 0.1 // mm, which is clear of the neighbours
	r := t.ringsOf(i)
	var near []int32
	for k := range t.tiles[i].corners {
		var points []geom.XYZ
		for _, s := range t.spokeTo(tileSide{i, int32(k)}, &r) {
			points = append(points, s.sunk(-foot), s.sunk(-penGap))
		}
		near = t.cage.AppendNear(near[:0], tri.BoxRound(0, points...))
		for n := 2; n < len(points); n++ {
			swept := tri.Triangle{V: [3]tri.Vec{tri.Round(points[n-2]), tri.Round(points[n-1]), tri.Round(points[n])}}
			if slices.ContainsFunc(near, func(face int32) bool { return t.cage.tileOf[face] != i && swept.Cuts(&t.cage.Mesh[face]) }) {
				return false
			}
		}
	}
	return true
}

// hasRoomForWalls reports whether the judge would find a block's walls solid, though a corner may be on a sliver.
func (t *trial) hasRoomForWalls(i int32) bool {
	p := probe{Body: t.Body, index: t.cage.Index}
	for k := range t.tiles[i].corners {
		e := t.edgeOf(tileSide{i, int32(k)})
		if !p.isSolid([]spot{t.corners[e.from], t.corners[e.to]}, wallTop*t.Depth) {
			return false
		}
	}
	return true
}

// freeWay returns how far it is from the middle of a tile to another, along a unit step. It may be infinite.
func (t *trial) freeWay(i int32, way geom.XYZ) float64 {
	from, length := t.outline(i).middle(), 2*t.Size.X
	to, free := from.Add(way.Times(length)), math.Inf(1)
	for _, face := range t.cage.AppendAlong(nil, from, to, 0) {
		if share, crosses := t.cage.Mesh[face].Crossing(from, to, 1e-6); crosses && t.cage.tileOf[face] != i {
			free = min(free, share*length)
		}
	}
	return free
}
