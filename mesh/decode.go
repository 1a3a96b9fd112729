package mesh

import (
	"cmp"
	"context"
	"io"
	"maps"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/inspect"
	"github.com/mazegen/mazegen/internal/object/flat"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// DecodeOptions say what to ask of a mesh.
type DecodeOptions struct {
	// Ball is the diameter of a ball that must get through. If it is 0, a
	// marble maze from this package is tried with its own.
	Ball float64

	// Start and Goal are x and y in millimetres, and go together. A mesh from
	// elsewhere needs them unless its outer wall has exactly two openings.
	Start, Goal *[2]float64

	// Up is the axis along which the walls rise: "x", "y" or "z", or one of them
	// after a minus. If it is "", the geometry has to show that. Start and Goal
	// are then the other two coordinates, in their order.
	Up string

	// Core is the maze to try a box's lid on, if the file holds only that. If it is
	// nil, the lid is tried on a groove that runs through every block.
	Core *blocks.Maze

	// Pieces is Core for each piece of a plate, in the order of the file.
	Pieces []*blocks.Maze

	// Model is the OBJ file that a maze was sunk into. Such a mesh gets no verdict without
	// either this or the Core, and any other has no use for it.
	Model []byte

	// Outline, unless nil, lays the picture that shaped a maze on a grid, or returns nil. Such a mesh
	// gets a verdict without it, but no Maze. One with a built-in shape has no use for it.
	Outline func(blocks.Grid) *blocks.Outline

	// Length is that of an STL file in bytes, or 0 if unknown. It lets a wrong
	// triangle count be refused at once.
	Length int64

	// Quick is for checking a file as it is written. The mesh is tested for
	// closure by a 64-bit checksum, which is many times faster but cannot count
	// shells or say where a hole is.
	Quick bool

	// Route asks for the Verdict's Route even where its Maze is the witness, as
	// it is for a large plain mesh. Any other solvable mesh has one in any case.
	Route bool

	// Context, unless nil, stops the work soon after it ends. Its error is then returned.
	Context context.Context
}

// A Model is what a mesh turned out to be.
type Model struct {
	Verdict
	Measures
	Recipe string // the command in the header
}

// A Verdict has the Outcome for a maze, its Route or its Barrier, and the Maze that its walls show.
type Verdict = judge.Verdict

// Measures are what can be said of any mesh, whether or not it is a maze.
type Measures struct {
	Triangles int64
	Shells    int        // 0 with Quick
	Size      [3]float64 // in millimetres
	Volume    float64    // in cubic millimetres

	// Fault is "" if the mesh is watertight and faces outward. Otherwise it names a fault,
	// which lies at FaultAt unless it is one of the whole mesh.
	Fault   string
	FaultAt *geom.XYZ
}

// DecodeSTL reads a binary or ASCII STL file and inspects it. A fault in the
// mesh is part of the Model; an error means that there is no verdict. If that is
// only because the route of a sound mesh is Undecided, the Model comes too.
//
// A file that EncodeSTL wrote is inspected as it streams by, at any size. Any
// other is held in memory, up to 5,000,000 triangles; one that has a label and
// was changed needs an io.Seeker to be read again if it has over 250,000.
func DecodeSTL(r io.Reader, o DecodeOptions) (*Model, error) {
	seeker, again := r.(io.Seeker)
	var first int64
	if again {
		var err error
		first, err = seeker.Seek(0, io.SeekCurrent)
		again = err == nil
	}
	return modelOf(o.inspect(again, nil, func(open tri.Opener) error {
		if again {
			if _, err := seeker.Seek(first, io.SeekStart); err != nil {
				return err
			}
		}
		return stlfile.Read(r, o.Length, open)
	}))
}

// Decode3MF reads a 3MF file, and inspects all that it prints as DecodeSTL would.
// It refuses one that unpacks to over 512 MiB.
func Decode3MF(r io.ReaderAt, size int64, o DecodeOptions) (*Model, error) {
	var contents threemf.Contents
	names := map[tri.Vec]string{}
	result, err := o.inspect(true, names, func(open tri.Opener) (err error) {
		contents, err = threemf.Read(r, size, open)
		maps.Copy(names, contents.Names)
		return err
	})
	if err == nil && !contents.Joined {
		unshared := judge.Fault{Kind: judge.Open, Message: "neighbouring triangles do not share their vertices, as 3MF requires"}
		result.Fault = cmp.Or(result.Fault, unshared)
	}
	return modelOf(result, err)
}

func (o DecodeOptions) inspect(again bool, names map[tri.Vec]string, read func(tri.Opener) error) (*inspect.Result, error) {
	return inspect.Mesh(cmp.Or(o.Context, context.Background()), inspect.Options{
		Ball: o.Ball, Start: o.Start, Goal: o.Goal, Up: o.Up, Quick: o.Quick, Route: o.Route,
		Again: again, Maze: o.Core, Model: o.Model, Outline: o.Outline, Mazes: o.Pieces, Names: names,
		Kinds: kinds.Judges, ReadFlat: flat.ReadHeader,
	}, read)
}

func modelOf(r *inspect.Result, err error) (*Model, error) {
	if err != nil {
		return nil, err
	}
	m := &Model{Verdict: r.Verdict, Measures: Measures{r.Triangles, r.Shells, r.Size, r.Volume, r.Fault.Message, r.Fault.At}}
	_, m.Recipe, _ = strings.Cut(strings.TrimRight(r.Header, " \x00"), " | ")
	if m.Fault != "" { // That is the likely cause of any doubt, and a verdict in itself.
		return m, nil
	}
	return m, m.Undecided
}
