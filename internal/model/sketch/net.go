package sketch

import (
	"bytes"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/unfold"
)

// A Net is a canvas with a maze that was cut open. A block and a wall are one character each.
type Net struct {
	Canvas
	grid   blocks.Grid
	margin int
}

// NewNet draws one with @ along a path through the whole maze, and so many blanks all round.
func NewNet(net unfold.Net, path []int, margin int) Net {
	m, g := net.Flat, net.Flat.Grid()
	c := Net{newCanvas(2*(g.Rows+margin)+1, 2*(g.Cols+margin)+1, ' '), g, margin}
	for b := range g.Len() {
		if m.Kind(b) == blocks.Absent {
			continue
		}
		for i := range 9 {
			*c.near(b, i%3-1, i/3-1) = '#'
		}
		*c.near(b, 0, 0) = '.'
		for side := range g.Sides(g.Point(b)).All() {
			if !m.Wall(b, side) {
				*c.Beyond(blocks.Edge{Block: b, Side: side}, 0) = '.'
			}
		}
	}
	*c.near(m.Goal().Block, 0, 0), *c.near(m.Start().Block, 0, 0) = '*', 'o'
	for _, step := range net.Steps(path) {
		Mark(c.Beyond(step.Out, 0))
		Mark(c.Beyond(step.In, 0))
		Mark(c.near(step.In.Block, 0, 0))
	}
	return c
}

func (c Net) near(block, right, up int) *byte {
	p := c.grid.Point(block)
	return c.Square((2*p.Y-1+c.margin+up)*c.Cols + 2*p.X - 1 + c.margin + right)
}

// Beyond returns the character so far past a wall of the flat maze, where 0 is the wall itself.
func (c Net) Beyond(e blocks.Edge, far int) *byte {
	p := c.grid.Point(e.Block)
	next, _ := c.grid.Across(p, e.Side)
	return c.near(e.Block, (next.X-p.X)*(1+far), (next.Y-p.Y)*(1+far))
}

// Trimmed returns the lines with no blanks at their ends.
func (c Canvas) Trimmed() (lines []byte) {
	for row := range bytes.Lines(c.Chars) {
		lines = append(append(lines, bytes.TrimRight(row, " \n")...), '\n')
	}
	return lines
}
