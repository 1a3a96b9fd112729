package shape

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// relax moves corners and centres in ever smaller steps while that makes room. It returns the rooms that still lack it.
func (f *fit) relax() (cramped []*room) {
	const spare, sweeps = 1.04, 8 // It aims a little high, since it only comes near its aim.
	least := plan.Narrowest(f.grid.Shape)
	for _, r := range f.rooms {
		r.lack = f.lack(r, spare*least)
	}
	for step := least / 6; step > least/100; step /= 2 {
		for sweep, isBetter := 0, true; sweep < sweeps && isBetter; sweep++ {
			isBetter = false
			for _, r := range f.rooms {
				if r.lack > 1e-5 && r.yield != unchanged {
					isBetter = f.nudgeCentre(r, step, spare*least) || isBetter
				}
			}
			for _, c := range f.corners {
				if slices.ContainsFunc(c.rooms, func(r *room) bool { return r.lack > 1e-5 }) {
					isBetter = f.nudge(c, step, spare*least) || isBetter
				}
			}
		}
	}
	crossed := f.crossed()
	for _, r := range f.rooms {
		if crossed[r] || r.lack > 0 && f.lack(r, least) > 0 {
			cramped = append(cramped, r)
		}
	}
	return cramped
}

// tie keeps rounding from choosing between equals, as a symmetric shape has many. A seed then
// has the same maze on every processor.
const tie = 1e-9

// compare is cmp.Compare without the rounding.
func compare(a, b float64) int {
	if math.Abs(a-b) < tie {
		return 0
	}
	return cmp.Compare(a, b)
}

var compass = []geom.XY{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 0.7, Y: 0.7}, {X: -0.7, Y: -0.7}, {X: 0.7, Y: -0.7}, {X: -0.7, Y: 0.7}}

func (f *fit) nudgeCentre(r *room, step, width float64) (isBetter bool) {
	from, best := r.center, r.center
	for _, way := range compass {
		r.center = from.Add(way.Times(step))
		if lack := f.lack(r, width); lack < r.lack-tie {
			best, r.lack, isBetter = r.center, lack, true
		}
	}
	r.center = best
	return isBetter
}

// nudge takes the best step of a corner, if any leaves its rooms less cramped.
func (f *fit) nudge(c *corner, step, width float64) (isBetter bool) {
	yielded := exact
	for _, r := range c.rooms {
		yielded = max(yielded, r.yield)
	}
	from := *c
	var tries []corner
	if c.isOnOutline {
		for _, ahead := range []float64{step, -step} {
			try := from
			try.place.along += ahead
			try.at = f.at(try.place).Add(c.offset)
			passesNext := c.follows && f.ahead(c.place, c.next.place) < 1.5*ahead
			passesPrev := c.prev.follows && f.ahead(c.prev.place, c.place) < -1.5*ahead
			if !passesNext && !passesPrev {
				tries = append(tries, try)
			}
		}
	}
	if !c.isOnOutline && len(c.rooms) > 1 || yielded >= pushed {
		for _, way := range compass {
			try := from
			try.at, try.offset = c.at.Add(way.Times(step)), c.offset.Add(way.Times(step))
			tries = append(tries, try)
		}
	}
	if yielded == unchanged {
		return false
	}
	best, least := from, -tie
	for _, r := range c.rooms {
		least += r.lack
	}
	// A centre keeps its place among its corners.
	moveTo := func(to corner) {
		for _, r := range c.rooms {
			r.center = r.center.Add(to.at.Sub(c.at).Times(1 / float64(len(r.corners))))
		}
		*c = to
	}
	for _, try := range tries {
		moveTo(try)
		sum := 0.0
		for i := 0; i < len(c.rooms) && sum < least; i++ {
			sum += f.lack(c.rooms[i], width)
		}
		if sum < least {
			best, least, isBetter = try, sum-tie, true
		}
	}
	moveTo(best)
	for i := 0; i < len(c.rooms) && isBetter; i++ {
		c.rooms[i].lack = f.lack(c.rooms[i], width)
	}
	return isBetter
}

// lack is 0 if something of a width can go from a room's centre to the middle of each inner side, whichever
// other sides are walls. Otherwise it grows with all that is in the way.
func (f *fit) lack(r *room, width float64) (sum float64) {
	short := func(has, needs float64) {
		if has < needs {
			sum += (needs - has) * (needs - has)
		}
	}
	side := func(k int) geom.Segment { return geom.Segment{A: r.corner(k).at, B: r.corner(k + 1).at} }
	for k, isInner := range r.isInner {
		if !isInner {
			continue
		}
		door := side(k)
		spoke := geom.Segment{A: r.center, B: door.Middle()}
		short(door.A.Sub(r.center).Dot(door.Outward()), width/2) // This goes below 0 if the room is inside out.
		short(min(spoke.Distance(door.A), spoke.Distance(door.B)), width/2)
		for other, isInner := range r.isInner {
			if isInner && other != k {
				short(min(side(other).Distance(spoke.B), spoke.Distance(side(other).A), spoke.Distance(side(other).B)), width/2)
			}
			if isInner && other > k && f.grid.Shape == blocks.Square {
				// Spokes part by over 60°. In a sharper fork, the slot over a captive ball would let it out.
				a, b := spoke.B.Sub(spoke.A), side(other).Middle().Sub(spoke.A)
				short(0.3*(1-a.Dot(b)/(a.Len()*b.Len())), 0.21*width)
			}
		}
	}
	var points [32]geom.XY
	for first := range r.sides {
		sides := r.stretchFrom(first)
		if sides == 0 {
			continue
		}
		wall := f.appendStretch(points[:0], r, first, sides)
		if from := r.corner(first); !from.follows || f.loops[from.place.loop].isOuter { // It may need a door.
			short(wall[0].Sub(wall[len(wall)-1]).Len(), width)
		}
		for k, isInner := range r.isInner {
			if isInner {
				short(wall.NearnessUpTo(geom.Segment{A: r.center, B: side(k).Middle()}, width/2), width/2)
			}
		}
	}
	return sum
}

// crossed finds the rooms whose outer wall crosses any other wall, such as by a slit that runs on through other rooms,
// or comes too near the spoke of another room.
func (f *fit) crossed() map[*room]bool {
	var segments []geom.Segment
	var owners []*room
	var outer []int
	for _, r := range f.rooms {
		for k, isInner := range r.isInner {
			line := geom.Line{r.corner(k).at, r.corner(k + 1).at}
			if sides := r.stretchFrom(k); sides > 0 {
				line = f.appendStretch(nil, r, k, sides)
			} else if !isInner {
				continue
			}
			for i := 1; i < len(line); i++ {
				if !isInner {
					outer = append(outer, len(segments))
				}
				segments, owners = append(segments, geom.Segment{A: line[i-1], B: line[i]}), append(owners, r)
			}
		}
	}
	index, found := geom.NewIndex(segments), map[*room]bool{}
	for _, i := range outer {
		s := segments[i]
		for piece := range index.Near(0, s.A, s.B) {
			j := index.Whole[piece]
			t := segments[j]
			at, crosses := s.Crossing(t)
			isAtEnds := math.Max(min(at.Sub(s.A).Len(), at.Sub(s.B).Len()), min(at.Sub(t.A).Len(), at.Sub(t.B).Len())) < 1e-6
			if crosses && int(j) != i && !isAtEnds {
				found[owners[i]] = true
			}
		}
	}
	for _, r := range f.rooms {
		for k, isInner := range r.isInner {
			if !isInner || !r.corner(k).isAnchor && !r.corner(k+1).isAnchor {
				continue
			}
			spoke, half := geom.Segment{A: r.center, B: r.corner(k).at.Toward(r.corner(k+1).at, 0.5)}, plan.Narrowest(f.grid.Shape)/2
			for piece := range index.Near(half, spoke.A, spoke.B) {
				j := int(index.Whole[piece])
				if _, isOuter := slices.BinarySearch(outer, j); isOuter && segments[j].Nearness(spoke) < half {
					found[owners[j]] = true
				}
			}
		}
	}
	return found
}
