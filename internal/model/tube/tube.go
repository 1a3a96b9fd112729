// Package tube works out a puzzle box from its cavity: its grid, and every radius
// and height. scad/lib/box.scad has the same rules.
//
//	lid ┌──────────┐        A groove has a flat floor, and sides that slope a
//	    │ ┌┐    ┌┐ │        little more steeply than 45°, so that both parts
//	    │>││    ││<│ nubs   print with no support.
//	    └┬┘│    │└┬┘
//	foot │ └────┘ │ core
//	     └────────┘
package tube

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// The fixed sizes, in millimetres.
const (
	Base       = 1.6  // under the cavity
	End        = 2    // of the lid
	LabelDepth = 0.6  // in that
	Chord      = 0.02 // the most that a flat face strays from the round
	Catch      = 0.2  // by which the ridge is in the way of a nub
	Rib        = 0.6  // of the grip
	Mark       = 1.6  // the rib that shows where the lid goes on

	wall   = 1.25 // 1.2, and enough for the chords
	groove = 1.8  // deep
	crest  = 1.2  // the least that is left between two grooves
)

// A Groove is the half widths of a cross-section: at the floor, and at the mouth.
type Groove struct{ Floor, Mouth float64 }

// Seen along the tube the groove has to slope. Seen round it, it is steeper, so that more columns fit.
var along, round = Groove{0.5, 2.4}, Groove{1, 1.8}

// A Layout is a box worked out. Heights are those of the shut box, standing on its foot.
type Layout struct {
	blocks.Box
	Grid blocks.Grid

	// The radii, from the inside out.
	Cavity, Floor, Crest, Bore, Grip float64

	Foot, Top float64 // where the groove begins and the core ends
	Pitch     float64 // of the rows

	// The groove and the nubs: along the tube in millimetres, and round it in radians.
	GrooveAlong, GrooveRound, NubAlong, NubRound Groove
}

func validate(b blocks.Box) error {
	switch {
	case !(b.Diameter >= 5 && b.Diameter <= 300 && b.Depth >= 5 && b.Depth <= 400):
		return fmt.Errorf("a box cannot hold %vx%v mm; make the cavity 5 to 300 mm across and 5 to 400 deep", b.Diameter, b.Depth)
	case b.Nubs < 1 || b.Nubs > 3:
		return fmt.Errorf("a lid cannot have %d nubs; give it 1 to 3", b.Nubs)
	case !(b.Clearance >= 0.1 && b.Clearance <= 0.6):
		return fmt.Errorf("a clearance of %v mm would jam the lid or let it slip; give 0.1 to 0.6", b.Clearance)
	case !slices.Contains([]blocks.Part{blocks.AllParts, blocks.Core, blocks.Lid, blocks.TestRings}, b.Part):
		return fmt.Errorf("a box has no part %q; give core, lid or test", b.Part)
	}
	return nil
}

// New lays out a box for the grid of a maze, or for the largest that fits if g is zero.
func New(b blocks.Box, g blocks.Grid) (*Layout, error) {
	if err := validate(b); err != nil {
		return nil, err
	}
	l := &Layout{Box: b, Cavity: b.Diameter/2 + Chord, Foot: min(max(b.Depth/5, 6), 12), Top: Base + b.Depth}
	if b.Part == blocks.TestRings {
		l.Foot, l.Top = 2, 2+2*rowPitch+crest/2
	}
	l.Floor = l.Cavity + wall
	l.Crest = l.Floor + groove
	l.Bore = l.Crest + b.Clearance
	l.Grip = l.Bore + wall

	const rounding = 1e-9
	length := l.Top - l.Foot - crest/2
	room := blocks.Grid{Shape: blocks.Tube, Rows: int(length/rowPitch + rounding), Cols: int(2 * math.Pi * l.Floor / float64(b.Nubs) / columnPitch)}
	l.Grid = cmp.Or(g, room)
	switch {
	case room.Cols < 3:
		return nil, fmt.Errorf("a cavity %v mm across has no room for a maze with %d nubs; make it %v mm or more, or use fewer",
			b.Diameter, b.Nubs, math.Ceil(3*float64(b.Nubs)*columnPitch/math.Pi-2*(wall+Chord)))
	case room.Rows < 2:
		return nil, fmt.Errorf("a cavity %v mm deep has no room for a maze; make it 17 mm or more", b.Depth)
	case l.Grid.Shape != blocks.Tube || l.Grid.Rows > room.Rows || l.Grid.Cols > room.Cols:
		return nil, fmt.Errorf("a %v maze does not go on this box, which takes a %v one; carve it for the box", l.Grid, room)
	}
	l.Pitch = length / float64(l.Grid.Rows)

	// A nub is the groove less the clearance, measured square to its sides.
	nub := func(g Groove) Groove {
		slope := (g.Mouth - g.Floor) / groove
		less := b.Clearance * (math.Sqrt(1+slope*slope) - slope)
		return Groove{g.Floor - less, g.Mouth - less}
	}
	angles := func(g Groove) Groove { return Groove{g.Floor / l.Floor, g.Mouth / l.Floor} }
	l.GrooveAlong = along
	l.NubAlong = nub(along)
	l.GrooveRound = angles(round)
	l.NubRound = angles(nub(round))
	return l, nil
}

var rowPitch, columnPitch = 2*along.Mouth + crest, 2*round.Mouth + crest

// Columns returns how many there are right round the tube.
func (l *Layout) Columns() int { return l.Grid.Cols * l.Nubs }

// Row returns the height of the middle of row y.
func (l *Layout) Row(y int) float64 { return l.Foot + (float64(y)-0.5)*l.Pitch }

// Closed reports whether the parts have ends, which test rings lack.
func (l *Layout) Closed() bool { return l.Part != blocks.TestRings }

// Apart returns how far the lid's axis is from the core's when they stand side by side.
func (l *Layout) Apart() float64 { return 2*(l.Grip+Mark) + 5 }

// Engraving returns a label as it lies on the lid's end, seen from above while
// that is down: mirrored, so that it reads rightly from outside.
func (l *Layout) Engraving(label blocks.Lettering) (geom.Shape, error) {
	if label.Text == "" {
		return nil, nil
	} else if !l.Closed() {
		return nil, errors.New("test rings have no end for a label; leave it out")
	}
	shape, err := letters.Fit(label, func(size geom.XY) float64 { return 2 * (l.Grip - 1.5) / size.Len() })
	return shape.Map(func(p geom.XY) geom.XY { return geom.XY{X: -p.X, Y: p.Y} }).Reversed(), err
}

// LidHeight returns the length of the lid, from its end to its mouth.
func (l *Layout) LidHeight() float64 {
	if !l.Closed() {
		return l.Top - l.Foot
	}
	return l.Top - l.Foot + l.Clearance + End
}
