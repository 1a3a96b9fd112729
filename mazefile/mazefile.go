// Package mazefile writes a maze and proves the file from its own bytes, or reads
// a file of any format and judges it. The mazegen command uses these two calls.
package mazefile

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/object"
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

// A Report is what a file holds, with the verdict on it. Its Moves are as the format counts them.
type Report struct {
	Verdict
	Format Format
	Layout text.Layout    // of text, or that a picture is like
	spec   object.Spec    // of an OpenSCAD file, for the header of its export
	Live   bool           // the maze was carved from an OpenSCAD file's parameters
	Unread []string       // the sizes of an OpenSCAD file that could not be worked out
	Mesh   *mesh.Measures // of STL and 3MF, and of an OpenSCAD file that was rendered

	Recipe   string   // the command that the file says it was made with
	Included []string // the paths of the other files that were read for an OpenSCAD file
	Missing  []string // those that it includes, and that were not found

	Warning string   // what to know of a file that may pass all the same
	Lost    []string // what Write could not keep in the format, such as the outline of a mask in text
}

// InSquares reports whether the file counts its moves in squares, of which its
// walls take some, and not in blocks.
func (r *Report) InSquares() bool {
	return (r.Format == Text || r.Format == Picture) && r.Layout != text.LineArt
}

// A Verdict has the Outcome for a maze, with the Maze that was read and its Moves. It has the Route
// that was tried, the Barrier that was found, or the reason that it is Undecided.
type Verdict = judge.Verdict

// An Outcome says whether a maze has a route.
type Outcome = judge.Outcome

// The outcomes, as JSON output gives them.
const (
	Solvable   = judge.Solvable   // a route was tried and holds
	NoSolution = judge.NoSolution // a barrier parts the start from the goal
	Unknown    = judge.Unknown    // neither was found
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
	case r.Outcome == Unknown:
		return fmt.Errorf("%w: %w", ErrUnknown, r.Undecided)
	case r.Escape != "":
		return errors.New("the maze is not captive: " + r.Escape)
	case r.Outcome == NoSolution:
		return fmt.Errorf("%w: %s", ErrNoSolution, r.Barrier.Message)
	}
	return nil
}

// settle concludes the verdict on a file that is no mesh. A quick one does not place its barrier.
func (r *Report) settle(quick bool) {
	lacksBarrier := r.Barrier == nil
	r.Settle()
	if r.InSquares() {
		r.Moves *= r.Layout.Stride()
	}
	if !lacksBarrier || r.Barrier == nil || quick {
		return
	}
	g := r.Maze.Grid()
	r.Barrier = judge.Walls(r.Maze, func(int) geom.XYZ { return geom.XYZ{} }) // Such a file has no coordinates.
	if r.InSquares() && r.Barrier.Kind == judge.Wall {
		first := 1
		if r.Layout == text.Bordered {
			first++
		}
		p := g.Point(judge.LastReached(r.Maze))
		r.Barrier.Message = fmt.Sprintf("walls shut the start in, and stop it at row %d, column %d",
			first+(g.Rows-p.Y)*r.Layout.Stride(), first+(p.X-1)*r.Layout.Stride())
	}
}
