// Package scad writes a maze as one OpenSCAD file that needs no library, and
// reads the maze back from such a file or from a hand-written one.
package scad

import (
	"bufio"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
)

// lib holds the OpenSCAD code that follows the data in every file.
//
//go:embed lib
var lib embed.FS

// Options say how to write a file. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again, for a comment

	// Simple writes a short file to learn from, which exports more slowly. It is
	// for Encode, the square grid and no ball.
	Simple bool

	Box   blocks.Box       // for a maze on the Tube grid, instead of Sizes
	Label blocks.Lettering // sunk into a box's lid, or a cube's underside
	Blind bool             // a cube has no slots and no windows
}

// Encode writes a maze with its blocks as a list.
func Encode(w io.Writer, m *blocks.Maze, o Options) error {
	s, err := newSettings(m.Grid(), m.Start(), m.Goal(), o)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	head, code := "settings.scad.tmpl", append([]string{"maze", "route"}, s.Code...)
	if o.Simple {
		head, code = "simple", []string{"simple"}
	} else if o.Box != (blocks.Box{}) {
		return encodeBox(out, m, s, o)
	} else if m.Grid().Shape == blocks.Cube {
		return encodeCube(out, m, s, o)
	}
	if err := cmp.Or(s.write(out, head), writeBlocks(out, m)); err != nil {
		return err
	}
	return finish(out, code...)
}

// writeBlocks lays the list out like the maze, a line for each row.
func writeBlocks(out *bufio.Writer, m *blocks.Maze) error {
	out.WriteString("// [x, y, wall_type] for each block, laid out like the maze.\nmaze_blocks = [")
	var row, entry []byte
	widest := len(strconv.Itoa(m.Grid().Rows))
	for b := range m.Blocks() {
		entry = entry[:0]
		if b.X == 1 {
			row = fmt.Appendf(row[:0], ",%d,", b.Y)
			entry = append(entry, "\n   "...)
		} else {
			entry = append(entry, "         "[:widest+2-len(row)]...)
		}
		entry = strconv.AppendInt(append(entry, " ["...), int64(b.X), 10)
		entry = append(append(entry, row...), '0'+byte(b.Type), ']', ',')
		if _, err := out.Write(entry); err != nil {
			return err
		}
	}
	_, err := out.WriteString("\n];\n")
	return err
}

// Live holds what a live file carves its maze from: gen's backtracker on a
// square grid with this seed.
type Live struct {
	Rows, Cols int
	Seed       uint32

	// StopAtGoal is as in gen.Options. A file that EncodeLive writes has it whenever it has a ball.
	StopAtGoal bool
}

func (l Live) validate() error { return limit.Live(l.Rows, l.Cols) }

// EncodeLive writes a file with no maze in it, which carves its own in OpenSCAD.
func EncodeLive(w io.Writer, live Live, o Options) error {
	if err := live.validate(); err != nil {
		return err
	} else if o.Simple || o.Box != (blocks.Box{}) {
		return errors.New("neither a simple file nor a box can carve its own maze; leave out --live")
	}
	g := blocks.Grid{Rows: live.Rows, Cols: live.Cols}
	start, goal := g.Ends()
	s, err := newSettings(g, start, goal, o)
	if err != nil {
		return err
	}
	s.Live, s.Seed = true, live.Seed
	out := bufio.NewWriter(w)
	if err := s.write(out, "settings.scad.tmpl"); err != nil {
		return err
	}
	out.WriteString("// [x, y, wall_type] for each block.\nmaze_blocks = carve_maze(maze_rows, maze_columns, seed, ball_diameter > 0);\n")
	return finish(out, append([]string{"carve", "maze", "route"}, s.Code...)...)
}

func finish(out *bufio.Writer, code ...string) error {
	for _, name := range code {
		text, err := lib.ReadFile("lib/" + name + ".scad")
		if err != nil {
			return err
		}
		out.WriteByte('\n')
		out.Write(text)
	}
	return out.Flush()
}
