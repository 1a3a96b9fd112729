package object

import (
	"iter"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A View is what a 3D picture needs beside the triangles, in the same millimetres.
type View struct {
	Route      []geom.XYZ
	RouteWidth float64
	Cuts       []float64  // It can be cut open at these heights, one for each level.
	Ends       []geom.XYZ // three for each triangle that covers a shallow mark at the start or the goal
	Label      *Label     // nil unless there is lettering that is hard to see as it is printed
}

// A Label is the lettering on an object's last part.
type Label struct {
	Corners []geom.XYZ // on the bed, three for each triangle that covers it
	Shown   Pose       // In this the part shows it to someone in front and above.
}

// A Game says how an object is played on a screen.
type Game struct {
	Control Control
	Boards  []Board // They are played one after another.
}

// A Control is what the player does.
type Control string

// The controls.
const (
	Trace  Control = "trace"  // draws a line in the picture
	Tilt   Control = "tilt"   // rolls a marble
	Twist  Control = "twist"  // turns and pulls a lid
	Step   Control = "step"   // moves a ball from room to room, in space
	Follow Control = "follow" // moves a pen along a groove, while the body turns
)

// A Board is one maze of a game.
type Board struct {
	Maze *blocks.Maze

	// Center and Toward place a room, and give the way out by one of its sides. They are nil
	// for a maze that is played on its picture.
	Center   func(block int) geom.XYZ
	Toward   func(block int, side blocks.Side) geom.XYZ
	Corridor float64 // the width of what moves there

	Outward func(block int) geom.XYZ // for Follow: the unit step off the surface

	Marble *Marble // for Tilt
	Lid    *Lid    // for Twist
}

// A Marble is a ball with the walls that it rolls between.
type Marble struct {
	Walls       geom.Shape
	Radius      float64
	Start, Goal geom.XYZ // of its middle
	Catch       float64  // It drops when it is this near the goal.
}

// A Lid says how the outer of two parts moves over the inner one, which stands upright at the origin.
type Lid struct {
	Inner int // counts the object's parts; the outer one is the next
	Shut  Pose
	Turn  float64  // A move turns it by so many radians,
	Pitch float64  // or pulls it this far.
	Nub   geom.XYZ // while it is shut
}

// Straight is a Board.Toward for rooms that lie along the axes.
func Straight(_ int, side blocks.Side) geom.XYZ {
	return [blocks.MaxSides]geom.XYZ{
		blocks.Right: {X: 1}, blocks.Left: {X: -1},
		blocks.Up: {Y: 1}, blocks.Down: {Y: -1},
		blocks.Above: {Z: 1}, blocks.Below: {Z: -1},
	}[side]
}

// Openings yields each side of a block that has no wall, doors too. One between two blocks comes once.
func Openings(m *blocks.Maze) iter.Seq[blocks.Edge] {
	return func(yield func(blocks.Edge) bool) {
		var to blocks.Neighbors
		for b := range m.Grid().Len() {
			for side := range m.Passages(b, &to).All() {
				if b < to[side] && !yield(blocks.Edge{Block: b, Side: side}) {
					return
				}
			}
		}
		for _, door := range m.Gaps() {
			if !yield(door) {
				return
			}
		}
	}
}
