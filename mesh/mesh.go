// Package mesh writes a maze as a solid in STL or 3MF, and reads such files
// back: it tests that the mesh is closed, and finds the walls in its triangles.
//
// The solid is in millimetres with z up. It is one watertight shell with
// outward normals, or one for each separate wall if it has no floor.
package mesh

import (
	"cmp"
	"errors"
	"io"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/solid"
	"github.com/mazegen/mazegen/internal/stlfile"
	"github.com/mazegen/mazegen/internal/threemf"
	"github.com/mazegen/mazegen/internal/tri"
	"github.com/mazegen/mazegen/internal/tube"
)

// Options say how to write a solid. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again; kept as far as there is room

	ASCII    bool // STL only
	TwoColor bool // 3MF only: floor and walls are two volumes, for two filaments

	Box   blocks.Box       // for a maze on the Tube grid, instead of Sizes; see BoxGrid
	Label blocks.Lettering // sunk into a box's lid
}

// BoxGrid returns the grid to carve for a box, or why it has no room for a maze.
func BoxGrid(b blocks.Box) (blocks.Grid, error) {
	l, err := tube.New(b, blocks.Grid{})
	if err != nil {
		return blocks.Grid{}, err
	}
	return l.Grid, nil
}

// model returns the parts to write.
func (o Options) model(m *blocks.Maze) ([]tri.Part, solid.Label, error) {
	if o.Box != (blocks.Box{}) {
		l, err := tube.New(o.Box, m.Grid())
		if err != nil {
			return nil, nil, err
		}
		engraving, err := l.Engraving(o.Label)
		return solid.Box(l, m, engraving), solid.BoxLabel(l), err
	}
	p, err := plan.New(m, cmp.Or(o.Sizes, blocks.DefaultSizes()))
	switch {
	case err != nil:
		return nil, nil, err
	case !o.TwoColor:
		return []tri.Part{{Name: "maze", Volumes: []tri.Mesh{solid.Of(p)}}}, solid.LabelOf(p), nil
	case p.FloorThickness == 0:
		return nil, nil, errors.New("two colours need a floor to be the other one; make the floor thickness more than 0")
	}
	return []tri.Part{{Name: "maze", Volumes: []tri.Mesh{solid.Of(p.Base()), solid.Of(p.Walls())}}}, solid.LabelOf(p), nil
}

// Solid returns the whole mesh in memory, to move, scale or combine with
// github.com/hschendel/stl. Written from there it equals EncodeSTL's bytes.
func Solid(m *blocks.Maze, o Options) (*stl.Solid, error) {
	o.TwoColor = false
	parts, label, err := o.model(m)
	if err != nil {
		return nil, err
	}
	header, err := label.Header(o.Recipe)
	if err != nil {
		return nil, err
	}
	s, err := stlfile.Solid(tri.Joined(parts), header, label.Line(o.Recipe))
	s.IsAscii = o.ASCII
	return s, err
}

// EncodeSTL writes a maze as STL. A mesh of over 250,000 triangles is never whole in memory.
func EncodeSTL(w io.Writer, m *blocks.Maze, o Options) error {
	o.TwoColor = false
	parts, label, err := o.model(m)
	if err != nil {
		return err
	}
	text := label.Line(o.Recipe)
	if !o.ASCII {
		if text, err = label.Header(o.Recipe); err != nil {
			return err
		}
	}
	return stlfile.Write(w, tri.Joined(parts), text, o.ASCII)
}

// Encode3MF writes a 3MF file of up to 5,600,000 triangles: a maze as one object,
// and a box as one for each part.
func Encode3MF(w io.Writer, m *blocks.Maze, o Options) error {
	parts, label, err := o.model(m)
	if err != nil {
		return err
	}
	return threemf.Write(w, label.Line(o.Recipe), parts...)
}
