package recipe

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/object"
)

// withDecoys sees to it that a box is a puzzle, where its size allows. A drawn seed is
// changed for that, and a given one with no decoy gets a warning.
func (j *job) withDecoys(m *blocks.Maze) *blocks.Maze {
	const wanted, tries, fewestBlocks = 2, 300, 16
	if j.design.Kind != object.Box || j.source != nil || j.Difficulty != "" || m.Grid().Len() < fewestBlocks {
		return m
	}
	decoys := difficulty.Of(m).Decoys
	next := j.carving
	for try := 0; try < tries && decoys < wanted && j.seedIsFree(); try++ {
		next.Seed++
		other, err := gen.CarveContext(j.ctx, next)
		if err != nil {
			break
		}
		if n := difficulty.Of(other).Decoys; n > decoys {
			m, decoys = other, n
			j.carving.Seed = next.Seed
		}
	}
	if decoys == 0 {
		j.warn("this box has no wrong turn of %d blocks or more, and so opens easily; try --difficulty hard", difficulty.DecoyDepth)
	}
	return m
}

// warnOfGrade says so if a maze did not come out as hard, or as easy, as was asked.
func (j *job) warnOfGrade(m *blocks.Maze) {
	if j.Difficulty == "" || j.Unsolvable {
		return
	}
	reached := difficulty.GradeOf(m)
	if reached == j.grade() {
		return
	}
	mend := "use a larger maze"
	if j.Given("loops", "rooms") {
		mend = "use fewer loops and rooms, which make short cuts"
	}
	j.warn("this %v maze comes out %v and not %s; %s", m.Grid(), reached, j.Difficulty, mend)
}
