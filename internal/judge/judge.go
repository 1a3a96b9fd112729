// Package judge holds what every judge below it returns.
//
// A judge calls a maze solvable only by a witness, which is a route that it has tried
// against the file's own triangles or pixels. It says that there is no solution only by
// a barrier that it has found there. All else is undecided, and a shape that a judge
// does not expect is never a barrier.
package judge

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Verdict is what a judge found of one maze. If Blocked and Undecided are empty the
// maze is solvable, unless it has a Maze whose own walls are the barrier.
type Verdict struct {
	Blocked   string   // Blocked names the barrier and its place.
	Barrier   *Barrier // Barrier takes the place of Blocked.
	Undecided error    // Undecided says why there is neither a witness nor a barrier.

	// Maze, unless nil, has the walls that were found, and its moves are the object's.
	Maze  *blocks.Maze
	Sizes blocks.Sizes
	Box   blocks.Box // Box is set instead of Sizes for a puzzle box.

	// Route is the witness in the coordinates of the file, if a flat mesh was judged by its geometry.
	Route []geom.XYZ

	Decorated bool // The object has lettering or extras besides.

	Place  string  // Place says which maze this is, on a plate of several.
	Ball   float64 // Ball is the diameter that was tried, or 0 for a thin probe.
	Escape string  // Escape says where a captive maze does not hold its ball.
	Flaw   string  // Flaw says what makes the object a poor one, even if it is solvable.
}

// A Barrier is what was found between the start and the goal.
type Barrier struct {
	Kind    BarrierKind
	At      geom.XYZ // in the file's own millimetres, or its pixels
	Message string   // names it and its place
}

// A BarrierKind is a sort of thing that stops a route.
type BarrierKind string

// The kinds of barrier.
const (
	Wall      BarrierKind = "wall"
	Bar       BarrierKind = "bar" // It crosses a corridor without filling it.
	Lid       BarrierKind = "lid"
	NarrowGap BarrierKind = "narrow gap"
	Hole      BarrierKind = "hole"
	Plug      BarrierKind = "plug" // It fills the start, the goal or a door.
	Jam       BarrierKind = "jam"  // Two parts do not go together.
)

// CannotTell returns the verdict that there is neither a witness nor a barrier.
func CannotTell(why error) Verdict { return Verdict{Undecided: why} }

// A Fault is what keeps a mesh from being a sound solid. The zero value is no fault.
type Fault struct {
	Kind    FaultKind
	Message string // Message names the fault and its place.
}

// A FaultKind is a way for a mesh to be unsound.
type FaultKind int

// The kinds of fault.
const (
	NoFault   FaultKind = iota
	Open                // An edge has no match, as at a hole or a flipped face.
	Doubled             // Every face is there twice.
	InsideOut           // Every face looks inward.
	BadNormal           // A face's normal disagrees with its corners.
)
