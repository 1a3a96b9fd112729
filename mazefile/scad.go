package mazefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/model/tube"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
)

// A Renderer has OpenSCAD export a file, given its content, and returns the binary STL.
type Renderer func(source []byte) (stl []byte, err error)

// maxRendered bounds an OpenSCAD file that is held in memory for a Renderer.
const maxRendered = 256 << 20

// decodeSCAD fills in what a file's data says, and returns what it leaves open.
func (r *Report) decodeSCAD(in io.Reader, path string) (open string, err error) {
	file, err := scad.DecodeAt(in, path)
	if err != nil {
		return "", err
	}
	r.Maze, r.Sizes, r.Live, r.Unread, r.Warning = file.Maze, file.Sizes, file.Live != nil, file.Unread, file.Warning
	r.Box = file.Box
	if live := file.Live; live != nil {
		r.Maze, err = gen.Carve(gen.Options{Grid: blocks.Grid{Rows: live.Rows, Cols: live.Cols}, Seed: live.Seed})
	}
	if file.Missing != nil {
		open = "it includes " + strings.Join(file.Missing, " and ") + ", which cannot be found"
	} else if file.Unread != nil {
		open = "only OpenSCAD can work out " + strings.Join(file.Unread, " and ")
	}
	return open, err
}

// readSCAD returns a model if there is more to the verdict than the blocks.
func (r *Report) readSCAD(in io.Reader, o ReadOptions) (*mesh.Model, error) {
	open, err := r.decodeSCAD(in, o.Path)
	if err == nil && o.Ends != nil {
		err = o.Ends(r.Maze)
	}
	if err != nil || open == "" && cmp.Or(o.Ball, r.Sizes.Ball) == 0 && r.Box == (blocks.Box{}) {
		return nil, err
	}
	if open != "" {
		return &mesh.Model{Undecided: fmt.Errorf("%s; %w", open, scad.ErrNoBlocks)}, nil
	}
	if _, ok := solve.Moves(r.Maze); !ok {
		return nil, nil
	}
	if r.Box != (blocks.Box{}) {
		return meshed(r.Maze, mesh.Options{Box: r.Box}, 0)
	}
	sizes := r.Sizes
	sizes.Ball = min(sizes.Ball, max(plan.Layout{Grid: r.Maze.Grid(), Sizes: sizes}.Clearance()-0.02, plan.MinSize)) // a marble maze still, even if its own ball is too wide
	model, err := meshed(r.Maze, mesh.Options{Sizes: sizes}, cmp.Or(o.Ball, r.Sizes.Ball))
	if corridor := r.Sizes.BlockWidth - r.Sizes.WallThickness; err == nil && model.Blocked == "" && r.Sizes.Ball >= corridor {
		model.Blocked = fmt.Sprintf("OpenSCAD stops at an assert, as a ball of %v mm is too wide for corridors of %.2f mm", r.Sizes.Ball, corridor)
	}
	return model, err
}

// meshed gives the solid that a file describes to the judge of meshes.
func meshed(m *blocks.Maze, o mesh.Options, ball float64) (model *mesh.Model, err error) {
	writeErr, readErr := pipe.Run(func(w io.Writer) error { return mesh.EncodeSTL(w, m, o) }, func(r io.Reader) (err error) {
		model, err = mesh.DecodeSTL(r, mesh.DecodeOptions{Ball: ball, Quick: true, Core: m})
		return err
	})
	if writeErr != nil {
		return nil, writeErr
	}
	return model, readErr
}

// header returns the label that the solid of a file would have as an STL.
func (r *Report) header() (string, error) {
	if r.Box != (blocks.Box{}) {
		l, err := tube.New(r.Box, r.Maze.Grid())
		if err != nil {
			return "", err
		}
		return solid.BoxLabel(l).Header("")
	}
	p, err := plan.New(r.Maze, r.Sizes)
	if err != nil {
		return "", err
	}
	return solid.LabelOf(p).Header("")
}

// readRendered judges OpenSCAD's export of a file. Where the file's data can be
// read, it gives the export a label, to say where its ends are.
func readRendered(in io.Reader, path string, render Renderer, o mesh.DecodeOptions) (*Report, error) {
	source, err := io.ReadAll(io.LimitReader(in, maxRendered+1))
	if err != nil {
		return nil, err
	} else if len(source) > maxRendered {
		return nil, errors.New("the file is past the limit of 256 MiB for rendering; use a smaller maze")
	}
	var data Report
	_, unreadable := data.decodeSCAD(bytes.NewReader(source), path)
	stl, err := render(source)
	if err != nil && data.Warning != "" {
		return nil, errors.New(data.Warning)
	} else if err != nil {
		return nil, err
	}
	if unreadable == nil && len(stl) > stlfile.HeaderSize {
		if header, err := data.header(); err == nil {
			o.Core = data.Maze
			copy(stl, fmt.Sprintf("%-*s", stlfile.HeaderSize, header))
		} else {
			o.Ball = cmp.Or(o.Ball, data.Sizes.Ball)
		}
	}
	o.Length = int64(len(stl))
	report, err := ReadOptions{}.readAs(STL, bytes.NewReader(stl), o)
	if err != nil {
		return nil, err
	}
	if report.Format = SCAD; report.Solvable && o.Ball == 0 && slices.Contains(data.Unread, "ball_diameter") {
		report.Verdict, report.Solvable, report.Reason = Unknown, false, "ball_diameter could not be worked out; give it as --ball MM"
	}
	return report, nil
}
