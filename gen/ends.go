package gen

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// An edgeBlock is an open block on the outer edge of a maze, with the sides
// where it can have a door. The edges of a mask's holes do not count.
type edgeBlock struct {
	block int
	doors blocks.Sides
}

// edgeBlocks returns them in rising order.
func edgeBlocks(m *blocks.Maze) []edgeBlock {
	g := m.Grid()
	doors := make([]blocks.Sides, g.Len())
	var outside []int // absent blocks that the air around the grid reaches
	reach := func(b int, from blocks.Sides) {
		if m.Kind(b) == blocks.Absent && doors[b] == 0 {
			outside = append(outside, b)
		}
		doors[b] |= from
	}
	for b := range doors {
		if rim := g.Rim(b); rim != 0 {
			reach(b, rim)
		}
	}
	for len(outside) > 0 {
		p := g.Point(outside[len(outside)-1])
		outside = outside[:len(outside)-1]
		for s := range g.Sides(p).All() {
			if q, back := g.Across(p, s); g.Contains(q) {
				reach(g.Index(q), 1<<back)
			}
		}
	}
	var edge []edgeBlock
	for b, sides := range doors {
		if sides != 0 && m.Kind(b) == blocks.Open {
			edge = append(edge, edgeBlock{b, sides})
		}
	}
	return edge
}

func setEnds(m *blocks.Maze, start, goal edgeBlock) {
	m.SetEnds(
		blocks.Edge{Block: start.block, Side: start.doors.From(blocks.Left)},
		blocks.Edge{Block: goal.block, Side: goal.doors.From(blocks.Right)})
}

// putEndsInCorners picks the edge blocks nearest the lower left and the upper
// right corner.
func putEndsInCorners(m *blocks.Maze) {
	edge := edgeBlocks(m)
	diagonal := func(e edgeBlock) int { p := m.Grid().Point(e.block); return p.X + p.Y }
	slices.SortStableFunc(edge, func(a, b edgeBlock) int { return cmp.Compare(diagonal(a), diagonal(b)) })
	setEnds(m, edge[0], edge[len(edge)-1])
}

// moveEndsApart picks the two edge blocks that are most moves apart.
//
// Searching from every one would be slow. Without loops the farthest from the
// farthest is the answer. With loops, each search caps how far any other block
// can be from anything, and most are never searched from.
func (c *carver) moveEndsApart() error {
	m := c.maze
	edge := edgeBlocks(m)
	if len(edge) == 0 {
		return errors.New("no open block lies on the edge of this maze, so it has no farthest ends; keep its own")
	}
	perfect := solve.Count(m).Loops == 0
	limit := slices.Repeat([]int32{math.MaxInt32}, len(edge))
	best, a, b := int32(0), 0, 0
	for from := 0; limit[from] > best; from = slices.Index(limit, slices.Max(limit)) {
		if c.contextEnded() {
			return c.err
		}
		moves, far := farthestFrom(m, edge, from)
		if perfect {
			from = far
			moves, far = farthestFrom(m, edge, from)
		}
		reach := moves[edge[far].block]
		if reach > best {
			best, a, b = reach, from, far
		}
		for i, e := range edge {
			if moves[e.block] >= 0 && perfect {
				limit[i] = reach
			} else if moves[e.block] >= 0 {
				limit[i] = min(limit[i], moves[e.block]+reach)
			}
		}
	}
	setEnds(m, edge[min(a, b)], edge[max(a, b)])
	return nil
}

// farthestFrom returns the moves from edge[from] to every block, and which of
// the edge blocks is the most away.
func farthestFrom(m *blocks.Maze, edge []edgeBlock, from int) (moves []int32, far int) {
	moves = solve.Distances(m, edge[from].block)
	for i, e := range edge {
		if moves[e.block] > moves[edge[far].block] {
			far = i
		}
	}
	return moves, far
}
