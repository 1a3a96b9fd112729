package object

import (
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

func makeBox(m *blocks.Maze, s Spec) (Object, error) {
	if s.Extras != (blocks.Extras{}) || s.Part != blocks.AllParts || s.TwoColor || s.ColorChange {
		return Object{}, errors.New("extras, two colours, a floor and walls are for a flat maze; leave them out of a box")
	}
	l, err := tube.New(s.Box, m.Grid())
	if err != nil {
		return Object{}, err
	}
	labels, err := l.Labels(s.Lettering)
	if err != nil {
		return Object{}, err
	}
	return held(solid.Box(l, m, labels), solid.BoxHeader(l)), nil
}

func boxClaims(s Spec) Claims {
	claims := Claims{Box: s.Box, Shells: len(tube.Parts(s.Box)), Doors: true}
	if tube.IsOnePart(s.Box) {
		claims.Shells = 1
	}
	return claims
}
