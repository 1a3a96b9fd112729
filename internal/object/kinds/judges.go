package kinds

import (
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/object/box"
	"github.com/mazegen/mazegen/internal/object/cube"
)

// Judges has each kind that can be found in a mesh. What none of them finds is taken for a flat maze.
var Judges = []judge.Kind{
	box.Judge,
	cube.Judge,
}
