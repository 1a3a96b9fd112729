package mesh

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/inspect"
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

	// Length is that of an STL file in bytes, or 0 if unknown. It lets a wrong
	// triangle count be refused at once.
	Length int64

	// Quick is for checking a file as it is written. The mesh is tested for
	// closure by a 64-bit checksum, which is many times faster but cannot count
	// shells or say where a hole is.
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

	// Maze holds the walls that the triangles show. It is nil if they stand on no
	// known grid, or if its moves would not be those of the mesh.
	Maze  *blocks.Maze
	Sizes blocks.Sizes
	Box   blocks.Box // set instead of Sizes for a puzzle box

	// Recipe is the command in the header.
	Recipe string

	// Decorated is set if the object has a label or extras, which the above do not describe.
	Decorated bool

	// Blocked, unless "", says what stops the ball or closes every route. That
	// is the whole verdict if Maze is nil. Otherwise Maze needs a route too.
	Blocked string

	// Undecided, unless nil, says why neither a route nor a barrier was found.
	Undecided error

	// Escape, unless "", says where a maze that is labelled captive does not hold its ball.
	Escape string

	Ball float64 // the diameter that was tried, or 0 for a thin probe

	Place string   // of one of several mazes on a plate
	mazes *[]Model // behind a pointer, so that models stay comparable
}

// Mazes returns the verdict on each maze of a plate that holds several, and
// otherwise nil. The plate's own is the worst of them.
func (m *Model) Mazes() []Model {
	if m.mazes == nil {
		return nil
	}
	return *m.mazes
}

// ErrNoEnds is wrapped by the error for a mesh that needs DecodeOptions.Start and Goal.
var ErrNoEnds = inspect.ErrNoEnds

// DecodeSTL reads a binary or ASCII STL file and inspects it. A fault in the
// mesh is part of the Model; an error means that there is no verdict. If that is
// only because the route of a sound mesh is Undecided, the Model comes too.
//
// A file that EncodeSTL wrote is inspected as it streams by, at any size. Any
// other is held in memory, up to 5,000,000 triangles; one that has a label and
// was changed needs an io.Seeker to be read again if it has over 250,000.
func DecodeSTL(r io.Reader, o DecodeOptions) (*Model, error) {
	return DecodeSTLContext(context.Background(), r, o)
}

// DecodeSTLContext is like DecodeSTL, but stops soon after ctx ends and returns its error.
func DecodeSTLContext(ctx context.Context, r io.Reader, o DecodeOptions) (*Model, error) {
	seeker, again := r.(io.Seeker)
	var first int64
	if again {
		var err error
		first, err = seeker.Seek(0, io.SeekCurrent)
		again = err == nil
	}
	return o.modelOf(inspect.Mesh(ctx, o.inspect(again), func(open tri.Opener) error {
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
	return Decode3MFContext(context.Background(), r, size, o)
}

// Decode3MFContext is like Decode3MF, but stops soon after ctx ends and returns its error.
func Decode3MFContext(ctx context.Context, r io.ReaderAt, size int64, o DecodeOptions) (*Model, error) {
	var joined bool
	result, err := inspect.Mesh(ctx, o.inspect(true), func(open tri.Opener) (err error) {
		joined, err = threemf.Read(r, size, open)
		return err
	})
	if err == nil && !joined {
		unshared := judge.Fault{Kind: judge.Open, Message: "neighbouring triangles do not share their vertices, as 3MF requires"}
		result.Fault = cmp.Or(result.Fault, unshared)
	}
	return o.modelOf(result, err)
}

func (o DecodeOptions) inspect(again bool) inspect.Options {
	return inspect.Options{Ball: o.Ball, Start: o.Start, Goal: o.Goal, Up: o.Up, Quick: o.Quick, Again: again, Maze: o.Core, Kinds: kinds.Judges}
}

func (o DecodeOptions) modelOf(r *inspect.Result, err error) (*Model, error) {
	if err != nil {
		return nil, err
	}
	m := modelOfMaze(r.Verdicts[0])
	if len(r.Verdicts) > 1 {
		m = modelOfPlate(r.Verdicts)
	}
	_, m.Recipe, _ = strings.Cut(strings.TrimRight(r.Header, " \x00"), " | ")
	m.Triangles = r.Triangles
	m.Shells = r.Shells
	m.Size = r.Size
	m.Volume = r.Volume
	m.Fault = r.Fault.Message
	if m.Undecided == nil {
		return &m, nil
	}
	m.Maze = nil
	if m.Fault == "" {
		return &m, m.Undecided
	}
	m.Blocked = "the route was not judged" // The fault is the likely cause, and a verdict in itself.
	return &m, nil
}

func modelOfMaze(v judge.Verdict) Model {
	if v.Barrier != nil {
		v.Blocked = v.Barrier.Message
	}
	return Model{
		Maze: v.Maze, Sizes: v.Sizes, Box: v.Box, Place: v.Place, Ball: v.Ball,
		Blocked: v.Blocked, Undecided: v.Undecided, Escape: v.Escape, Decorated: v.Decorated,
	}
}

// modelOfPlate takes the first barrier for the plate's verdict, or else the first doubt.
func modelOfPlate(verdicts []judge.Verdict) Model {
	plate := Model{mazes: new([]Model), Ball: verdicts[0].Ball}
	for _, v := range verdicts {
		*plate.mazes = append(*plate.mazes, modelOfMaze(v))
		switch {
		case plate.Blocked != "":
		case v.Blocked != "":
			plate.Blocked = fmt.Sprintf("in the maze at %s mm, %s", v.Place, v.Blocked)
			plate.Undecided = nil
		case v.Undecided != nil && plate.Undecided == nil:
			plate.Undecided = fmt.Errorf("in the maze at %s mm, %w", v.Place, v.Undecided)
		}
	}
	return plate
}
