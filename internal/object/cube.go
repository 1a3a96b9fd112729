package object

import (
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object/cube"
)

func makeCube(m *blocks.Maze, s Spec) (Object, error) {
	if s.Extras != (blocks.Extras{Blind: s.Extras.Blind}) || s.Part != blocks.AllParts || s.TwoColor || s.ColorChange {
		return Object{}, errors.New("extras, two colours, a floor and walls are for a flat maze; leave them out of a cube")
	}
	if start, goal := m.Grid().Ends(); !m.Full() || m.Start() != start || m.Goal() != goal || len(m.Gaps()) != 2 {
		return Object{}, errors.New("a cube has every block, and openings only at its usual ends; carve it again")
	}
	l, err := cube.New(m.Grid(), s.Sizes, s.Extras.Blind)
	if err != nil {
		return Object{}, err
	}
	engraving, err := l.Engraving(s.Lettering)
	if err != nil {
		return Object{}, err
	}
	return held([]tri.Part{{Name: "cube", Volumes: []tri.Mesh{solid.Cube(l, m, engraving)}}}, solid.CubeHeader(l)), nil
}

func cubeClaims(s Spec) Claims {
	return Claims{Sizes: cube.SizesFor(s.Sizes.Ball, s.Sizes.WallThickness, s.Sizes.FloorThickness), Shells: 1, Doors: true}
}
