package mesh

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/section"
)

// traceForeign looks for a route through a flat maze of which nothing is known
// but its triangles. fallback, unless nil, gives the ends if the mesh does not.
func traceForeign(model *Model, mesh []facets, o DecodeOptions, fallback *[2]plan.XY) error {
	base, floor, top := findLevels(mesh)
	walls, slab := cutAll(mesh, (floor+top)/2), []section.Segment(nil)
	if floor > base {
		slab = cutAll(mesh, (base+floor)/2)
	}
	if len(walls) < 3 {
		return errors.New("the mesh has no upright walls; lay the maze flat, with z up")
	}
	flat := section.New(walls, slab)

	var ends [2]plan.XY
	switch openings := flat.Openings(); {
	case o.Start != nil:
		ends = [2]plan.XY{toXY(o.Start), toXY(o.Goal)}
	case len(openings) == 2:
		ends = [2]plan.XY(openings)
	case fallback != nil:
		ends = *fallback
	default:
		box := flat.Bounds()
		return fmt.Errorf("the outer wall has %d openings rather than 2; give the ends as --start X,Y and --goal X,Y, between (%.1f, %.1f) and (%.1f, %.1f) mm",
			len(openings), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)
	}
	var err error
	if model.Blocked, err = flat.Route(ends[0], ends[1], o.Ball); err != nil {
		return err
	}
	if layout, origin, ok := flat.Lattice(); ok {
		layout.FloorThickness, layout.WallHeight = tidy(floor-base), tidy(top-floor)
		if model.Maze = traceLattice(layout, origin, walls, slab, ends); model.Maze != nil {
			model.Sizes = layout.Sizes
		}
	}
	return nil
}

func tidy(mm float32) float64 { return math.Round(float64(mm)*1000) / 1000 }

// traceLattice reads the cuts as a square maze, or returns nil.
func traceLattice(l plan.Layout, origin plan.XY, walls, slab []section.Segment, ends [2]plan.XY) *blocks.Maze {
	if l.Grid.Validate() != nil || l.Validate() != nil {
		return nil
	}
	t := newTracer(label{Layout: l}, false)
	for _, s := range walls {
		t.mark(t.walls, section.Segment{A: s.A.Sub(origin), B: s.B.Sub(origin)})
	}
	for _, s := range slab {
		t.mark(t.floor, section.Segment{A: s.A.Sub(origin), B: s.B.Sub(origin)})
	}
	var edges [2]blocks.Edge
	for i, at := range ends {
		var ok bool
		if edges[i], ok = t.doorNear(at.Sub(origin)); !ok {
			return nil
		}
	}
	t.start, t.goal, t.shaped = edges[0], edges[1], true
	return t.rebuild()
}

// doorNear returns the end that a point stands for: the door in the nearest
// side if the point is outside the maze, and otherwise its block.
func (t *tracer) doorNear(at plan.XY) (end blocks.Edge, ok bool) {
	p := t.Locate(at)
	if t.Slot(p) < 0 {
		return end, false
	}
	if t.Grid.Contains(p) && t.floor[t.Slot(p)] == 0 {
		return blocks.Edge{Block: t.Grid.Index(p), Side: blocks.NoSide}, true
	}
	nearest := math.Inf(1)
	for s := range t.Grid.Sides(p).All() {
		inside, back := t.Grid.Across(p, s)
		if d := t.Door(p, s).Sub(at).Len(); d < nearest && t.Grid.Contains(inside) {
			nearest, end, ok = d, blocks.Edge{Block: t.Grid.Index(inside), Side: back}, true
		}
	}
	return end, ok && t.floor[t.Slot(t.Grid.Point(end.Block))] == 0
}

// findLevels returns the heights of the underside, the floor and the walls. The
// floor is the largest flat top below the highest point, and the walls end at
// the largest one above it.
func findLevels(mesh []facets) (base, floor, top float32) {
	base, top = float32(math.Inf(1)), float32(math.Inf(-1))
	areas := map[float32]float64{}
	for _, batch := range mesh {
		for f := range batch.all() {
			a, b, c := f.vertex(0), f.vertex(1), f.vertex(2)
			base, top = min(base, a.z, b.z, c.z), max(top, a.z, b.z, c.z)
			if n := b.minus(a).cross(c.minus(a)); float64(n.z) > 100*n.xy().Len() {
				areas[float32(tidy(a.z))] += float64(n.z)
			}
		}
	}
	margin := (top - base) / 50
	largest := func(above, below, otherwise float32) float32 {
		best := 0.0
		for _, z := range slices.Sorted(maps.Keys(areas)) {
			if above+margin < z && z < below && areas[z] > best {
				best, otherwise = areas[z], z
			}
		}
		return otherwise
	}
	floor = largest(base, top-margin, base)
	// With no floor and a taller outer wall, that was the top of the inner walls.
	if floor > base && section.Length(cutAll(mesh, (base+floor)/2)) > 2*section.Length(cutAll(mesh, floor+margin)) {
		return base, base, floor
	}
	return base, floor, largest(floor, top+margin, top)
}

func cutAll(mesh []facets, z float32) []section.Segment {
	var segments []section.Segment
	for _, batch := range mesh {
		segments = cut(segments, batch, z)
	}
	return segments
}
