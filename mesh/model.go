package mesh

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/model/toy"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// A model is the parts to write.
type model struct {
	parts []tri.Part
	label solid.Label
	plain *plan.Plan // unless nil, the parts are made from this as they are written
}

func (o Options) model(m *blocks.Maze) (model, error) {
	if o.Box == (blocks.Box{}) {
		return o.flatModel(m)
	}
	if o.Extras != (blocks.Extras{}) || o.Part != blocks.AllParts || o.TwoColor || o.ColorChange {
		return model{}, errors.New("extras, two colours, a floor and walls are for a flat maze; leave them out of a box")
	}
	l, err := tube.New(o.Box, m.Grid())
	if err != nil {
		return model{}, err
	}
	engraving, err := l.Engraving(o.Label)
	return model{parts: solid.Box(l, m, engraving), label: solid.BoxLabel(l)}, err
}

func (o Options) flatModel(m *blocks.Maze) (model, error) {
	p, err := plan.New(m, cmp.Or(o.Sizes, blocks.DefaultSizes()))
	switch {
	case err != nil:
		return model{}, err
	case o.Part != blocks.AllParts && o.Part != blocks.Floor && o.Part != blocks.Walls:
		return model{}, fmt.Errorf("a flat maze has no part %q; give floor or walls", o.Part)
	case p.FloorThickness == 0 && (o.TwoColor || o.ColorChange || o.Part != blocks.AllParts):
		return model{}, errors.New("two colours need a floor to be the other one; make the floor thickness more than 0")
	}
	flat := model{label: solid.LabelOf(p), plain: p}
	mesh := func(part blocks.Part) tri.Mesh {
		return solid.Of(map[blocks.Part]*plan.Plan{blocks.AllParts: p, blocks.Floor: p.Base(), blocks.Walls: p.Walls()}[part])
	}
	if toy.Wanted(o.Extras, o.Label) {
		l, err := toy.New(p, o.Extras, o.Label)
		if err != nil {
			return model{}, err
		}
		flat, mesh = model{label: solid.ToyLabel(l)}, func(part blocks.Part) tri.Mesh { return solid.Toy(l, part) }
	}
	if o.Part != blocks.AllParts {
		flat.label = flat.label.With(string(o.Part))
	}
	if flat.parts = []tri.Part{{Name: "maze"}}; o.TwoColor && o.Part == blocks.AllParts {
		flat.parts[0].Volumes = []tri.Mesh{mesh(blocks.Floor), mesh(blocks.Walls)}
	} else {
		flat.parts[0].Volumes = []tri.Mesh{mesh(o.Part)}
	}
	return flat, nil
}

func (m model) bounds() (low, high tri.Vec) {
	box, top := geom.EmptyRect(), 0.0
	if m.plain != nil {
		box, top = m.plain.Bounds(), m.plain.Z[plan.Wall]
	} else {
		for _, t := range tri.Joined(m.parts).All() {
			for _, v := range t.V {
				box.Include(geom.XY{X: float64(v.X), Y: float64(v.Y)})
				top = max(top, float64(v.Z))
			}
		}
	}
	return tri.At(float32(box.Min.X), float32(box.Min.Y), 0), tri.At(float32(box.Max.X), float32(box.Max.Y), float32(top))
}
