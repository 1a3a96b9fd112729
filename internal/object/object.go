// Package object turns a maze into a thing to print: a flat maze, a toy, a puzzle box or a cube.
//
// This is the one place that tells those kinds apart. Each gives its named parts, the
// header for its file, and the claims that the proof must then find to be true.
package object

import (
	"cmp"
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// A Kind is a kind of object.
type Kind int

// The kinds of object.
const (
	Flat Kind = iota // A flat maze is only walls on a floor.
	Toy              // A toy is a flat maze with extras or lettering.
	Box              // A box is a core and a lid.
	Cube             // A cube is tunnels on several levels.
)

// KindOf returns the kind that some options ask for.
func KindOf(shape blocks.Shape, box blocks.Box, extras blocks.Extras, lettered bool) Kind {
	switch {
	case box != blocks.Box{}:
		return Box
	case shape == blocks.Cube:
		return Cube
	case extras != blocks.Extras{} || lettered:
		return Toy
	default:
		return Flat
	}
}

// A Spec says which object to make of a maze.
type Spec struct {
	Shape     blocks.Shape // This is the shape of the maze.
	Sizes     blocks.Sizes // The zero value means the default sizes.
	Box       blocks.Box   // Box is set instead of Sizes for a puzzle box.
	Lettering blocks.Lettering
	Extras    blocks.Extras
	Part      blocks.Part // This is the floor or the walls of a flat maze.

	TwoColor    bool // The floor and the walls are two volumes.
	ColorChange bool // The printer stops above the floor, so there must be one.
}

// Kind returns the kind of object.
func (s Spec) Kind() Kind { return KindOf(s.Shape, s.Box, s.Extras, s.Lettering.Text != "") }

func (s Spec) sizes() blocks.Sizes { return cmp.Or(s.Sizes, blocks.DefaultSizes()) }

// An Object is ready to be written.
type Object struct {
	Parts  []tri.Part
	Header solid.Header

	// Bounds returns the corners of the box round all the parts.
	Bounds func() (low, high tri.Vec)

	// OnAGrid is set if the header's grid has a fixed place, so that a file which moves
	// the object must say where to.
	OnAGrid bool
}

// Claims are what must be found in a file that holds an object, besides its maze.
type Claims struct {
	Sizes  blocks.Sizes // These are zero for a box.
	Box    blocks.Box
	Shells int  // This is 0 if there may be any number.
	Doors  bool // The outer wall is open just where the maze's is.
}

// kinds has a row for each Kind.
var kinds = [...]struct {
	make   func(*blocks.Maze, Spec) (Object, error)
	claims func(Spec) Claims
}{
	Flat: {makeFlat, flatClaims},
	Toy:  {makeToy, toyClaims},
	Box:  {makeBox, boxClaims},
	Cube: {makeCube, cubeClaims},
}

// New makes the object, or says why the spec does not suit the maze.
func New(m *blocks.Maze, s Spec) (Object, error) {
	if s.Lettering.Side != "" && s.Kind() != Box {
		return Object{}, errors.New("only a box has a side for a label; leave that out")
	}
	return kinds[s.Kind()].make(m, s)
}

// Claims returns what the object's file must show.
func (s Spec) Claims() Claims { return kinds[s.Kind()].claims(s) }

// held returns an object whose triangles are few enough to be gone through for its bounds.
func held(parts []tri.Part, header solid.Header) Object {
	bounds := func() (low, high tri.Vec) { return tri.Bounds(tri.Joined(parts).All()) }
	return Object{Parts: parts, Header: header, Bounds: bounds}
}
