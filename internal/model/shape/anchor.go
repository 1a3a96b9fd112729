package shape

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// anchor moves each anchor to the outline, and keeps them in their order along it. One on a bridge stays where it is.
func (f *fit) anchor() {
	var anchors []*corner
	outward := map[*corner]geom.XY{}
	for _, r := range f.rooms {
		for k := range r.sides {
			if sides := r.stretchFrom(k); sides > 0 {
				from, to := r.corner(k), r.corner(k+sides)
				from.isAnchor, from.next, to.prev = true, to, from
				anchors = append(anchors, from)
				outward[from] = outward[from].Add(geom.Segment{A: from.home, B: r.corner(k + 1).home}.Outward())
				outward[to] = outward[to].Add(geom.Segment{A: r.corner(k + sides - 1).home, B: to.home}.Outward())
			}
		}
	}
	for _, c := range anchors {
		c.place, c.isOnOutline = f.nearest(c.home, outward[c], f.reachOf(c))
	}
	for strays := 1; strays <= 4; strays++ {
		for _, c := range anchors {
			f.bringInLine(c, strays)
		}
	}
	for range 20 {
		for _, c := range anchors {
			f.spread(c, c.next)
		}
	}

	// The wall follows the outline only as far as the very next anchor on it.
	placed := slices.DeleteFunc(anchors, func(c *corner) bool { return !c.isOnOutline })
	round := func(c *corner) float64 { return f.loops[c.place.loop].wrapped(c.place.along) }
	slices.SortStableFunc(placed, func(a, b *corner) int { return cmp.Or(a.place.loop-b.place.loop, compare(round(a), round(b))) })
	first := 0
	for i, c := range placed {
		if c.place.loop != placed[first].place.loop {
			first = i
		}
		after := placed[first]
		if i+1 < len(placed) && placed[i+1].place.loop == c.place.loop {
			after = placed[i+1]
		}
		c.at, c.follows = f.at(c.place), after == c.next
	}
}

// reachOf returns how far an anchor may move. One that is outside and far from the outline is on a bridge.
func (f *fit) reachOf(c *corner) float64 {
	if f.holds(c.home) {
		return 2.5
	}
	return 0.9
}

func areOnOneLoop(a, b *corner) bool {
	return a.isOnOutline && b.isOnOutline && a.place.loop == b.place.loop
}

// bringInLine looks at so many anchors after one. Unless they lie in their order between it and the
// one that follows them, as when the far side of a notch was nearer, it moves them there.
func (f *fit) bringInLine(before *corner, count int) {
	strays := []*corner{before.next}
	for len(strays) < count {
		strays = append(strays, strays[len(strays)-1].next)
	}
	after := strays[count-1].next
	if !areOnOneLoop(before, after) || after == before || slices.Contains(strays, before) {
		return
	}
	length := f.ahead(before.place, after.place)
	isInLine, last := true, 0.0
	for _, c := range strays {
		isInLine = isInLine && areOnOneLoop(before, c) && last <= f.ahead(before.place, c.place) && f.ahead(before.place, c.place) <= length
		if isInLine {
			last = f.ahead(before.place, c.place)
		}
	}
	if isInLine || length > min(3*float64(count+1), f.loops[before.place.loop].length()*3/4) {
		return
	}
	places, from := make([]place, count), 0.0
	for i, c := range strays {
		least := f.reachOf(c)
		for gone := from; gone < length; gone += 0.05 {
			try := place{before.place.loop, before.place.along + gone}
			if far := f.at(try).Sub(c.home).Len(); far < least-tie {
				places[i], least, from = try, far, gone
			}
		}
		if least == f.reachOf(c) {
			return
		}
	}
	for i, c := range strays {
		c.place, c.isOnOutline = places[i], true
	}
}

// spread parts two anchors that have come to the same place, such as a corner of the outline.
func (f *fit) spread(c, next *corner) {
	if !areOnOneLoop(c, next) {
		return
	}
	length := f.loops[c.place.loop].length()
	least, apart := min(0.3, length/8), f.ahead(c.place, next.place)
	if apart > max(length-1.5, length*3/4) {
		apart -= length
	}
	if apart < least {
		c.place.along -= (least - apart) / 2
		next.place.along += (least - apart) / 2
	}
}
