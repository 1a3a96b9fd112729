package toy

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/object"
)

// addTunnels makes a shape captive. Its rooms differ in size, so flares that stood on their walls
// would leave slots of all widths. Instead one even tunnel follows the middle of the passages, and
// all else is wall. That fills every pocket, and leaves a pillar wherever four open blocks meet.
func (l *Layout) addTunnels() {
	const pen = 0.2 // mm; a thin stroke that is then grown has finer curves than a wide one
	var spokes [][]geom.XY
	for e := range object.Openings(l.Maze) {
		if at := l.Grid.Point(e.Block); !slices.Contains(l.Maze.Gaps(), e) {
			beyond, _ := l.Grid.Across(at, e.Side)
			spokes = append(spokes, []geom.XY{l.Center(at), l.Door(at, e.Side), l.Center(beyond)})
		}
	}
	for _, end := range []blocks.Edge{l.Maze.Start(), l.Maze.Goal()} { // It may be walled in.
		spokes = append(spokes, []geom.XY{l.Center(l.Grid.Point(end.Block))})
	}
	middle := outline.Stroke(spokes, pen)
	tunnel := outline.GrowRound(middle, (l.Clearance()-pen)/2)
	slot := outline.GrowRound(middle, (slotShare*l.Ball-pen)/2)
	mouth := geom.Disc(l.Center(l.Grid.Point(l.Maze.Start().Block)), l.mouthRadius())
	l.Flared = outline.Grow(append(slot, mouth), 0.001).Reversed()

	// Each corner of the slot slopes down to the nearest place on its own side of the tunnel.
	const merge = 0.02 // mm
	sides := tunnel.Segments()
	index, between := geom.NewIndex(sides), geom.NewIndex(middle.Segments())
	l.Feet = l.Flared.Map(func(top geom.XY) (foot geom.XY) {
		least := math.Inf(1)
		for piece := range index.Near(1.5*l.Clearance(), top) {
			slope := geom.Segment{A: top, B: sides[index.Whole[piece]].Nearest(top)}
			if slope.Length() < least && !between.Touches(slope, slotShare*l.Ball/3) {
				foot, least = slope.B, slope.Length()
			}
		}
		return foot
	})
	l.Inside = nil
	for _, feet := range l.Feet {
		for i := 1; i < len(feet); i++ {
			if feet[i].Sub(feet[0]).Len() < merge {
				feet[i] = feet[0]
			} else if feet[i].Sub(feet[i-1]).Len() < merge {
				feet[i] = feet[i-1]
			}
		}
		loop := slices.Compact(slices.Clone(feet))
		if last := len(loop) - 1; loop[last] == loop[0] {
			loop = loop[:last]
		}
		l.Inside = append(l.Inside, loop)
	}
}
