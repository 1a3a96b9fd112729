package flat

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
)

// plainName is all that a mesh's header can hold as the name of a shape.
var plainName = regexp.MustCompile(`^[a-z-]{0,12}$`)

// readOutline takes the rooms from the file's own lists, as its code does. It refuses
// any in which the blocks would not tell the truth about the solid.
func readOutline(v object.Variables, m *blocks.Maze, sizes blocks.Sizes) (*blocks.Outline, error) {
	if !v.Defines("draw_shaped_edge") {
		return nil, nil
	}
	g := m.Grid()
	if plan.Narrowest(g.Shape) == 0 {
		return nil, v.Blame("maze_grid", fmt.Errorf("a %v grid does not bend to a shape; set it back", g.Shape))
	}
	if err := limit.ShapedScript(g); err != nil {
		return nil, err
	}
	v.Expect("NARROWEST", plan.Narrowest(g.Shape))
	v.Expect("RIM", 0.6)
	name, err := v.Text("shape_name")
	if err != nil {
		return nil, err
	} else if !plainName.MatchString(name) {
		name = ""
	}

	const mostPoints = 2000 // along one block
	l := listedShape{maze: m, name: name}
	beginsRun := func(s blockSide) bool { return s.outerRun(m) != nil }
	if l.edge, err = l.read(v, "shape_outline", beginsRun, 2, mostPoints); err != nil {
		return nil, err
	}
	if l.doors, err = l.read(v, "shape_doors", beginsRun, 1, 1); err != nil {
		return nil, err
	}
	if l.corners, err = l.read(v, "shape_corners", func(s blockSide) bool { return s.ownsCorner(m) }, 1, 1); err != nil {
		return nil, err
	}
	if l.centers, err = l.read(v, "shape_centers", nil, 1, 1); err != nil {
		return nil, err
	}

	o, err := l.outline()
	if err == nil {
		err = l.checkRooms(o)
	}
	if err != nil {
		return nil, v.Blame("shape_outline", err)
	}
	return o, l.checkSizes(v, o, sizes)
}

// outline has no ends of its own, so a mesh's header will name those of the maze.
func (l listedShape) outline() (o *blocks.Outline, err error) {
	g := l.maze.Grid()
	o = &blocks.Outline{Name: l.name, Rooms: make([]blocks.Room, g.Len())}
	for b := 0; b < g.Len() && err == nil; b++ {
		if l.maze.Kind(b) != blocks.Absent {
			o.Rooms[b], err = l.room(g.Point(b))
		}
	}
	return o, err
}

// read returns the points in each entry of a list. Its entries name a side, unless mayList is nil.
func (l listedShape) read(v object.Variables, name string, mayList func(blockSide) bool, fewest, most int) (list, error) {
	rows, err := v.Table(name)
	if err != nil {
		return nil, err
	}
	g, lines := l.maze.Grid(), list{}
	farthest := float64(max(g.Rows, g.Cols) + 10)
	keys := 3
	if mayList == nil {
		keys = 2
	}
	for i, row := range rows {
		refuse := func(why string) error {
			return v.Blame(name, fmt.Errorf("entry %d of %s %s; set it back, or write the file again", i+1, name, why))
		}
		if n := len(row) - keys; n%2 != 0 || n < 2*fewest || n > 2*most {
			return nil, refuse("has too few or too many numbers")
		}
		if slices.ContainsFunc(row, func(n float64) bool { return !(math.Abs(n) <= farthest) }) {
			return nil, refuse("lies far off the grid")
		}
		s := blockSide{blocks.Point{X: int(row[0]), Y: int(row[1])}, blocks.NoSide}
		fits := isRoom(l.maze, s.at) && !slices.ContainsFunc(row[:keys], func(n float64) bool { return n != math.Abs(math.Trunc(n)) })
		if fits && mayList != nil {
			s.side = blocks.Side(min(row[2], float64(blocks.NoSide)))
			fits = slices.Contains(slices.Collect(g.Sides(s.at).All()), s.side) && mayList(s)
		}
		if !fits {
			return nil, refuse("does not match maze_blocks")
		}
		if lines[s] != nil {
			return nil, refuse("repeats another")
		}
		for xy := range slices.Chunk(row[keys:], 2) {
			lines[s] = append(lines[s], geom.XY{X: xy[0], Y: xy[1]})
		}
	}
	return lines, nil
}

// corner returns where a side begins.
func (l listedShape) corner(s blockSide) geom.XY {
	for range 4 {
		if line := slices.Concat(l.edge[s], l.corners[s]); line != nil {
			return line[0]
		}
		s = s.turned(l.maze.Grid())
	}
	return s.gridCorner(l.maze.Grid())
}

// room shares each line of the outer wall out evenly among its sides.
func (l listedShape) room(at blocks.Point) (room blocks.Room, err error) {
	g := l.maze.Grid()
	var starts []geom.XY
	for side := range g.Sides(at).All() {
		s := blockSide{at, side}
		if !s.isOuter(l.maze) {
			room.Sides[side] = []geom.XY{l.corner(s), l.corner(s.next(g))}
			starts = append(starts, l.corner(s))
		}
		run := s.outerRun(l.maze)
		if run == nil {
			continue
		}
		line := slices.Compact(slices.Clone(l.edge[s]))
		if line.Length() < 0.001 {
			return room, fmt.Errorf("block %v has no outer wall on side %d; put it back in shape_outline", at, side)
		}
		if end := l.corner(blockSide{at, run[len(run)-1]}.next(g)); line[len(line)-1] != end {
			return room, fmt.Errorf("the outer wall of block %v does not meet the next; end it at [%v, %v]", at, end.X, end.Y)
		}
		starts = append(starts, line[0])
		each, from := line.Length()/float64(len(run)), line[0]
		for i, side := range run {
			part := line.Between(each*float64(i), each*float64(i+1))
			if part[0] = from; i == len(run)-1 { // to the very bit
				part[len(part)-1] = line[len(line)-1]
			}
			room.Sides[side], from = part, part[len(part)-1]
		}
	}
	if starts == nil {
		return room, fmt.Errorf("block %v has no neighbour; make it OUTSIDE in maze_blocks", at)
	}
	room.Center = mean(starts)
	if listed := l.centers[blockSide{at, blocks.NoSide}]; listed != nil {
		room.Center = listed[0]
	}
	return room, nil
}
