// Package mazefile reads a maze file of any format, and proves a file from its
// own bytes as it is written.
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

// A Format is one that can be read back.
type Format string

// The formats, by the names that JSON output gives them.
const (
	SCAD    Format = "scad"
	STL     Format = "stl"
	ThreeMF Format = "3mf"
	Text    Format = "text"
)

// A File is what a maze file holds, with the verdict on it.
type File struct {
	Format Format
	Maze   *blocks.Maze // nil for a mesh whose walls are on no grid
	Sizes  blocks.Sizes // zero for text
	Layout text.Layout  // of text
	Live   bool         // the maze was carved from an OpenSCAD file's parameters
	Unread []string     // the sizes of an OpenSCAD file that could not be worked out
	Mesh   *mesh.Model  // of STL and 3MF

	Solvable bool
	Moves    int    // as the format counts them, if it is solvable and has a Maze
	Blocked  string // what stops the route, if more is known than that there is none
}

// Fault says what is wrong with a mesh, and is "" for other files.
func (f *File) Fault() string {
	if f.Mesh == nil {
		return ""
	}
	return f.Mesh.Fault
}

// Read recognises a file by its content and reads it. If r is an io.ReaderAt
// and o.Length is set, a 3MF file is not copied into memory.
func Read(r io.Reader, o mesh.DecodeOptions) (*File, error) {
	in := bufio.NewReaderSize(r, sniffSize)
	head, err := in.Peek(sniffSize)
	if err != nil && err != io.EOF {
		return nil, err
	}
	format, err := sniff(head, o.Length)
	if err != nil {
		return nil, err
	}
	if _, ok := r.(io.ReaderAt); ok && format == ThreeMF && o.Length > 0 {
		return readAs(format, r, o)
	}
	return readAs(format, in, o)
}

func readAs(format Format, r io.Reader, o mesh.DecodeOptions) (*File, error) {
	f := &File{Format: format}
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

func (f *File) readSCAD(r io.Reader, ball float64) error {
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

func (f *File) judge() {
	if f.Mesh != nil {
		f.Maze, f.Sizes, f.Blocked = f.Mesh.Maze, f.Mesh.Sizes, f.Mesh.Blocked
	}
	if m := f.Maze; m != nil && f.Blocked == "" {
		for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
			if end.Side != blocks.NoSide && m.Wall(end.Block, end.Side) {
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
