// Package kinds has the one table of the kinds of object.
package kinds

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/object/flat"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// All ends with the kind that takes any spec.
var All = []*object.Kind{&box.Kind, &cube.Kind, &surface.Kind, &toy.Kind, &flat.Kind}

// Of returns the kind that a spec asks for.
func Of(s object.Spec) *object.Kind {
	return All[slices.IndexFunc(All, func(k *object.Kind) bool { return k.Takes(s) })]
}

// OfGrid returns the kind that a maze is with no extras.
func OfGrid(g blocks.Grid) *object.Kind { return Of(object.Spec{Grid: g}) }

// New makes an object of a maze, or says why the spec does not suit it. The spec needs no grid and no outline.
func New(m *blocks.Maze, s object.Spec) (object.Object, error) {
	s.Grid, s.Outline = m.Grid(), m.Outline()
	return Of(s).New(m, s)
}
