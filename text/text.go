// Package text writes and reads mazes as grids of characters:
//
//	5 7
//	#######
//	#...#*#
//	###.#.#
//	#o....#
//	#######
//
// The first line gives the rows and columns of squares. # is a wall, . is
// open, o is the start and * is the goal. [Decode] also reads the other forms
// that people keep mazes in.
package text

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// A Layout says how the characters of a file relate to the blocks of its maze.
type Layout uint8

const (
	// Bordered has a square for each block, each wall and each corner.
	Bordered Layout = iota
	// Borderless is Bordered without the outer wall.
	Borderless
	// Squares has one square for each block, and solid blocks as its walls.
	// Any grid of squares can be read that way.
	Squares
	// LineArt draws walls as lines, like +--+. Encode writes it as Bordered.
	LineArt
)

// Stride returns how many moves, as a file of this layout counts them, lie
// between two neighbouring blocks.
func (l Layout) Stride() int {
	if l == Bordered || l == Borderless {
		return 2
	}
	return 1
}

// margin is 1 if the outer wall takes a square, and otherwise 0.
func (l Layout) margin() int {
	if l == Borderless || l == Squares {
		return 0
	}
	return 1
}

// step is the number of squares from one block to the next, as Encode writes them.
func (l Layout) step() int {
	if l == Squares {
		return 1
	}
	return 2
}

// size returns the rows and columns of squares that a grid takes.
func (l Layout) size(g blocks.Grid) (rows, cols int) {
	squares := func(blocks int) int { return (blocks-1)*l.step() + 1 + 2*l.margin() }
	return squares(g.Rows), squares(g.Cols)
}

// Encode writes a square maze. Blocks outside a mask become walls, and the
// border has no doors. If the maze does not suit text, nothing is written.
func Encode(w io.Writer, m *blocks.Maze, layout Layout) error {
	p, err := newPrinter(m, layout)
	if err != nil {
		return err
	}
	if m.IsGoal(m.Start().Block) {
		return errors.New("the start is the goal, and one square cannot hold both o and *; use 2 blocks or more")
	}
	if !m.Full() || layout == Squares || len(m.OtherGoals()) > 0 { // Decode cannot stream these
		if err := limit.Squares(p.rows, p.cols); err != nil {
			return err
		}
	}
	out := bufio.NewWriterSize(w, 128<<10)
	out.Write(p.header())
	for i := range p.rows {
		if _, err := out.Write(p.line(i)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// Expand returns the maze that a program reading m's text sees: one in the
// Squares layout, with a block for each character.
func Expand(m *blocks.Maze, layout Layout) (*blocks.Maze, error) {
	p, err := newPrinter(m, layout)
	if err != nil {
		return nil, err
	}
	if layout == Squares {
		return m, nil
	}
	if p.rows > blocks.MaxBlocks/p.cols {
		return nil, fmt.Errorf("%d by %d squares are too many to search one by one; the limit is 100,000,000", p.rows, p.cols)
	}
	g := squares.New(p.rows, p.cols)
	for i := range p.rows {
		kinds := g.Line(i)
		for x, c := range p.line(i)[:p.cols] {
			if c == '#' {
				kinds[x] = blocks.Solid
			}
		}
	}
	for _, b := range append([]int{m.Start().Block, m.Goal().Block}, m.OtherGoals()...) {
		g.Ends = append(g.Ends, g.Index(p.square(b)))
	}
	return g.Maze()
}
