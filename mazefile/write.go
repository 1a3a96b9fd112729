package mazefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/text"
)

// Options say how to write a file. Only Format is required.
type Options struct {
	Format Format
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes; text has none
	Recipe string       // how to make the file again, kept where there is room

	Box    blocks.Box       // for a maze on the Tube grid, instead of Sizes; see mesh.BoxGrid
	Label  blocks.Lettering // sunk into a box's lid, or raised on a plate before a flat maze
	Extras blocks.Extras    // of a flat maze; SCAD has only Finish and Keyring
	Part   blocks.Part      // STL: the Floor or the Walls of a flat maze, proved together with the other

	// Unsolvable makes the proof demand that the maze has no route.
	Unsolvable bool

	ASCII       bool        // STL
	TwoColor    bool        // 3MF: floor and walls are two volumes, for two filaments
	ColorChange bool        // 3MF: the printer stops for another filament above the floor
	Layout      text.Layout // Text
	Fast        bool        // SCAD: one polyhedron, however small the maze
	Simple      bool        // SCAD: a short file to learn from

	// Render, unless nil, draws an OpenSCAD file. That mesh must pass the proof
	// too before anything is written.
	Render Renderer

	// Live, for SCAD, writes code that carves the maze instead of its blocks.
	// The maze must be the one that these parameters give.
	Live *scad.Live

	// Context, unless nil, stops the work soon after it ends. Its error is then returned.
	Context context.Context
}

// ErrRefuted is wrapped by the error for a file that is not what it should be.
var ErrRefuted = errors.New("the file failed its check")

// Write sends a maze both to w and, on another core, to the format's reader. What
// comes back must be sound, have the same walls, ends and sizes, and have a route.
// After an error, discard what was written.
func Write(w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	ctx := cmp.Or(o.Context, context.Background())
	report, err := write(ctx, pipe.Writer(ctx, w), m, o)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return report, err
}

func write(ctx context.Context, w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	if o.Format != Text && len(m.OtherGoals()) > 0 {
		return nil, fmt.Errorf("%s holds one goal, and the maze has %d; pick one with SetEnds", o.Format, 1+len(m.OtherGoals()))
	}
	if o.Format == Text && (o.Extras != blocks.Extras{} || o.Label.Text != "") {
		return nil, errors.New("text has no extras and no label; write stl or 3mf")
	}
	switch {
	case o.Part != blocks.AllParts:
		return writePart(ctx, w, m, o)
	case o.Format == SCAD && o.Render != nil:
		return writeRendered(ctx, w, m, o)
	default:
		return prove(ctx, w, m, o, o.encoder(m))
	}
}

// writeRendered writes an OpenSCAD file only once its export has passed the proof too.
func writeRendered(ctx context.Context, w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	var source bytes.Buffer
	if _, err := prove(ctx, &source, m, o, o.encoder(m)); err != nil {
		return nil, err
	}
	in := reader{ReadOptions{Render: o.Render}, mesh.DecodeOptions{Core: m, Context: ctx}}
	report, err := in.readRendered(bytes.NewReader(source.Bytes()))
	if err != nil {
		return nil, err
	}
	if flaw := o.findFlaw(m, report); flaw != nil {
		return nil, fmt.Errorf("%w: as OpenSCAD draws it, %v", ErrRefuted, flaw)
	}
	_, err = source.WriteTo(w)
	return report, err
}

func (o Options) spec() object.Spec {
	return object.Spec{Sizes: o.Sizes, Box: o.Box, Lettering: o.Label, Extras: o.Extras, Part: o.Part, TwoColor: o.TwoColor}
}

func (o Options) encoder(m *blocks.Maze) func(io.Writer) error {
	return func(w io.Writer) error { return o.encode(w, m) }
}

func (o Options) solid() mesh.Options {
	return mesh.Options{
		Sizes: o.Sizes, Recipe: o.Recipe, ASCII: o.ASCII, TwoColor: o.TwoColor, ColorChange: o.ColorChange,
		Box: o.Box, Label: o.Label, Extras: o.Extras, Part: o.Part,
	}
}

func (o Options) encode(w io.Writer, m *blocks.Maze) error {
	solid := o.solid()
	code := scad.Options{Sizes: o.Sizes, Recipe: o.Recipe, Simple: o.Simple, Fast: o.Fast, Box: o.Box, Label: o.Label, Extras: o.Extras}
	switch {
	case o.Format == SCAD && o.Live != nil:
		return scad.EncodeLive(w, *o.Live, code)
	case o.Format == SCAD:
		return scad.Encode(w, m, code)
	case o.Format == STL:
		return mesh.EncodeSTL(w, m, solid)
	case o.Format == ThreeMF:
		return mesh.Encode3MF(w, m, solid)
	case o.Format == Text:
		return text.Encode(w, m, o.Layout)
	}
	return fmt.Errorf("%q is not a format; use scad, stl, 3mf or text", o.Format)
}
