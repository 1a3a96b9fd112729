package mazefile

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/judge/scan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/text"
)

// ReadOptions say what to ask of a file. The first are those of mesh.DecodeOptions.
type ReadOptions struct {
	Ball        float64     // the diameter in mm of a ball that must get through
	Start, Goal *[2]float64 // x and y in mm, for a mesh that does not show its ends
	Up          string      // "x", "y" or "z", for a mesh that does not show which way is up
	Model       []byte      // the OBJ file, for a mesh whose maze was sunk into one

	Outline func(blocks.Grid) *blocks.Outline // for a mesh that a picture shaped

	Symbols text.Symbols // what the characters of a text stand for
	Ends    gen.Ends     // unless nil, gives a text, a picture or a scad file its ends

	// MayLackEnds is for a caller that will set the ends itself. A text or a picture
	// that has none then gets the usual ones.
	MayLackEnds bool

	// Path is where an OpenSCAD file lies, for finding what it includes. If it is
	// "", no other file is opened.
	Path string
	// Render, unless nil, draws an OpenSCAD file, whose mesh is then judged.
	Render Renderer

	// Route asks for the Route of a mesh even where its Maze is the witness.
	Route bool
	// Context, unless nil, stops the work soon after it ends. Its error is then returned.
	Context context.Context
}

// Read knows a file by its content, reads it and judges it. A file that fails is
// a Report whose Err says why; an error means that the file could not be read.
//
// Given a file on disk, or another io.Seeker and io.ReaderAt at its start, Read
// holds less of it in memory and refuses a cut one sooner.
func Read(r io.Reader, o ReadOptions) (*Report, error) {
	report, err := read(r, o)
	if o.Context != nil && o.Context.Err() != nil {
		return nil, o.Context.Err()
	}
	return report, err
}

// A reader holds what stays the same while one file is read.
type reader struct {
	ReadOptions
	decode mesh.DecodeOptions
}

func read(r io.Reader, o ReadOptions) (*Report, error) {
	length := lengthOf(r)
	head, r, err := peek(r, length)
	if err != nil {
		return nil, err
	}
	format, err := sniff(head, length)
	if err != nil {
		return nil, err
	}
	if err := o.refuseUnused(format); err != nil {
		return nil, err
	}
	in := reader{o, mesh.DecodeOptions{
		Ball: o.Ball, Start: o.Start, Goal: o.Goal, Up: o.Up, Model: o.Model, Outline: o.Outline,
		Length: length, Route: o.Route, Context: o.Context,
	}}
	if format == SCAD && o.Render != nil {
		return in.readRendered(r)
	}
	report, err := in.readAs(format, r)
	if _, fromSystem := errors.AsType[*fs.PathError](err); err != nil && !fromSystem && (format == Text || format == SCAD) {
		return nil, cmp.Or(foreignText(head, o.Path), err)
	}
	return report, err
}

// peek returns the head of a file, and a reader that begins with it again. That is r
// itself if its length is known, so that it can still seek.
func peek(r io.Reader, length int64) (head []byte, whole io.Reader, err error) {
	buffered := bufio.NewReaderSize(r, sniffSize)
	head, err = buffered.Peek(sniffSize)
	if err != nil && err != io.EOF {
		return nil, nil, err
	}
	if length == 0 {
		return head, buffered, nil
	}
	_, err = r.(io.Seeker).Seek(0, io.SeekStart)
	return head, r, err
}

// refuseUnused refuses an option that a format has no use for.
func (o ReadOptions) refuseUnused(format Format) error {
	isMesh := format.isMesh() || format == SCAD && o.Render != nil
	switch {
	case o.Start != nil && !isMesh:
		return mend.LeaveOut(mend.Points, fmt.Errorf("a %s file has its own start and goal", format))
	case o.Ends != nil && isMesh:
		return mend.Give(mend.Points, errors.New("the ends of a mesh are places in mm, and not blocks"))
	case o.Ball > 0 && !isMesh && format != SCAD:
		return mend.LeaveOut(mend.Ball, fmt.Errorf("a %s maze has no sizes to try a ball in", format))
	}
	return nil
}

// lengthOf returns 0 unless r is at its start and can seek.
func lengthOf(r io.Reader) (length int64) {
	if s, ok := r.(io.Seeker); ok {
		if at, err := s.Seek(0, io.SeekCurrent); err == nil && at == 0 {
			length, _ = s.Seek(0, io.SeekEnd)
			s.Seek(0, io.SeekStart) // after a failure the reader finds no file
		}
	}
	return max(length, 0)
}

func (in reader) readAs(format Format, r io.Reader) (*Report, error) {
	report := &Report{Format: format}
	var err error
	switch format {
	case Text:
		report.Maze, report.Layout, err = text.DecodeOptions{Symbols: in.Symbols, Ends: in.ends()}.Decode(r)
	case Picture:
		report.Verdict, report.Layout, err = scan.Read(r, in.ends())
	case SCAD:
		err = in.readSCAD(r, report)
	default:
		err = in.readMesh(r, report)
	}
	if err != nil {
		return nil, err
	}
	if report.Mesh == nil {
		report.settle(in.decode.Quick)
	}
	return report, nil
}

// ends returns nil if the file must show its own.
func (in reader) ends() gen.Ends {
	if in.Ends == nil && in.MayLackEnds {
		return func(*blocks.Maze) error { return nil }
	}
	return in.Ends
}

func (in reader) readMesh(r io.Reader, report *Report) (err error) {
	var model *mesh.Model
	if report.Format == STL {
		model, err = mesh.DecodeSTL(r, in.decode)
	} else {
		model, err = in.read3MF(r)
	}
	if model == nil { // With a model, the error only says that it is undecided.
		return err
	}
	report.Verdict, report.Mesh, report.Recipe = model.Verdict, &model.Measures, model.Recipe
	return nil
}

// maxPiped3MF bounds a 3MF that has to be held in memory, because a zip archive
// is read from its end.
const maxPiped3MF = 256 << 20

func (in reader) read3MF(r io.Reader) (*mesh.Model, error) {
	if at, ok := r.(io.ReaderAt); ok && in.decode.Length > 0 {
		return mesh.Decode3MF(at, in.decode.Length, in.decode)
	}
	data, err := threemf.Hold(io.LimitReader(r, maxPiped3MF+1))
	if err != nil {
		return nil, err
	}
	if data.Size() > maxPiped3MF {
		return nil, errors.New("the 3MF is past the limit of 256 MiB for a pipe; give its file name instead")
	}
	return mesh.Decode3MF(data, data.Size(), in.decode)
}
