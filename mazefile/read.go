package mazefile

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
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
}

// Read knows a file by its content, reads it and judges it. A file that fails is
// a Report whose Err says why; an error means that the file could not be read.
//
// Given a file on disk, or another io.Seeker and io.ReaderAt at its start, Read
// holds less of it in memory and refuses a cut one sooner.
func Read(r io.Reader, o ReadOptions) (*Report, error) {
	return ReadContext(context.Background(), r, o)
}

// ReadContext is Read, but returns the error of ctx if that ends first.
func ReadContext(ctx context.Context, r io.Reader, o ReadOptions) (*Report, error) {
	report, err := read(r, o)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return report, err
}

func read(r io.Reader, o ReadOptions) (*Report, error) {
	options := mesh.DecodeOptions{Ball: o.Ball, Start: o.Start, Goal: o.Goal, Up: o.Up, Length: lengthOf(r)}
	in := bufio.NewReaderSize(r, sniffSize)
	head, err := in.Peek(sniffSize)
	if err != nil && err != io.EOF {
		return nil, err
	}
	format, err := sniff(head, options.Length)
	if err != nil {
		return nil, err
	}
	if options.Length == 0 {
		r = in
	} else if _, err := r.(io.Seeker).Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	if err := o.suit(format); err != nil {
		return nil, err
	} else if format == SCAD && o.Render != nil {
		return readRendered(r, o.Path, o.Render, options)
	}
	return o.readAs(format, r, options)
}

// suit refuses an option that a format has no use for.
func (o ReadOptions) suit(format Format) error {
	switch isMesh := format == STL || format == ThreeMF; {
	case o.Start != nil && !isMesh && (format != SCAD || o.Render == nil):
		return fmt.Errorf("a %s file has its own start and goal; leave out --start and --goal, or give --ends", format)
	case o.Ends != nil && (isMesh || format == SCAD && o.Render != nil):
		return errors.New("the ends of a mesh are places in mm; give --start and --goal instead of --ends")
	case o.Ball > 0 && !isMesh && format != SCAD:
		return fmt.Errorf("a %s maze has no sizes to try a ball in; leave out --ball", format)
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

func (o ReadOptions) readAs(format Format, r io.Reader, decode mesh.DecodeOptions) (*Report, error) {
	report := &Report{Format: format}
	var solid *mesh.Model // for the judge
	var err error
	ends := o.Ends
	if ends == nil && o.MayLackEnds {
		ends = func(*blocks.Maze) error { return nil }
	}
	switch format {
	case Text:
		report.Maze, report.Layout, err = text.DecodeOptions{Symbols: o.Symbols, Ends: ends}.Decode(r)
	case Picture:
		if report.Maze, report.Layout, err = scan.Read(r, ends == nil); err == nil && ends != nil {
			err = ends(report.Maze)
		}
	case SCAD:
		solid, err = report.readSCAD(r, o)
	case STL:
		solid, err = mesh.DecodeSTL(r, decode)
	default:
		solid, err = read3MF(r, decode)
	}
	if err != nil && solid == nil {
		return nil, err
	}
	if solid != nil && solid.Box != (blocks.Box{}) && (o.Ball > 0 || o.Start != nil) {
		return nil, errors.New("a box has its own ends, and no ball; leave out --ball, --start and --goal")
	}
	if format == STL || format == ThreeMF {
		report.Mesh, report.Maze, report.Sizes, report.Box = solid, solid.Maze, solid.Sizes, solid.Box
	}
	report.judge(solid, decode.Quick)
	return report, nil
}

// maxPiped3MF bounds a 3MF that has to be held in memory, because a zip archive
// is read from its end.
const maxPiped3MF = 256 << 20

func read3MF(r io.Reader, o mesh.DecodeOptions) (*mesh.Model, error) {
	if at, ok := r.(io.ReaderAt); ok && o.Length > 0 {
		return mesh.Decode3MF(at, o.Length, o)
	}
	data, err := threemf.Hold(io.LimitReader(r, maxPiped3MF+1))
	if err != nil {
		return nil, err
	}
	if data.Size() > maxPiped3MF {
		return nil, errors.New("the 3MF is past the limit of 256 MiB for a pipe; give its file name instead")
	}
	return mesh.Decode3MF(data, data.Size(), o)
}
