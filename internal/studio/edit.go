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

// A wall is a place between two rooms that can be opened or closed.
type wall struct {
	Name string `json:"name"` // --toggle calls it this.
	At   point  `json:"at"`
	Path string `json:"path"`
}

func boardToEdit(ctx context.Context, result *recipe.Result, wanted recipe.Recipe) ([]*board, error) {
	m := result.Maze
	s := newSheet(m, result.Design.Sizes)
	switch {
	case s == nil:
		return nil, errors.New("only a flat maze can be edited; pick another starting point")
	case m.Grid().Len() > maxBoardBlocks:
		return nil, errBoardTooLarge
	case wanted.Live || wanted.Count > 1:
		return nil, errors.New("a live file or a series of mazes cannot be edited; switch that off first")
	}
	b := s.board()
	for e := range innerWalls(m) {
		name := recipe.WallName(m.Grid(), e)
		b.Walls = append(b.Walls, wall{name, s.place(s.Door(s.Grid.Point(e.Block), e.Side)), s.wallPath(e)})
		var to blocks.Neighbors
		m.Neighbors(e.Block, &to)
		b.nameWay(e.Block, to[e.Side], name)
		b.nameWay(to[e.Side], e.Block, name)
	}
	var err error
	if wanted.Unsolvable && wanted.Toggles == "" {
		b.Cuts, err = cutsIn(ctx, m, wanted)
	}
	return []*board{b}, err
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

// cutsIn returns the toggles that turn the solvable maze of a recipe into its unsolvable one.
// Editing begins with those, so that the maze stays as it is shown.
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
