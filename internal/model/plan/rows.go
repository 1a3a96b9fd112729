package plan

import (
	"iter"

	"github.com/mazegen/mazegen/blocks"
)

// Rows yields a square plan as rows of levels from the bottom up, with a void
// border all round. Entry i of row j ends at Line(i) and Line(j), so the room of
// block (x, y) is entry 2x of row 2y. It yields each row with the one below it.
func (p *Plan) Rows() iter.Seq2[[]Level, []Level] {
	return func(yield func(below, above []Level) bool) {
		width := 2*p.Grid.Cols + 3
		below := make([]Level, width)
		between := make([]Level, width)
		above := make([]Level, width)
		for y := 1; y <= p.Grid.Rows+1; y++ {
			p.roomRow(above, y)
			p.wallRow(between, below, above, y-1)
			if !yield(below, between) || !yield(between, above) {
				return
			}
			below, above = above, below
		}
	}
}

// irregular reports whether the packed walls fail to tell all about row y. They
// know nothing of kinds, of the outer wall or of the ends of a marble maze.
func (p *Plan) irregular(y int) bool {
	hasEnd := func(end blocks.Edge) bool { return p.Ball > 0 && p.Grid.Point(end.Block).Y == y }
	return !p.Maze.Full() || hasEnd(p.Maze.Start()) || hasEnd(p.Maze.Goal()) || y < 1 || y >= p.Grid.Rows
}

// roomRow fills in the rooms of row y and the strips between them.
func (p *Plan) roomRow(row []Level, y int) {
	cols := p.Grid.Cols
	if p.irregular(y) {
		for x := range cols + 1 {
			row[2*x], row[2*x+1] = p.room(blocks.Point{X: x, Y: y}), p.strip(blocks.Point{X: x, Y: y}, blocks.Right)
		}
		return
	}
	walls, level := p.Maze.Packed(), [2]Level{p.keep[Floor], p.keep[Wall]}
	for x, bit := 1, 2*(y-1)*cols+1; x < cols; x, bit = x+1, bit+2 {
		row[2*x], row[2*x+1] = level[0], level[walls[bit>>6]>>(bit&63)&1]
	}
	row[1] = p.strip(blocks.Point{X: 1, Y: y}, blocks.Left)
	row[2*cols], row[2*cols+1] = level[0], p.strip(blocks.Point{X: cols, Y: y}, blocks.Right)
}

// wallRow fills in the strips above row y and the posts between them.
func (p *Plan) wallRow(row, below, above []Level, y int) {
	cols := p.Grid.Cols
	if p.irregular(y) {
		for x := 1; x <= cols; x++ {
			row[2*x] = p.strip(blocks.Point{X: x, Y: y}, blocks.Up)
		}
	} else {
		walls, level := p.Maze.Packed(), [2]Level{p.keep[Floor], p.keep[Wall]}
		for x, bit := 1, 2*(y-1)*cols; x <= cols; x, bit = x+1, bit+2 {
			row[2*x] = level[walls[bit>>6]>>(bit&63)&1]
		}
	}
	for i := 1; i < len(row); i += 2 {
		row[i] = highest(highest(row[i-1], row[i+1]), highest(below[i], above[i]))
	}
}

// highest is max for strips, which are never Start: then or-ing does, unbranched.
func highest(a, b Level) Level { return a | b }
