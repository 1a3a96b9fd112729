package judge

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/solve"
)

// Walls returns the barrier of a maze that has no route, and whose walls were all found whole.
// The function says where a block lies.
func Walls(m *blocks.Maze, centre func(block int) geom.XYZ) *Barrier {
	for _, end := range []blocks.Edge{m.Start(), m.Goal()} {
		if m.Wall(end.Block, end.Side) {
			message := fmt.Sprintf("the door of %s is walled up", nameBlock(m.Grid(), end.Block))
			return &Barrier{Kind: Plug, At: centre(end.Block), Message: message, InMaze: true}
		}
	}
	last := LastReached(m)
	message := "walls shut the start in, and stop it at " + nameBlock(m.Grid(), last)
	return &Barrier{Kind: Wall, At: centre(last), Message: message, InMaze: true}
}

// LastReached returns the block, of all that the start reaches, that has the goal's
// part of the maze just behind its wall, or else the one that is nearest to the goal.
func LastReached(m *blocks.Maze) int {
	g := m.Grid()
	goal, fromGoal := g.Point(m.Goal().Block), solve.Distances(m, m.Goal().Block)
	nearest, least := m.Goal().Block, math.MaxInt
	var to blocks.Neighbors
	for b, moves := range solve.Distances(m, m.Start().Block) {
		if moves < 0 {
			continue
		}
		far := g.Len() + g.Distance(g.Point(b), goal)
		for s := range m.Neighbors(b, &to).All() {
			if behind := int(fromGoal[to[s]]); behind >= 0 {
				far = min(far, behind)
			}
		}
		if far < least {
			nearest, least = b, far
		}
	}
	return nearest
}

func nameBlock(g blocks.Grid, b int) string {
	p, level := g.InLevel(b)
	if level == 0 {
		return fmt.Sprint("block ", p)
	}
	return fmt.Sprintf("block %v of level %d", p, level)
}
