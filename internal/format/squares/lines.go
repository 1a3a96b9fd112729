package squares

import "github.com/mazegen/mazegen/blocks"

// Drawn reports whether a wall runs from the post at a line and a column of posts
// to the next one down or, if not upright, to the right.
type Drawn func(line, col int, upright bool) (bool, error)

// Thin returns the maze whose walls are drawn as lines, and the gaps in its outer
// wall in reading order. kinds is as for blocks.New.
func Thin(g blocks.Grid, kinds []blocks.Kind, drawn Drawn) (m *blocks.Maze, gaps []blocks.Edge, err error) {
	if m, err = blocks.New(g, kinds); err != nil {
		return nil, nil, err
	}
	for line := range g.Rows {
		for col := range g.Cols {
			b := (g.Rows-1-line)*g.Cols + col
			for _, s := range []struct {
				side      blocks.Side
				line, col int
			}{{blocks.Up, line, col}, {blocks.Left, line, col}, {blocks.Right, line, col + 1}, {blocks.Down, line + 1, col}} {
				wall, err := drawn(s.line, s.col, s.side == blocks.Left || s.side == blocks.Right)
				if err != nil {
					return nil, nil, err
				} else if wall || m.Kind(b) != blocks.Open {
					continue
				}
				if p, _ := g.Across(g.Point(b), s.side); !g.Contains(p) || m.Kind(g.Index(p)) == blocks.Absent {
					gaps = append(gaps, blocks.Edge{Block: b, Side: s.side})
				} else {
					m.SetWall(b, s.side, false)
				}
			}
		}
	}
	return m, gaps, nil
}

// SetEnds makes the first of the blocks the start and the others goals, if there are
// any. An end's door is a gap of its block or else, on the rim, where gen puts it.
func SetEnds(m *blocks.Maze, ends []int, gaps []blocks.Edge) {
	if ends == nil {
		return
	}
	start := blocks.Edge{Block: ends[0], Side: m.Grid().Rim(ends[0]).From(blocks.Left)}
	goal := blocks.Edge{Block: ends[1], Side: m.Grid().Rim(ends[1]).From(blocks.Right)}
	for _, gap := range gaps {
		if gap.Block == start.Block {
			start = gap
		} else if gap.Block == goal.Block {
			goal = gap
		}
	}
	m.SetEnds(start, goal, ends[2:]...)
}
