package recipe

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/recipe/design"
)

// withCupUnderCover keeps the ball under a cover, unless another finish is given or the floor
// is too thin for that.
func (j *job) withCupUnderCover(want design.Request) design.Request {
	if want.Extras.Cover == 0 || want.Extras.Finish != "" {
		return want
	}
	withCup := want
	withCup.Extras.Finish = blocks.Cup
	if _, err := withCup.Settle(); err != nil {
		j.warn("the floor is too thin for a cup, so the ball drops out at the goal; leave out --floor-thickness, or give --finish hole")
		return want
	}
	return withCup
}

// shrinkToTestPiece leaves two blocks of a captive maze, with its sizes and its way in.
func (j *job) shrinkToTestPiece() {
	j.design.Grid = blocks.Grid{Rows: 1, Cols: 2}
	j.carving = gen.Options{Grid: j.design.Grid, Seed: j.carving.Seed}
	j.want.Extras.Keyring = false
	j.Label, j.Difficulty = "", ""
	j.Unsolvable = false
}
