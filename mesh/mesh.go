// Package mesh writes a maze as a solid in STL or 3MF, and reads such files
// back: it tests that the mesh is closed, and finds the walls in its triangles.
//
// The solid is in millimetres with z up. It is one watertight shell with
// outward normals, or one for each separate wall if it has no floor.
package mesh

import (
	"cmp"
	"io"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/object/surface"
)

// Options say how to write a solid. The encoders write nothing if these do not
// suit the maze.
type Options struct {
	Sizes  blocks.Sizes // the zero value means blocks.DefaultSizes
	Recipe string       // how to make the file again; kept as far as there is room

	ASCII    bool // STL only
	TwoColor bool // 3MF only: floor and walls are two volumes, for two filaments

	ColorChange bool // 3MF only: the printer stops for another filament above the floor

	Box    blocks.Box       // for a maze on the Tube grid, instead of Sizes; see BoxGrid
	Label  blocks.Lettering // sunk into a box's lid, or raised on a plate before a flat maze
	Extras blocks.Extras    // of a flat maze
	Part   blocks.Part      // of a flat maze: Floor or Walls alone, where it lies in the whole
}

// BoxGrid returns the grid to carve for a box, or why it has no room for a maze.
func BoxGrid(b blocks.Box) (blocks.Grid, error) {
	l, err := tube.New(b, blocks.Grid{})
	if err != nil {
		return blocks.Grid{}, err
	}
	return l.Grid, nil
}

// SurfaceGrid returns the grid to carve for a "cup", a "vase", a "ring", a "cube" or a "sphere". The size is
// across and high, or only across for the last two. Of the sizes it takes the BlockWidth and the WallHeight.
// Each 0 stands for the usual one. The grid carries its body, so the encoders need no Sizes.
func SurfaceGrid(body string, size [2]float64, s blocks.Sizes) (blocks.Grid, error) {
	d, err := surface.Kind.Settle(object.Request{Spec: object.Spec{Sizes: s}, On: body, Size: geom.XY{X: size[0], Y: size[1]}})
	return d.Grid, err
}

// ModelGrid is SurfaceGrid for the content of an OBJ file, whose faces become the blocks. The size is its
// longest side, and the depth is that of the groove. Each is in mm, or 0 for the usual one.
func ModelGrid(obj []byte, size, depth float64) (blocks.Grid, error) {
	s := object.Spec{Sizes: blocks.Sizes{WallHeight: depth}}
	d, err := surface.Kind.Settle(object.Request{Spec: s, On: "the OBJ", Model: append([]byte{}, obj...), Size: geom.XY{X: size}})
	return d.Grid, err
}

// CubeSizes returns the usual sizes of a marble cube for a ball of so many mm.
func CubeSizes(ball float64) blocks.Sizes { return cube.SizesFor(ball, 0, 0) }

// Solid returns the whole mesh in memory, to move, scale or combine with
// github.com/hschendel/stl. Written from there it equals EncodeSTL's bytes.
func Solid(m *blocks.Maze, o Options) (*stl.Solid, error) {
	made, err := kinds.New(m, o.inOneColor())
	if err != nil {
		return nil, err
	}
	meshes, err := object.Meshes(made)
	if err != nil {
		return nil, err
	}
	header, err := made.Header().Binary(o.Recipe)
	if err != nil {
		return nil, err
	}
	s, err := stlfile.Solid(tri.Joined(meshes), header, made.Header().Line(o.Recipe))
	s.IsAscii = o.ASCII
	return s, err
}

func (o Options) inOneColor() object.Spec {
	return object.Spec{Sizes: o.Sizes, Box: o.Box, Lettering: o.Label, Extras: o.Extras, Part: o.Part}
}

// EncodeSTL writes a maze as STL. A mesh of over 250,000 triangles is never whole in memory.
func EncodeSTL(w io.Writer, m *blocks.Maze, o Options) error {
	made, err := kinds.New(m, o.inOneColor())
	if err != nil {
		return err
	}
	return object.WriteSTL(w, made, o.Recipe, o.ASCII)
}

// Encode3MF writes a 3MF file of up to 5,600,000 triangles: a maze as one object,
// and a box as one for each part. It moves them into the positive octant.
func Encode3MF(w io.Writer, m *blocks.Maze, o Options) error {
	spec := o.inOneColor()
	spec.TwoColor = o.TwoColor
	spec.ColorChange = o.ColorChange
	made, err := kinds.New(m, spec)
	if err != nil {
		return err
	}
	changeAbove := 0.0
	if o.ColorChange {
		changeAbove = cmp.Or(o.Sizes, blocks.DefaultSizes()).FloorThickness
	}
	return object.Write3MF(w, made, o.Recipe, changeAbove)
}
