package inspect

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// barrierAt returns a barrier at a height above the floor. The message ends with its place.
func (f *flatMaze) barrierAt(kind judge.BarrierKind, p geom.XY, height float64, what string) *judge.Barrier {
	return &judge.Barrier{Kind: kind, At: f.ToFile(p.At(f.floor + height)), Message: what + " " + f.at(p) + " mm"}
}

func (f *flatMaze) lidAt(p geom.XY, height float64) *judge.Barrier {
	what := fmt.Sprintf("a ball of %v mm is too tall for the %v mm under the lid or bar at", f.ball, toMicrons(height))
	return f.barrierAt(judge.Lid, p, height, what)
}

func (f *flatMaze) barAt(p geom.XY, height float64) *judge.Barrier {
	return f.barrierAt(judge.Bar, p, height, fmt.Sprintf("a bar %v mm above the floor is in the way at", toMicrons(height)))
}

func toMicrons(mm float64) float64 { return math.Round(mm*1000) / 1000 }

// barrierBetween returns the ring of obstacles that parts the start from the goal, or nil.
func (f *flatMaze) barrierBetween(start, goal geom.XY, sure []section.Obstacle) *judge.Barrier {
	switch b := section.NewField(sure, f.noise).Barrier(start, goal); {
	case b == nil:
		return nil
	case b.Rank == floorEdge:
		return f.barrierAt(judge.Hole, b.Gap.A, 0, "the floor is missing at")
	case b.Rank == bar && f.ball > 0 && b.Height > f.ball/2:
		return f.lidAt(b.Gap.A, b.Height)
	case b.Rank == bar && (f.ball == 0 || b.Height < f.top-f.floor-f.tolerance): // Otherwise it is the top of the walls.
		return f.barAt(b.Gap.A, b.Height)
	case b.Gap.Length() > f.noise:
		what := fmt.Sprintf("a ball of %v mm is too wide for the gap of %.2f mm at", f.ball, b.Gap.Length())
		return f.barrierAt(judge.NarrowGap, b.Gap.Middle(), 0, what)
	default:
		what := fmt.Sprintf("walls close every route from %s to %s mm, in a line through", f.at(start), f.at(goal))
		return f.barrierAt(judge.Wall, b.Gap.A, 0, what)
	}
}

// coverOver returns a level face that is in the way at an end, such as a lid.
// Where no floor was found, a face that looks up may be one, and is no barrier.
func (f *flatMaze) coverOver(p geom.XY) (cover *judge.Barrier, mayBeFloor bool) {
	lowest, looksDown := f.ceiling(), false
	for i := range f.mesh {
		t := &f.mesh[i]
		if low, high := t.Heights(); low > f.floor+f.tolerance && high < lowest && t.Near(p, 0) && t.Shadow().Contains(p) {
			lowest, looksDown = high, t.Facing().Z < 0
		}
	}
	switch {
	case lowest == f.ceiling():
		return nil, false
	case looksDown && f.ball > 0:
		return f.lidAt(p, lowest-f.floor), false
	case !looksDown && !f.hasFloor():
		return nil, true
	case f.terrace:
		return nil, false
	}
	return f.barAt(p, lowest-f.floor), false
}

// capOver returns walls that close a header's door from outside, beyond the
// point p where its witness ends. A door that was found as an opening has none.
func (f *flatMaze) capOver(e end, p geom.XY) *judge.Barrier {
	if !e.isDoor() || f.isOpening(e.door) || f.header.Shaped { // The door of a shape may be in a courtyard.
		return nil
	}
	ring := []section.Obstacle{{Segment: e.door, Radius: 4 * f.noise}}
	for _, face := range f.walls {
		ring = append(ring, section.Obstacle{Segment: face})
	}
	box := f.section.Bounds()
	if section.NewField(ring, f.noise).Barrier(p, box.Max.Add(box.Size())) == nil {
		return nil
	}
	return f.barrierAt(judge.Plug, p, 0, "walls outside the door close it, round")
}
