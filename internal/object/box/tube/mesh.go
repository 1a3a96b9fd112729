package tube

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/nest"
)

// Meshes returns the parts that a box has in its file, as they stand on the bed.
func Meshes(l *Layout, m *blocks.Maze, labels Labels) (parts []tri.Part) {
	mazes := nest.Split(m)
	for _, i := range l.Written() {
		parts = append(parts, tri.Part{Name: string(l.Cups[i].Name), Volumes: []tri.Mesh{l.Mesh(mazes, i, labels)}})
	}
	return parts
}

// Written returns the places of those parts among the cups.
func (l *Layout) Written() (cups []int) {
	for i, c := range l.Cups {
		if !IsOnePart(l.Box) || c.Name == l.Part {
			cups = append(cups, i)
		}
	}
	return cups
}

// AxisOf returns where a part stands on the bed. One alone is at the origin.
func (l *Layout) AxisOf(cup int) geom.XY {
	if IsOnePart(l.Box) {
		return geom.XY{}
	}
	return l.Cups[cup].Axis
}

// Mesh returns one part, given the mazes from the core outward.
func (l *Layout) Mesh(mazes []*blocks.Maze, cup int, labels Labels) tri.Mesh {
	p := &boxPart{Layout: l, cup: l.Cups[cup]}
	if p.cup.HasMaze() {
		p.maze = mazes[cup]
		p.marked = p.maze.Goal().Block % l.Grid.Cols
	}
	p.turn(labels)
	return p.Triangles.Mesh(l.AxisOf(cup))
}

// A boxPart is a cup on the lathe. The start of its maze is at angle 0.
type boxPart struct {
	*Layout
	lathe
	cup    Cup
	maze   *blocks.Maze // The lid has none.
	marked int          // This column has the tall rib, the exit and a nub.
}

func (p *boxPart) turn(labels Labels) {
	outside, inside := meridiansOf(p.Layout, p.cup)
	p.meridians = outside
	if p.cup.HasMaze() {
		p.foot()
		p.groove()
	} else {
		p.lidOutside(labels)
	}
	if p.cup.HasNubs() {
		p.ring(p.cup.Height, circle(p.cup.Inside+LeadIn))
		p.meridians = inside
		p.ring(p.cup.Height-LeadIn, circle(p.cup.Inside))
		p.nubs()
	} else {
		p.ring(p.cup.Height, circle(p.cup.Inside))
	}
	p.ring(p.cup.Base, circle(p.cup.Inside))
	p.ring(p.cup.Base, p.hollow())
}

// hollow is where the section begins and ends, which is on the axis unless the part is a ring.
func (p *boxPart) hollow() profile {
	if p.Closed() {
		return circle(0)
	}
	return circle(p.cup.Inside)
}

// grip is ribs all round, and a tall one for a mark.
func (p *boxPart) grip(m meridian) float64 {
	switch {
	case !m.inRoom:
		return p.cup.Grip + Rib
	case m.column == p.marked:
		return p.cup.Grip + Mark
	}
	return p.cup.Grip
}

// foot has a wedge under each start, to which the next part's mark comes when it is shut.
func (p *boxPart) foot() {
	p.ring(0, p.hollow())
	p.ring(0, p.grip)
	p.ring(p.cup.Foot, func(m meridian) float64 {
		if m.inRoom && m.column%p.Grid.Cols == 0 {
			return p.cup.Grip + Mark
		}
		return p.grip(m)
	})
	p.ring(p.cup.Foot, circle(p.cup.Crest))
}

func (p *boxPart) groove() {
	rows := p.Grid.LevelRows()
	for y := 1; y <= rows; y++ {
		middle := p.Row(p.cup, y)
		p.ring(middle-p.GrooveAlong.Mouth, p.above(y-1))
		p.ring(middle-p.GrooveAlong.Floor, p.through(y))
		p.ring(middle+p.GrooveAlong.Floor, p.through(y))
		p.ring(middle+p.GrooveAlong.Mouth, p.above(y))
	}
	p.ring(p.cup.Height, p.above(rows))
}

func (p *boxPart) block(column, y int) int { return (y-1)*p.Grid.Cols + column%p.Grid.Cols }

// above is the ring between row y and the next.
func (p *boxPart) above(y int) profile {
	return func(m meridian) float64 {
		if y == 0 || !m.inRoom || p.maze.Wall(p.block(m.column, y), blocks.Up) {
			return p.cup.Crest
		}
		return p.cup.Floor
	}
}

// through is a ring along the floor of row y.
func (p *boxPart) through(y int) profile {
	return func(m meridian) float64 {
		b, next, start := p.block(m.column, y), p.block(m.column+1, y), p.maze.Start().Block
		switch {
		case m.inRoom:
			return p.cup.Floor
		case p.maze.Wall(b, blocks.Right):
			return p.cup.Crest
		case b == start || next == start:
			return p.Ridge(p.cup)
		}
		return p.cup.Floor
	}
}

func (p *boxPart) nubs() {
	bore := circle(p.cup.Inside)
	tips := func(m meridian) float64 {
		if m.inRoom && m.column%p.Grid.Cols == p.marked {
			return p.cup.Tip
		}
		return p.cup.Inside
	}
	middle := p.cup.Height - p.Pitch/2
	p.ring(middle+p.NubAlong.Mouth, bore)
	p.ring(middle+p.NubAlong.Floor, tips)
	p.ring(middle-p.NubAlong.Floor, tips)
	p.ring(middle-p.NubAlong.Mouth, bore)
}
