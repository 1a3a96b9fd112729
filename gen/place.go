package gen

import (
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
)

// An Ends moves the start and the goal of a maze, such as Corners and Center do. An end
// on the edge gets a door there.
type Ends func(*blocks.Maze) error

var (
	errTubeEnds = errors.New("a box has its own ends; leave them there")
	errInSpace  = errors.New("a cube or a surface takes loops and a cut, but no shape, rooms or other ends; leave those out")
)

func isInSpace(g blocks.Grid) bool { return g.Shape == blocks.Cube || g.Shape == blocks.Surface }

// Corners puts the ends where Carve does: nearest the lower left and the upper right.
func Corners(m *blocks.Maze) error {
	g := m.Grid()
	switch {
	case g.Shape == blocks.Tube:
		return errTubeEnds
	case isInSpace(g):
		return errInSpace
	case m.Full():
		start, goal := g.Ends()
		m.SetEnds(start, goal)
	case hasSolid(m): // whose outer wall may be blocks too
		diagonal := func(p blocks.Point) int { return p.X + p.Y }
		return Between(least(m, diagonal), least(m, func(p blocks.Point) int { return -diagonal(p) }))(m)
	default:
		putEndsInCorners(m)
	}
	return nil
}

// Center starts as Corners does, and ends in the middle.
func Center(m *blocks.Maze) error {
	g := m.Grid()
	if err := Corners(m); err != nil || g.Shape == blocks.Circle {
		return err
	}
	start := g.Point(m.Start().Block)
	return Between(start, least(m, func(p blocks.Point) int {
		dx, dy := 2*p.X-g.Cols-1, 2*p.Y-g.Rows-1
		if p == start {
			return math.MaxInt - 1
		}
		return dx*dx + dy*dy
	}))(m)
}

// Between returns the Ends at two blocks.
func Between(start, goal blocks.Point) Ends {
	return func(m *blocks.Maze) error {
		g := m.Grid()
		if g.Shape == blocks.Tube {
			return errTubeEnds
		} else if isInSpace(g) {
			return errInSpace
		} else if start == goal {
			return fmt.Errorf("the start and the goal are both block %v; part them", start)
		}
		var ends [2]edgeBlock
		for i, p := range []blocks.Point{start, goal} {
			if !g.Contains(p) {
				return fmt.Errorf("the %v maze has no block %v; give one from %v to %v", g, p, g.Point(0), g.Point(g.Len()-1))
			} else if m.Kind(g.Index(p)) != blocks.Open {
				return fmt.Errorf("block %v is a wall, or outside the maze; give an open one", p)
			}
			ends[i] = edgeBlock{g.Index(p), g.Rim(g.Index(p))}
		}
		if !m.Full() {
			for _, e := range edgeBlocks(m) {
				switch e.block {
				case ends[0].block:
					ends[0] = e
				case ends[1].block:
					ends[1] = e
				}
			}
		}
		setEnds(m, ends[0], ends[1])
		return nil
	}
}

// least returns the first open block with the least measure.
func least(m *blocks.Maze, measure func(blocks.Point) int) (found blocks.Point) {
	best := math.MaxInt
	for b := range m.Grid().Len() {
		if p := m.Grid().Point(b); m.Kind(b) == blocks.Open && measure(p) < best {
			found, best = p, measure(p)
		}
	}
	return found
}

func hasSolid(m *blocks.Maze) bool {
	for b := range m.Grid().Len() {
		if m.Kind(b) == blocks.Solid {
			return true
		}
	}
	return false
}
