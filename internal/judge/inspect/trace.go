package inspect

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A tracer finds the walls of a mesh whose grid it knows. Each block has a spoke
// from its centre to the middle of each side, and the tracer notes which spokes
// the outlines of the walls cross, and which those of the floor.
//
//	+---#---+
//	|   |   |    a wall crosses the spokes on both its sides
//	#---o---     a solid block crosses only its neighbours'
//	|   |   |
//	+---#---+
type tracer struct {
	Header
	walls, floor []blocks.Sides // the crossed spokes of each slot
	reach        geom.Rect      // nothing beyond it is on the grid
	offGrid      bool           // something stands off the grid, or inside a block

	// With a ball, grazed holds the spokes that pass a wall too closely. On a square
	// grid it is nil, and such a wall is offGrid.
	radius float64
	grazed []blocks.Sides

	perBlock float64 // 1 / BlockWidth
	// slack, in blocks, lets a segment cross a spoke that it only touches: two
	// faces of a wall may meet exactly on one.
	slack float64

	tried   []blocks.Point // the blocks that markAny last looked at or marked
	loaded  blocks.Point   // the block whose spokes spokeOf holds
	spokeOf [blocks.MaxSides][]geom.XY
}

func newTracer(l Header, ball float64) *tracer {
	margin := geom.XY{X: l.BlockWidth, Y: l.BlockWidth}
	t := &tracer{
		Header: l, loaded: blocks.Point{Y: -1},
		perBlock: 1 / l.BlockWidth, slack: min(1-l.WallThickness/l.BlockWidth, 0.08) / 8,
		walls: make([]blocks.Sides, l.Slots()), floor: make([]blocks.Sides, l.Slots()),
		reach: geom.Rect{Min: margin.Times(-1), Max: l.Extent().Add(margin)},
	}
	if ball > 0 {
		t.radius = ball/2 + 0.002
	}
	if ball > 0 && l.Grid.Shape != blocks.Square {
		t.grazed = make([]blocks.Sides, l.Slots())
	}
	return t
}

// mark notes the spokes that s crosses, and those that it comes within radius of.
func (t *tracer) mark(crossed []blocks.Sides, s geom.Segment, radius float64) {
	switch {
	case !t.reach.Contains(s.A) || !t.reach.Contains(s.B):
		t.offGrid = true
	case t.Grid.Shape == blocks.Square && (s.A.X == s.B.X || s.A.Y == s.B.Y):
		t.markSquare(crossed, s, radius)
	default:
		t.markAny(crossed, s, radius)
	}
}

// markAny tries the spokes of every block that the segment passes through.
func (t *tracer) markAny(crossed []blocks.Sides, s geom.Segment, radius float64) {
	length := s.B.Sub(s.A).Len() * t.perBlock
	last := blocks.Point{Y: -1}
	t.tried = t.tried[:0]
	for i, samples := 0, int(8*length)+1; i < samples; i++ {
		at := t.Locate(s.A.Toward(s.B, (float64(i)+0.5)/float64(samples)))
		if at == last {
			continue
		}
		last, t.tried = at, append(t.tried, at)
		if t.Slot(at) < 0 {
			continue
		}
		t.loadSpokes(at)
		for side := range t.Grid.Sides(at).All() {
			crosses, facesAway := crossing(t.spokeOf[side], s, t.slack/length)
			if crosses {
				crossed[t.Slot(at)] |= 1 << side
			} else if radius > 0 && t.grazed == nil {
				t.offGrid = true
			} else if radius > 0 && grazes(t.spokeOf[side], s, radius) {
				t.grazed[t.Slot(at)] |= 1 << side
			}
			// A face that looks away from the centre has something solid behind
			// it in this block. That closes the way from both sides.
			if facesAway {
				if beyond, back := t.Grid.Across(at, side); t.Slot(beyond) >= 0 {
					crossed[t.Slot(beyond)] |= 1 << back
					t.tried = append(t.tried, beyond)
				}
				// The chords of a very thin round wall may both lie on one side of its arc.
				door := t.spokeOf[side][len(t.spokeOf[side])-1]
				t.offGrid = t.offGrid || t.Grid.Shape != blocks.Circle || s.Distance(door) > t.BlockWidth/400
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
func crossing(spoke []geom.XY, s geom.Segment, slack float64) (crosses, facesAway bool) {
	along := s.B.Sub(s.A)
	for i, from := range spoke[:len(spoke)-1] {
		leg, offset := spoke[i+1].Sub(from), s.A.Sub(from)
		turn := leg.Cross(along)
		onLeg, onSegment := offset.Cross(along)/turn, offset.Cross(leg)/turn
		if 0 <= onLeg && onLeg <= 1 && math.Abs(onSegment-0.5) <= 0.5+slack {
			crosses = true
			facesAway = facesAway || turn > 0
		}
	}
	return crosses, facesAway
}

func grazes(spoke []geom.XY, s geom.Segment, radius float64) bool {
	for i := range spoke[1:] {
		if s.Within(geom.Segment{A: spoke[i], B: spoke[i+1]}, radius) {
			return true
		}
	}
	return false
}

// markSquare does what markAny would for a segment along an axis of a square
// grid, where the spokes that it crosses can be counted off.
func (t *tracer) markSquare(crossed []blocks.Sides, s geom.Segment, radius float64) {
	// In slots, the segment lies at across and runs from a to b.
	stride := t.Grid.Cols + 2
	across, a, b := s.A.X, s.A.Y, s.B.Y
	stepAcross, stepAlong, lines, length := 1, stride, stride, t.Grid.Rows+2
	sides, facesHigh := [2]blocks.Sides{1 << blocks.Left, 1 << blocks.Right}, a < b
	if a == b {
		across, a, b = s.A.Y, s.A.X, s.B.X
		stepAcross, stepAlong, lines, length = stride, 1, length, lines
		sides = [2]blocks.Sides{1 << blocks.Down, 1 << blocks.Up}
		facesHigh = b < a
	}
	if b < a {
		a, b = b, a
	}
	half := int((across*t.perBlock + 1) * 2)
	line, high := half>>1, half&1
	first := int(a*t.perBlock + 1.5 - t.slack)
	last := min(int(b*t.perBlock+0.5+t.slack), length-1)
	if line >= lines {
		return
	}
	if r := radius * t.perBlock; r > 0 && (math.Abs(across*t.perBlock+0.5-float64(line)) < r ||
		int(a*t.perBlock+1.5-r) != first || min(int(b*t.perBlock+0.5+r), length-1) != last) {
		t.offGrid = true
	}
	beyond, facesAway := line+2*high-1, facesHigh == (high == 1) && first <= last
	both := facesAway && 0 <= beyond && beyond < lines
	t.offGrid = t.offGrid || facesAway
	for i := first; i <= last; i++ {
		crossed[line*stepAcross+i*stepAlong] |= sides[high]
		if both {
			crossed[beyond*stepAcross+i*stepAlong] |= sides[1-high]
		}
	}
}
