// Package scad writes a maze as one OpenSCAD file that needs no library, and
// reads the maze back from such a file or from a hand-written one.
package scad

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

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

	// Simple writes the shortest file to learn from. It is for the square grid, with no ball and no extras.
	Simple bool

	// Fast writes one polyhedron, as a maze of over 900 blocks or on another grid gets anyway. It
	// exports sooner than walls that are drawn one by one, and is harder to read.
	Fast bool

	Box    blocks.Box       // for a maze on the Tube grid, instead of Sizes
	Label  blocks.Lettering // raised on a plate, or sunk into a box's lid or the underside of a cube, a cup or a vase
	Extras blocks.Extras    // Finish and Keyring, or a cube's Blind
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
	style := object.Style{Recipe: phrase.OneLine(o.Recipe), Simple: o.Simple, Fast: o.Fast, Seed: seed}
	if seed != nil {
		style.Recipe = object.InASCII(style.Recipe)
	}
	return made.Script(style)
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
		entry = append(entry, row...)
		if b.Type > 9 {
			entry = append(entry, '0'+byte(b.Type/10))
		}
		entry = append(entry, '0'+byte(b.Type%10), ']', ',')
		if _, err := out.Write(entry); err != nil {
			return err
		}
	}
	_, err := out.WriteString("\n];\n")
	return err
}

// Live holds what a live file carves its maze from: gen's backtracker on this grid with this seed.
type Live struct {
	Shape      blocks.Shape
	Rows, Cols int // A circle has rings for rows, and no columns.
	Seed       uint32

	// StopAtGoal is as in gen.Options. A file that EncodeLive writes has it whenever it has a ball.
	StopAtGoal bool
}

// Grid returns the one that is carved.
func (l Live) Grid() blocks.Grid { return blocks.Grid{Shape: l.Shape, Rows: l.Rows, Cols: l.Cols} }

// EncodeLive writes a file with no maze in it, which carves its own in OpenSCAD.
func EncodeLive(w io.Writer, live Live, o Options) error {
	if err := limit.Live(live.Grid()); err != nil {
		return err
	}
	uncarved, err := blocks.New(live.Grid(), nil)
	if err != nil {
		return err
	}
	script, err := o.script(uncarved, &live.Seed)
	if err != nil {
		return err
	}
	// The file raises sizes that would not do, which must not happen to those that were asked for.
	file, err := Decode(strings.NewReader(script.Head + script.Code))
	if err != nil {
		return err
	}
	if object.SameSizes(cmp.Or(o.Sizes, blocks.DefaultSizes()))(file.Sizes, blocks.Box{}) != nil {
		const refusal = "a live file gives this ball blocks of %v mm and a floor of %v mm; ask for those or more"
		return fmt.Errorf(refusal, file.Sizes.BlockWidth, file.Sizes.FloorThickness)
	}
	_, err = io.WriteString(w, script.Head+script.Code)
	return err
}
