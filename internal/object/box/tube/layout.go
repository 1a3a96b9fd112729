// Package tube works out a puzzle box from its cavity: its grid, and every radius
// and height. ../scad/box.scad has the same rules.
//
//	lid ┌──────────┐        A groove has a flat floor, and sides that slope a
//	    │ ┌┐    ┌┐ │        little more steeply than 45°, so that both parts
//	    │>││    ││<│ nubs   print with no support.
//	    └┬┘│    │└┬┘
//	foot │ └────┘ │ core
//	     └────────┘
//
// In a nested box each part goes on from the other end than the one before, and so covers
// the foot by which the next maze is worked.
package tube

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/nest"
)

// The fixed sizes, in millimetres.
const (
	Chord  = 0.02 // the most that a flat face strays from the round
	Rib    = 0.6  // of a grip
	Mark   = 1.6  // the tall rib that shows where a part goes on
	LeadIn = 0.5  // the bevel inside a mouth

	UsualWall = 1.25 // 1.2, and enough for the chords
	Depth     = 1.8  // of a groove

	base   = 1.6 // under the cavity
	end    = 2   // of a lid or a sleeve
	catch  = 0.2 // by which the ridge is in the way of a nub
	crest  = 1.2 // the least that is left between two grooves
	ledge  = 0.6 // of a covered foot, beyond the mouth that rests on it
	narrow = 40  // the diameter up to which walls are the usual ones
)

// A Groove is the half widths of a cross-section: at the floor, and at the mouth.
type Groove struct{ Floor, Mouth float64 }

// Seen along the tube the groove has to slope. Seen round it, it is steeper, so that more columns fit.
var along, round = Groove{0.5, 2.4}, Groove{1, 1.8}

var rowPitch, columnPitch = 2*along.Mouth + crest, 2*round.Mouth + crest

// A Layout is a box worked out.
type Layout struct {
	blocks.Box
	Grid blocks.Grid // This holds all the mazes, as package nest stacks them.
	Cups []Cup       // These go from the core to the lid.

	Pitch                 float64 // of the rows
	GrooveAlong, NubAlong Groove
}

// A Cup is one part, standing on its closed end. All but the lid have a maze outside,
// and all but the core have nubs inside.
type Cup struct {
	Name blocks.Part
	Axis geom.XY // when the parts stand side by side

	// The radii, from the inside out.
	Tip, Inside, Floor, Crest, Grip float64

	// The heights of the closed end, of the foot at which the groove begins, and of the whole.
	Base, Foot, Height float64

	GrooveRound, NubRound Groove // in radians
}

// HasMaze reports whether the part has a groove outside.
func (c Cup) HasMaze() bool { return c.Floor > 0 }

// HasNubs reports whether the part goes over another.
func (c Cup) HasNubs() bool { return c.Tip > 0 }

// Mazes returns how many a box has. Test rings have one, whatever box they are for.
func Mazes(b blocks.Box) int {
	if b.Part == blocks.TestRings {
		return 1
	}
	return max(b.Nest, 1)
}

// Parts returns the names of a box's parts, from the inside out.
func Parts(b blocks.Box) []blocks.Part {
	inner := []blocks.Part{blocks.Core, blocks.Sleeve1, blocks.Sleeve2}
	return append(inner[:min(Mazes(b), len(inner))], blocks.Lid)
}

// IsOnePart reports whether a file of this box holds only one of its parts.
func IsOnePart(b blocks.Box) bool { return b.Part != blocks.AllParts && b.Part != blocks.TestRings }

// WallOf returns the thickness of a box's walls.
func WallOf(b blocks.Box) float64 {
	const diameterPerWall = 64
	grown := UsualWall + max(b.Diameter-narrow, 0)/diameterPerWall
	return cmp.Or(b.Wall, math.Round(20*grown)/20)
}

// WithWall returns a box with walls of a thickness, which is left as 0 if it is the box's own.
func WithWall(b blocks.Box, wall float64) blocks.Box {
	b.Wall = 0
	if math.Abs(WallOf(b)-wall) > 0.005 {
		b.Wall = wall
	}
	return b
}

func validate(b blocks.Box) error {
	switch {
	case !(b.Diameter >= 5 && b.Diameter <= 300 && b.Depth >= 5 && b.Depth <= 400):
		return fmt.Errorf("a box cannot hold %vx%v mm; make the cavity 5 to 300 mm across and 5 to 400 deep", b.Diameter, b.Depth)
	case b.Nubs < 1 || b.Nubs > 3:
		return fmt.Errorf("a lid cannot have %d nubs; give it 1 to 3", b.Nubs)
	case !(b.Clearance >= 0.1 && b.Clearance <= 0.6):
		return fmt.Errorf("a clearance of %v mm would jam the lid or let it slip; give 0.1 to 0.6", b.Clearance)
	case b.Nest < 0 || b.Nest > 3:
		return fmt.Errorf("a box cannot nest %d mazes; give 1 to 3", b.Nest)
	case !(WallOf(b) >= 1.2 && WallOf(b) <= 8):
		return fmt.Errorf("a box cannot have walls of %v mm; give 1.2 to 8", b.Wall)
	case IsOnePart(b) && !slices.Contains(Parts(b), b.Part):
		return fmt.Errorf("this box has no part %q; give test or one of %v, or nest more mazes", b.Part, Parts(b))
	}
	return nil
}

// New lays out a box for the grid of a maze, or for the largest that fits if g is zero.
func New(b blocks.Box, g blocks.Grid) (*Layout, error) {
	if err := validate(b); err != nil {
		return nil, err
	}
	l := &Layout{Box: b, GrooveAlong: along}
	core := Cup{Inside: b.Diameter/2 + Chord, Base: base, Foot: min(max(b.Depth/5, 6), 12), Height: base + b.Depth}
	if !l.Closed() {
		core = Cup{Inside: core.Inside, Foot: 2, Height: 2 + 2*rowPitch + crest/2}
	}
	if err := l.fitGrid(core, g); err != nil {
		return nil, err
	}
	l.NubAlong = l.nubFor(along)
	l.addCups(core)
	return l, nil
}

// fitGrid goes by the usual wall, so that a seed has the same maze with any other.
func (l *Layout) fitGrid(core Cup, g blocks.Grid) error {
	const rounding = 1e-9
	length := core.Height - core.Foot - crest/2
	around := 2 * math.Pi * (core.Inside + UsualWall) / float64(l.Nubs)
	one := blocks.Grid{Shape: blocks.Tube, Rows: int(length/rowPitch + rounding), Cols: int(around / columnPitch)}
	room := nest.Of(one, Mazes(l.Box))
	l.Grid = cmp.Or(g, room)
	switch {
	case one.Cols < 3:
		return fmt.Errorf("a cavity %v mm across has no room for a maze with %d nubs; make it %v mm or more, or use fewer",
			l.Diameter, l.Nubs, math.Ceil(3*float64(l.Nubs)*columnPitch/math.Pi-2*(UsualWall+Chord)))
	case one.Rows < 2:
		return fmt.Errorf("a cavity %v mm deep has no room for a maze; make it 17 mm or more", l.Depth)
	case l.Grid.Shape != blocks.Tube || l.Grid.Levels != room.Levels || l.Grid.Rows > room.Rows || l.Grid.Cols > room.Cols:
		return fmt.Errorf("a %v maze does not go on this box, which takes a %v one; carve it for the box", l.Grid, room)
	}
	l.Pitch = length / float64(l.Grid.LevelRows())
	return nil
}

// nubFor returns a groove less the clearance, measured square to its sides.
func (l *Layout) nubFor(g Groove) Groove {
	slope := (g.Mouth - g.Floor) / Depth
	less := l.Clearance * (math.Sqrt(1+slope*slope) - slope)
	return Groove{g.Floor - less, g.Mouth - less}
}

func (g Groove) inRadians(radius float64) Groove { return Groove{g.Floor / radius, g.Mouth / radius} }

// addCups works outward from the core.
func (l *Layout) addCups(core Cup) {
	names, wall := Parts(l.Box), WallOf(l.Box)
	grooved := core.Height - core.Foot
	l.Cups = []Cup{core.withMaze(wall)}
	for i := 1; i < len(names); i++ {
		inner := &l.Cups[i-1]
		c := Cup{Tip: inner.Floor + l.Clearance, Inside: inner.Crest + l.Clearance, Height: grooved}
		c.NubRound = l.nubFor(round).inRadians(inner.Floor)
		if l.Closed() {
			c.Base = end
			c.Height += l.Clearance + end
		}
		if i >= 2 { // It also covers the foot that sticks out of the sleeve.
			c.Height += l.Cups[i-2].Foot
		}
		if names[i] == blocks.Lid {
			c.Grip = c.Inside + wall
			inner.Grip = c.Grip
		} else {
			c = c.withMaze(max(wall, ledge+Mark)) // The next nubs must pass over that foot and its mark.
			c.Foot = max(c.Height-grooved, core.Foot)
			c.Height = c.Foot + grooved
			inner.Grip = c.Inside + ledge
		}
		l.Cups = append(l.Cups, c)
	}
	l.lineUp(names)
}

func (c Cup) withMaze(wall float64) Cup {
	c.Floor = c.Inside + wall
	c.Crest = c.Floor + Depth
	c.GrooveRound = round.inRadians(c.Floor)
	return c
}

// lineUp names the parts, and stands them two to a row.
func (l *Layout) lineUp(names []blocks.Part) {
	const gap = 5
	for i := range l.Cups {
		c := &l.Cups[i]
		c.Name = names[i]
		if i%2 == 1 {
			c.Axis.X = l.Cups[i-1].Grip + c.Grip + 2*Mark + gap
		}
		if i >= 2 { // No part is wider than a later one.
			c.Axis.Y = l.Cups[1].Grip + l.Lid().Grip + 2*Mark + gap
		}
	}
}

// Lid returns the outermost part.
func (l *Layout) Lid() Cup { return l.Cups[len(l.Cups)-1] }

// Columns returns how many there are right round the tube.
func (l *Layout) Columns() int { return l.Grid.Cols * l.Nubs }

// Row returns the height of the middle of row y on a part.
func (l *Layout) Row(c Cup, y int) float64 { return c.Foot + (float64(y)-0.5)*l.Pitch }

// Closed reports whether the parts have ends, which test rings lack.
func (l *Layout) Closed() bool { return l.Part != blocks.TestRings }

// Ridge returns the radius of the ridge that holds a part shut. A single nub can dodge it
// by the clearance, since no other holds the part on its axis.
func (l *Layout) Ridge(c Cup) float64 {
	ridge := c.Floor + l.Clearance + catch
	if l.Nubs == 1 {
		ridge += l.Clearance
	}
	return ridge
}

// LongestFace returns the angle that a flat face of a part may span.
func (l *Layout) LongestFace(c Cup) float64 {
	return 2 * math.Acos(1-Chord/max(c.Inside, c.Crest+l.Clearance))
}
