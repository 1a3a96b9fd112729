package gen

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/solve"
)

// Changes are made to a maze once it is carved, in the order of the fields.
type Changes struct {
	Rooms        int     // how many open areas to clear
	Loops        float64 // the percentage of the dead ends to open
	FarthestEnds bool    // moves the ends to the two edge blocks that are most moves apart
	Unsolvable   bool    // cuts the start off from the goal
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
	if isInSpace(m.Grid()) && (c.Rooms > 0 || c.FarthestEnds) {
		return errInSpace
	}
	changer := carver{maze: m, rng: new(random.New(seed)), ctx: context.Background()}
	return changer.change(c)
}

func (c Changes) validate() error {
	if c.Loops < 0 || c.Loops > 100 || math.IsNaN(c.Loops) {
		return fmt.Errorf("cannot open %v%% of the dead ends; give 0 to 100", c.Loops)
	}
	if c.Rooms < 0 {
		return fmt.Errorf("cannot clear %d rooms; give 0 or more", c.Rooms)
	}
	return nil
}

func (c *carver) change(changes Changes) error {
	if err := c.clearRooms(changes.Rooms); err != nil {
		return err
	}
	c.openDeadEnds(changes.Loops)
	if c.err != nil {
		return c.err
	}
	if changes.FarthestEnds {
		if err := c.moveEndsApart(); err != nil {
			return err
		}
	}
	if changes.Unsolvable {
		return c.cutEndsApart()
	}
	return nil
}

// openDeadEnds removes walls at random dead ends until the given percentage of
// them is gone. A wall between two dead ends counts for both.
func (c *carver) openDeadEnds(percent float64) {
	if percent == 0 {
		return
	}
	m := c.maze
	var deadEnds []int
	for b, n := 0, m.Grid().Len(); b < n && !c.cancelled(); b++ {
		if isDeadEnd(m, b) {
			deadEnds = append(deadEnds, b)
		}
	}
	shuffle(c, deadEnds)

	toOpen := int(math.Ceil(float64(len(deadEnds)) * percent / 100))
	var beyond blocks.Neighbors
	for _, b := range deadEnds {
		if toOpen <= 0 || c.cancelled() {
			return
		}
		walls := m.Neighbors(b, &beyond) &^ m.Passages(b, &beyond)
		if walls == 0 || !isDeadEnd(m, b) {
			continue
		}
		s := c.randomSide(levelIfAny(m.Grid(), walls))
		toOpen--
		if isDeadEnd(m, beyond[s]) {
			toOpen--
		}
		m.SetWall(b, s, false)
	}
}

func isDeadEnd(m *blocks.Maze, b int) bool {
	var beyond blocks.Neighbors
	return m.Passages(b, &beyond).Len() == 1
}

func (c *carver) cutEndsApart() error {
	m := c.maze
	if m.IsGoal(m.Start().Block) {
		return errors.New("the start is the goal, so nothing can cut them apart; use a larger maze")
	}
	c.cutOff(m.Goal().Block)
	for _, goal := range m.OtherGoals() {
		c.cutOff(goal)
	}
	return nil
}

// cutOff walls up every passage that crosses a line through the middle third of
// the route to a goal, so that both ends keep a large part of the maze to search.
// In a perfect maze that takes one wall.
func (c *carver) cutOff(goal int) {
	m := c.maze
	fromStart := solve.Distances(m, m.Start().Block)
	moves := int(fromStart[goal])
	if moves < 0 {
		return
	}
	fromGoal := solve.Distances(m, goal)

	// Along the route, fromStart-fromGoal rises from -moves to moves in steps of two.
	movesBeforeCut := moves/3 + c.rng.Intn(max(moves/3, 1))
	line := int32(2*movesBeforeCut - moves)
	onStartSide := func(b int) bool { return fromStart[b]-fromGoal[b] <= line }

	var beyond blocks.Neighbors
	for b := range fromStart {
		if fromStart[b] < 0 || !onStartSide(b) {
			continue
		}
		for s := range m.Passages(b, &beyond).All() {
			if !onStartSide(beyond[s]) {
				m.SetWall(b, s, true)
			}
		}
	}
}
