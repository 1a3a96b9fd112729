package gen

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/solve"
)

// Changes are made to a maze once it is carved, in the order of the fields.
type Changes struct {
	Rooms        int     // open areas to clear
	Loops        float64 // percentage of the dead ends to open
	FarthestEnds bool    // move the ends to the two edge blocks that are most moves apart
	Unsolvable   bool    // cut the start off from the goal
}

// Apply changes a maze that came from elsewhere. After an error the maze may
// be partly changed.
func (c Changes) Apply(m *blocks.Maze, seed uint32) error {
	if err := c.validate(); err != nil {
		return err
	}
	if m.Grid().Shape == blocks.Tube && c != (Changes{}) {
		return errors.New("the maze of a box cannot be changed once it is carved; carve it again with its seed")
	}
	rng := random.New(seed)
	return c.apply(m, &rng)
}

func (c Changes) validate() error {
	if !(c.Loops >= 0 && c.Loops <= 100) {
		return fmt.Errorf("cannot open %v%% of the dead ends; give 0 to 100", c.Loops)
	}
	if c.Rooms < 0 {
		return fmt.Errorf("cannot clear %d rooms; give 0 or more", c.Rooms)
	}
	return nil
}

func (c Changes) apply(m *blocks.Maze, rng *random.Source) error {
	if err := clearRooms(m, c.Rooms, rng); err != nil {
		return err
	}
	openDeadEnds(m, c.Loops, rng)
	if c.FarthestEnds {
		if err := moveEndsApart(m); err != nil {
			return err
		}
	}
	if c.Unsolvable {
		return cut(m, rng)
	}
	return nil
}

// openDeadEnds removes walls at random dead ends until the given percentage of
// them is gone. A wall between two dead ends counts for both.
func openDeadEnds(m *blocks.Maze, percent float64, rng *random.Source) {
	if percent == 0 {
		return
	}
	var to, scratch blocks.Neighbors
	isDeadEnd := func(b int) bool { return m.Passages(b, &scratch).Len() == 1 }
	var deadEnds []int
	for b := range m.Grid().Len() {
		if isDeadEnd(b) {
			deadEnds = append(deadEnds, b)
		}
	}
	random.Shuffle(rng, deadEnds)

	left := int(math.Ceil(float64(len(deadEnds)) * percent / 100))
	for _, b := range deadEnds {
		if left <= 0 {
			return
		}
		walls := m.Neighbors(b, &to) &^ m.Passages(b, &to)
		if walls == 0 || !isDeadEnd(b) {
			continue
		}
		s := pick(walls, rng)
		if left--; isDeadEnd(to[s]) {
			left--
		}
		m.SetWall(b, s, false)
	}
}

// clearRooms removes the inner walls of n patches that do not overlap.
func clearRooms(m *blocks.Maze, n int, rng *random.Source) error {
	if n == 0 {
		return nil
	}
	total := m.Grid().Len()
	widest := min(max(int(math.Sqrt(float64(total/n)))/2, 2), 5)
	taken := make([]bool, total)
	fits := func(room []int) bool {
		return room != nil && !slices.ContainsFunc(room, func(b int) bool { return taken[b] || m.Kind(b) != blocks.Open })
	}
	unscanned := 0
	for cleared := range n {
		var room []int
		for try := 0; try < 50 && !fits(room); try++ {
			room = patch(m, rng.Intn(total), 2+rng.Intn(widest-1), 2+rng.Intn(widest-1))
		}
		for ; !fits(room); unscanned++ { // crowded: take the first place left
			if unscanned == total {
				return fmt.Errorf("only %d of %d rooms fit in this %v maze; ask for fewer or use a larger maze", cleared, n, m.Grid())
			}
			room = patch(m, unscanned, 2, 2)
		}
		var to blocks.Neighbors
		for _, b := range room {
			taken[b] = true
			for s := range m.Neighbors(b, &to).All() {
				if slices.Contains(room, to[s]) {
					m.SetWall(b, s, false)
				}
			}
		}
	}
	return nil
}

// patch returns the blocks of a room at b, or nil if it leaves the grid. On a
// square grid it is w by h. On the others it is round.
func patch(m *blocks.Maze, b, w, h int) []int {
	g := m.Grid()
	var room []int
	if g.Shape == blocks.Square {
		if p := g.Point(b); !g.Contains(blocks.Point{X: p.X + w - 1, Y: p.Y + h - 1}) {
			return nil
		}
		for i := range w * h {
			room = append(room, b+i/w*g.Cols+i%w)
		}
		return room
	}
	radius := max(w/2, blocksRoundAPost(g)/2) // any less would clear no post
	var to blocks.Neighbors
	room = append(room, b)
	for range radius {
		for _, inner := range room {
			for s := range m.Neighbors(inner, &to).All() {
				if !slices.Contains(room, to[s]) {
					room = append(room, to[s])
				}
			}
		}
	}
	if len(room) < 4 {
		return nil
	}
	return room
}

// cut walls up every passage that crosses a line through the middle third of
// the solution, so that both ends keep a large part of the maze to search. In a
// perfect maze that takes one wall.
func cut(m *blocks.Maze, rng *random.Source) error {
	start := m.Start().Block
	if m.IsGoal(start) {
		return errors.New("the start is the goal, so nothing can cut them apart; use a larger maze")
	}
	var to blocks.Neighbors
	for _, goal := range append([]int{m.Goal().Block}, m.OtherGoals()...) {
		fromStart := solve.Distances(m, start)
		moves := int(fromStart[goal])
		if moves < 0 {
			continue
		}
		fromGoal := solve.Distances(m, goal)
		line := int32(2*(moves/3+rng.Intn(max(moves/3, 1))) - moves)
		onStartSide := func(b int) bool { return fromStart[b]-fromGoal[b] <= line }
		for b := range fromStart {
			if fromStart[b] < 0 || !onStartSide(b) {
				continue
			}
			for s := range m.Passages(b, &to).All() {
				if !onStartSide(to[s]) {
					m.SetWall(b, s, true)
				}
			}
		}
	}
	return nil
}

// blocksRoundAPost returns how many blocks meet at a corner of the last one.
func blocksRoundAPost(g blocks.Grid) int {
	first := g.Point(g.Len() - 1)
	p, s := g.Across(first, blocks.Right)
	n := 1
	for ; p != first; n++ {
		p, s = g.Across(p, g.Sides(p).From(s+1))
	}
	return n
}
