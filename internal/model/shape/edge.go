package shape

import (
	"math"
	"sort"

	"github.com/mazegen/mazegen/internal/geom"
)

// An edge is a shape's outline where it lies on the grid, in block widths.
type edge struct {
	loops    []loop
	segments []geom.Segment
	places   []place // where each segment begins
	index    *geom.Index
	winder   geom.Winder

	lostHoles int // are large enough to see, and had to be left out
}

type loop struct {
	points  geom.Polygon
	along   []float64 // how far round each point is, and then the whole length
	isOuter bool
}

// A place is on one of the loops. It may be more than once round.
type place struct {
	loop  int
	along float64
}

func newEdge(s geom.Shape) *edge {
	e := &edge{}
	for i, points := range s {
		l := loop{points, []float64{0}, points.Area() > 0}
		for k := range points {
			e.segments = append(e.segments, points.Edge(k))
			e.places = append(e.places, place{i, l.along[k]})
			l.along = append(l.along, l.along[k]+points.Edge(k).Length())
		}
		e.loops = append(e.loops, l)
	}
	e.index, e.winder = geom.NewIndex(e.segments), geom.NewWinder(e.segments)
	return e
}

func (l *loop) length() float64 { return l.along[len(l.points)] }

// wrapped returns a distance as one from 0 up to the loop's length.
func (l *loop) wrapped(along float64) float64 {
	return math.Mod(math.Mod(along, l.length())+l.length(), l.length())
}

// segmentAt takes a wrapped distance.
func (l *loop) segmentAt(along float64) int {
	return sort.Search(len(l.points), func(k int) bool { return l.along[k+1] > along })
}

func (e *edge) at(p place) geom.XY {
	l := &e.loops[p.loop]
	along := l.wrapped(p.along)
	k := l.segmentAt(along)
	s := l.points.Edge(k)
	return s.A.Toward(s.B, (along-l.along[k])/(l.along[k+1]-l.along[k]))
}

// ahead returns how far it is from one place on to another of the same loop.
func (e *edge) ahead(from, to place) float64 {
	return e.loops[from.loop].wrapped(to.along - from.along)
}

// between yields the points of a loop after one place and before another, each with its share of the way.
func (e *edge) between(from, to place, visit func(at geom.XY, share float64)) {
	const least = 0.01 // from either place
	l := &e.loops[from.loop]
	start, length := l.wrapped(from.along), e.ahead(from, to)
	for k := l.segmentAt(start) + 1; ; k++ {
		gone := l.along[k%len(l.points)] + l.length()*float64(k/len(l.points)) - start
		if gone > length-least {
			return
		}
		if gone > least {
			visit(l.points[k%len(l.points)], gone/length)
		}
	}
}

// nearest finds a place within reach of a point. It passes over any part of the outline
// that faces against a step, such as the far side of a slit.
func (e *edge) nearest(p, outward geom.XY, reach float64) (best place, found bool) {
	for piece := range e.index.Near(reach, p) {
		i := e.index.Whole[piece]
		s := e.segments[i]
		if at := s.Nearest(p); at.Sub(p).Len() < reach-tie && s.Outward().Dot(outward) > -0.3*outward.Len()-1e-9 {
			reach, found = at.Sub(p).Len(), true
			best = place{e.places[i].loop, e.places[i].along + at.Sub(s.A).Len()}
		}
	}
	return best, found
}

func (e *edge) holds(p geom.XY) bool { return e.winder.Winding(p) > 0 }
