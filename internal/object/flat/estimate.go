package flat

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object"
)

// FewestTriangles returns a little less than the mesh of a large maze will have. That
// depends on how it is carved, so it goes by a small one of the same kind.
func FewestTriangles(o gen.Options, s blocks.Sizes) int64 {
	inside := countInnerBlocks(o)
	sample := gen.Options{Grid: blocks.Grid{Shape: o.Grid.Shape, Rows: min(o.Grid.Rows, 150), Cols: min(o.Grid.Cols, 150)}, Algorithm: o.Algorithm}
	sample.Loops = o.Loops
	if inside < 5*sample.Grid.Len() || o.Grid.Rows < 100 || o.Grid.Shape != blocks.Circle && o.Grid.Cols < 100 { // too thin for a sample to tell
		return 0
	}
	m, err := gen.Carve(sample)
	if err != nil {
		return 0
	}
	p, err := plan.New(m, s)
	if err != nil {
		return 0
	}
	share := 0.93
	if o.Rooms > 0 || o.Mask != nil || o.Grid.Shape == blocks.Circle { // rooms and strokes have few corners, and wide rings short arcs
		share = 0.5
	}
	return int64(share * float64(solid.Of(p).Count) / float64(sample.Grid.Len()) * float64(inside))
}

// countInnerBlocks leaves out the edges of a mask, as a thin stroke may be one straight corridor.
func countInnerBlocks(o gen.Options) int {
	inside := o.Grid.Len()
	for b := range o.Mask {
		p := o.Grid.Point(b)
		for s := range o.Grid.Sides(p).All() {
			if q, _ := o.Grid.Across(p, s); !o.Mask[b] || !o.Grid.Contains(q) || !o.Mask[o.Grid.Index(q)] {
				inside--
				break
			}
		}
	}
	return inside
}

// Extent returns the least that a design measures, in blocks.
func Extent(d object.Design) geom.XY {
	l := plan.Layout{Grid: d.Grid, Sizes: d.Sizes}
	if d.Inside == nil {
		return l.Extent().Times(1 / l.BlockWidth)
	}
	box := geom.EmptyRect()
	for b, in := range d.Inside {
		if in {
			box.Include(l.Center(d.Grid.Point(b)))
		}
	}
	return box.Size().Times(1 / l.BlockWidth)
}
