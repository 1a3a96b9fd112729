package mesh

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// partner meshes the parts of a box that a file does not hold.
func (o DecodeOptions) partner(box blocks.Box, g blocks.Grid) []tri.Triangle {
	held := box.Part
	box.Part = blocks.AllParts
	l, err := tube.New(box, g)
	if err != nil {
		return nil
	}
	m := o.Core
	if m == nil || m.Grid() != g {
		m = nest.Stack(slices.Repeat([]*blocks.Maze{everyBlock(nest.One(g))}, tube.Mazes(box)))
	}
	isHeld := func(part tri.Part) bool { return part.Name == string(held) }
	return tri.Joined(slices.DeleteFunc(solid.Box(l, m, tube.Labels{}), isHeld)).All()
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
