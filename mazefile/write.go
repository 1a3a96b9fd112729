package mazefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/model/toy"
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
	Extras blocks.Extras    // STL and 3MF, for a flat maze
	Part   blocks.Part      // STL: the Floor or the Walls of a flat maze, proved together with the other

	// Unsolvable makes the proof demand that the maze has no route.
	Unsolvable bool

	ASCII       bool        // STL
	TwoColor    bool        // 3MF: floor and walls are two volumes, for two filaments
	ColorChange bool        // 3MF: the printer stops for another filament above the floor
	Layout      text.Layout // Text
	Simple      bool        // SCAD: a short file to learn from

	// Render, unless nil, draws an OpenSCAD file. That mesh must pass the proof
	// too before anything is written.
	Render Renderer

	// Live, for SCAD, writes code that carves the maze instead of its blocks.
	// The maze must be the one that these parameters give.
	Live *scad.Live
}

// ErrRefuted is wrapped by the error for a file that is not what it should be.
var ErrRefuted = errors.New("the file failed its check")

// Write sends a maze both to w and, on another core, to the format's reader. What
// comes back must be sound, have the same walls, ends and sizes, and have a route.
// After an error, discard what was written.
func Write(w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	return WriteContext(context.Background(), w, m, o)
}

// WriteContext is Write, but stops soon after ctx ends and returns its error.
func WriteContext(ctx context.Context, w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	report, err := write(contextWriter{ctx, w}, m, o)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return report, err
}

// A contextWriter fails once its context has ended, which stops any encoder.
type contextWriter struct {
	ctx context.Context
	w   io.Writer
}

func (c contextWriter) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}

func write(w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	if o.Format != Text && len(m.OtherGoals()) > 0 {
		return nil, fmt.Errorf("%s holds one goal, and the maze has %d; pick one with SetEnds", o.Format, 1+len(m.OtherGoals()))
	}
	if isMesh := o.Format == STL || o.Format == ThreeMF; !isMesh && o.Box == (blocks.Box{}) && toy.Wanted(o.Extras, o.Label) {
		return nil, fmt.Errorf("%s has no extras and no label on a flat maze; write stl or 3mf", o.Format)
	}
	if o.Part != blocks.AllParts {
		return writePart(w, m, o)
	}
	encode := func(w io.Writer) error { return o.encode(w, m) }
	if o.Format != SCAD || o.Render == nil {
		return prove(w, m, o, encode)
	}
	var source bytes.Buffer
	if _, err := prove(&source, m, o, encode); err != nil {
		return nil, err
	}
	report, err := readRendered(bytes.NewReader(source.Bytes()), "", o.Render, mesh.DecodeOptions{Core: m})
	if err != nil {
		return nil, err
	}
	if flaw := o.refute(m, report); flaw != "" {
		return nil, fmt.Errorf("%w: as OpenSCAD draws it, %s", ErrRefuted, flaw)
	}
	_, err = source.WriteTo(w)
	return report, err
}

func (o Options) solid() mesh.Options {
	return mesh.Options{
		Sizes: o.Sizes, Recipe: o.Recipe, ASCII: o.ASCII, TwoColor: o.TwoColor, ColorChange: o.ColorChange,
		Box: o.Box, Label: o.Label, Extras: o.Extras, Part: o.Part,
	}
}

func (o Options) encode(w io.Writer, m *blocks.Maze) error {
	solid := o.solid()
	switch code := (scad.Options{Sizes: o.Sizes, Recipe: o.Recipe, Simple: o.Simple, Box: o.Box, Label: o.Label}); {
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

// prove holds what encode writes against the maze and the options.
func prove(w io.Writer, m *blocks.Maze, o Options, encode func(io.Writer) error) (*Report, error) {
	var report *Report
	var readErr error
	err, _ := pipe.Run(func(readBack io.Writer) error { return encode(io.MultiWriter(readBack, w)) }, func(r io.Reader) error {
		report, readErr = ReadOptions{}.readAs(o.Format, r, mesh.DecodeOptions{Quick: true, Core: m})
		return nil // the writer's own error would say more
	})
	if err != nil {
		return nil, err
	}
	if readErr != nil {
		return nil, fmt.Errorf("%w: it cannot be read back (%v)", ErrRefuted, readErr)
	}
	if flaw := o.refute(m, report); flaw != "" {
		return nil, fmt.Errorf("%w: %s", ErrRefuted, flaw)
	}
	report.Lost = o.lost(m, report.Maze)
	return report, nil
}

// lost names what a file that passed does not hold.
func (o Options) lost(m, read *blocks.Maze) (what []string) {
	for b := 0; b < m.Grid().Len() && !(m.Full() && read.Full()); b++ {
		if m.Kind(b) != read.Kind(b) {
			what = append(what, "the outline")
			break
		}
	}
	if o.Sizes.Ball == 0 && !slices.Equal(m.Gaps(), read.Gaps()) {
		what = append(what, "the doors")
	}
	return what
}

func (o Options) refute(m *blocks.Maze, r *Report) string {
	err, sizes := r.Err(), cmp.Or(o.Sizes, blocks.DefaultSizes())
	if errors.Is(err, ErrUnsound) || r.Verdict == Unknown || r.Mesh != nil && r.Mesh.Escape != "" {
		return err.Error()
	} else if r.Maze == nil {
		return "its walls are not on the maze's grid"
	}
	if len(m.OtherGoals())+len(r.Maze.OtherGoals()) > 0 {
		if m.Grid() != r.Maze.Grid() || !slices.Equal(goals(m), goals(r.Maze)) {
			return "it has other goals"
		}
		// Text does not say which is the first.
		r.Maze.SetEnds(r.Maze.Start(), m.Goal(), m.OtherGoals()...)
	}
	switch diff := m.Diff(r.Maze); {
	case diff != "":
		return "in it, " + diff
	case o.Box != blocks.Box{} && !sameBox(o.Box, r.Box):
		return fmt.Sprintf("it is the box %+v, not %+v", r.Box, o.Box)
	case o.Box != blocks.Box{} && r.Mesh != nil && r.Mesh.Shells != parts(o.Box):
		return fmt.Sprintf("it has %d shells, and not one for each part", r.Mesh.Shells)
	case o.Box == blocks.Box{} && toy.Wanted(o.Extras, o.Label) && !o.TwoColor && r.Mesh.Shells != 1:
		return fmt.Sprintf("it has %d shells, and not one", r.Mesh.Shells)
	case o.Format != Text && o.Box == blocks.Box{} && !sameSizes(sizes, r.Sizes):
		return fmt.Sprintf("its sizes are %+v, not %+v", r.Sizes, sizes)
	case o.Format != Text && sizes.Ball == 0 && !slices.Equal(m.Gaps(), r.Maze.Gaps()): // a marble maze shuts them all
		return "its outer wall has other gaps"
	case o.Unsolvable && err == nil:
		return "it has a route, and should have none"
	case !o.Unsolvable && err != nil:
		return err.Error()
	}
	return ""
}

func goals(m *blocks.Maze) []int {
	return slices.Compact(slices.Sorted(slices.Values(append([]int{m.Goal().Block}, m.OtherGoals()...))))
}

func parts(b blocks.Box) int {
	if b.Part == blocks.Core || b.Part == blocks.Lid {
		return 1
	}
	return 2
}

func sameBox(a, b blocks.Box) bool {
	return max(math.Abs(a.Diameter-b.Diameter), math.Abs(a.Depth-b.Depth), math.Abs(a.Clearance-b.Clearance)) < 0.01 && a.Nubs == b.Nubs && a.Part == b.Part
}

// sameSizes allows for the four digits of a label that has to be short.
func sameSizes(a, b blocks.Sizes) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) <= a/1000 }
	return near(a.BlockWidth, b.BlockWidth) && near(a.WallThickness, b.WallThickness) && near(a.WallHeight, b.WallHeight) &&
		near(a.FloorThickness, b.FloorThickness) && near(a.Ball, b.Ball)
}
