package shape

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/islands"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A door is a place in the outer wall that could be an end.
type door struct {
	blocks.Edge
	at geom.XY
}

// chooseEnds takes the doors that are nearest to two places. With none it takes the two that
// are farthest apart, and starts at the one that is more to the left and the top.
func (l *Laid) chooseEnds(wanted []geom.XY) error {
	doors := l.doors()
	if len(doors) < 2 {
		return tooCoarse(l.Grid)
	}
	if wanted == nil {
		wanted = make([]geom.XY, 2)
		for _, a := range doors {
			for _, b := range doors {
				if isFirst := a.at.X-a.at.Y/2 < b.at.X-b.at.Y/2; isFirst && a.at.Sub(b.at).Len() > wanted[0].Sub(wanted[1]).Len()+tie {
					wanted[0], wanted[1] = a.at, b.at
				}
			}
		}
	}
	for i, end := range []*blocks.Edge{&l.Start, &l.Goal} {
		slices.SortStableFunc(doors, func(a, b door) int { return compare(a.at.Sub(wanted[i]).Len(), b.at.Sub(wanted[i]).Len()) })
		if isLost := doors[0].at.Sub(wanted[i]).Len() > 2; isLost && i == 1 { // That part has no blocks, so any far place will do.
			start := l.Outline.Rooms[l.Start.Block].Center
			slices.SortStableFunc(doors, func(a, b door) int { return compare(b.at.Sub(start).Len(), a.at.Sub(start).Len()) })
		}
		*end = doors[max(slices.IndexFunc(doors, func(d door) bool { return !l.isNeck(d.Block) }), 0)].Edge
		if doors = slices.DeleteFunc(doors, func(d door) bool { return d.Block == end.Block }); len(doors) == 0 && i == 0 {
			return tooCoarse(l.Grid)
		}
	}
	return nil
}

// doors returns those that are wide enough, and lead straight out into the open.
func (l *Laid) doors() (all []door) {
	m := masked(l.Grid, l.Inside)
	m.SetOutline(l.Outline)
	p := plan.Plan{Layout: plan.Layout{Grid: l.Grid, Sizes: blocks.Sizes{BlockWidth: 1}, Outline: l.Outline}, Maze: m}
	edge, far := geom.NewIndex(p.Edge().Segments()), roomOn(l.Grid).Len()
	var to blocks.Neighbors
	for b, isInside := range l.Inside {
		at := l.Grid.Point(b)
		for s := range (l.Grid.Sides(at) &^ m.Neighbors(b, &to)).All() {
			if !isInside {
				break
			}
			d := p.Doorway(at, s)
			wayOut := geom.Segment{A: d.Middle().Add(d.Outward().Times(0.8)), B: d.Middle().Add(d.Outward().Times(far))}
			if d.Clear >= plan.Narrowest(l.Grid.Shape) && !edge.Touches(wayOut, 0.25) {
				all = append(all, door{blocks.Edge{Block: b, Side: s}, d.Middle()})
			}
		}
	}
	return all
}

// isNeck reports whether a block is the only way between others, which would lie behind an end there.
func (l *Laid) isNeck(b int) bool {
	without := slices.Clone(l.Inside)
	without[b] = false
	_, pieces := islands.Largest(l.Grid, without)
	return pieces > 1
}
