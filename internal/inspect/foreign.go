package inspect

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/section"
	"github.com/mazegen/mazegen/internal/tri"
)

// ErrNoEnds is wrapped by the error for a mesh that needs Options.Start and Goal.
var ErrNoEnds = errors.New("a route needs 2 openings in the outer wall")

// traceForeign looks for a route through a flat maze of which nothing is known
// but its triangles. fallback, unless nil, gives the ends if the mesh does not.
func traceForeign(model *Model, mesh [][]tri.Triangle, o Options, fallback *[2]plan.XY) error {
	z := findLevels(mesh)
	walls, slab := cutAll(mesh, (z.floor+z.top)/2), []section.Segment(nil)
	if z.floor > z.base {
		slab = cutAll(mesh, (z.base+z.floor)/2)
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
		return fmt.Errorf("%w, and there %s, in a maze from %v to %v mm", ErrNoEnds, list(openings), flat.Bounds().Min, flat.Bounds().Max)
	}
	var err error
	if model.Blocked, err = flat.Route(ends[0], ends[1], o.Ball); err != nil {
		return err
	}
	if headroom := tidy(z.top - z.floor); z.roofed && o.Ball >= headroom && model.Blocked == "" {
		model.Blocked = fmt.Sprintf("a ball of %v mm is too tall for the %v mm under the lid", o.Ball, headroom)
	}
	if l, origin, ok := flat.Lattice(); ok {
		l.FloorThickness, l.WallHeight = tidy(z.floor-z.base), tidy(z.top-z.floor)
		lattice{l, origin, flat}.trace(model, walls, slab, ends)
	}
	return nil
}

// list counts openings, and places the first few.
func list(openings []plan.XY) string {
	if len(openings) == 0 {
		return "are none"
	}
	verb := "are"
	if len(openings) == 1 {
		verb = "is"
	}
	return fmt.Sprintf("%s %d, at %s", verb, len(openings), strings.Trim(fmt.Sprint(openings[:min(len(openings), 4)]), "[]"))
}

func tidy(mm float32) float64 { return math.Round(float64(mm)*1000) / 1000 }

// levels are the heights of a maze's underside, its floor, and its walls' tops.
type levels struct {
	base, floor, top float32
	roofed           bool // by a lid at top
}

// findLevels takes the largest flat top below the highest point for the floor.
// The walls end at a lid, or else at the largest flat top above the floor.
func findLevels(mesh [][]tri.Triangle) levels {
	base, top := float32(math.Inf(1)), float32(math.Inf(-1))
	tops, undersides := map[float32]float64{}, map[float32]float64{} // their areas, by height
	for _, batch := range mesh {
		for i := range batch {
			f := &batch[i]
			a, b, c := f.V[0], f.V[1], f.V[2]
			base, top = min(base, a.Z, b.Z, c.Z), max(top, a.Z, b.Z, c.Z)
			if n := b.Sub(a).Cross(c.Sub(a)); float64(n.Z) > 100*flatten(n).Len() {
				tops[float32(tidy(a.Z))] += float64(n.Z)
			} else if float64(-n.Z) > 100*flatten(n).Len() {
				undersides[float32(tidy(a.Z))] -= float64(n.Z)
			}
		}
	}
	margin := (top - base) / 50
	largest := func(areas map[float32]float64, above, below, otherwise float32) float32 {
		best := 0.0
		for _, z := range slices.Sorted(maps.Keys(areas)) {
			if above+margin < z && z < below && areas[z] > best {
				best, otherwise = areas[z], z
			}
		}
		return otherwise
	}
	floor := largest(tops, base, top-margin, base)
	// With no floor and a taller outer wall, that was the top of the inner walls.
	if floor > base && section.Length(cutAll(mesh, (base+floor)/2)) > 2*section.Length(cutAll(mesh, floor+margin)) {
		return levels{base: base, floor: base, top: floor}
	}
	if lid := largest(undersides, floor, top, top); floor > base && undersides[lid] > tops[floor]/2 {
		return levels{base, floor, lid, true}
	}
	return levels{base: base, floor: floor, top: largest(tops, floor, top+margin, top)}
}

func cutAll(mesh [][]tri.Triangle, z float32) []section.Segment {
	var segments []section.Segment
	for _, batch := range mesh {
		segments = cut(segments, batch, z)
	}
	return segments
}
