package surface

import "github.com/mazegen/mazegen/internal/geom"

// hasGoodShape looks at a block of a model and at the bends round it. Its tests are all false of a NaN.
func (b *Body) hasGoodShape(i int32) bool {
	const (
		mostWarp       = 0.06 // of the shortest side
		mostTwist      = 0.08 // mm, in the floor of a passage, which the judge takes to be flat
		sharpestBend   = 1.56 // the step down at an edge that bends by 100°
		sharpestCorner = 2.5
		narrowestMouth = 1.5  // mm
		hair           = 0.05 // mm
	)
	t, o, r := &b.tiles[i], b.outline(i), b.ringsOf(i)
	crest, floor := outline(r.crest[:len(o)]), outline(r.floor[:len(o)])
	isUnfolded := func(o outline) bool { return o.isConvex() && o.facing().Dot(t.down) < 0 }
	if s := o.shape(); !(s.room >= leastRoom && s.warp <= mostWarp*s.shortest && isUnfolded(o) && isUnfolded(floor)) {
		return false
	}
	for k := range o {
		side, next := tileSide{i, int32(k)}, (k+1)%len(o)
		e, shares, along := b.edgeOf(side), b.sharesOf(side), o.side(k).Unit()
		if !((shares[3]-shares[0])*o.side(k).Len() >= narrowestMouth && floor.side(k).Dot(along) > hair) {
			return false
		}

		// The groove beyond a bend must end within the wall's top, and so must the line on which the judge tries a wall.
		inward := along.Cross(t.down)
		top := min(crest[k].Sub(o[k]).Dot(inward), crest[next].Sub(o[k]).Dot(inward)) - hair
		if !(e.down.Len() <= sharpestBend && top > max(b.clearDepth()*e.down.Dot(inward), 0)) {
			return false
		}
		for _, down := range []geom.XYZ{b.corners[e.from].down, b.corners[e.to].down} {
			if !(down.Len() <= sharpestCorner && down.Dot(t.down) > 0.25 && top > wallTop*b.Depth*down.Dot(inward)) {
				return false
			}
		}

		// These are a wall's flank and the two pieces of a passage's floor, all raised to the surface.
		onEdge := func(n int) geom.XYZ { return spot{o[k].Toward(o[next], shares[n]), e.down.Sub(t.down)}.sunk(b.Depth) }
		onCrest := func(n int) geom.XYZ { return crest[k].Toward(crest[next], (shares[n]-shares[0])/(shares[3]-shares[0])) }
		flank := outline{crest[k], crest[next], floor[next], floor[k]}
		outer := outline{onEdge(1), onEdge(2), onCrest(2), onCrest(1)}
		inner := outline{onCrest(1), onCrest(2), floor[next], floor[k]}
		if !(isUnfolded(flank) && isUnfolded(outer) && isUnfolded(inner) && max(outer.shape().warp, inner.shape().warp) <= mostTwist) {
			return false
		}
	}
	return true
}
