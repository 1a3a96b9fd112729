package recipe

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// EditOptions act on the finished maze, and change only what they name.
var EditOptions = []string{"toggle", "move-start", "move-goal"}

func (r *Recipe) isEdited() bool { return r.Given(EditOptions...) }

// edit applies the edits. If the maze is to be unsolvable and they leave it a route,
// that is cut as usual.
func (p *puzzle) edit() (err error) {
	if p.maze, err = applyToggles(p.maze, p.Toggles); err != nil {
		return err
	}
	if p.Given("move-start", "move-goal") {
		p.dropSpareGoals() // Afterwards, another goal might be the nearest.
		if err := p.moveEnds(p.maze); err != nil {
			return err
		}
	}
	if p.Unsolvable && hasRoute(p.maze) {
		return p.blame(gen.Changes{Unsolvable: true}.Apply(p.maze, p.carving.Seed), "unsolvable")
	}
	return nil
}

// moveEnds gives a moved end the door that --ends would. An end that stays keeps its own,
// and so do any other goals and gaps.
func (r *Recipe) moveEnds(m *blocks.Maze) error {
	g := m.Grid()
	oldStart, oldGoal, otherGoals, gaps := m.Start(), m.Goal(), m.OtherGoals(), m.Gaps()
	from, to := g.Point(oldStart.Block), g.Point(oldGoal.Block)
	suspect := "move-goal"
	if r.MoveGoal != "" {
		to, _ = parseBlock(r.MoveGoal) // The recipe is valid.
	}
	if r.MoveStart != "" {
		from, _ = parseBlock(r.MoveStart)
		if r.MoveGoal == "" || !isOpen(m, from) {
			suspect = "move-start"
		}
	}
	if err := gen.Between(from, to)(m); err != nil {
		return &OptionError{suspect, fmt.Errorf("--%s: %w", suspect, err)}
	}

	start, goal := m.Start(), m.Goal()
	if start.Block == oldStart.Block {
		start = oldStart
	}
	if goal.Block == oldGoal.Block {
		goal = oldGoal
	}
	if slices.Contains(otherGoals, start.Block) {
		return refusal("move-start", "%s is one of the goals; give another block", r.MoveStart)
	}
	m.SetEnds(start, goal, slices.DeleteFunc(otherGoals, func(b int) bool { return b == goal.Block })...)
	for _, gap := range gaps {
		if gap != oldStart && gap != oldGoal {
			m.SetWall(gap.Block, gap.Side, false)
		}
	}
	return nil
}

func isOpen(m *blocks.Maze, p blocks.Point) bool {
	return m.Grid().Contains(p) && m.Kind(m.Grid().Index(p)) == blocks.Open
}
