package plan

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A pattern is the pieces that a block owns, whatever their levels: its room, and the
// strips and posts that it shares with no lower block and none before it. Every other
// block of a row has the same. The numbers in it index its points and its areas, of
// which the centre of a circle has the most: 115 and 19.
type pattern struct {
	points []entry
	areas  []entry   // rooms and strips, whose levels are looked up
	posts  [][]uint8 // the strips round each; their levels are from firstPost on
	rooms  []uint8   // the areas that are rooms

	flats  []flat
	edges  []edge
	unders [][3]uint8 // between the centres round each post
}

const firstPost = 128

// An entry is a point of a room, or the level of a place, in the rows of a walk.
type entry struct {
	offset
	index int
}

// An offset leads to a block of the same row, or of the one above or below.
type offset struct{ up, along int }

type flat struct{ a, b, c, area uint8 }

// An edge has the area that is never the lower on its left, going from a to b.
type edge struct{ a, b, left, right uint8 }

// A place is the strip on a side of a block, or with NoSide its room.
type place struct {
	at   blocks.Point
	side blocks.Side
}

func (l *Layout) offset(from, to blocks.Point) offset {
	n := l.Grid.RowLen(to.Y)
	along := to.X - 1 - (from.X-1)*n/l.Grid.RowLen(from.Y)
	if l.Grid.Shape == blocks.Circle { // the shorter way round
		along = (along+n+n/2)%n - n/2
	}
	return offset{to.Y - from.Y, along}
}

// owns reports whether a block comes first among those round a strip or a post.
func (l *Layout) owns(at blocks.Point, round ...blocks.Point) bool {
	return !slices.ContainsFunc(round, func(other blocks.Point) bool {
		return other.Y < at.Y || other.Y == at.Y && l.offset(at, other).along < 0
	})
}

// A corner is one of a post, with the block whose room it touches.
type corner struct {
	of   blocks.Point
	at   geom.XY
	next place // beyond the edge to the next corner
}

// post returns the rooms and the corners round the end of a side, clockwise.
func (p *Plan) post(first blocks.Point, side blocks.Side) (rooms []blocks.Point, corners []corner) {
	for at := first; rooms == nil || at != first; {
		next := p.nextSide(at, side)
		start := p.faceEnd(at, next, 0)
		if end := p.faceEnd(at, side, 1); end != start { // where a ring splits
			corners = append(corners, corner{at, end, place{at, blocks.NoSide}})
		}
		rooms = append(rooms, at)
		corners = append(corners, corner{at, start, place{at, next}})
		at, side = p.Grid.Across(at, next)
	}
	return rooms, corners
}

// A stop is point k of n along a face.
type stop struct {
	side blocks.Side
	k, n int
}

// stops returns where the points of a room lie, anticlockwise and each once.
func (p *Plan) stops(at blocks.Point) (all []stop) {
	for s := range p.Grid.Sides(at).All() {
		n := p.geometry().faceSteps(&p.Layout, at, s)
		for k := range n {
			all = append(all, stop{s, k, n})
		}
		if p.faceEnd(at, s, 1) != p.faceEnd(at, p.nextSide(at, s), 0) {
			all = append(all, stop{s, n, n})
		}
	}
	return all
}

// roomPoints appends those at the stops, and then the centre.
func (p *Plan) roomPoints(points []geom.XY, at blocks.Point, stops []stop) []geom.XY {
	g := p.geometry()
	for _, s := range stops {
		points = append(points, g.facePoint(&p.Layout, at, s.side, s.k, s.n))
	}
	return append(points, g.center(&p.Layout, at))
}

// A cutter makes the pattern of one block.
type cutter struct {
	pattern
	*Plan
	at       blocks.Point
	outlines map[blocks.Point][]geom.XY // the roomPoints that it has needed
}

func (p *Plan) newPattern(at blocks.Point) *pattern {
	c := &cutter{Plan: p, at: at, outlines: map[blocks.Point][]geom.XY{}}
	c.cutRoom()
	for side := range p.Grid.Sides(at).All() {
		if beyond, back := p.Grid.Across(at, side); p.owns(at, beyond) {
			c.cutStrip(side, beyond, back)
		}
		if rooms, corners := p.post(at, side); p.owns(at, rooms...) {
			c.cutPost(rooms, corners)
		}
	}
	for i, a := range c.areas {
		if a.index == int(blocks.NoSide) {
			c.rooms = append(c.rooms, uint8(i))
		}
	}
	return &c.pattern
}

func include(list *[]entry, e entry) uint8 {
	if !slices.Contains(*list, e) {
		*list = append(*list, e)
	}
	return uint8(slices.Index(*list, e))
}

func (c *cutter) point(of blocks.Point, at geom.XY) uint8 {
	if c.outlines[of] == nil {
		c.outlines[of] = c.roomPoints(nil, of, c.stops(of))
	}
	return include(&c.points, entry{c.offset(c.at, of), slices.Index(c.outlines[of], at)})
}

func (c *cutter) area(of place) uint8 {
	return include(&c.areas, entry{c.offset(c.at, of.at), int(of.side)})
}

// cutRoom makes a fan from a corner or, as a room with an arc is not convex, from the centre.
func (c *cutter) cutRoom() {
	points := c.roomPoints(nil, c.at, c.stops(c.at))
	hub, rim := points[0], points[1:len(points)-1]
	if len(points)-1 > c.Grid.Sides(c.at).Len() {
		hub = c.Center(c.at)
		rim = append(points[:len(points)-1], points[0])
	}
	for i := range rim[1:] {
		c.flats = append(c.flats, flat{c.point(c.at, hub), c.point(c.at, rim[i]), c.point(c.at, rim[i+1]), c.area(place{c.at, blocks.NoSide})})
	}
}

// cutStrip fills in between two faces, which run in opposite directions.
func (c *cutter) cutStrip(side blocks.Side, beyond blocks.Point, back blocks.Side) {
	near, far := c.Face(nil, c.at, side), c.Face(nil, beyond, back)
	strip := c.area(place{c.at, side})
	nearRoom := c.area(place{c.at, blocks.NoSide})
	farRoom := c.area(place{beyond, blocks.NoSide})
	for i, j := 0, len(far)-1; j > 0; i, j = i+1, j-1 {
		a := c.point(c.at, near[i+1])
		b := c.point(c.at, near[i])
		d := c.point(beyond, far[j])
		e := c.point(beyond, far[j-1])
		c.flats = append(c.flats, flat{a, b, d, strip}, flat{a, d, e, strip})
		c.edges = append(c.edges, edge{a, b, strip, nearRoom}, edge{d, e, strip, farRoom})
	}
}

func (c *cutter) cutPost(rooms []blocks.Point, corners []corner) {
	post, strips := firstPost+uint8(len(c.posts)), []uint8(nil)
	point := func(i int) uint8 { return c.point(corners[i%len(corners)].of, corners[i%len(corners)].at) }
	for i, corner := range corners {
		if i >= 2 {
			c.flats = append(c.flats, flat{point(0), point(i), point(i - 1), post})
		}
		c.edges = append(c.edges, edge{point(i + 1), point(i), post, c.area(corner.next)})
		if corner.next.side != blocks.NoSide {
			strips = append(strips, c.area(corner.next))
		}
	}
	c.posts = append(c.posts, strips)
	center := func(i int) uint8 { return c.point(rooms[i], c.Center(rooms[i])) }
	for i, room := range rooms {
		c.area(place{room, blocks.NoSide})
		if i >= 2 {
			c.unders = append(c.unders, [3]uint8{center(0), center(i), center(i - 1)})
		}
	}
}
