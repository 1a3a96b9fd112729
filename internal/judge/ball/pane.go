package ball

import (
	"context"
	"slices"
	"sync"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A Pane is a flat, convex patch at any angle, with its corners in order round it.
type Pane [4]geom.XYZ

// Parallelogram returns the pane that two steps span from a corner.
func Parallelogram(corner, u, v geom.XYZ) Pane {
	return Pane{corner, corner.Add(u), corner.Add(u).Add(v), corner.Add(v)}
}

func (p *Pane) middle() geom.XYZ { return p[0].Add(p[1]).Add(p[2]).Add(p[3]).Times(0.25) }
func (p *Pane) normal() geom.XYZ { return p[2].Sub(p[0]).Cross(p[3].Sub(p[1])).Unit() }

// reach returns how far the corners are from the middle, at most.
func (p *Pane) reach() float64 {
	m := p.middle()
	return max(p[0].Sub(m).Len(), p[1].Sub(m).Len(), p[2].Sub(m).Len(), p[3].Sub(m).Len())
}

// halves parts a pane across its longest side.
func (p Pane) halves() (first, second Pane) {
	side := func(i int) float64 { step := p[(i+1)%4].Sub(p[i]); return step.Dot(step) }
	if max(side(1), side(3)) > max(side(0), side(2)) {
		p = Pane{p[1], p[2], p[3], p[0]}
	}
	a, b := p[0].Toward(p[1], 0.5), p[3].Toward(p[2], 0.5)
	return Pane{p[0], a, b, p[3]}, Pane{a, p[1], p[2], b}
}

// isSolid is a quick test, true of most panes that lie wholly inside a wall.
func (b Ball) isSolid(p Pane) bool {
	normal, margin := p.normal(), b.Radius/1000
	plane := p[0].Dot(normal)
	for _, face := range b.Index.AppendNear(make([]int32, 0, 32), tri.BoxRound(margin, p[:]...)) {
		if span := b.Index.Mesh[face].Along(normal); span.From <= plane+margin && span.To >= plane-margin {
			return false
		}
	}
	return b.isInside(p.middle(), normal)
}

// A Skip reports whether all of a pane that is within reach of a point may be left out of a search.
type Skip func(at geom.XYZ, reach float64) bool

// Gap returns a place on a pane where the ball's centre may be. If there is none, the pane stops
// the ball. A gap is no proof that the ball passes: it may be a hair too narrow. Skip may be nil.
func (b Ball) Gap(p Pane, skip Skip) (at geom.XYZ, found bool) {
	return b.gap(p, b.Index.AppendNear(make([]int32, 0, 256), tri.BoxRound(b.Radius, p[:]...)), skip)
}

// gap halves a pane until each piece is in the solid, or within the ball's radius of one of some faces.
func (b Ball) gap(p Pane, faces []int32, skip Skip) (at geom.XYZ, found bool) {
	mesh, boxes := b.Index.Mesh, b.Index.Boxes
	isNear := func(face int32, at geom.XYZ) bool { return mesh[face].Distance(at) < b.Radius }

	// What is so near one face is convex, so it is enough to try the corners.
	// Such a face is near both ends of the pane along each axis, which rules out most at once.
	own := tri.BoxRound(0, p[:]...)
	margin := tri.Round(geom.XYZ{X: b.Radius, Y: b.Radius, Z: b.Radius})
	nearBothEnds := tri.Box{Min: own.Max.Sub(margin), Max: own.Min.Add(margin)}
	for _, face := range faces {
		if boxes[face].Overlaps(&nearBothEnds) &&
			isNear(face, p[0]) && isNear(face, p[2]) && isNear(face, p[1]) && isNear(face, p[3]) {
			return at, false
		}
	}

	// The shorter list goes after the longer, in room that is free again when this returns.
	nearby, within := faces[len(faces):], tri.Box{Min: own.Min.Sub(margin), Max: own.Max.Add(margin)}
	for _, face := range faces {
		if boxes[face].Overlaps(&within) {
			nearby = append(nearby, face)
		}
	}
	at, reach := p.middle(), p.reach()
	if skip != nil && reach < b.Radius/2 && skip(at, reach) {
		return at, false
	}
	// If the middle is in the solid, then so is the rest, or else it is near a face.
	if (len(nearby) == 0 || reach < b.Radius/8) && b.isInside(at, p.normal()) {
		return at, false
	}
	if reach < b.Radius/500 || reach < b.Radius/8 && !slices.ContainsFunc(nearby, func(f int32) bool { return isNear(f, at) }) {
		return at, true
	}
	first, second := p.halves()
	if at, found := b.gap(first, nearby, skip); found {
		return at, true
	}
	return b.gap(second, nearby, skip)
}

// FirstGap is Gap for many panes, on two cores. It gives the same answer on every run,
// but none that counts once ctx has ended.
func (b Ball) FirstGap(ctx context.Context, panes []Pane, skip Skip) (at geom.XYZ, found bool) {
	var gaps [2]*geom.XYZ // of the even panes and of the odd
	var workers sync.WaitGroup
	for first := range gaps {
		workers.Go(func() {
			near := make([]int32, 0, 4096)
			for i := first; i < len(panes) && ctx.Err() == nil; i += len(gaps) {
				near = b.Index.AppendNear(near[:0], tri.BoxRound(b.Radius, panes[i][:]...))
				if at, found := b.gap(panes[i], near, skip); found {
					gaps[first] = new(at)
					return
				}
			}
		})
	}
	workers.Wait()
	for _, gap := range gaps {
		if gap != nil {
			return *gap, true
		}
	}
	return at, false
}
