// Package mazefile writes a maze and proves the file from its own bytes, or reads
// a file of any format and judges it. The mazegen command uses these two calls.
package mazefile

import (
	"cmp"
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
)

// A Report is what a file holds, with the verdict on it.
type Report struct {
	Format Format
	Maze   *blocks.Maze // nil for a mesh whose walls are on no known grid
	Sizes  blocks.Sizes // zero for text
	Layout text.Layout  // of text
	Live   bool         // the maze was carved from an OpenSCAD file's parameters
	Unread []string     // the sizes of an OpenSCAD file that could not be worked out
	Mesh   *mesh.Model  // of STL and 3MF

	Solvable bool
	Moves    int    // as the format counts them, if it is solvable and has a Maze
	Blocked  string // what stops the route, if more is known than that there is none
}

// The errors that Report.Err wraps.
var (
	ErrUnsound    = errors.New("the mesh is not watertight")
	ErrNoSolution = errors.New("no solution")
)

// Err is nil only if mazegen check would pass the file.
func (r *Report) Err() error {
	switch {
	case r.Mesh != nil && r.Mesh.Fault != "":
		return fmt.Errorf("%w: %s", ErrUnsound, r.Mesh.Fault)
	case !r.Solvable:
		return fmt.Errorf("%w: %s", ErrNoSolution, cmp.Or(r.Blocked, "no route leads from the start to the goal"))
	}
	return nil
}
