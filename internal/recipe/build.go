package recipe

import (
	"context"
	"io"

	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// A Front is what Build needs from its caller. Only Create is required.
type Front struct {
	// Create returns where a file goes. It is called before any long work, so that a
	// bad name is refused at once. After an error, all that was written is to be discarded.
	Create func(Output) (io.Writer, error)

	// Open opens a File that has no Content, so that a large one need not be in memory.
	// If it is nil, no file is ever opened by its name.
	Open func(name string) (io.ReadCloser, error)

	// Progress is told of each phase, with the bytes that it will roughly write, or 0.
	Progress func(phase string, bytes int64)

	// MaxBlocks, unless 0, is the most that this front takes on in one maze. It takes
	// ten times as many in a series.
	MaxBlocks int

	// FreeSeed lets Build move on from a given seed, as it does from a drawn one, where
	// another suits the object better.
	FreeSeed bool

	// Render has OpenSCAD draw a scad file, whose mesh must then pass the proof too.
	Render mazefile.Renderer
}

// An Output describes a file that is about to be written.
type Output struct {
	Number, Of int  // A series of pictures has several files, which count from 1.
	Binary     bool // The file would garble a terminal.

	// Inputs are the names of all the files that were read for it.
	Inputs []string
	// Keeps reports whether it will keep all that is in one of those, but for the changes that were asked for.
	Keeps func(input io.Reader) bool
}

// To returns the front that writes to w, and shows no progress.
func To(w io.Writer) Front {
	return Front{Create: func(Output) (io.Writer, error) { return w, nil }}
}

// Build makes the file that a recipe describes, and proves it. It stops soon after ctx
// ends. Several builds may run at once.
//
// The result is never nil. After an error it holds only the warnings so far.
func Build(ctx context.Context, r Recipe, front Front) (*Result, error) {
	j := &job{Recipe: r, asked: r, ctx: ctx, front: front, result: &Result{}}
	err := j.settle()
	if err == nil {
		err = j.write()
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return &Result{Warnings: j.result.Warnings}, err
	}
	j.result.job = j
	return j.result, nil
}

// Draft returns the maze of a recipe, with or without a route. It writes and proves
// nothing, so it is only for showing.
func Draft(ctx context.Context, r Recipe, front Front) (*Result, error) {
	j := &job{Recipe: r, asked: r, ctx: ctx, front: front, result: &Result{}, isDraft: true}
	if err := j.settle(); err != nil {
		return nil, err
	}
	m, err := j.maze()
	if err != nil {
		return nil, err
	}
	moves, solvable := solve.Moves(m)
	j.record(m, solvable, moves)
	j.result.job = j
	return j.result, nil
}

func (j *job) write() error {
	switch j.Format {
	case SVG, PNG:
		return j.writePictures()
	case PDF:
		return j.writeWorksheet()
	case GIF:
		return j.writeMovie()
	default:
		return j.writeProved()
	}
}

// create opens one of the job's files. Writing to it fails once the context has
// ended, which stops any encoder.
func (j *job) create(number, of int) (io.Writer, error) {
	w, err := j.front.Create(Output{Number: number, Of: of, Binary: j.isBinary(), Inputs: j.inputs, Keeps: j.keeps})
	return pipe.Writer(j.ctx, w), err
}

func (j *job) keeps(input io.Reader) bool {
	return j.source != nil && j.fileOptions().Keep(j.source, input)
}

func (j *job) phase(name string, bytes int64) {
	if j.front.Progress != nil {
		j.front.Progress(name, bytes)
	}
}
