package studio

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/recipe"
)

// A wall is what a click can open or close: a place between two rooms, or a solid square.
type wall struct {
	Name string  `json:"name"` // --toggle calls it this.
	At   point   `json:"at"`
	Path string  `json:"path"`
	Area []point `json:"area"` // A click in this polygon means it.
}

func boardToEdit(ctx context.Context, result *recipe.Result, wanted recipe.Recipe) ([]*board, error) {
	m := result.Maze
	s := newSheet(m, result.Design.Sizes)
	switch {
	case isOnBody(m):
		return nil, errors.New("a maze on a body cannot be edited; press “Another maze”, or pick a flat starting point")
	case s == nil:
		return nil, errors.New("only a flat maze can be edited; pick another starting point")
	case m.Grid().Len() > maxBoardBlocks:
		return nil, errBoardTooLarge
	case wanted.Live || wanted.Count > 1:
		return nil, errors.New("a live file or a series of mazes cannot be edited; switch that off first")
	}
	b := s.board()
	toggled := toggledSquares(m, wanted.Toggles)
	for e := range innerWalls(m) {
		name := recipe.WallName(m.Grid(), e)
		var to blocks.Neighbors
		m.Neighbors(e.Block, &to)
		b.nameWay(e.Block, to[e.Side], name)
		b.nameWay(to[e.Side], e.Block, name)
		// A click in a square that was opened fills it again, and builds no wall beside it.
		if m.Wall(e.Block, e.Side) || !toggled[e.Block] && !toggled[to[e.Side]] {
			b.Walls = append(b.Walls, wall{name, s.place(s.Door(s.Grid.Point(e.Block), e.Side)), s.wallPath(e), s.wallArea(e)})
		}
	}
	if wanted.Given("from") && m.Grid().Shape == blocks.Square {
		for _, i := range squaresToToggle(m, toggled) {
			b.Walls = append(b.Walls, wall{recipe.BlockName(m.Grid(), i), s.middle(i), s.roomPath(i), s.places(s.roomCorners(i))})
		}
	}
	var err error
	if wanted.Unsolvable {
		b.Cuts, err = cutsIn(ctx, m, wanted)
	}
	return []*board{b}, err
}

// toggledSquares says of each block whether a list of toggles opens or fills it.
func toggledSquares(m *blocks.Maze, toggles string) []bool {
	isOdd := map[string]bool{}
	for name := range strings.FieldsSeq(toggles) {
		isOdd[name] = !isOdd[name]
	}
	toggled := make([]bool, m.Grid().Len())
	for b := range toggled {
		toggled[b] = isOdd[recipe.BlockName(m.Grid(), b)]
	}
	return toggled
}

// squaresToToggle returns the solid squares but for those of the outer wall, and the opened ones.
// An opened square stays open while it holds an end or a wall, which would be left with no place.
func squaresToToggle(m *blocks.Maze, toggled []bool) (squares []int) {
	g := m.Grid()
	doors := 0
	for b := range toggled {
		if g.Rim(b) != 0 && m.Kind(b) == blocks.Open && !toggled[b] {
			doors++
		}
	}
	isRimTheOuterWall := doors <= 2
	var to blocks.Neighbors
	for b, isToggled := range toggled {
		isEmpty := b != m.Start().Block && !m.IsGoal(b) && m.Neighbors(b, &to) == m.Passages(b, &to)
		isOuterWall := isRimTheOuterWall && g.Rim(b) != 0
		if m.Kind(b) == blocks.Solid && !isOuterWall || isToggled && isEmpty {
			squares = append(squares, b)
		}
	}
	return squares
}

// innerWalls yields each place between two open blocks once.
func innerWalls(m *blocks.Maze) iter.Seq[blocks.Edge] {
	return func(yield func(blocks.Edge) bool) {
		for b := range m.Grid().Len() {
			var to blocks.Neighbors
			for side := range m.Neighbors(b, &to).All() {
				if m.Kind(b) == blocks.Open && b < to[side] && !yield(blocks.Edge{Block: b, Side: side}) {
					return
				}
			}
		}
	}
}

func (b *board) nameWay(from, to int, name string) {
	ways := b.Rooms[from].Ways
	ways[slices.IndexFunc(ways, func(w way) bool { return w.To == to })].Wall = name
}

// cutsIn returns the toggles that turn the maze of a recipe without --unsolvable into the one with it.
// The next edit adds those to the recipe's own, so that the maze stays as it is shown.
func cutsIn(ctx context.Context, m *blocks.Maze, wanted recipe.Recipe) (string, error) {
	wanted.Unsolvable = false
	whole, err := draft(ctx, wanted)
	if err != nil {
		return "", err
	}
	var cuts []string
	for e := range innerWalls(m) {
		if m.Wall(e.Block, e.Side) != whole.Maze.Wall(e.Block, e.Side) {
			cuts = append(cuts, recipe.WallName(m.Grid(), e))
		}
	}
	return strings.Join(cuts, " "), nil
}
