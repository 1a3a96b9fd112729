package studio

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/solve"
)

// maxBoardBlocks bounds a maze that is edited or played.
const maxBoardBlocks = 10_000

var errBoardTooLarge = errors.New("this maze is too large to edit or play here; use one of up to 10,000 blocks")

// A board is a maze as rooms and the ways between them, so that the page can walk it
// without knowing its grid.
type board struct {
	Control object.Control `json:"control"` // in a game

	Rooms  []room `json:"rooms"` // There is one for each block.
	Start  int    `json:"start"`
	Goals  []int  `json:"goals"`
	Fewest int    `json:"fewest"` // the moves of the shortest route

	Corridor float64 `json:"corridor"` // the width of a room in the flat picture

	Walls  []wall  `json:"walls"`  // for editing
	Cuts   string  `json:"cuts"`   // These toggles make the walls that --unsolvable has added.
	Marble *marble `json:"marble"` // A marble maze has this for playing.
	Lid    *lid    `json:"lid"`    // So has a box.
}

type room struct {
	Name string `json:"name"` // --ends calls it this. A block that is not open has none.
	At   point  `json:"at"`   // in the flat picture, or in the STL for a cube
	Ways []way  `json:"ways"`
	Next int    `json:"next"` // This room is one move nearer a goal. It is -1 if none is.
}

// A way leads to a neighbour, perhaps through a wall.
type way struct {
	To     int    `json:"to"`
	Open   bool   `json:"open"`
	Toward point  `json:"toward"` // its direction, with y up
	Wall   string `json:"wall"`   // --toggle calls it this.
}

// A placer says where a room is, and which way one of its sides faces.
type placer interface {
	middle(b int) point
	toward(b int, side blocks.Side) point
}

func newBoard(m *blocks.Maze, places placer) *board {
	g := m.Grid()
	b := &board{Rooms: make([]room, g.Len()), Start: m.Start().Block, Goals: append([]int{m.Goal().Block}, m.OtherGoals()...)}
	b.Fewest, _ = solve.Moves(m)
	left := solve.Distances(m, nearestGoal(m))
	for i := range b.Rooms {
		r := &b.Rooms[i]
		r.Next = -1
		r.Ways = []way{}
		if m.Kind(i) != blocks.Open {
			continue
		}
		r.Name = fmt.Sprintf("%d,%d", g.Point(i).X, g.Point(i).Y)
		r.At = places.middle(i)
		var to blocks.Neighbors
		for side := range m.Neighbors(i, &to).All() {
			w := way{To: to[side], Open: !m.Wall(i, side), Toward: places.toward(i, side)}
			if w.Open && left[w.To] < left[i] {
				r.Next = w.To
			}
			r.Ways = append(r.Ways, w)
		}
	}
	return b
}

func nearestGoal(m *blocks.Maze) int {
	if route := solve.Maze(m, solve.BFS).Path; route != nil {
		return route[len(route)-1]
	}
	return m.Goal().Block
}
