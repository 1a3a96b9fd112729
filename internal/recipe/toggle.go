package recipe

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
)

// A toggle is one value of --toggle: a block, and the side of it whose wall is opened or closed.
type toggle struct {
	block blocks.Point
	side  string
}

// wholeBlock stands in place of a side, to open a solid block or to fill an open one.
const wholeBlock = "block"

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
	p, side := g.Point(wall.Block), wall.Side
	if isCentre(g, p) {
		p, side = g.Across(p, side)
	}
	return toggle{p, sideNames(g.Shape)[side]}.String()
}

// BlockName returns the value of --toggle that opens or fills a block.
func BlockName(g blocks.Grid, b int) string { return toggle{g.Point(b), wholeBlock}.String() }

// isCentre is true for the one block that has more sides than there are names.
func isCentre(g blocks.Grid, p blocks.Point) bool { return g.Shape == blocks.Circle && p.Y == 0 }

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
	if !isOpen(m, t.block) {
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
	if isCentre(g, t.block) {
		return blocks.Edge{}, errors.New("is no wall of the centre; name those from the first ring, like 5,1,in")
	}
	return blocks.Edge{}, fmt.Errorf("is no wall between two open blocks; name another block, or one of this one's sides: %s", strings.Join(usable, ", "))
}

// applyToggles takes a valid list, and may change the maze that it is given. The blocks come
// before the walls, wherever they are in the list.
func applyToggles(m *blocks.Maze, list string) (*blocks.Maze, error) {
	toggles, _ := parseToggles(list)
	var ofBlocks, ofWalls []toggle
	for _, t := range toggles {
		if t.side == wholeBlock {
			ofBlocks = append(ofBlocks, t)
		} else {
			ofWalls = append(ofWalls, t)
		}
	}
	if ofBlocks != nil {
		var err error
		if m, err = toggleBlocks(m, ofBlocks); err != nil {
			return nil, err
		}
	}
	for _, t := range ofWalls {
		wall, err := t.wallIn(m)
		if err != nil {
			return nil, refusal("toggle", "%v %w", t, err)
		}
		m.SetWall(wall.Block, wall.Side, !m.Wall(wall.Block, wall.Side))
	}
	return m, nil
}

// toggleBlocks returns a copy of a maze, in which a block that is opened has no inner wall round it.
func toggleBlocks(m *blocks.Maze, toggles []toggle) (*blocks.Maze, error) {
	g := m.Grid()
	kinds := make([]blocks.Kind, g.Len())
	for b := range kinds {
		kinds[b] = m.Kind(b)
	}
	if g.Shape != blocks.Square || !slices.Contains(kinds, blocks.Solid) {
		return nil, refusal("toggle", "%v is only for a maze with solid squares; name a side of the block", toggles[0])
	}
	for _, t := range toggles {
		if !g.Contains(t.block) || kinds[g.Index(t.block)] == blocks.Absent {
			return nil, refusal("toggle", "%v is at no block of the %v maze; count the blocks from 1,1 at the lower left", t, g)
		}
		switch b := g.Index(t.block); {
		case b == m.Start().Block || m.IsGoal(b):
			return nil, refusal("toggle", "%v would fill the start or a goal; name another block", t)
		case kinds[b] == blocks.Open:
			kinds[b] = blocks.Solid
		default:
			kinds[b] = blocks.Open
		}
	}

	edited, err := blocks.New(g, kinds)
	if err != nil {
		return nil, err
	}
	var to blocks.Neighbors
	for b := range kinds {
		for side := range edited.Neighbors(b, &to).All() {
			wasOpen := m.Kind(b) == blocks.Open && m.Kind(to[side]) == blocks.Open
			edited.SetWall(b, side, wasOpen && m.Wall(b, side))
		}
	}
	edited.SetEnds(m.Start(), m.Goal(), m.OtherGoals()...)
	for _, gap := range m.Gaps() {
		edited.SetWall(gap.Block, gap.Side, false)
	}
	return edited, nil
}
