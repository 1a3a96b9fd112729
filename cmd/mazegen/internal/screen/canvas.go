// Package screen shows mazes as characters: with a route marked, and as the
// frames of a search.
package screen

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/text"
)

// A canvas is lines of equal length, each with its newline.
type canvas struct {
	chars      []byte
	rows, cols int
}

func newCanvas(rows, cols int, fill byte) canvas {
	line := append(bytes.Repeat([]byte{fill}, cols), '\n')
	return canvas{bytes.Repeat(line, rows), rows, cols}
}

// square returns the character for block b of a maze with one block to a square.
func (c canvas) square(b int) *byte { return &c.chars[(c.rows-1-b/c.cols)*(c.cols+1)+b%c.cols] }

func drawSquares(m *blocks.Maze) canvas {
	c := newCanvas(m.Grid().Rows, m.Grid().Cols, '.')
	for b := range m.Grid().Len() {
		if m.Kind(b) != blocks.Open {
			*c.square(b) = '#'
		} else if m.IsGoal(b) {
			*c.square(b) = '*'
		}
	}
	*c.square(m.Start().Block) = 'o'
	return c
}

// mark turns an open square into @, and leaves the start and the goal as they are.
func mark(char *byte) {
	if *char == '.' || *char == ' ' {
		*char = '@'
	}
}

// SquareRoute draws a maze that has one block to a square, with @ along a path.
func SquareRoute(m *blocks.Maze, path []int) []byte {
	c := drawSquares(m)
	for _, b := range path {
		mark(c.square(b))
	}
	return c.chars
}

// Route draws any maze with @ along a path.
func Route(m *blocks.Maze, path []int) ([]byte, error) {
	if m.Grid().Shape == blocks.Tube {
		return unrolled(m, path)
	}
	squares, err := text.Expand(m, text.Bordered)
	if err != nil { // text cannot hold it
		return sketch(m, path)
	}
	var steps []int
	for i, b := range path {
		p := m.Grid().Point(b)
		here := squares.Grid().Index(blocks.Point{X: 2 * p.X, Y: 2 * p.Y})
		if i > 0 {
			steps = append(steps, (steps[len(steps)-1]+here)/2)
		}
		steps = append(steps, here)
	}
	return SquareRoute(squares, steps), nil
}

// unrolled draws the maze of a box with the gaps in its edges, and then its route in words.
func unrolled(m *blocks.Maze, path []int) ([]byte, error) {
	flat := tube.Unroll(m)
	squares, err := text.Expand(flat, text.Bordered)
	if err != nil {
		return nil, err
	}
	c := drawSquares(squares)
	beside := func(b int, s blocks.Side) *byte {
		p := flat.Grid().Point(b)
		at, _ := squares.Grid().Across(blocks.Point{X: 2 * p.X, Y: 2 * p.Y}, s)
		return c.square(squares.Grid().Index(at))
	}
	for _, gap := range flat.Gaps() {
		*beside(gap.Block, gap.Side) = '.'
	}
	for i, side := range tube.Sides(m, path) {
		_, back := m.Grid().Across(m.Grid().Point(path[i]), side)
		mark(beside(path[i], side))
		mark(beside(path[i+1], back))
		mark(beside(path[i+1], blocks.NoSide))
	}
	if path == nil {
		return c.chars, nil
	}
	return fmt.Appendf(c.chars, "\nSeen from the closed end of the lid:\n%s\n", strings.Join(tube.Directions(m, path), "\n")), nil
}

// sketch draws a grid that characters do not fit, from its plan.
func sketch(m *blocks.Maze, path []int) ([]byte, error) {
	if m.Grid().Len() > 1_000_000 {
		return nil, errors.New("the maze is too large to sketch in characters; use --json, or svg --solution")
	}
	// A character is 1 wide and 2 high.
	p, err := plan.New(m, blocks.Sizes{BlockWidth: 8, WallThickness: 0.1, WallHeight: 1})
	if err != nil {
		return nil, err
	}
	box := p.Bounds()
	c := newCanvas(int(math.Round(box.Size().Y/2))+1, int(math.Round(box.Size().X))+1, ' ')
	char := func(at geom.XY) *byte {
		return &c.chars[int(math.Round((box.Max.Y-at.Y)/2))*(c.cols+1)+int(math.Round(at.X-box.Min.X))]
	}
	line := func(points []geom.XY, symbol byte) {
		for i := 1; i < len(points); i++ {
			a, b := points[i-1], points[i]
			steps := math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)/2, 1))
			for k := range int(steps) + 1 {
				*char(a.Toward(b, float64(k)/steps)) = symbol
			}
		}
	}
	for outline := range p.Outlines() {
		line(append(outline, outline[0]), '#')
	}
	line(p.Route(path), '@')
	*char(p.Center(m.Grid().Point(m.Goal().Block))) = '*'
	*char(p.Center(m.Grid().Point(m.Start().Block))) = 'o'

	var trimmed []byte
	for row := range bytes.Lines(c.chars) {
		trimmed = append(append(trimmed, bytes.TrimRight(row, " \n")...), '\n')
	}
	return trimmed, nil
}
