package flat

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
)

// shapedScript is the file of a maze within an outline.
func (f Maze) shapedScript(s settings, style object.Style) (object.Script, error) {
	if style.Simple || style.Fast || s.Live {
		err := errors.New("a shape has no simple, fast or live file; write the usual one")
		return object.Script{}, object.Refuse(err, "simple", "fast", "live")
	}
	if err := limit.ShapedScript(s.Grid); err != nil {
		return object.Script{}, err
	}
	s.Finish = cmp.Or(f.Spec.Extras.Finish, blocks.Hole)
	listed, err := listShape(f.Plan)
	if err != nil {
		return object.Script{}, err
	}
	code, err := object.Fill(files, "shaped.scad.tmpl", s)
	if err != nil {
		return object.Script{}, err
	}
	script, err := s.around(code + object.Code(files, "marks", "free", "types") + strings.TrimPrefix(object.Code(files, "ways", "route"), "\n"))
	script.Code = listed.code() + script.Code
	return script, err
}

func (s settings) Narrowest() float64 { return plan.Narrowest(s.Grid.Shape) }

// Thickest is rounded up, so that the file takes every wall that a plan does.
func (s settings) Thickest() float64 { return math.Ceil(1e4*plan.ThickestBent(s.Grid.Shape)) / 1e4 }

// A listedShape is an outline as a file has it, in block widths. It holds only what does not follow from the grid.
type listedShape struct {
	maze *blocks.Maze
	name string

	edge, corners, centers list // A centre has blocks.NoSide.
	doors                  list // The one point of each is the two lengths of wall that stay.
}

type list map[blockSide]geom.Line

func listShape(p *plan.Plan) (listedShape, error) {
	g, m := p.Grid, p.Maze
	l := listedShape{m, p.Outline.Name, list{}, list{}, list{}, list{}}
	for b := range p.Outline.Rooms {
		at, room := g.Point(b), &p.Outline.Rooms[b]
		if !isRoom(m, at) {
			continue
		}
		var starts []geom.XY
		for side := range g.Sides(at).All() {
			s := blockSide{at, side}
			if run := s.outerRun(m); run != nil {
				l.edge[s] = joinSides(room, run)
			} else if s.isOuter(m) {
				continue
			}
			start := rounded(room.Sides[side][0])
			if starts = append(starts, start); s.ownsCorner(m) && start != s.gridCorner(g) {
				l.corners[s] = geom.Line{start}
			}
		}
		if room.Center.Sub(mean(starts)).Len() > 0.001 {
			l.centers[blockSide{at, blocks.NoSide}] = geom.Line{rounded(room.Center)}
		}
	}

	// The doors go where a reader would put them, since the digits left off can tip a choice between two places.
	read, err := l.outline()
	if err != nil {
		return l, err
	}
	layout := plan.Layout{Grid: g, Sizes: p.Sizes, Outline: read}
	for _, gap := range m.Gaps() {
		s := blockSide{g.Point(gap.Block), gap.Side}.firstOfRun(m)
		d := layout.Doorway(s.at, s.side)
		l.doors[s] = geom.Line{rounded(geom.XY{X: d.Before.Length(), Y: d.After.Length()}.Times(1 / p.BlockWidth))}
	}
	return l, nil
}

func (l listedShape) code() string {
	return fmt.Sprintf(`
// ---- The shape, in block widths. A side is a number, as for a door, and runs anticlockwise round its block. ----
shape_name = %s;
// [x, y, side, x1, y1, x2, y2, ...]: the outer wall of a block, from that side to its next neighbour.
shape_outline = [%s
];
// [x, y, side, before, after]: how much of that wall stays at each end if it has a door. Without an entry, none does.
shape_doors = [%s
];
// [x, y, side, x1, y1]: where a side begins, for each inner corner that has moved.
shape_corners = [%s
];
// [x, y, x1, y1]: the middle of a block, unless it is the mean of the corners where it meets others.
shape_centers = [%s
];
`, object.Quote(l.name), l.edge.code(1), l.doors.code(1), l.corners.code(4), l.centers.code(4))
}

// code has the entries in the order of maze_blocks, and begins a line for each row of the maze.
func (entries list) code(perLine int) string {
	const pointsPerLine = 7
	inOrder := func(a, b blockSide) int { return cmp.Or(b.at.Y-a.at.Y, a.at.X-b.at.X, int(a.side)-int(b.side)) }
	var text strings.Builder
	y, onLine := 0, 0
	for _, s := range slices.SortedFunc(maps.Keys(entries), inOrder) {
		if onLine++; s.at.Y != y || onLine == perLine {
			text.WriteString("\n   ")
			y, onLine = s.at.Y, 0
		}
		fmt.Fprintf(&text, " [%d,%d", s.at.X, s.at.Y)
		if s.side != blocks.NoSide {
			fmt.Fprintf(&text, ",%d", s.side)
		}
		for i, at := range entries[s] {
			space := " "
			if i > 0 && i%pointsPerLine == 0 {
				space = "\n        "
			}
			fmt.Fprintf(&text, ",%s%s,%s", space, phrase.Decimal(at.X), phrase.Decimal(at.Y))
		}
		text.WriteString("],")
	}
	return text.String()
}

// joinSides returns some sides as one line, to the digits of the file, without the points that only parted them.
func joinSides(room *blocks.Room, run []blocks.Side) (line geom.Line) {
	for _, side := range run {
		points := room.Sides[side]
		if n := len(line); n > 0 {
			if (geom.Segment{A: line[n-2], B: points[1]}).Distance(points[0]) < 1e-6 {
				line = line[:n-1]
			}
			points = points[1:]
		}
		line = append(line, points...)
	}
	for i := range line {
		line[i] = rounded(line[i])
	}
	return slices.Compact(line)
}

func thousandths(n float64) float64 { return math.Round(1000*n)/1000 + 0 } // The sum drops the sign of -0.

func rounded(at geom.XY) geom.XY { return geom.XY{X: thousandths(at.X), Y: thousandths(at.Y)} }

func mean(points []geom.XY) (sum geom.XY) {
	for _, at := range points {
		sum = sum.Add(at)
	}
	return sum.Times(1 / float64(len(points)))
}

// A blockSide is what the lists of a shape are keyed by. It also stands for the corner where that side begins.
type blockSide struct {
	at   blocks.Point
	side blocks.Side
}

func isRoom(m *blocks.Maze, at blocks.Point) bool {
	return m.Grid().Contains(at) && m.Kind(m.Grid().Index(at)) != blocks.Absent
}

func (s blockSide) isOuter(m *blocks.Maze) bool {
	beyond, _ := m.Grid().Across(s.at, s.side)
	return !isRoom(m, beyond)
}

func (s blockSide) next(g blocks.Grid) blockSide {
	return blockSide{s.at, g.Sides(s.at).From(s.side + 1)}
}

// turned returns the side of the block beyond that begins at the same corner.
func (s blockSide) turned(g blocks.Grid) blockSide {
	beyond, back := g.Across(s.at, s.side)
	return blockSide{beyond, back}.next(g)
}

// outerRun returns the outer sides that follow each other from s, or nil unless it is the first of them.
func (s blockSide) outerRun(m *blocks.Maze) (run []blocks.Side) {
	before := s
	for before.next(m.Grid()) != s {
		before = before.next(m.Grid())
	}
	for ; !before.isOuter(m) && s.isOuter(m); s = s.next(m.Grid()) {
		run = append(run, s.side)
	}
	return run
}

// firstOfRun takes an outer side of a block that has a neighbour.
func (s blockSide) firstOfRun(m *blocks.Maze) blockSide {
	first := s
	for !slices.Contains(first.outerRun(m), s.side) {
		first = first.next(m.Grid())
	}
	return first
}

// ownsCorner is true of one of the sides that begin at each inner corner, and of none on the outline.
func (s blockSide) ownsCorner(m *blocks.Maze) bool {
	isUpper := s.side == 1 || s.side == 2 // It begins at the upper right, or at the top of a hexagon.
	for range 4 {
		if !isUpper || s.isOuter(m) {
			return false
		}
		s = s.turned(m.Grid())
	}
	return true
}

func (s blockSide) gridCorner(g blocks.Grid) geom.XY {
	regular := plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 1}}
	return rounded(regular.Face(nil, s.at, s.side)[0])
}
