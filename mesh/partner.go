package mesh

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// partner meshes the part of a box that a file does not hold.
func (o DecodeOptions) partner(box blocks.Box, g blocks.Grid) []tri.Triangle {
	if box.Part == blocks.Core {
		box.Part = blocks.Lid
	} else {
		box.Part = blocks.Core
	}
	l, err := tube.New(box, g)
	if err != nil {
		return nil
	}
	m := o.Core
	if m == nil || m.Grid() != g {
		m = everyBlock(g)
	}
	return tri.Joined(solid.Box(l, m, nil)).All()
}

// everyBlock returns a maze with one corridor, which goes round each row and then up.
func everyBlock(g blocks.Grid) *blocks.Maze {
	m, _ := blocks.New(g, nil) // the label's grid is valid
	at := blocks.Point{X: 1, Y: 1}
	for i := 1; i < g.Len(); i++ {
		side := blocks.Right
		if i%g.Cols == 0 {
			side = blocks.Up
		}
		m.SetWall(g.Index(at), side, false)
		at, _ = g.Across(at, side)
	}
	m.SetEnds(m.Start(), blocks.Edge{Block: g.Index(at), Side: blocks.Up})
	return m
}
