package surface

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface/obj"
)

// A cage is a model at its size and in its place, cut into faces that can be tiles.
type cage struct {
	points []geom.XYZ
	faces  [][]int32
	blocks int // So many of the first faces may become blocks.

	pitch     float64 // the shortest side of a usual block, in mm
	thickness float64 // of the solid under such a block
}

// leastRoom is the least that a block measures, in mm.
const leastRoom = 3

// cageOf refuses a mesh that is too fine at that size, or that cuts itself. A size of 0 is the mesh's own.
func cageOf(source *obj.Mesh, size float64) (*cage, error) {
	low, high := boundsOf(source.Points)
	own := longest(high.Sub(low))
	size = cmp.Or(size, rounded(own))
	if !(size >= 0 && size <= MaxSize) {
		return nil, object.Refuse(fmt.Errorf("it would be %v mm long; give --size, up to 2000", size), "size")
	}

	// The shapes are taken from a copy whose longest side is 1, so that they are the same at every size.
	foot := low.Toward(high, 0.5).XY().At(low.Z)
	unit := make([]geom.XYZ, len(source.Points))
	for i, p := range source.Points {
		unit[i] = p.Sub(foot).Times(1 / own)
	}
	isConvex := make([]bool, len(source.Faces))
	var shapes []shape
	for i, face := range source.Faces {
		outline := outlineOf(unit, face)
		if isConvex[i] = len(face) == 3 || len(face) <= blocks.MaxSides && outline.isConvex(); isConvex[i] {
			shapes = append(shapes, outline.shape())
		}
	}
	usual, err := checkFineness(shapes, size)
	if err != nil {
		return nil, err
	}

	c := &cage{pitch: usual.shortest * size}
	for _, p := range unit {
		short := func(share float64) float64 { return math.Round(share*size*1e4)/1e4 + 0 } // for an OpenSCAD file
		c.points = append(c.points, geom.XYZ{X: short(p.X), Y: short(p.Y), Z: short(p.Z)})
	}
	tiles := obj.Mesh{Points: c.points}
	for i, face := range source.Faces {
		if isConvex[i] {
			tiles.Faces, tiles.Lines = append(tiles.Faces, face), append(tiles.Lines, source.Lines[i])
		}
	}
	c.blocks = len(tiles.Faces)
	for i, face := range source.Faces {
		if isConvex[i] {
			continue
		}
		triangles := outlineOf(unit, face).triangles()
		if triangles == nil {
			return nil, fmt.Errorf("%s crosses itself or has no area; triangulate or dissolve it", source.Name(i))
		}
		for _, t := range triangles {
			tiles.Faces = append(tiles.Faces, []int32{face[t[0]], face[t[1]], face[t[2]]})
			tiles.Lines = append(tiles.Lines, source.Lines[i])
		}
	}
	c.faces = tiles.Faces
	if len(c.faces) > len(source.Faces) && tiles.Check() != nil { // A new edge may be one that another face has.
		return nil, errors.New("two of its faces that are concave or have over six sides lie on each other; triangulate them")
	}

	t := newTrial(assemble(c.points, c.faces, 0, leastDepth, thinnestCrest))
	if err := t.checkCage(tiles.Name); err != nil {
		return nil, err
	}
	const samples = 51
	var depths []float64
	for i := range min(samples, c.blocks) {
		tile := int32(i * c.blocks / min(samples, c.blocks))
		if t.outline(tile).shape().room >= leastRoom {
			depths = append(depths, t.freeWay(tile, t.tiles[tile].down))
		}
	}
	c.thickness = median(depths)
	return c, nil
}

// usualDepth leaves room for the goal's pit and a groove on the far side. It goes down to half of that
// where many faces would otherwise be too sharply bent.
func (c *cage) usualDepth(crest float64) float64 {
	full := min(usualDepth(c.pitch), (c.thickness-1)/3.6)
	best, most := 0.0, 0
	for _, share := range []float64{1, 0.8, 0.65, 0.5} {
		depth, count := max(rounded(share*full), leastDepth), 0
		b := assemble(c.points, c.faces, c.blocks, depth, crest)
		for i := range c.blocks {
			if b.hasGoodShape(int32(i)) {
				count++
			}
		}
		if best == 0 || 4*count > 5*most {
			best, most = depth, count
		}
		if 5*most >= 4*c.blocks {
			break
		}
	}
	return best
}

// checkFineness fails if most of the surface has faces too small for a pen, and otherwise returns the usual one.
// The shapes are those of a body whose longest side is 1.
func checkFineness(shapes []shape, size float64) (usual shape, err error) {
	if shapes == nil {
		return usual, errors.New("none of its faces is convex and has at most six sides; remesh it with quads")
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Compare(a.room, b.room) })
	whole := 0.0
	for _, s := range shapes {
		whole += s.area
	}
	above := func(share float64) shape { // the one with that share of the area in smaller faces
		left := share * whole
		for _, s := range shapes {
			if left -= s.area; left < 0 {
				return s
			}
		}
		return shape{}
	}
	if usual = above(0.5); usual.room*size >= leastRoom {
		return usual, nil
	}

	const goodRoom = 5
	better := roundedUp(max(goodRoom/usual.room, min(1.2*leastRoom/above(0.1).room, 2*goodRoom/usual.room)))
	return usual, object.Refuse(tooFine{size: size, room: usual.room * size, better: min(better, MaxSize)}, "size")
}

// tooFine is an error with no mend yet. Its sizes are in mm.
type tooFine struct{ size, room, better float64 }

func (e tooFine) Error() string {
	const message = "it is too fine at %s mm: its usual face has %.3g mm of room, and a pen needs 3"
	return fmt.Sprintf(message, phrase.Decimal(e.size), e.room)
}

func roundedUp(size float64) float64 { return math.Ceil(size/10) * 10 }
