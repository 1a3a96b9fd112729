package plan

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// underside mirrors the top if walls stand alone. Under a floor it only joins the
// centres of the rooms, which takes two triangles a block.
func (w *walk) underside(pat *pattern, at blocks.Point) {
	levels, points := &w.levels, &w.points
	isVoid := func(area uint8) bool { return levels[area] == Void }
	switch {
	case w.keep[Floor] == Void:
		for _, f := range pat.flats {
			if !isVoid(f.area) {
				w.to.Under(points[f.a], points[f.b], points[f.c])
			}
		}
	case slices.ContainsFunc(pat.rooms, isVoid):
		for side := range w.Grid.Sides(at).All() {
			if beyond, back := w.Grid.Across(at, side); w.owns(at, beyond) && w.strip(at, side) != Void {
				w.underStrip(place{at, side}, place{beyond, back})
			}
			if rooms, corners := w.post(at, side); w.owns(at, rooms...) {
				w.underPost(rooms, corners)
			}
		}
	default:
		for _, u := range pat.unders {
			w.to.Under(points[u[0]], points[u[1]], points[u[2]])
		}
	}
}

// hubOf returns a point inside a post, with the same bits whichever corner comes first.
func hubOf(corners []corner) geom.XY {
	box := geom.EmptyRect()
	for _, c := range corners {
		box.Include(c.at)
	}
	return box.Min.Toward(box.Max, 0.5)
}

// underStrip joins the face of a void room to the centre of the room across, or to its
// face if that is void too, and reaches into the posts at both ends:
//
//	hub   f0------f1   hub
//	    \   \    /   /
//	       centre
func (w *walk) underStrip(near, far place) {
	if w.room(far.at) != Void {
		near, far = far, near
	}
	if w.room(far.at) != Void {
		return
	}
	hub := func(of place) geom.XY { _, corners := w.post(of.at, of.side); return hubOf(corners) }
	face := w.Face(nil, far.at, far.side)
	first, last := hub(near), hub(far)
	if w.room(near.at) != Void {
		rim := slices.Concat([]geom.XY{first}, face, []geom.XY{last})
		for i := range rim[1:] {
			w.to.Under(w.Center(near.at), rim[i+1], rim[i])
		}
		return
	}
	other, n := w.Face(nil, near.at, near.side), len(face)-1
	w.to.Under(first, other[n], face[0])
	w.to.Under(last, face[n], other[0])
	for i := range n {
		w.to.Under(face[i+1], face[i], other[n-i])
		w.to.Under(face[i+1], other[n-i], other[n-i-1])
	}
}

// underPost fills in what the strips leave round a post.
func (w *walk) underPost(rooms []blocks.Point, corners []corner) {
	isVoid := func(at blocks.Point) bool { return w.room(at) == Void }
	isSolid := func(c corner) bool { return c.next.side != blocks.NoSide && w.strip(c.next.at, c.next.side) != Void }
	if !slices.ContainsFunc(rooms, isVoid) {
		for i := 2; i < len(rooms); i++ {
			w.to.Under(w.Center(rooms[0]), w.Center(rooms[i]), w.Center(rooms[i-1]))
		}
		return
	} else if !slices.ContainsFunc(corners, isSolid) {
		return
	}
	hub := hubOf(corners)
	for i, room := range rooms {
		if next := rooms[(i+1)%len(rooms)]; !isVoid(room) && !isVoid(next) {
			w.to.Under(hub, w.Center(next), w.Center(room))
		}
	}
	for i, c := range corners {
		if isVoid(c.of) && !isSolid(c) {
			w.to.Under(hub, corners[(i+1)%len(corners)].at, c.at)
		}
	}
}
