package inspect

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/section"
	"github.com/mazegen/mazegen/internal/tri"
)

// A tracer finds the walls of a mesh whose grid it knows. Each block has a spoke
// from its centre to the middle of each side, and the tracer notes which spokes
// the mesh crosses at half the wall's height. A route along uncrossed spokes is
// a real one, whatever else the mesh contains.
//
//	+---#---+
//	|   |   |    a wall crosses the spokes on both its sides
//	#---o---     a solid block crosses only its neighbours'
//	|   |   |
//	+---#---+
//
// A second cut, through the floor, shows where that is missing.
type tracer struct {
	label
	wallZ, floorZ float32
	walls, floor  []blocks.Sides // the crossed spokes of each slot
	reach         plan.Box       // nothing beyond it is on the grid

	perBlock float64 // 1 / BlockWidth
	// slack, in blocks, lets a segment cross a spoke that it only touches: the
	// two triangles of a wall's face meet exactly on one.
	slack float64

	keep              bool // the cuts themselves, for rolling a ball
	wallCut, floorCut []section.Segment

	loaded  blocks.Point // the block whose spokes spokeOf holds
	spokeOf [blocks.MaxSides][]plan.XY
}

func newTracer(l label, keep bool) *tracer {
	margin := plan.XY{X: l.BlockWidth, Y: l.BlockWidth}
	return &tracer{
		label: l, keep: keep, loaded: blocks.Point{Y: -1},
		perBlock: 1 / l.BlockWidth, slack: (1 - l.WallThickness/l.BlockWidth) / 8,
		wallZ: float32(l.FloorThickness + l.WallHeight/2), floorZ: float32(l.FloorThickness / 2),
		walls: make([]blocks.Sides, l.Slots()), floor: make([]blocks.Sides, l.Slots()),
		reach: plan.Box{Min: margin.Times(-1), Max: l.Extent().Add(margin)},
	}
}

// add traces a batch that reaches down to the height lowest.
func (t *tracer) add(batch []tri.Triangle, lowest float32) {
	trace := func(segments []section.Segment, z float32, crossed []blocks.Sides) []section.Segment {
		if !t.keep {
			segments = segments[:0]
		}
		all := cut(segments, batch, z)
		for _, s := range all[len(segments):] {
			t.mark(crossed, s)
		}
		return all
	}
	t.wallCut = trace(t.wallCut, t.wallZ, t.walls)
	if t.FloorThickness > 0 && lowest <= t.floorZ {
		t.floorCut = trace(t.floorCut, t.floorZ, t.floor)
	}
}

func (t *tracer) mark(crossed []blocks.Sides, s section.Segment) {
	switch {
	case !t.reach.Contains(s.A) || !t.reach.Contains(s.B): // the bounds will not match either
	case t.Grid.Shape == blocks.Square && (s.A.X == s.B.X || s.A.Y == s.B.Y):
		t.markSquare(crossed, s)
	default:
		t.markAny(crossed, s)
	}
}

// markAny tries the spokes of every block that the segment passes through.
func (t *tracer) markAny(crossed []blocks.Sides, s section.Segment) {
	length := s.B.Sub(s.A).Len() * t.perBlock
	last := blocks.Point{Y: -1}
	for i, samples := 0, int(8*length)+1; i < samples; i++ {
		at := t.Locate(s.A.Toward(s.B, (float64(i)+0.5)/float64(samples)))
		if at == last || t.Slot(at) < 0 {
			continue
		}
		last = at
		t.loadSpokes(at)
		for side := range t.Grid.Sides(at).All() {
			crosses, facesAway := crossing(t.spokeOf[side], s, t.slack/length)
			if crosses {
				crossed[t.Slot(at)] |= 1 << side
			}
			// A face that looks away from the centre has something solid behind
			// it in this block. That closes the way from both sides.
			if beyond, back := t.Grid.Across(at, side); facesAway && t.Slot(beyond) >= 0 {
				crossed[t.Slot(beyond)] |= 1 << back
			}
		}
	}
}

func (t *tracer) loadSpokes(at blocks.Point) {
	if at == t.loaded {
		return
	}
	t.loaded = at
	for side := range t.Grid.Sides(at).All() {
		t.spokeOf[side] = t.Spoke(t.spokeOf[side][:0], at, side)
	}
}

// crossing tests a spoke against a segment that is longer by the share slack.
func crossing(spoke []plan.XY, s section.Segment, slack float64) (crosses, facesAway bool) {
	along := s.B.Sub(s.A)
	for i, from := range spoke[:len(spoke)-1] {
		leg, offset := spoke[i+1].Sub(from), s.A.Sub(from)
		turn := leg.Cross(along)
		onLeg, onSegment := offset.Cross(along)/turn, offset.Cross(leg)/turn
		if 0 <= onLeg && onLeg <= 1 && math.Abs(onSegment-0.5) <= 0.5+slack {
			crosses, facesAway = true, facesAway || turn > 0
		}
	}
	return crosses, facesAway
}

// markSquare does what markAny would for a segment along an axis of a square
// grid, where the spokes that it crosses can be counted off.
func (t *tracer) markSquare(crossed []blocks.Sides, s section.Segment) {
	// In slots, the segment lies at across and runs from a to b.
	stride := t.Grid.Cols + 2
	across, a, b := s.A.X, s.A.Y, s.B.Y
	stepAcross, stepAlong, lines, length := 1, stride, stride, t.Grid.Rows+2
	sides, facesHigh := [2]blocks.Sides{1 << blocks.Left, 1 << blocks.Right}, a < b
	if a == b {
		across, a, b = s.A.Y, s.A.X, s.B.X
		stepAcross, stepAlong, lines, length = stride, 1, length, lines
		sides, facesHigh = [2]blocks.Sides{1 << blocks.Down, 1 << blocks.Up}, b < a
	}
	if b < a {
		a, b = b, a
	}
	half := int((across*t.perBlock + 1) * 2)
	line, high := half>>1, half&1
	first, last := int(a*t.perBlock+1.5-t.slack), min(int(b*t.perBlock+0.5+t.slack), length-1)
	if line >= lines {
		return
	}
	beyond := line + 2*high - 1
	both := facesHigh == (high == 1) && 0 <= beyond && beyond < lines
	for i := first; i <= last; i++ {
		crossed[line*stepAcross+i*stepAlong] |= sides[high]
		if both {
			crossed[beyond*stepAcross+i*stepAlong] |= sides[1-high]
		}
	}
}

// spot returns where a ball starts or ends: outside the door if it can come in
// by one, and otherwise in the block.
func (l *label) spot(end blocks.Edge) plan.XY {
	at := l.Grid.Point(end.Block)
	if end.Side != blocks.NoSide && l.Ball == 0 {
		at, _ = l.Grid.Across(at, end.Side)
	}
	return l.Center(at)
}

// finish applies the options to a model whose Maze came from this tracer.
func (t *tracer) finish(model *Model, o Options) error {
	m, start, goal := model.Maze, t.spot(t.start), t.spot(t.goal)
	if t.Ball > 0 {
		if model.Blocked = t.holdsBall(m, cmp.Or(o.Ball, t.Ball)); model.Blocked != "" {
			return nil
		}
		m.SetEnds(t.start, t.goal) // the doors are the maze's, though this solid shuts them
	}
	if o.Start != nil {
		start, goal = toXY(o.Start), toXY(o.Goal)
		var ends [2]blocks.Edge
		for i, at := range []plan.XY{start, goal} {
			var ok bool
			if ends[i], ok = t.endAt(m, at); !ok {
				return fmt.Errorf("%v mm is in no open block of this maze and at no door; give a point in a corridor", at)
			}
		}
		m.SetEnds(ends[0], ends[1])
	}
	if !t.keep {
		return nil
	}
	var err error
	model.Blocked, err = section.New(t.wallCut, t.floorCut).Route(start, goal, cmp.Or(o.Ball, t.Ball))
	return err
}

// holdsBall returns what is wrong with the outer wall or the hole of a marble maze.
func (t *tracer) holdsBall(m *blocks.Maze, ball float64) string {
	if gaps := m.Gaps(); len(gaps) > 0 {
		return fmt.Sprintf("the ball can roll out at %v mm", t.Door(t.Grid.Point(gaps[0].Block), gaps[0].Side))
	}
	goal := t.Grid.Point(t.goal.Block)
	center, radius := t.Center(goal), math.Inf(1)
	for _, s := range t.floorCut {
		radius = min(radius, s.Nearest(center).Sub(center).Len())
	}
	if t.floor[t.Slot(goal)] == 0 || 2*radius <= ball {
		return fmt.Sprintf("a ball of %v mm finds no hole to drop through at %v mm", ball, center)
	}
	return ""
}

// endAt returns the open block that a point lies in or, for one outside the
// maze, the nearest gap in the outer wall.
func (t *tracer) endAt(m *blocks.Maze, at plan.XY) (end blocks.Edge, ok bool) {
	if p := t.Locate(at); t.Grid.Contains(p) && m.Kind(t.Grid.Index(p)) != blocks.Absent {
		return blocks.Edge{Block: t.Grid.Index(p), Side: blocks.NoSide}, m.Kind(t.Grid.Index(p)) == blocks.Open
	}
	nearest := 2 * t.BlockWidth
	for _, gap := range m.Gaps() {
		if d := t.Door(t.Grid.Point(gap.Block), gap.Side).Sub(at).Len(); d < nearest {
			nearest, end, ok = d, gap, true
		}
	}
	return end, ok
}

func toXY(p *[2]float64) plan.XY { return plan.XY{X: p[0], Y: p[1]} }
