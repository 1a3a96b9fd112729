package shape

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
)

// A fit is some blocks on their way to an outline.
type fit struct {
	*edge
	grid    blocks.Grid
	inside  []bool
	rooms   []*room
	corners []*corner
}

type room struct {
	block   int
	center  geom.XY
	sides   []blocks.Side
	corners []*corner // Side k runs from corner k to the next.
	isInner []bool    // for each side: another room lies beyond it
	lack    float64   // see fit.lack
	yield   yield
}

type corner struct {
	home, at geom.XY // on the regular grid, and now
	rooms    []*room

	// An anchor is a corner where an inner wall may meet the outer one. It lies on the
	// outline, at its place, unless that has had to yield by some offset.
	isAnchor, isOnOutline bool
	place                 place
	offset                geom.XY
	prev, next            *corner // the anchors before and after it, anticlockwise round the blocks
	follows               bool    // From here to the next the outer wall follows the outline, and is not straight.
}

// A yield is how far a room has given up the outline, to keep its passages wide.
type yield uint8

const (
	exact  yield = iota
	pushed       // Its anchors may leave the outline, which bulges.
	pushedMore
	straight  // Its outer wall is straight from corner to corner.
	unchanged // It lies as on the regular grid.
)

func newFit(g blocks.Grid, inside []bool, e *edge) *fit {
	f := &fit{edge: e, grid: g, inside: inside}
	f.findCorners()
	f.anchor()
	f.evenOut()
	return f
}

// findCorners gives rooms the same corner only across a side that they share. So two that touch at a point can part.
func (f *fit) findCorners() {
	g, l := f.grid, regular(f.grid)
	same := sets.New(g.Len() * blocks.MaxSides)
	for b, isInside := range f.inside {
		if !isInside {
			continue
		}
		p := g.Point(b)
		r := &room{block: b, sides: slices.Collect(g.Sides(p).All())}
		for _, s := range r.sides {
			beyond, back := g.Across(p, s)
			isInner := g.Contains(beyond) && f.inside[g.Index(beyond)]
			if r.isInner = append(r.isInner, isInner); isInner {
				same.Join(b*blocks.MaxSides+int(s), g.Index(beyond)*blocks.MaxSides+int(g.Sides(beyond).From(back+1)))
			}
		}
		f.rooms = append(f.rooms, r)
	}
	known := make([]*corner, len(same))
	for _, r := range f.rooms {
		for _, s := range r.sides {
			c := &known[same.Find(r.block*blocks.MaxSides+int(s))]
			if *c == nil {
				home := l.Face(nil, g.Point(r.block), s)[0]
				*c = &corner{home: home, at: home}
				f.corners = append(f.corners, *c)
			}
			(*c).rooms, r.corners = append((*c).rooms, r), append(r.corners, *c)
		}
	}
}

// stretchFrom returns how many outer sides follow each other from side k, or 0 unless that is the first of them.
func (r *room) stretchFrom(k int) (sides int) {
	n := len(r.sides)
	for r.isInner[(k+n-1)%n] && !r.isInner[(k+sides)%n] {
		sides++
	}
	return sides
}

func (r *room) corner(k int) *corner { return r.corners[k%len(r.corners)] }

// evenOut moves each inner corner to the mean of its neighbours, and gives each room a first centre.
func (f *fit) evenOut() {
	for range 4 {
		moves := make([]geom.XY, len(f.corners))
		for i, c := range f.corners {
			for _, r := range c.rooms {
				next := r.corner(slices.Index(r.corners, c) + 1)
				moves[i] = moves[i].Add(next.at.Sub(next.home).Times(1 / float64(len(c.rooms))))
			}
		}
		for i, c := range f.corners {
			if isInner := !c.isAnchor && len(c.rooms) > 1; isInner {
				c.at = c.home.Add(moves[i])
			}
		}
	}
	for _, r := range f.rooms {
		for _, c := range r.corners {
			at := c.at
			if len(c.rooms) == 1 {
				if p, found := f.nearest(at, at.Sub(regular(f.grid).Center(f.grid.Point(r.block))), 0.8); found {
					at = f.at(p)
				}
			}
			r.center = r.center.Add(at.Times(1 / float64(len(r.corners))))
		}
	}
}

// appendStretch appends the outer wall from side k of a room on, for so many sides.
func (f *fit) appendStretch(line geom.Line, r *room, k, sides int) geom.Line {
	from, to := r.corner(k), r.corner(k+sides)
	line = append(line, from.at)
	if from.follows {
		f.between(from.place, to.place, func(at geom.XY, share float64) {
			line = append(line, at.Add(from.offset.Toward(to.offset, share)))
		})
	}
	for i := 1; i < sides && !from.follows; i++ {
		line = append(line, r.corner(k+i).at)
	}
	return append(line, to.at)
}

// finish shares each stretch of the outer wall out among its sides.
func (f *fit) finish() []blocks.Room {
	rooms := make([]blocks.Room, f.grid.Len())
	for _, r := range f.rooms {
		done := &rooms[r.block]
		done.Center = r.center
		for k, s := range r.sides {
			if r.isInner[k] {
				done.Sides[s] = []geom.XY{r.corner(k).at, r.corner(k + 1).at}
			}
			sides := r.stretchFrom(k)
			if sides == 0 {
				continue
			}
			line := f.appendStretch(nil, r, k, sides)
			each := line.Length() / float64(sides)
			for i := range sides {
				part := line.Between(each*float64(i), each*float64(i+1))
				if i == sides-1 { // to the very bit
					part[len(part)-1] = line[len(line)-1]
				}
				done.Sides[r.sides[(k+i)%len(r.sides)]] = part
			}
		}
	}
	return rooms
}
