package cube

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// Mesh returns a cube as one shell. Each room gives the faces that look into it,
// and leaves the edges of its openings for the outer faces to be filled round.
func (l *Layout) Mesh(m *blocks.Maze, engraving geom.Shape) tri.Mesh {
	c := &mesher{Layout: l, maze: m, size: l.Size(), topEdges: map[tri.Vec]tri.Vec{}}
	c.Triangles = make(solid.Triangles, 0, 48*l.Grid.Len())
	c.underside(engraving) // Slicers want a downward face first.
	for b := range l.Grid.Len() {
		c.room(b)
	}
	c.top()
	for _, side := range levelSides {
		c.outerFace(side)
	}
	return tri.Held(c.Triangles)
}

var levelSides = []blocks.Side{blocks.Right, blocks.Up, blocks.Left, blocks.Down}

var outward = [blocks.MaxSides]geom.XY{blocks.Right: {X: 1}, blocks.Up: {Y: 1}, blocks.Left: {X: -1}, blocks.Down: {Y: -1}}

type mesher struct {
	solid.Triangles
	*Layout
	maze *blocks.Maze
	size geom.XYZ

	topEdges  map[tri.Vec]tri.Vec // These lead round the openings in the top.
	topStarts []tri.Vec           // their keys, in a fixed order

	// For each side, these are the openings in its outer face, as seen from outside.
	openings [blocks.MaxSides]geom.Shape
}

// snap rounds a point so that the same one comes out alike from either of two rooms.
func snap(p geom.XYZ) tri.Vec {
	const steps = 1 << 10 // to the millimetre; the offset keeps round sizes off the ties
	round := func(mm float64) float32 { return float32(math.Floor(mm*steps+0.5013) / steps) }
	return tri.At(round(p.X), round(p.Y), round(p.Z))
}

// A roomSide is one side of one room, as seen from within.
type roomSide struct {
	*mesher
	block int
	side  blocks.Side
	floor geom.XYZ
}

// at returns the point that is so far to the right, out from the middle of the room, and up.
func (s roomSide) at(right, out, up float64) tri.Vec {
	way := outward[s.side]
	return snap(s.floor.Add(way.Times(out).Add(geom.XY{X: way.Y, Y: -way.X}.Times(right)).At(up)))
}

// face adds a polygon as a fan from its first corner.
func (c *mesher) face(corners ...tri.Vec) {
	for i := 2; i < len(corners); i++ {
		c.Add(corners[0], corners[i-1], corners[i])
	}
}

// topEdge notes an edge of an opening in the top, in the direction that the top face runs.
func (c *mesher) topEdge(from, to tri.Vec) {
	c.topEdges[from] = to
	c.topStarts = append(c.topStarts, from)
}

func (c *mesher) room(b int) {
	s := roomSide{mesher: c, block: b, side: blocks.Up, floor: c.Room(b)}
	if half := c.Width / 2; c.maze.Wall(b, blocks.Below) {
		c.face(s.at(-half, -half, 0), s.at(half, -half, 0), s.at(half, half, 0), s.at(-half, half, 0))
	}
	rim := c.Grid.Rim(b)
	for _, s.side = range levelSides {
		isOpen := !c.maze.Wall(b, s.side)
		switch {
		case !isOpen:
			s.wall(rim.Has(s.side))
		case rim.Has(s.side):
			s.pierce(s.doorway())
		case s.side == blocks.Right || s.side == blocks.Up:
			s.tunnel()
		}
		switch {
		case !c.maze.Wall(b, blocks.Above):
			s.shaft(isOpen)
		case s.isSlotted():
			s.slottedRoof(isOpen)
		default:
			s.roof(isOpen)
		}
	}
}

func (s roomSide) isInTop() bool   { return s.Grid.Level(s.block) == s.Grid.Levels }
func (s roomSide) isSlotted() bool { return s.isInTop() && !s.Blind }

// doorway returns the section of a tunnel, anticlockwise.
func (s roomSide) doorway() geom.Polygon {
	half := s.Width / 2
	return geom.Polygon{{X: -half}, {X: half}, {X: half, Y: s.Eaves}, {Y: s.Ridge}, {X: -half, Y: s.Eaves}}
}

// through adds the face that one edge of a section makes on its way through the wall.
func (s roomSide) through(a, b geom.XY) {
	near, far := s.Width/2, s.Width/2+s.WallThickness
	s.face(s.at(a.X, near, a.Y), s.at(b.X, near, b.Y), s.at(b.X, far, b.Y), s.at(a.X, far, a.Y))
}

// tunnel leads through the wall to the next room.
func (s roomSide) tunnel() {
	section := s.doorway()
	if !s.isSlotted() {
		for i := range section {
			s.through(section.Edge(i).A, section.Edge(i).B)
		}
		return
	}
	slot := s.Slot / 2
	line := []geom.XY{{X: -slot, Y: s.Top}, {X: -slot, Y: s.SlotFrom}, section[4], section[0], section[1], section[2], {X: slot, Y: s.SlotFrom}, {X: slot, Y: s.Top}}
	for i := range line[1:] {
		s.through(line[i], line[i+1])
	}
	near, far := s.Width/2, s.Width/2+s.WallThickness
	s.topEdge(s.at(-slot, near, s.Top), s.at(-slot, far, s.Top))
	s.topEdge(s.at(slot, far, s.Top), s.at(slot, near, s.Top))
}

// pierce leads a section through the outer wall.
func (s roomSide) pierce(section geom.Polygon) {
	for i := range section {
		s.through(section.Edge(i).A, section.Edge(i).B)
	}
	s.leaveOpening(section)
}

// leaveOpening keeps the outer face open where a section meets it.
func (s roomSide) leaveOpening(section geom.Polygon) {
	var hole geom.Polygon
	for _, p := range section {
		hole = append(hole, onFace(s.side, s.at(p.X, s.Width/2+s.WallThickness, p.Y)))
	}
	s.openings[s.side] = append(s.openings[s.side], hole)
}

// wall closes a side up to the eaves. An outer one has a window, or else an arrow.
func (s roomSide) wall(isOuter bool) {
	half := s.Width / 2
	on := func(p geom.XY) tri.Vec { return s.at(p.X, half, p.Y) }
	a, b, c, d := on(geom.XY{X: -half}), on(geom.XY{X: half}), on(geom.XY{X: half, Y: s.Eaves}), on(geom.XY{X: -half, Y: s.Eaves})
	arrow := s.arrow()
	if arrow != nil {
		s.stud(arrow)
	}
	if !isOuter || s.Blind || arrow != nil {
		s.face(a, b, c, d)
		return
	}
	w := s.Window()
	s.face(a, b, on(w[1]), on(w[0]))
	s.face(b, c, on(w[2]), on(w[1]))
	s.face(c, d, on(w[3]), on(w[2]))
	s.face(d, a, on(w[0]), on(w[4]), on(w[3]))
	s.pierce(w)
}

// arrow returns the one that points up at the way in, or down at the way out, or nil.
func (s roomSide) arrow() geom.Polygon {
	half, low, high := 0.4*s.Width, 0.05*s.Width, 0.75*s.Width
	overExit := s.maze.Goal().Block + s.Grid.Len()/s.Grid.Levels
	switch {
	case s.block == s.maze.Start().Block && s.side == blocks.Down:
		return geom.Polygon{{X: -half, Y: low}, {X: half, Y: low}, {Y: high}}
	case s.block == overExit && s.side == blocks.Right:
		return geom.Polygon{{Y: low}, {X: half, Y: high}, {X: -half, Y: high}}
	}
	return nil
}

// stud raises a low pyramid on the outer face.
func (s roomSide) stud(base geom.Polygon) {
	outer := s.Width/2 + s.WallThickness
	tip := s.at(0, outer+0.12*s.Width, (base[0].Y+base[1].Y+base[2].Y)/3)
	for i := range base {
		edge := base.Edge(i)
		s.Add(s.at(edge.B.X, outer, edge.B.Y), s.at(edge.A.X, outer, edge.A.Y), tip)
	}
	s.leaveOpening(base)
}
