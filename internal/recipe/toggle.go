package recipe

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
)

// A toggle is one value of --toggle: a block, and the side of it whose wall is opened or closed.
type toggle struct {
	block blocks.Point
	side  string
}

func (t toggle) String() string { return fmt.Sprintf("%d,%d,%s", t.block.X, t.block.Y, t.side) }

// sideNames returns the names of a block's sides by their numbers. Some numbers have none.
func sideNames(shape blocks.Shape) [blocks.MaxSides]string {
	switch shape {
	case blocks.Hex:
		return [...]string{"right", "up-right", "up-left", "left", "down-left", "down-right"}
	case blocks.Circle:
		return [...]string{"out", "second-out", "anticlockwise", "in", "", "clockwise"}
	}
	return [...]string{"right", "up", "", "left", "down", ""}
}

// WallName returns the value of --toggle for a wall of a flat maze.
func WallName(g blocks.Grid, wall blocks.Edge) string {
	return toggle{g.Point(wall.Block), sideNames(g.Shape)[wall.Side]}.String()
}

// parseToggles reads toggles that have spaces between them.
func parseToggles(list string) ([]toggle, error) {
	var toggles []toggle
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(list, ", ", ","))) {
		var t toggle
		fmt.Sscanf(word, "%d,%d,%s", &t.block.X, &t.block.Y, &t.side)
		if t.side == "" {
			return nil, fmt.Errorf("%q is not a wall; write it like 3,4,right", word)
		}
		toggles = append(toggles, t)
	}
	return toggles, nil
}

func tidyToggles(list string) (string, error) {
	toggles, err := parseToggles(list)
	return strings.Join(phrase.Names(toggles), " "), err
}

// wallIn returns the wall that a toggle names, which must lie between two open blocks.
func (t toggle) wallIn(m *blocks.Maze) (blocks.Edge, error) {
	g := m.Grid()
	if !g.Contains(t.block) || m.Kind(g.Index(t.block)) != blocks.Open {
		return blocks.Edge{}, fmt.Errorf("is at no open block of the %v maze; count the blocks from 1,1 at the lower left", g)
	}
	b := g.Index(t.block)
	var beyond blocks.Neighbors
	inner := m.Neighbors(b, &beyond)
	var usable []string
	for side := range inner.All() {
		name := sideNames(g.Shape)[side]
		if name == t.side {
			return blocks.Edge{Block: b, Side: side}, nil
		}
		usable = append(usable, name)
	}
	return blocks.Edge{}, fmt.Errorf("is no wall between two open blocks; name another block, or one of this one's sides: %s", strings.Join(usable, ", "))
}

// applyToggles opens or closes each wall of a valid list.
func applyToggles(m *blocks.Maze, list string) error {
	toggles, _ := parseToggles(list)
	for _, t := range toggles {
		wall, err := t.wallIn(m)
		if err != nil {
			return refusal("toggle", "%v %w", t, err)
		}
		m.SetWall(wall.Block, wall.Side, !m.Wall(wall.Block, wall.Side))
	}
	return nil
}
