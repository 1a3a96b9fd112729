// Package scad writes a maze as one OpenSCAD file that needs no library, and
// reads the maze back from such a file or from a hand-written one.
package scad

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// Options say how to write a file. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again, for a comment

	// Simple writes a short file to learn from, which exports more slowly. It is
	// for Encode, the square grid and no ball.
	Simple bool

	Box    blocks.Box       // for a maze on the Tube grid, instead of Sizes
	Label  blocks.Lettering // sunk into a box's lid, or a cube's underside
	Extras blocks.Extras    // of which a cube's Blind is taken
}

// Encode writes a maze with its blocks as a list.
func Encode(w io.Writer, m *blocks.Maze, o Options) error {
	script, err := o.script(m, nil)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	out.WriteString(script.Head)
	if err := writeBlocks(out, m); err != nil {
		return err
	}
	out.WriteString(script.Code)
	return out.Flush()
}

func (o Options) script(m *blocks.Maze, seed *uint32) (object.Script, error) {
	made, err := kinds.New(m, object.Spec{Sizes: o.Sizes, Box: o.Box, Lettering: o.Label, Extras: o.Extras})
	if err != nil {
		return object.Script{}, err
	}
	// A line break in a file's name must not end the comment.
	return made.Script(object.Style{Recipe: phrase.OneLine(o.Recipe), Simple: o.Simple, Seed: seed})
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
	}
	uncarved, err := blocks.New(blocks.Grid{Rows: live.Rows, Cols: live.Cols}, nil)
	if err != nil {
		return err
	}
	script, err := o.script(uncarved, &live.Seed)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, script.Head+script.Code)
	return err
}
