// Package mazefile writes a maze and proves the file from its own bytes, or reads
// a file of any format and judges it. The mazegen command uses these two calls.
package mazefile

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/text"
)

// A Format is one that can be read back.
type Format string

// The formats, by the names that JSON output gives them.
const (
	SCAD    Format = "scad"
	STL     Format = "stl"
	ThreeMF Format = "3mf"
	Text    Format = "text"
	Picture Format = "picture" // PNG, GIF, JPEG or BMP, which Read takes and package draw writes
)

func (f Format) isMesh() bool { return f == STL || f == ThreeMF }

// A Report is what a file holds, with the verdict on it.
type Report struct {
	Format Format
	Maze   *blocks.Maze // nil for a mesh or a picture whose walls are on no known grid
	Sizes  blocks.Sizes // zero for text and pictures
	Box    blocks.Box   // set instead of Sizes for a puzzle box
	Layout text.Layout  // of text, or that a picture is like
	Live   bool         // the maze was carved from an OpenSCAD file's parameters
	Unread []string     // the sizes of an OpenSCAD file that could not be worked out
	Mesh   *mesh.Model  // of STL and 3MF, and of an OpenSCAD file that was rendered

	Recipe   string   // the command that the file says it was made with
	Included []string // the paths of the other files that were read for an OpenSCAD file
	Missing  []string // those that it includes, and that were not found

	Warning string // what to know of a file that may pass all the same

	// Lost is what Write could not keep in the format, such as the outline of a mask in text.
	// After Read it is what the file holds beside Maze, Sizes and Box.
	Lost []string

	Verdict  Verdict
	Solvable bool    // the Verdict is Solvable
	Moves    int     // as the format counts them, if it is solvable and has a Maze
	Ball     float64 // the diameter that was tried, or 0 for a thin probe
	Reason   string  // the barrier and its place, or why there is no telling

	// Mazes has a report on each maze of a plate that holds several, with its
	// Place. The plate's own Verdict is the worst of theirs.
	Mazes []*Report
	Place string
}

// InSquares reports whether the file counts its moves in squares, of which its
// walls take some, and not in blocks.
func (r *Report) InSquares() bool {
	return (r.Format == Text || r.Format == Picture) && r.Layout != text.LineArt
}

// A Verdict says whether a maze has a route.
type Verdict string

// The verdicts, as JSON output gives them.
const (
	Solvable   Verdict = "solvable"    // a route was tried and holds
	NoSolution Verdict = "no solution" // a barrier parts the start from the goal
	Unknown    Verdict = "unknown"     // neither was found
)

// The errors that Report.Err wraps.
var (
	ErrUnsound    = errors.New("the mesh is not watertight")
	ErrNoSolution = errors.New("no solution")
	ErrUnknown    = errors.New("cannot tell")
)

// Err is nil only if mazegen check would pass the file.
func (r *Report) Err() error {
	switch {
	case r.Mesh != nil && r.Mesh.Fault != "":
		return fmt.Errorf("%w: %s", ErrUnsound, r.Mesh.Fault)
	case r.Mesh != nil && r.Mesh.Escape != "" && r.Verdict != Unknown:
		return errors.New("the maze is not captive: " + r.Mesh.Escape)
	case r.Verdict == NoSolution:
		return fmt.Errorf("%w: %s", ErrNoSolution, r.Reason)
	case r.Verdict != Solvable:
		return fmt.Errorf("%w: %s", ErrUnknown, r.Reason)
	}
	return nil
}
