package studio

import (
	"errors"
	"fmt"
	"slices"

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
	Stride int    `json:"stride"` // The verdict counts so many moves from room to room, as text has a square between them.

	Corridor float64 `json:"corridor"` // the width of a room in the flat picture

	Walls  []wall  `json:"walls"`  // for editing
	Cuts   string  `json:"cuts"`   // These toggles make the walls that --unsolvable has added.
	Marble *marble `json:"marble"` // A marble maze has this for playing.
	Lid    *lid    `json:"lid"`    // So has a box.
}

type room struct {
	Name string `json:"name"` // --ends calls it this. A block that is not open has none.
	At   point  `json:"at"`   // in the flat picture, or in the STL for a cube or a body
	Ways []way  `json:"ways"`
	Next int    `json:"next"` // This room is one move nearer a goal. It is -1 if none is.

	Outward point `json:"outward,omitzero"` // the unit step off a body
}

// A way leads to a neighbour, perhaps through a wall.
type way struct {
	To     int    `json:"to"`
	Open   bool   `json:"open"`
	Toward point  `json:"toward"` // its direction, with y up
	Wall   string `json:"wall"`   // --toggle calls it this.

	Door point `json:"door,omitzero"` // A trail goes by way of this, if a straight one could cut a wall.
}

// A placer says where a room is, and which way one of its sides faces.
type placer interface {
	middle(b int) point
	toward(b int, side blocks.Side) point
}

func newBoard(m *blocks.Maze, places placer) *board {
	g := m.Grid()
	b := &board{Rooms: make([]room, g.Len()), Start: m.Start().Block, Stride: 1}
	b.Fewest, _ = solve.Moves(m)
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
			r.Ways = append(r.Ways, way{To: to[side], Open: !m.Wall(i, side), Toward: places.toward(i, side)})
		}
	}
	b.addGoals(goalsOf(m))
	return b
}

func goalsOf(m *blocks.Maze) []int { return append([]int{m.Goal().Block}, m.OtherGoals()...) }

// addGoals adds those that are new, and points each room toward its nearest.
func (b *board) addGoals(goals []int) {
	isReached := make([]bool, len(b.Rooms))
	all := slices.Concat(b.Goals, goals)
	b.Goals = nil
	for _, goal := range all {
		if !isReached[goal] {
			isReached[goal], b.Rooms[goal].Next = true, -1
			b.Goals = append(b.Goals, goal)
		}
	}
	for queue := slices.Clone(b.Goals); len(queue) > 0; queue = queue[1:] {
		for _, w := range b.Rooms[queue[0]].Ways {
			if w.Open && !isReached[w.To] {
				isReached[w.To], b.Rooms[w.To].Next = true, queue[0]
				queue = append(queue, w.To)
			}
		}
	}
}
