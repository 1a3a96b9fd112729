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
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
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
	r.Decorated = file.Decorated
	r.spec = object.Spec{Sizes: file.Sizes, Box: file.Box, Extras: file.Extras, Lettering: blocks.Lettering{Text: file.Label}}
	if live := file.Live; live != nil {
		r.Maze, err = gen.Carve(gen.Options{Grid: live.Grid(), Seed: live.Seed, StopAtGoal: live.StopAtGoal})
	}
	if file.Missing != nil {
		open = "it includes " + strings.Join(file.Missing, " and ") + ", which cannot be found"
	} else if file.Unread != nil {
		open = "only OpenSCAD can work out " + strings.Join(file.Unread, " and ")
	}
	return open, err
}

// readSCAD goes by the blocks, unless the file has a ball or a lid to try in its solid.
func (in reader) readSCAD(source io.Reader, r *Report) error {
	open, err := r.decodeSCAD(source, in.Path)
	if err != nil {
		return err
	}
	if in.Ends != nil {
		if err := in.Ends(r.Maze); err != nil {
			return err
		}
	}
	if open != "" {
		r.Undecided = mend.Give(mend.Render, errors.New(open))
		return nil
	}
	ball := cmp.Or(in.Ball, r.Sizes.Ball)
	isFlat := slices.Contains(blocks.Shapes(), r.Maze.Grid().Shape)
	if isFlat && ball == 0 { // Its blocks say all that there is to prove.
		return nil
	}
	if _, solvable := solve.Moves(r.Maze); !solvable {
		return nil
	}

	o := mesh.Options{Sizes: r.Sizes, Box: r.Box}
	if isFlat { // It is a marble maze still, even if its own ball is too wide for it.
		widest := plan.Layout{Grid: r.Maze.Grid(), Sizes: r.Sizes}.Clearance() - 0.02
		o.Sizes.Ball = min(r.Sizes.Ball, max(widest, plan.MinSize))
	}
	solid, err := in.judgeSolid(r.Maze, o, ball)
	if solid == nil {
		return err
	}
	r.Ball, r.Route, r.Barrier, r.Undecided = solid.Ball, solid.Route, solid.Barrier, solid.Undecided
	r.Assumes = solid.Assumes
	isNarrow := r.Barrier != nil && r.Barrier.Kind == judge.NarrowGap
	if corridor := r.Sizes.BlockWidth - r.Sizes.WallThickness; isFlat && r.Sizes.Ball >= corridor && !isNarrow {
		r.Barrier = &judge.Barrier{Kind: judge.NarrowGap, Message: fmt.Sprintf(
			"OpenSCAD stops at an assert, as a ball of %v mm is too wide for corridors of %.2f mm", r.Sizes.Ball, corridor)}
	}
	return nil
}

// judgeSolid gives the solid that a file describes to the judge of meshes.
func (in reader) judgeSolid(m *blocks.Maze, o mesh.Options, ball float64) (model *mesh.Model, err error) {
	writeErr, readErr := pipe.Run(func(w io.Writer) error { return mesh.EncodeSTL(w, m, o) }, func(r io.Reader) (err error) {
		model, err = mesh.DecodeSTL(r, mesh.DecodeOptions{Ball: ball, Quick: true, Core: m, Context: in.decode.Context})
		return err
	})
	if writeErr != nil {
		return nil, writeErr
	}
	return model, readErr
}

// header returns the one that the solid of a file would have as an STL.
func (r *Report) header() (string, error) {
	made, err := kinds.New(r.Maze, r.spec)
	if err != nil {
		return "", err
	}
	return made.Header().Binary("")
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
	if _, isNeeded := errors.AsType[object.NeedsData](unreadable); isNeeded {
		return nil, unreadable
	}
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
	report, err := reader{decode: o}.readAs(STL, bytes.NewReader(stl))
	if err != nil {
		return nil, err
	}
	report.Format = SCAD
	if unreadable == nil && report.Outcome == Solvable && report.Maze != nil {
		// The judge takes two openings for the ends, which need not be those that the file names.
		isElsewhere := report.Maze.Start() != data.Maze.Start() || report.Maze.Goal() != data.Maze.Goal()
		if _, hasRoute := solve.Moves(data.Maze); !hasRoute && isElsewhere {
			report.Undecided = errors.New("the export's doors are not at maze_start and maze_goal; open those in maze_blocks, and close the others")
			report.Settle()
		}
	}
	if report.Outcome == Solvable && o.Ball == 0 && slices.Contains(data.Unread, "ball_diameter") {
		report.Undecided = mend.Give(mend.Ball, errors.New("ball_diameter could not be worked out"))
		report.Settle()
	}
	return report, nil
}
