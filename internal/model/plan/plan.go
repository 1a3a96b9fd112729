// Package plan turns a maze into flat geometry, on every grid.
//
// It cuts the plane into rooms, the strips between two rooms, and the posts
// where strips meet, and gives each a level:
//
//	post  strip post
//	strip room  strip
//	post  strip post
//
// A strip is never lower than its rooms, nor a post than its strips. So two
// walls never touch at just a corner, and the surface is a manifold.
package plan

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Level is how high a piece of the plan stands.
type Level uint8

const (
	Void  Level = iota // nothing at all
	Start              // a marble maze's first room, which is as high as the Floor and has a Ring
	Floor
	Wall
)

// A Plan is a maze with its sizes.
type Plan struct {
	Layout
	Maze *blocks.Maze

	// Z is the height of each level. Z[Void] is that of the underside.
	Z [4]float64

	keep [4]Level // what each level becomes in this part of the solid
}

// New returns the plan of the whole solid.
func New(m *blocks.Maze, sizes blocks.Sizes) (*Plan, error) {
	p := &Plan{Layout: Layout{m.Grid(), sizes, m.Outline()}, Maze: m, keep: [4]Level{Void, Start, Floor, Wall}}
	if err := p.Validate(); err != nil {
		return nil, err
	}
	floor := sizes.FloorThickness
	p.Z = [4]float64{0, floor, floor, floor + sizes.WallHeight}
	if floor == 0 {
		return p.Walls(), nil
	}
	return p, nil
}

// Base returns the plan of the floor alone.
func (p Plan) Base() *Plan {
	p.keep[Wall] = Floor
	return &p
}

// Walls returns the plan of what stands on the floor.
func (p Plan) Walls() *Plan {
	p.keep[Start], p.keep[Floor], p.Z[Void] = Void, Void, p.FloorThickness
	return &p
}

// Silhouette returns the plan with all of it raised, so that its Outlines are those of the floor.
func (p Plan) Silhouette() *Plan {
	p.Ball = 0
	p.keep = [4]Level{Void, Wall, Wall, Wall}
	return &p
}

// Levels returns the levels at which a side can end, as a set with bit l for Level l.
func (p *Plan) Levels() uint8 { return 1<<Void | 1<<p.keep[Floor] | 1<<p.keep[Wall] }

// AtSide returns the level at which a side that rises from l begins.
func (l Level) AtSide() Level {
	if l == Start {
		return Floor
	}
	return l
}

func (p *Plan) kind(at blocks.Point) blocks.Kind {
	if !p.Grid.Contains(at) {
		return blocks.Absent
	}
	return p.Maze.Kind(p.Grid.Index(at))
}

func (p *Plan) room(at blocks.Point) Level {
	switch kind := p.kind(at); {
	case kind == blocks.Absent, p.Ball > 0 && p.Grid.Index(at) == p.Maze.Goal().Block:
		return Void
	case kind == blocks.Solid:
		return p.keep[Wall]
	case p.Ball > 0 && p.Grid.Index(at) == p.Maze.Start().Block:
		return p.keep[Start]
	}
	return p.keep[Floor]
}

func (p *Plan) strip(at blocks.Point, s blocks.Side) Level {
	beyond, back := p.Grid.Across(at, s)
	inside, outerWall := p.kind(at) != blocks.Absent, p.kind(beyond) == blocks.Absent
	if !inside {
		if outerWall {
			return Void
		}
		at, s, outerWall = beyond, back, true
	}
	if outerWall && p.Ball > 0 || p.Maze.Wall(p.Grid.Index(at), s) {
		return p.keep[Wall]
	}
	return p.keep[Floor]
}

// nextSide returns the side that follows s anticlockwise round a block.
func (p *Plan) nextSide(at blocks.Point, s blocks.Side) blocks.Side {
	return p.Grid.Sides(at).From(s + 1)
}

// Bounds returns the box round the solid.
func (p *Plan) Bounds() geom.Rect {
	if p.Outline != nil {
		return p.bentBounds()
	}
	box := geom.EmptyRect()
	var face []geom.XY
	for at := range p.Places(p.Maze.Full()) {
		if p.kind(at) == blocks.Absent {
			continue
		}
		for s := range p.Grid.Sides(at).All() {
			beyond, back := p.Grid.Across(at, s)
			if p.kind(beyond) != blocks.Absent {
				continue
			}
			face = p.Face(face[:0], beyond, back)
			if p.strip(at, s) == Void { // a door with no floor: only its posts stand
				face = append(face[:1], face[len(face)-1])
			}
			for ; p.kind(beyond) == blocks.Absent; beyond, back = p.Grid.Across(beyond, p.nextSide(beyond, back)) {
				face = append(face, p.faceEnd(beyond, back, 1)) // round the post
			}
			for _, point := range face {
				box.Include(point)
			}
		}
	}
	return box
}
