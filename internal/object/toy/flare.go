package toy

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A flare leans out over the corridors, and ends in an upright lip.
//
//	lip  ┌───┐  slot  ┌───┐
//	     \   /  .--.  \   /
//	      │ │  (ball)  │ │
type flare struct{ reach, rise, lip, height float64 }

// These are how far a flare rises for its reach. At 1, which is 45°, the edge at
// the end of a wall leans by 55°, and PrusaSlicer props it up.
// Within an outline, walls end in sharper corners, whose edges lean farther.
const steepSquare, steepBent = 1.25, 2.75

// slotShare is how wide the slot is against the ball. The opening is widest across a
// crossing, where it is √2 times the slot.
const slotShare = 0.62

func newFlare(s plan.Layout) flare {
	steep := steepSquare
	if s.Outline != nil {
		steep = steepBent
	}
	corridor, radius := s.Clearance(), s.Ball/2
	f := flare{reach: (corridor - slotShare*s.Ball) / 2, lip: min(0.8, radius/2)}
	f.rise = steep * f.reach
	clearOfBall := radius + math.Hypot(1, steep)*(radius+0.5) - steep*corridor/2
	f.height = max(clearOfBall, radius+0.1, f.rise+f.lip+0.2) + f.rise + f.lip
	return f
}

func (l *Layout) addFlares() {
	f := newFlare(l.Layout)
	l.FlareTo = l.Z[plan.Wall] - f.lip
	l.FlareFrom = l.FlareTo - f.rise
	if l.Outline != nil {
		l.addTunnels()
		return
	}
	l.Inside = append(l.Inside, l.pillars()...)

	// Over the start, the flares draw back to a circle that the ball is pressed through.
	start := l.Center(l.Grid.Point(l.Maze.Start().Block))
	mouth := l.mouthRadius()
	for i, loop := range l.Inside {
		var low, high []geom.XY
		face := func(k int) geom.Segment { return geom.Segment{A: loop[k%len(loop)], B: loop[(k+1)%len(loop)]} }
		corner := func(k int) geom.XY { // where square faces meet once they have moved out
			return face(k).A.Add(face(k).Outward().Add(face(k + len(loop) - 1).Outward()).Times(f.reach))
		}
		for k := range loop {
			from, to := corner(k), corner(k+1)
			step := mouth / 8
			steps := math.Ceil(to.Sub(from).Len() / step)
			for n := range int(steps) {
				share := float64(n) / steps
				at := from.Toward(to, share)
				away := at.Sub(start).Len()
				if away < mouth {
					at = start.Toward(at, mouth/away)
				}
				if n == 0 || away < mouth+step {
					low = append(low, face(k).A.Toward(face(k).B, share))
					high = append(high, at)
				}
			}
		}
		l.Inside[i] = low
		l.Flared = append(l.Flared, high)
	}
	l.Feet = l.Inside
}

func (l *Layout) mouthRadius() float64 { return (l.Ball - cmp.Or(l.Press, max(0.1, l.Ball/40))) / 2 }

// pillars stand where four open blocks meet, or the opening there would let the ball out.
func (l *Layout) pillars() (all geom.Shape) {
	m, half := l.Maze, geom.XY{X: l.WallThickness / 2, Y: l.WallThickness / 2}
	for b := range l.Grid.Len() - l.Grid.Cols {
		if at := l.Grid.Point(b); at.X < l.Grid.Cols && m.Kind(b) == blocks.Open &&
			!slices.ContainsFunc([]int{b + 1, b + l.Grid.Cols, b + l.Grid.Cols + 1}, func(next int) bool { return m.Kind(next) != blocks.Open }) &&
			!m.Wall(b, blocks.Right) && !m.Wall(b, blocks.Up) && !m.Wall(b+1, blocks.Up) && !m.Wall(b+l.Grid.Cols, blocks.Right) {
			post := l.Center(at).Add(geom.XY{X: l.BlockWidth / 2, Y: l.BlockWidth / 2})
			all = append(all, geom.Rect{Min: post.Sub(half), Max: post.Add(half)}.Polygon())
		}
	}
	return all
}
