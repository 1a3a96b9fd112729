package studio

import (
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/recipe"
)

// A marble is what a ball needs to roll in a flat maze. It is in the STL's millimetres.
type marble struct {
	Walls  [][]point `json:"walls"` // These are closed outlines.
	Radius float64   `json:"radius"`
	Start  point     `json:"start"` // The ball's middle is here.
	Goal   point     `json:"goal"`
	Catch  float64   `json:"catch"` // The ball drops when it is this near the goal.
}

// A lid says how the outer of two parts of a box moves over the inner one, which stands upright.
type lid struct {
	Inner int     `json:"inner"` // This counts the parts of the scene. The outer one is the next.
	X     float64 `json:"x"`     // The inner one has its axis here as it is printed.
	Shut  boxPart `json:"shut"`
	Turn  float64 `json:"turn"`  // A move turns it by so many radians,
	Pitch float64 `json:"pitch"` // or pulls it this far.
	Nub   point   `json:"nub"`   // A nub is here while it is shut.
}

// boardsToPlay returns one board, or one for each maze of a box, from the outside in.
func boardsToPlay(result *recipe.Result) ([]*board, error) {
	m := result.Maze
	switch {
	case !result.Solvable:
		return nil, errors.New("this maze has no solution, so it cannot be won; mend it, or pick another")
	case m.Grid().Len() > maxBoardBlocks:
		return nil, errBoardTooLarge
	case result.Design.Kind == object.Box:
		return boxBoards(m, result.Design.Box)
	case result.Design.Kind == object.Cube:
		l, _ := cube.New(m.Grid(), result.Design.Sizes, false) // The cube has been built.
		b := newBoard(m, straight{l})
		b.Corridor = l.Ball
		return []*board{b}, nil
	}
	b := newSheet(m, result.Design.Sizes).board()
	if result.Design.Sizes.Ball > 0 {
		b.Marble = marbleIn(m, result.Design.Sizes)
	}
	return []*board{b}, nil
}

func marbleIn(m *blocks.Maze, sizes blocks.Sizes) *marble {
	p, _ := plan.New(m, sizes) // The maze has been built.
	ballIn := func(end blocks.Edge) point {
		at := p.Center(p.Grid.Point(end.Block))
		return point{at.X, at.Y, p.FloorThickness + p.Ball/2}
	}
	game := &marble{Radius: p.Ball / 2, Start: ballIn(m.Start()), Goal: ballIn(m.Goal()), Catch: p.Clearance() / 2}
	for outline := range p.Outlines() {
		var corners []point
		for _, corner := range outline {
			corners = append(corners, rounded(corner.X, corner.Y))
		}
		game.Walls = append(game.Walls, corners)
	}
	return game
}

// straight places the rooms of a cube, or those of a box if it has no layout. A box's
// rooms need no place, as its lid follows the moves.
type straight struct{ cube *cube.Layout }

func (s straight) middle(b int) point {
	if s.cube == nil {
		return point{}
	}
	return pointOf(s.cube.Centre(b))
}

func (straight) toward(_ int, side blocks.Side) point {
	return map[blocks.Side]point{
		blocks.Right: {1, 0, 0}, blocks.Left: {-1, 0, 0}, blocks.Up: {0, 1, 0}, blocks.Down: {0, -1, 0},
		blocks.Above: {0, 0, 1}, blocks.Below: {0, 0, -1},
	}[side]
}

func boxBoards(tall *blocks.Maze, box blocks.Box) (boards []*board, err error) {
	if tube.IsOnePart(box) {
		return nil, errors.New("one part of a box cannot be played; leave out --part")
	}
	l, _ := tube.New(box, tall.Grid()) // The box has been built.
	mazes := nest.Split(tall)
	for i, m := range slices.Backward(mazes) {
		inner, outer := l.Cups[i], l.Cups[i+1]
		b := newBoard(m, straight{})
		b.addWayOff()
		b.Lid = &lid{
			Inner: i,
			X:     inner.X,
			Shut:  boxPart{X: outer.X, Flipped: true, Z: inner.Foot + outer.Height, Turn: nubsBehind(l, mazes, i+1)},
			Turn:  2 * math.Pi / float64(l.Columns()),
			Pitch: l.Pitch,
			Nub:   point{inner.Crest, 0, l.Row(inner, 1)},
		}
		boards = append(boards, b)
	}
	return boards, nil
}

// addWayOff adds the last pull, which takes the lid off, and makes that the goal. The verdict does not count it as a move.
func (b *board) addWayOff() {
	exit, off := &b.Rooms[b.Goals[0]], len(b.Rooms)
	exit.Ways = append(exit.Ways, way{To: off, Open: true, Toward: point{0, 1, 0}})
	exit.Next = off
	b.Rooms = append(b.Rooms, room{Ways: []way{}, Next: -1})
	b.Goals = []int{off}
}
