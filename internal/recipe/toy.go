package recipe

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// shrinkToTestPiece leaves two blocks of a captive maze, with its sizes and its way in.
func (j *job) shrinkToTestPiece() {
	j.design.Grid = blocks.Grid{Rows: 1, Cols: 2}
	j.carving = gen.Options{Grid: j.design.Grid, Seed: j.carving.Seed}
	j.design.Extras.Keyring = false
	j.Label, j.Difficulty = "", ""
	j.Unsolvable = false
}
