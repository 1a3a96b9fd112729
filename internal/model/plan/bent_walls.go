package plan

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

// A Doorway is a stretch of the outer wall, with the place where a door would be in it.
type Doorway struct {
	Before, After geom.Line // what is left standing
	Clear         float64   // the width that is free from the room's centre to the outside, between the middles of the walls
	first         blocks.Side
}

// Gap runs across the door, anticlockwise round the maze, between the middles of its posts.
func (d Doorway) Gap() geom.Segment { return geom.Segment{A: d.Before[len(d.Before)-1], B: d.After[0]} }

// Middle returns that of the gap.
func (d Doorway) Middle() geom.XY { return d.Before[len(d.Before)-1].Toward(d.After[0], 0.5) }

// Outward returns the unit step out through the gap.
func (d Doorway) Outward() geom.XY {
	return geom.Segment{A: d.Before[len(d.Before)-1], B: d.After[0]}.Outward()
}

// Stretch returns the outer sides of a room that follow each other as one line, given any of them, and the first.
func (l *Layout) Stretch(p blocks.Point, s blocks.Side) (line geom.Line, first blocks.Side) {
	sides := slices.Collect(l.Grid.Sides(p).All())
	k, n := slices.Index(sides, s), len(sides)
	for back := 1; back < n && l.IsOuter(p, sides[(k+n-1)%n]); back++ {
		k = (k + n - 1) % n
	}
	for i := 0; i < n && l.IsOuter(p, sides[(k+i)%n]); i++ {
		line = append(line[:max(len(line)-1, 0)], l.line(p, sides[(k+i)%n])...)
	}
	return line, sides[k]
}

// Doorway finds the best place for a door in an outer side of a room within an outline. One side
// may be too short for it, so it may lie in those that adjoin.
func (l *Layout) Doorway(p blocks.Point, s blocks.Side) (best Doorway) {
	const places = 12
	line, first := l.Stretch(p, s)
	length, centre := line.Length(), l.Center(p)
	usual := (Layout{Grid: l.Grid, Sizes: blocks.Sizes{BlockWidth: l.BlockWidth}}).Clearance()
	var others []geom.Line // the room's other walls, if they all stood
	for side := range l.Grid.Sides(p).All() {
		if !l.IsOuter(p, side) {
			others = append(others, l.line(p, side))
		} else if other, begins := l.Stretch(p, side); begins == side && side != first {
			others = append(others, other)
		}
	}
	bestScore := math.Inf(-1)
	for _, width := range []float64{min(usual, length), min(1.4*usual, length)} {
		for place := range places + 1 {
			from := (length - width) * float64(place) / places
			d := Doorway{Before: line.Between(0, from), After: line.Between(from+width, length), first: first}
			in, out := geom.Segment{A: centre, B: d.Middle()}, geom.Segment{A: d.Middle(), B: d.Middle().Add(d.Outward().Times(usual / 2))}
			half := usual
			for _, wall := range append(others, d.Before, d.After) {
				half = wall.NearnessUpTo(out, wall.NearnessUpTo(in, half))
			}
			d.Clear = 2 * half
			// A door is wide enough first, and then takes little of the outline and lies near the centre.
			if score := 10*min(d.Clear, 0.9*usual) - width - in.Length()/2; score > bestScore+1e-9 {
				best, bestScore = d, score
			}
		}
	}
	return best
}

// WallLines returns the middle of every wall within an outline, in lines as long and as straight as may be.
func (p *Plan) WallLines() [][]geom.XY { return joinLines(p.wallPieces(false)) }

// wallPieces returns each inner wall and each stretch of the outer one, or only those without their doors.
func (p *Plan) wallPieces(edgeOnly bool) (pieces [][]geom.XY) {
	doors := map[blocks.Edge]Doorway{}
	for _, gap := range p.Maze.Gaps() {
		if d := p.Doorway(p.Grid.Point(gap.Block), gap.Side); p.Ball == 0 && !edgeOnly {
			doors[blocks.Edge{Block: gap.Block, Side: d.first}] = d
		}
	}
	for b := range p.Grid.Len() {
		at := p.Grid.Point(b)
		if p.roomAt(at) == nil {
			continue
		}
		for s := range p.Grid.Sides(at).All() {
			if beyond, _ := p.Grid.Across(at, s); p.roomAt(beyond) != nil {
				if !edgeOnly && b < p.Grid.Index(beyond) && p.Maze.Wall(b, s) {
					pieces = append(pieces, p.line(at, s))
				}
			} else if d, isDoor := doors[blocks.Edge{Block: b, Side: s}]; isDoor {
				pieces = append(pieces, d.Before, d.After)
			} else if line, first := p.Stretch(at, s); first == s {
				pieces = append(pieces, line)
			}
		}
	}
	return pieces
}

// Edge returns the middle of the outer wall within an outline, with its holes, and with no doors.
func (p *Plan) Edge() (edge geom.Shape) {
	for _, loop := range joinLines(p.wallPieces(true)) {
		edge = append(edge, loop[:len(loop)-1])
	}
	return edge
}

func (p *Plan) bentWalls() geom.Shape {
	if isSilhouette := p.keep[Floor] == Wall; isSilhouette {
		return outline.GrowRound(p.Edge(), p.WallThickness/2)
	}
	return outline.Stroke(p.WallLines(), p.WallThickness)
}

// joinLines carries each line on into the one that begins where it ends, and bends least. It turns none round.
func joinLines(pieces [][]geom.XY) (joined [][]geom.XY) {
	from := map[geom.XY][]int{}
	for i, piece := range pieces {
		from[piece[0]] = append(from[piece[0]], i)
	}
	isUsed := make([]bool, len(pieces))
	for i := range pieces {
		var line []geom.XY
		for next := i; next >= 0 && !isUsed[next]; {
			isUsed[next] = true
			line = append(line[:max(len(line)-1, 0)], pieces[next]...)
			end, straightest := line[len(line)-1], math.Inf(-1)
			heading := end.Sub(line[len(line)-2])
			next = -1
			for _, j := range from[end] {
				step := pieces[j][1].Sub(end)
				if ahead := heading.Dot(step) / (step.Len() + 1e-9); !isUsed[j] && ahead > straightest {
					next, straightest = j, ahead
				}
			}
		}
		if line != nil {
			joined = append(joined, line)
		}
	}
	return joined
}
