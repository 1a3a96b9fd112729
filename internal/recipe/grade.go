package recipe

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/object"
)

// withDecoys sees to it that a box is a puzzle, where its size allows. A drawn seed is
// changed for that, and a given one with no decoy gets a warning.
func (j *job) withDecoys(m *blocks.Maze) *blocks.Maze {
	const wanted, fewestBlocks = 2, 16
	if j.design.Kind != object.Box || j.source != nil || j.Difficulty != "" || m.Grid().Len() < fewestBlocks {
		return m
	}
	decoys := func(m *blocks.Maze) int { return difficulty.Of(m).Decoys }
	m = j.redraw(m, decoys, wanted)
	if decoys(m) == 0 {
		j.warn("this box has no wrong turn of %d blocks or more, and so opens easily; try --difficulty hard", difficulty.DecoyDepth)
	}
	return m
}

// withWindingRoute changes the drawn seed of a cube whose ball would all but fall through it.
// It leaves alone a cube for which any other kind of route was asked.
func (j *job) withWindingRoute(m *blocks.Maze) *blocks.Maze {
	if j.design.Kind != object.Cube || j.source != nil || j.Given("difficulty", "min-moves", "max-moves", "unsolvable") {
		return m
	}
	g := m.Grid()
	straight := g.Distance(g.Point(m.Start().Block), g.Point(m.Goal().Block))
	moves := func(m *blocks.Maze) int { return difficulty.Of(m).Moves }
	return j.redraw(m, moves, 2*straight)
}

// redraw tries the seeds after a drawn one until a maze has the score that is wanted,
// and returns the best that it met. A seed that was given keeps its maze.
func (j *job) redraw(m *blocks.Maze, score func(*blocks.Maze) int, wanted int) *blocks.Maze {
	const mostTries, mostBlocksCarved = 300, 300_000
	if !j.seedIsFree() {
		return m
	}
	best := score(m)
	next := j.carving
	tries := min(mostTries, mostBlocksCarved/m.Grid().Len())
	for try := 0; try < tries && best < wanted; try++ {
		next.Seed++
		next.Context = j.ctx
		other, err := gen.Carve(next)
		if err != nil {
			break
		}
		if n := score(other); n > best {
			m, best = other, n
			j.carving.Seed = next.Seed
		}
	}
	return m
}

// checkGrade refuses a maze that did not come out as hard, or as easy, as was asked. Loops,
// rooms and edits come after the grading, so their short cuts only get a warning.
func (j *job) checkGrade(m *blocks.Maze) error {
	if j.Difficulty == "" || j.mayLackRoute() || difficulty.GradeOf(m) == j.grade() {
		return nil
	}
	if j.Given("loops", "rooms", "toggle") {
		j.warn("with its loops, rooms or edits, this %v maze is %v and not %s", m.Grid(), difficulty.GradeOf(m), j.Difficulty)
		return nil
	}
	return refusal("difficulty", "%s is out of reach for this %v maze; use a larger one, or another grade", j.Difficulty, m.Grid())
}
