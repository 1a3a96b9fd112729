package mazefile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// ReadOptions say what to ask of a file. They are those of mesh.DecodeOptions.
type ReadOptions struct {
	Ball        float64     // the diameter in mm of a ball that must get through
	Start, Goal *[2]float64 // x and y in mm, for a mesh that does not show its ends
}

// Read knows a file by its content, reads it and judges it. A file that fails is
// a Report whose Err says why; an error means that the file could not be read.
//
// Given a file on disk, or another io.Seeker and io.ReaderAt at its start, Read
// holds less of it in memory and refuses a cut one sooner.
func Read(r io.Reader, o ReadOptions) (*Report, error) {
	options := mesh.DecodeOptions{Ball: o.Ball, Start: o.Start, Goal: o.Goal, Length: lengthOf(r)}
	in := bufio.NewReaderSize(r, sniffSize)
	head, err := in.Peek(sniffSize)
	if err != nil && err != io.EOF {
		return nil, err
	}
	format, err := sniff(head, options.Length)
	if err != nil {
		return nil, err
	}
	if _, ok := r.(io.ReaderAt); ok && format == ThreeMF && options.Length > 0 {
		return readAs(format, r, options)
	}
	return readAs(format, in, options)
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

func readAs(format Format, r io.Reader, o mesh.DecodeOptions) (*Report, error) {
	f := &Report{Format: format}
	var err error
	switch {
	case o.Start != nil && (format == Text || format == SCAD):
		err = fmt.Errorf("a %s file has its own start and goal; leave out --start and --goal", format)
	case o.Ball > 0 && format == Text:
		err = errors.New("a text maze has no sizes to try a ball in; leave out --ball")
	case format == Text:
		f.Maze, f.Layout, err = text.Decode(r)
	case format == SCAD:
		err = f.readSCAD(r, o.Ball)
	case format == STL:
		f.Mesh, err = mesh.DecodeSTL(r, o)
	default:
		f.Mesh, err = read3MF(r, o)
	}
	if err != nil {
		return nil, err
	}
	f.judge()
	return f, nil
}

func (f *Report) readSCAD(r io.Reader, ball float64) error {
	file, err := scad.Decode(r)
	if err != nil {
		return err
	}
	f.Maze, f.Sizes, f.Live, f.Unread = file.Maze, file.Sizes, file.Live != nil, file.Unread
	if live := file.Live; live != nil {
		if f.Maze, err = gen.Carve(gen.Options{Grid: blocks.Grid{Rows: live.Rows, Cols: live.Cols}, Seed: live.Seed}); err != nil {
			return err
		}
	}
	room := plan.Layout{Grid: f.Maze.Grid(), Sizes: f.Sizes}.Clearance()
	if ball = cmp.Or(ball, f.Sizes.Ball); ball > 0 && !(room > ball) {
		f.Blocked = fmt.Sprintf("a ball of %v mm is too wide for corridors of %.2f mm", ball, room)
	}
	return nil
}

// maxPiped3MF bounds a 3MF that has to be held in memory, because a zip archive
// is read from its end.
const maxPiped3MF = 256 << 20

func read3MF(r io.Reader, o mesh.DecodeOptions) (*mesh.Model, error) {
	if at, ok := r.(io.ReaderAt); ok && o.Length > 0 {
		return mesh.Decode3MF(at, o.Length, o)
	}
	data, err := io.ReadAll(io.LimitReader(r, maxPiped3MF+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPiped3MF {
		return nil, errors.New("the 3MF is past the limit of 256 MiB for a pipe; give its file name instead")
	}
	return mesh.Decode3MF(bytes.NewReader(data), int64(len(data)), o)
}

func (f *Report) judge() {
	if f.Mesh != nil {
		f.Maze, f.Sizes, f.Blocked = f.Mesh.Maze, f.Mesh.Sizes, f.Mesh.Blocked
	}
	if m := f.Maze; m != nil && f.Blocked == "" {
		for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
			if m.Wall(end.Block, end.Side) {
				f.Blocked = fmt.Sprintf("the door of block %v is walled up", m.Grid().Point(end.Block))
			}
		}
	}
	if f.Solvable = f.Blocked == ""; f.Solvable && f.Maze != nil {
		f.Moves, f.Solvable = solve.Moves(f.Maze)
	}
	if f.Format == Text {
		f.Moves *= f.Layout.Stride()
	}
}
