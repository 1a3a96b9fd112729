// Package sketch draws flat mazes in characters, with a route marked.
package sketch

import (
	"bytes"
	"errors"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/text"
)

// A Canvas is lines of equal length, each with its newline.
type Canvas struct {
	Chars      []byte
	Rows, Cols int
}

func newCanvas(rows, cols int, fill byte) Canvas {
	line := append(bytes.Repeat([]byte{fill}, cols), '\n')
	return Canvas{bytes.Repeat(line, rows), rows, cols}
}

// Square returns the character for block b of a maze with one block to a square.
func (c Canvas) Square(b int) *byte { return &c.Chars[(c.Rows-1-b/c.Cols)*(c.Cols+1)+b%c.Cols] }

// Squares draws a maze that has one block to a square.
func Squares(m *blocks.Maze) Canvas {
	c := newCanvas(m.Grid().Rows, m.Grid().Cols, '.')
	for b := range m.Grid().Len() {
		if m.Kind(b) != blocks.Open {
			*c.Square(b) = '#'
		} else if m.IsGoal(b) {
			*c.Square(b) = '*'
		}
	}
	*c.Square(m.Start().Block) = 'o'
	return c
}

// Mark turns an open square into @, and leaves the start and the goal as they are.
func Mark(char *byte) {
	if *char == '.' || *char == ' ' {
		*char = '@'
	}
}

// SquareRoute draws a maze that has one block to a square, with @ along a path.
func SquareRoute(m *blocks.Maze, path []int) []byte {
	c := Squares(m)
	for _, b := range path {
		Mark(c.Square(b))
	}
	return c.Chars
}

// Route draws any flat maze with @ along a path.
func Route(m *blocks.Maze, path []int) ([]byte, error) {
	squares, err := text.Expand(m, text.Bordered)
	if err != nil { // text cannot hold it
		return fromPlan(m, path)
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

// fromPlan draws a grid that characters do not fit, from its plan.
func fromPlan(m *blocks.Maze, path []int) ([]byte, error) {
	if m.Grid().Len() > 1_000_000 {
		return nil, errors.New("the maze is too large to sketch in characters; ask for JSON, or draw it as a picture")
	}
	// A character is 1 wide and 2 high.
	p, err := plan.New(m, blocks.Sizes{BlockWidth: 8, WallThickness: 0.1, WallHeight: 1})
	if err != nil {
		return nil, err
	}
	box := p.Bounds()
	c := newCanvas(int(math.Round(box.Size().Y/2))+1, int(math.Round(box.Size().X))+1, ' ')
	char := func(at geom.XY) *byte {
		return &c.Chars[int(math.Round((box.Max.Y-at.Y)/2))*(c.Cols+1)+int(math.Round(at.X-box.Min.X))]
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
	return c.Trimmed(), nil
}
