package studio

import (
	"context"
	"errors"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/recipe"
)

// A marble is what a ball needs to roll in a flat maze. It is in the STL's millimetres.
type marble struct {
	Walls  [][]point `json:"walls"` // closed outlines
	Radius float64   `json:"radius"`
	Start  point     `json:"start"` // The ball's middle is here.
	Goal   point     `json:"goal"`
	Catch  float64   `json:"catch"` // The ball drops when it is this near the goal.
}

// A lid says how the outer of two parts of a box moves over the inner one, which stands upright.
type lid struct {
	Inner int     `json:"inner"` // This counts the parts of the scene. The outer one is the next.
	X     float64 `json:"x"`     // The inner one has its axis here as it is printed.
	Y     float64 `json:"y"`
	Shut  part    `json:"shut"`
	Turn  float64 `json:"turn"`  // A move turns it by so many radians,
	Pitch float64 `json:"pitch"` // or pulls it this far.
	Nub   point   `json:"nub"`   // A nub is here while it is shut.
}

// boardsToPlay returns the boards of the object's game.
func boardsToPlay(ctx context.Context, result *recipe.Result) (boards []*board, err error) {
	switch {
	case !result.Solvable:
		return nil, errors.New("this maze has no solution, so it cannot be won; mend it, or pick another")
	case result.Maze.Grid().Len() > maxBoardBlocks:
		return nil, errBoardTooLarge
	}
	made, err := kinds.New(result.Maze, result.Design.Spec)
	if err != nil {
		return nil, err
	}
	game, err := made.Game()
	if err != nil {
		return nil, err
	}
	for i, played := range game.Boards {
		var b *board
		if played.Center == nil {
			b = newSheet(played.Maze, result.Design.Sizes).board()
		} else {
			b = newBoard(played.Maze, inSpace(played))
			b.Corridor = played.Corridor
		}
		b.Control = game.Control
		if played.Outward != nil {
			b.sinkIntoGroove(played, result.Design.Sizes.WallHeight)
		}
		if game.Control == object.Trace {
			b.addGoals(goalsOf(withEveryGoal(ctx, result).Maze))
			b.Stride = max(result.Moves/max(b.Fewest, 1), 1)
			b.Fewest *= b.Stride
		}
		if played.Marble != nil {
			b.Marble = newMarble(played.Marble)
		}
		if l := played.Lid; l != nil {
			parts := made.Parts()[l.Inner:]
			b.Lid = &lid{Inner: l.Inner, X: parts[0].OnBed.X, Y: parts[0].OnBed.Y, Shut: posed(parts[1], l.Shut), Turn: l.Turn, Pitch: l.Pitch, Nub: pointOf(l.Nub)}
			b.addWayOff()
			if i < len(game.Boards)-1 {
				b.Fewest++ // That pull leads into the next maze, and so is a move.
			}
		}
		boards = append(boards, b)
	}
	return boards, nil
}

func newMarble(m *object.Marble) *marble {
	game := &marble{Radius: m.Radius, Start: pointOf(m.Start), Goal: pointOf(m.Goal), Catch: m.Catch}
	for _, outline := range m.Walls {
		var corners []point
		for _, corner := range outline {
			corners = append(corners, rounded(corner.X, corner.Y))
		}
		game.Walls = append(game.Walls, corners)
	}
	return game
}

// inSpace is the placer of a board that is not played on its picture.
type inSpace object.Board

func (s inSpace) middle(b int) point                   { return pointOf(s.Center(b)) }
func (s inSpace) toward(b int, side blocks.Side) point { return pointOf(s.Toward(b, side)) }

// sinkIntoGroove puts the rooms of a body where a pen's tip runs. It narrows the corridor where they
// are close together, as triangles are.
func (b *board) sinkIntoGroove(played object.Board, depth float64) {
	var moves []float64 // in mm
	for block := range b.Rooms {
		r, middle, out := &b.Rooms[block], played.Center(block), played.Outward(block)
		r.At, r.Outward = pointOf(middle.Sub(out.Times(0.6*depth))), pointOf(out)
		for _, w := range r.Ways {
			moves = append(moves, played.Center(w.To).Sub(middle).Len())
		}
	}
	slices.Sort(moves)
	b.Corridor = min(b.Corridor, 0.8*moves[len(moves)/4])
}

// addWayOff adds the last pull, which takes the lid off, and makes that the goal.
func (b *board) addWayOff() {
	exit, off := &b.Rooms[b.Goals[0]], len(b.Rooms)
	exit.Ways = append(exit.Ways, way{To: off, Open: true, Toward: point{0, 1, 0}})
	exit.Next = off
	b.Rooms = append(b.Rooms, room{Ways: []way{}, Next: -1})
	b.Goals = []int{off}
}
