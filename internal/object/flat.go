package object

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// makeFlat returns an object whose triangles are made as they are written.
func makeFlat(m *blocks.Maze, s Spec) (Object, error) {
	p, err := s.plan(m)
	if err != nil {
		return Object{}, err
	}
	mesh := func(part blocks.Part) tri.Mesh {
		switch part {
		case blocks.Floor:
			return solid.Of(p.Base())
		case blocks.Walls:
			return solid.Of(p.Walls())
		default:
			return solid.Of(p)
		}
	}
	bounds := func() (low, high tri.Vec) {
		box := p.Bounds()
		low = tri.At(float32(box.Min.X), float32(box.Min.Y), 0)
		high = tri.At(float32(box.Max.X), float32(box.Max.Y), float32(p.Z[plan.Wall]))
		return low, high
	}
	return Object{Parts: s.flatParts(mesh), Header: s.withPart(solid.FlatHeader(p)), Bounds: bounds, OnAGrid: true}, nil
}

func flatClaims(s Spec) Claims {
	isMarbleMaze := s.Sizes.Ball > 0 // Its outer wall is shut all round.
	return Claims{Sizes: s.sizes(), Doors: !isMarbleMaze}
}

func makeToy(m *blocks.Maze, s Spec) (Object, error) {
	p, err := s.plan(m)
	if err != nil {
		return Object{}, err
	}
	l, err := toy.New(p, s.Extras, s.Lettering)
	if err != nil {
		return Object{}, err
	}
	mesh := func(part blocks.Part) tri.Mesh { return solid.Toy(l, part) }
	o := held(s.flatParts(mesh), s.withPart(solid.ToyHeader(l)))
	o.OnAGrid = true
	return o, nil
}

func toyClaims(s Spec) Claims {
	claims := flatClaims(s)
	if !s.TwoColor {
		claims.Shells = 1
	}
	return claims
}

func (s Spec) plan(m *blocks.Maze) (*plan.Plan, error) {
	p, err := plan.New(m, s.sizes())
	if err != nil {
		return nil, err
	}
	isSplit := s.Part != blocks.AllParts
	if isSplit && s.Part != blocks.Floor && s.Part != blocks.Walls {
		return nil, fmt.Errorf("a flat maze has no part %q; give floor or walls", s.Part)
	}
	if p.FloorThickness == 0 && (s.TwoColor || s.ColorChange || isSplit) {
		return nil, errors.New("two colours need a floor to be the other one; make the floor thickness more than 0")
	}
	return p, nil
}

// flatParts returns the one part of a flat maze or a toy, in one volume or two.
func (s Spec) flatParts(mesh func(blocks.Part) tri.Mesh) []tri.Part {
	if s.TwoColor && s.Part == blocks.AllParts {
		return []tri.Part{{Name: "maze", Volumes: []tri.Mesh{mesh(blocks.Floor), mesh(blocks.Walls)}}}
	}
	return []tri.Part{{Name: "maze", Volumes: []tri.Mesh{mesh(s.Part)}}}
}

func (s Spec) withPart(header solid.Header) solid.Header {
	if s.Part == blocks.AllParts {
		return header
	}
	return header.With(string(s.Part))
}
