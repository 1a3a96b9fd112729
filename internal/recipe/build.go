package recipe

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/mazefile"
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

	// DrawSeed gives a recipe without a seed its first one. If it is nil, that is random.
	DrawSeed func() uint32

	// Render has OpenSCAD draw a scad file, whose mesh must then pass the proof too.
	Render mazefile.Renderer
}

// An Output describes a file that is about to be written.
type Output struct {
	Number, Of int  // Pictures and plates may be several files, which count from 1.
	IsPlate    bool // How many there are depends on the bed, and is known only after the carving.
	Binary     bool // The file would garble a terminal.

	// Inputs are the names of all the files that were read for it.
	Inputs []string
	// Keeps reports whether it will keep all that is in one of those, but for the changes that were asked for.
	Keeps func(input io.Reader) bool
}

// Numbered returns the name of one file of a series: maze.png gives maze-01.png.
func Numbered(path string, number, of int) string {
	ext := filepath.Ext(path)
	digits := max(2, len(strconv.Itoa(of)))
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, ext), digits, number, ext)
}

// To returns the front that writes to w, and shows no progress.
func To(w io.Writer) Front {
	return Front{Create: func(Output) (io.Writer, error) { return w, nil }}
}

// RandomSeed returns one that is short enough to copy by hand.
func RandomSeed() uint32 { return rand.Uint32N(1_000_000) }

func (f Front) drawSeed() uint32 {
	if f.DrawSeed == nil {
		return RandomSeed()
	}
	return f.DrawSeed()
}

func (f Front) phase(name string, bytes int64) {
	if f.Progress != nil {
		f.Progress(name, bytes)
	}
}

// create opens one of an order's files. Writing to it fails once the context has
// ended, which stops any encoder.
func (f Front) create(ctx context.Context, o order, number, of int) (io.Writer, error) {
	keeps := func(input io.Reader) bool { return o.source != nil && o.fileOptions().Keep(o.source, input) }
	w, err := f.Create(Output{Number: number, Of: of, Binary: o.isBinary(), Inputs: o.inputNames(), Keeps: keeps})
	return pipe.Writer(ctx, w), err
}

// Build makes the file that a recipe describes, and proves it. It stops soon after ctx
// ends. Several builds may run at once.
func Build(ctx context.Context, r Recipe, front Front) (*Result, error) {
	o, err := settle(ctx, r, front)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	write := writeProved
	switch r.Format {
	case SVG, PNG:
		write = writePictures
	case PDF:
		write = writeWorksheet
	case GIF:
		write = writeMovie
	}
	if r.isOnPlates() {
		write = writePlates
	}
	result, err := write(ctx, o, front)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	result.asked = r
	return result, nil
}

// Draft returns the maze of a recipe, with or without a route. It writes and proves
// nothing, so it is only for showing.
func Draft(ctx context.Context, r Recipe, front Front) (*Result, error) {
	o, err := settle(ctx, r, front)
	if err != nil {
		return nil, err
	}
	p, err := carve(ctx, o)
	if err != nil {
		return nil, err
	}
	result := newResult(p.solved())
	result.asked = r
	return result, nil
}
