package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/solve"
)

// mendDoors is for ends that were moved within an outline, not all of whose edge has room for a door.
// An end takes another side of its block if it can. Otherwise it goes to the nearest block that
// has one, unless its block or its route was asked for: it then stays, and has no door.
func (p *puzzle) mendDoors() {
	m := p.maze
	if m.Outline() == nil || !p.Given("ends", "move-start", "move-goal") {
		return
	}
	isFixed := strings.Contains(p.Ends, ":") || p.design.StopsAtGoal ||
		p.Given("move-start", "move-goal", "difficulty", "min-moves", "max-moves")
	sound, ends := shape.SoundDoors(m), [2]blocks.Edge{m.Start(), m.Goal()}
	for i, end := range ends {
		if end.Side == blocks.NoSide || slices.Contains(sound, end) {
			continue
		}
		moves, nearest := solve.Distances(m, end.Block), blocks.Edge{Block: end.Block, Side: blocks.NoSide}
		for _, door := range sound {
			isAllowed := door.Block == end.Block || !isFixed && moves[door.Block] > 0 && door.Block != ends[1-i].Block
			if isAllowed && (nearest.Side == blocks.NoSide || moves[door.Block] < moves[nearest.Block]) {
				nearest = door
			}
		}
		if ends[i] = nearest; nearest.Side == blocks.NoSide && !p.design.StopsAtGoal {
			const warning = "the outline has no room for a door at block %v, so that end lies within the wall"
			p.warnings = append(p.warnings, fmt.Sprintf(warning, m.Grid().Point(end.Block)))
		}
	}
	m.SetEnds(ends[0], ends[1], m.OtherGoals()...)
}
