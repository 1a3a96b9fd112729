package shape

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// settle returns a fit in which no walls cross and every passage is wide enough. Cramped rooms are first left
// to their neighbours, as far as that helps. Then the outline yields, at worst back to the regular grid.
func settle(g blocks.Grid, inside []bool, e *edge) *fit {
	const mostRounds = 5
	f := newFit(g, inside, e)
	cramped := f.relax()
	best, fewest := f, cramped
	for range mostRounds {
		fewer := f.spare(cramped)
		if fewer == nil {
			break
		}
		f = newFit(g, fewer, e)
		if cramped = f.relax(); f.trouble(cramped) < best.trouble(fewest)-tie {
			best, fewest = f, cramped
		}
	}
	for ; fewest != nil; fewest = best.relax() {
		for _, r := range fewest {
			best.giveWay(r)
		}
	}
	return best
}

// trouble guesses the loss that a fit will come to.
func (f *fit) trouble(cramped []*room) float64 {
	sum := f.loss()
	for _, r := range cramped {
		sum += 0.1 + 5*math.Sqrt(r.lack)
	}
	return sum
}

// loss adds up how far the outer wall has left the outline, in blocks.
func (f *fit) loss() (sum float64) {
	for _, c := range f.corners {
		if c.isAnchor && c.follows {
			sum += c.offset.Len()
		} else if c.isAnchor {
			sum += 0.5
		}
	}
	return sum
}

// spare returns the blocks without the smallest cramped rooms, of which no two touch. It returns nil if none can go.
func (f *fit) spare(cramped []*room) (fewer []bool) {
	slices.SortStableFunc(cramped, func(a, b *room) int { return compare(a.area(), b.area()) })
	isTouched, left := map[*corner]bool{}, len(f.rooms)
	for _, r := range cramped {
		if left == fewestBlocks || !r.canGo() || slices.ContainsFunc(r.corners, func(c *corner) bool { return isTouched[c] }) {
			continue
		}
		if fewer == nil {
			fewer = slices.Clone(f.inside)
		}
		fewer[r.block], left = false, left-1
		for _, c := range r.corners {
			isTouched[c] = true
		}
	}
	return fewer
}

// canGo reports whether a room meets the outer wall in just one stretch. Without it the others
// then still hang together, and no hole is opened.
func (r *room) canGo() bool {
	anchors := 0
	for _, c := range r.corners {
		if c.isAnchor {
			anchors++
		}
	}
	return anchors == 2 && slices.Contains(r.isInner, false)
}

// area goes by the corners that it shares, and its centre.
func (r *room) area() float64 {
	var corners geom.Polygon
	for _, c := range r.corners {
		if len(c.rooms) > 1 {
			corners = append(corners, c.at)
		} else {
			corners = append(corners, r.center)
		}
	}
	return corners.Area()
}

// giveWay goes one step further. Once a room lies as on the regular grid, only its neighbours can be at fault.
func (f *fit) giveWay(r *room) {
	if r.yield == unchanged {
		for _, c := range r.corners {
			for _, beside := range c.rooms {
				if beside.yield != unchanged {
					f.giveWay(beside)
				}
			}
		}
		return
	}
	r.yield++
	for k, c := range r.corners {
		if r.yield >= straight && r.stretchFrom(k) > 0 {
			c.follows = false
		}
		if r.yield == unchanged {
			c.offset, c.at = c.offset.Add(c.home.Sub(c.at)), c.home
			r.center = regular(f.grid).Center(f.grid.Point(r.block))
		}
	}
}
