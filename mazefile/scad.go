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
	"github.com/mazegen/mazegen/internal/object"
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
	r.Maze = file.Maze
	r.Sizes = file.Sizes
	r.Box = file.Box
	r.Live = file.Live != nil
	r.Unread = file.Unread
	r.Warning = file.Warning
	r.Recipe = file.Recipe
	r.Included = file.Included
	r.Missing = file.Missing
	if file.Decorated {
		r.Lost = decorations()
	}
	if live := file.Live; live != nil {
		r.Maze, err = gen.Carve(gen.Options{Grid: blocks.Grid{Rows: live.Rows, Cols: live.Cols}, Seed: live.Seed, StopAtGoal: live.StopAtGoal})
	}
	if file.Missing != nil {
		open = "it includes " + strings.Join(file.Missing, " and ") + ", which cannot be found"
	} else if file.Unread != nil {
		open = "only OpenSCAD can work out " + strings.Join(file.Unread, " and ")
	}
	return open, err
}

// readSCAD returns a model if there is more to the verdict than the blocks.
func (in reader) readSCAD(source io.Reader, r *Report) (*mesh.Model, error) {
	open, err := r.decodeSCAD(source, in.Path)
	if err != nil {
		return nil, err
	}
	if in.Ends != nil {
		if err := in.Ends(r.Maze); err != nil {
			return nil, err
		}
	}
	if open != "" {
		return &mesh.Model{Undecided: fmt.Errorf("%s; %w", open, scad.ErrNoBlocks)}, nil
	}
	isBox := r.Maze.Grid().Shape == blocks.Tube
	ball := cmp.Or(in.Ball, r.Sizes.Ball)
	if !isBox && ball == 0 {
		return nil, nil
	}
	if _, solvable := solve.Moves(r.Maze); !solvable {
		return nil, nil
	}
	if isBox {
		return in.judgeSolid(r.Maze, mesh.Options{Box: r.Box}, 0)
	}
	if r.Maze.Grid().Shape == blocks.Cube {
		return in.judgeSolid(r.Maze, mesh.Options{Sizes: r.Sizes}, ball)
	}
	return in.rollBall(r, ball)
}

// rollBall tries a ball in the flat maze that a file describes.
func (in reader) rollBall(r *Report, ball float64) (*mesh.Model, error) {
	// It is a marble maze still, even if its own ball is too wide for it.
	sizes := r.Sizes
	widest := plan.Layout{Grid: r.Maze.Grid(), Sizes: sizes}.Clearance() - 0.02
	sizes.Ball = min(sizes.Ball, max(widest, plan.MinSize))
	model, err := in.judgeSolid(r.Maze, mesh.Options{Sizes: sizes}, ball)
	corridor := sizes.BlockWidth - sizes.WallThickness
	if err == nil && model.Blocked == "" && r.Sizes.Ball >= corridor {
		model.Blocked = fmt.Sprintf("OpenSCAD stops at an assert, as a ball of %v mm is too wide for corridors of %.2f mm", r.Sizes.Ball, corridor)
	}
	return model, err
}

// judgeSolid gives the solid that a file describes to the judge of meshes.
func (in reader) judgeSolid(m *blocks.Maze, o mesh.Options, ball float64) (model *mesh.Model, err error) {
	writeErr, readErr := pipe.Run(func(w io.Writer) error { return mesh.EncodeSTL(w, m, o) }, func(r io.Reader) (err error) {
		model, err = mesh.DecodeSTLContext(in.ctx, r, mesh.DecodeOptions{Ball: ball, Quick: true, Core: m})
		return err
	})
	if writeErr != nil {
		return nil, writeErr
	}
	return model, readErr
}

// header returns the one that the solid of a file would have as an STL.
func (r *Report) header() (string, error) {
	thing, err := object.New(r.Maze, object.Spec{Shape: r.Maze.Grid().Shape, Sizes: r.Sizes, Box: r.Box})
	if err != nil {
		return "", err
	}
	return thing.Header.Binary("")
}

// readRendered judges OpenSCAD's export of a file. Where the file's data can be
// read, it gives the export a header, to say where its ends are.
func (in reader) readRendered(r io.Reader) (*Report, error) {
	o := in.decode
	source, err := io.ReadAll(io.LimitReader(r, maxRendered+1))
	if err != nil {
		return nil, err
	} else if len(source) > maxRendered {
		return nil, errors.New("the file is past the limit of 256 MiB for rendering; use a smaller maze")
	}
	var data Report
	_, unreadable := data.decodeSCAD(bytes.NewReader(source), in.Path)
	stl, err := in.Render(source)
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
	report, err := reader{ctx: in.ctx, decode: o}.readAs(STL, bytes.NewReader(stl))
	if err != nil {
		return nil, err
	}
	report.Format = SCAD
	if report.Solvable && o.Ball == 0 && slices.Contains(data.Unread, "ball_diameter") {
		report.Verdict = Unknown
		report.Solvable = false
		report.Reason = "ball_diameter could not be worked out; give it as --ball MM"
	}
	return report, nil
}
