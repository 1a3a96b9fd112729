// Package judge holds what every judge below it returns.
//
// A judge calls a maze solvable only by a witness, which is a route that it has tried
// against the file's own triangles or pixels. It says that there is no solution only by
// a barrier that it has found there. All else is undecided, and a shape that a judge
// does not expect is never a barrier.
package judge

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/solve"
)

// A Verdict is what was found of one maze. A judge fills in its findings, and Settle draws the conclusion.
type Verdict struct {
	Outcome Outcome
	Moves   int // of the shortest route, if it is solvable and has a Maze

	// Route is the witness, in the file's own millimetres or pixels. A Maze whose every
	// passage was tried may stand in for it.
	Route     []geom.XYZ
	Barrier   *Barrier
	Undecided error // why there is neither a witness nor a barrier

	// Maze has the walls that were found. It is nil if they stand on no known grid, or if
	// its moves would not be the object's.
	Maze      *blocks.Maze
	WhyNoMaze error        // nil unless there is more to say than that
	Sizes     blocks.Sizes // zero for text and pictures
	Box       blocks.Box   // set instead of Sizes for a puzzle box
	Decorated bool         // with lettering or extras, which these do not describe

	Ball   float64 // the diameter that was tried, or 0 for a thin probe
	Escape string  // where a maze that should be captive does not hold its ball
	Flaw   string  // what makes the object a poor one, even if it is solvable

	// Assumes names what was tried with the object and is not in its file, in words that follow "solvable".
	Assumes string

	// Mazes has the verdict on each maze of a plate that holds several, with its Place.
	Mazes []Verdict
	Place string
	Name  string // of a piece of a plate, if its file has names
}

// Where names a maze of a plate for a message.
func (v *Verdict) Where() string {
	if v.Name == "" {
		return "in the maze at " + v.Place + " mm"
	}
	return fmt.Sprintf("in the maze %q at %s mm", v.Name, v.Place)
}

// An Outcome says whether a maze has a route.
type Outcome string

// The outcomes, as JSON output gives them.
const (
	Solvable   Outcome = "solvable"
	NoSolution Outcome = "no solution"
	Unknown    Outcome = "unknown"
)

// ErrNoProof is the doubt of a verdict that gives no other.
var ErrNoProof = errors.New("neither a route nor a barrier was found")

// Settle sets the Outcome and the Moves from the findings. Where the barrier is the Maze's own
// walls it is not placed, since that takes several times the search; Walls does it.
func (v *Verdict) Settle() {
	v.Outcome, v.Moves = Unknown, 0
	switch {
	case v.Undecided != nil:
		v.Route, v.Barrier = nil, nil
	case v.Barrier != nil:
		v.Outcome, v.Route = NoSolution, nil
	case v.Maze != nil:
		if moves, hasRoute := solve.Moves(v.Maze); hasRoute {
			v.Outcome, v.Moves = Solvable, moves
		} else if v.Route != nil {
			v.Outcome, v.Maze = Solvable, nil
		} else {
			v.Outcome, v.Barrier = NoSolution, &Barrier{Kind: Wall, Message: "walls shut the start in", InMaze: true}
		}
	case v.Route != nil:
		v.Outcome = Solvable
	default:
		v.Undecided = ErrNoProof
	}
}

// Reason names the barrier and its place, or says why there is no telling. It is "" for a solvable maze.
func (v *Verdict) Reason() string {
	switch {
	case v.Undecided != nil:
		return v.Undecided.Error()
	case v.Barrier != nil:
		return v.Barrier.Message
	}
	return ""
}

// OfPlate joins the settled verdicts on several mazes. The first barrier decides, or else the first doubt.
func OfPlate(mazes []Verdict) Verdict {
	plate := Verdict{Outcome: Solvable, Mazes: mazes, Ball: mazes[0].Ball}
	for _, v := range mazes {
		where := v.Where() + ", "
		switch {
		case v.Outcome == NoSolution && plate.Outcome != NoSolution:
			plate.Outcome, plate.Undecided = NoSolution, nil
			plate.Barrier = &Barrier{Kind: v.Barrier.Kind, At: v.Barrier.At, Message: where + v.Barrier.Message}
		case v.Outcome == Unknown && plate.Outcome == Solvable:
			plate.Outcome, plate.Undecided = Unknown, fmt.Errorf("%s%w", where, v.Undecided)
		}
		if plate.Escape == "" && v.Escape != "" {
			plate.Escape = where + v.Escape
		}
	}
	return plate
}

// A Barrier is what was found between the start and the goal.
type Barrier struct {
	Kind    BarrierKind
	At      geom.XYZ // in the file's own millimetres, or its pixels
	Message string   // names it and its place

	// InMaze is set if a search of the Verdict's Maze found it, and not one of the file's geometry.
	InMaze bool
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
	At      *geom.XYZ // nil for a fault of the whole mesh
	Message string    // names it and its place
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
