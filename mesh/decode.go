package mesh

import (
	"cmp"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/inspect"
	"github.com/mazegen/mazegen/internal/stlfile"
	"github.com/mazegen/mazegen/internal/threemf"
	"github.com/mazegen/mazegen/internal/tri"
)

// DecodeOptions say what to ask of a mesh.
type DecodeOptions struct {
	// Ball is the diameter of a ball that must get through. If it is 0, a
	// marble maze from this package is tried with its own.
	Ball float64

	// Start and Goal are x and y in millimetres, and go together. A mesh from
	// elsewhere needs them unless its outer wall has exactly two openings.
	Start, Goal *[2]float64

	// Length is that of an STL file in bytes, or 0 if unknown. It lets a wrong
	// triangle count be refused at once.
	Length int64

	// Quick is for checking a file as it is written. The mesh is tested for
	// closure by a 64-bit checksum, which is many times faster but cannot count
	// shells or say where a hole is. Only this package's files are understood.
	Quick bool
}

// A Model is what a mesh turned out to be.
type Model struct {
	Triangles int64
	Shells    int        // 0 with Quick
	Size      [3]float64 // in millimetres
	Volume    float64    // in cubic millimetres

	// Fault is "" if the mesh is watertight and faces outward. Otherwise it
	// names a fault and its place.
	Fault string

	// Maze holds the walls that the triangles show at half their height. It is
	// nil for a mesh from elsewhere whose walls are not on a square grid.
	Maze  *blocks.Maze
	Sizes blocks.Sizes

	// Blocked, unless "", says what stops the ball or closes every route. That
	// is the whole verdict if Maze is nil. Otherwise Maze needs a route too.
	Blocked string
}

// ErrNoEnds is wrapped by the error for a mesh that needs DecodeOptions.Start and Goal.
var ErrNoEnds = inspect.ErrNoEnds

// DecodeSTL reads a binary or ASCII STL file and inspects it. A fault in the
// mesh is part of the Model; an error means that there is no verdict.
//
// A file that EncodeSTL wrote is inspected as it streams by, at any size.
// One from elsewhere is held in memory, up to 5,000,000 triangles.
func DecodeSTL(r io.Reader, o DecodeOptions) (*Model, error) {
	model, err := inspect.Mesh(inspect.Options(o), func(open tri.Opener) error { return stlfile.Read(r, o.Length, open) })
	return (*Model)(model), err
}

// Decode3MF reads a 3MF file of the core specification, and inspects all that
// it builds as DecodeSTL would. It refuses one that unpacks to over 512 MiB.
func Decode3MF(r io.ReaderAt, size int64, o DecodeOptions) (*Model, error) {
	var joined bool
	model, err := inspect.Mesh(inspect.Options(o), func(open tri.Opener) (err error) {
		joined, err = threemf.Read(r, size, open)
		return err
	})
	if err == nil && !joined {
		model.Fault = cmp.Or(model.Fault, "neighbouring triangles do not share their vertices, as 3MF requires")
	}
	return (*Model)(model), err
}
