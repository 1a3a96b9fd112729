package gen

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/islands"
)

// uncarvedAroundSolid returns an uncarved maze in which only the largest area between some solid
// blocks is open, since an algorithm must be able to reach every open block.
func uncarvedAroundSolid(g blocks.Grid, solid []bool) (*blocks.Maze, error) {
	free := make([]bool, len(solid))
	for b := range free {
		free[b] = !solid[b]
	}
	largest, _ := islands.Largest(g, free)
	kinds := make([]blocks.Kind, len(solid))
	for b := range kinds {
		if !largest[b] {
			kinds[b] = blocks.Solid
		}
	}
	return blocks.New(g, kinds)
}

// withEnclosedAreas copies a maze, and empties what uncarvedAroundSolid filled in.
func withEnclosedAreas(carved *blocks.Maze, solid []bool) (*blocks.Maze, error) {
	kinds := make([]blocks.Kind, len(solid))
	for b := range kinds {
		if solid[b] {
			kinds[b] = blocks.Solid
		}
	}
	m, err := blocks.New(carved.Grid(), kinds)
	if err != nil {
		return nil, err
	}
	m.SetEnds(carved.Start(), carved.Goal())
	var to blocks.Neighbors
	for b := range kinds {
		for side := range m.Neighbors(b, &to).All() {
			m.SetWall(b, side, carved.Kind(b) == blocks.Open && carved.Wall(b, side))
		}
	}
	return m, nil
}
