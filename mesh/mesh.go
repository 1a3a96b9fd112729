// Package mesh writes a maze as a solid in STL or 3MF, and reads such files
// back: it tests that the mesh is closed, and finds the walls in its triangles.
//
// The solid is in millimetres with z up. It is one watertight shell with
// outward normals, or one for each separate wall if it has no floor.
package mesh

import (
	"errors"
	"io"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/solid"
	"github.com/mazegen/mazegen/internal/stlfile"
	"github.com/mazegen/mazegen/internal/threemf"
)

// Options say how to write a solid. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again; kept as far as there is room

	ASCII    bool // STL only
	TwoColor bool // 3MF only: floor and walls are two volumes, for two filaments
}

func (o Options) plan(m *blocks.Maze) (*plan.Plan, error) {
	if o.Sizes == (blocks.Sizes{}) {
		o.Sizes = blocks.DefaultSizes()
	}
	return plan.New(m, o.Sizes)
}

// Solid returns the whole mesh in memory, to move, scale or combine with
// github.com/hschendel/stl. Written from there it equals EncodeSTL's bytes.
func Solid(m *blocks.Maze, o Options) (*stl.Solid, error) {
	p, err := o.plan(m)
	if err != nil {
		return nil, err
	}
	head, err := solid.Header(p, o.Recipe)
	if err != nil {
		return nil, err
	}
	s, err := stlfile.Solid(solid.Of(p), head, solid.Label(p, o.Recipe))
	s.IsAscii = o.ASCII
	return s, err
}

// EncodeSTL writes a maze as STL. A mesh of over 250,000 triangles is never whole in memory.
func EncodeSTL(w io.Writer, m *blocks.Maze, o Options) error {
	p, err := o.plan(m)
	if err != nil {
		return err
	}
	text := solid.Label(p, o.Recipe)
	if !o.ASCII {
		if text, err = solid.Header(p, o.Recipe); err != nil {
			return err
		}
	}
	return stlfile.Write(w, solid.Of(p), text, o.ASCII)
}

// Encode3MF writes a maze as one object in a 3MF file, of up to 5,600,000 triangles.
func Encode3MF(w io.Writer, m *blocks.Maze, o Options) error {
	switch p, err := o.plan(m); {
	case err != nil:
		return err
	case !o.TwoColor:
		return threemf.Write(w, solid.Label(p, o.Recipe), solid.Of(p))
	case p.FloorThickness == 0:
		return errors.New("two colours need a floor to be the other one; make the floor thickness more than 0")
	default:
		return threemf.Write(w, solid.Label(p, o.Recipe), solid.Of(p.Base()), solid.Of(p.Walls()))
	}
}
