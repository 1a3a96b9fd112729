package inspect

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// levels are the heights that matter in an upright maze.
type levels struct {
	base, floor float64 // equal if there is no floor
	top         float64 // where the walls end, or a lid begins
	floorArea   float64
	tolerance   float64 // heights this near are one
	storeys     bool    // more walls stand on another floor
	terrace     bool    // much of the floor is raised
}

// sag is how far below its level a floor still carries: enough for a sunk start.
func sag(floorThickness, wallHeight float64) float64 {
	return min(0.26*floorThickness, max(0.41, 0.1*wallHeight))
}

func (l levels) hasFloor() bool { return l.floor > l.base }

// lowest returns the height down to which a surface counts as the floor.
func (l levels) lowest() float64 { return l.floor - sag(l.floor-l.base, l.top-l.floor) }

// findLevels goes by the largest shelves. The hint is nil if there is no header, or if the mesh lies tilted.
// Seen from the side:
//
//	top    __    __    __
//	      |  |  |  |  |  |     The outlines of a cut grow longer just above the floor,
//	floor |  |__|  |__|  |     and shorter just above the top.
//	base  |______________|
func findLevels(mesh []tri.Triangle, noise float64, hint *Header) levels {
	low, high := tri.Bounds(mesh)
	l := levels{base: float64(low.Z), floor: float64(low.Z), top: float64(high.Z)}
	l.tolerance = max(min((l.top-l.base)/2000, 0.05), noise) // However tall it is, a sunk start must show.
	shelves := tri.Shelves(mesh, axes["z"], l.tolerance)
	slices.SortFunc(shelves, func(a, b tri.Shelf) int { return cmp.Compare(b.Up+b.Down, a.Up+a.Down) })
	shelves = shelves[:min(len(shelves), 12)]
	slices.SortFunc(shelves, func(a, b tri.Shelf) int { return cmp.Compare(a.Height, b.Height) })

	// The floor is the shelf above which the outlines grow the most, as they do where walls stand on it.
	// Walls that are not joined to their floor add nothing there, and that floor is the shelf under them all.
	var walls []geom.Segment // just above the floor
	growths, floorGrowth := make([]float64, len(shelves)), 0.0
	for i, shelf := range shelves {
		above, growth, mayBeFloor := l.growthAbove(mesh, shelves[i:], hint)
		if !mayBeFloor {
			continue
		}
		growths[i] = growth
		if growth > floorGrowth || floorGrowth == 0 && shelf.Up > l.floorArea && liesUnder(shelf, above) {
			l.floor, l.floorArea = shelf.Height, shelf.Up
			walls, floorGrowth = above, max(growth, 0)
		}
	}
	if !l.hasFloor() {
		walls = tri.Cut(mesh, l.floor+2*l.tolerance)
	}
	if len(walls) < 3 {
		return l
	}

	corridors := max(geom.Area(section.Hull(walls))-geom.Area(walls), 0)
	if l.hasFloor() { // What is wider than the maze, or lies under its walls, does not count.
		corridors = min(corridors, l.floorArea)
		l.floorArea = corridors
	}
	for _, shelf := range shelves {
		isHighest := shelf.Height > l.top-2*l.tolerance
		isLid := corridors > 0 && shelf.Down > 0.6*corridors
		if shelf.Height > l.floor+4*l.tolerance && (isHighest || isLid || l.wallsEndAt(shelf.Height, mesh, walls, hint)) {
			l.top = shelf.Height
			break
		}
	}

	// Another floor may be a raised part of this one, or another storey.
	for i, shelf := range shelves {
		switch {
		case l.floor < shelf.Height && shelf.Height < l.top:
			l.terrace = l.terrace || l.hasFloor() && shelf.Up-shelf.Down > l.floorArea/3
		case shelf.Height >= l.top || shelf.Height < l.lowest():
			carriesWalls := floorGrowth > 0 && growths[i] > floorGrowth/2
			l.storeys = l.storeys || carriesWalls && coveredBetween(shelves, shelf.Height, l.floor, l.floorArea/2)
		}
	}
	return l
}

// liesUnder reports whether a shelf is large enough to lie under all of some walls.
func liesUnder(s tri.Shelf, walls []geom.Segment) bool {
	return len(walls) > 2 && s.Up > 0.6*geom.Area(section.Hull(walls))
}

// growthAbove returns the cut above the first of some shelves, and how much longer it is than the one below.
func (l levels) growthAbove(mesh []tri.Triangle, shelves []tri.Shelf, hint *Header) (
	above []geom.Segment, growth float64, mayBeFloor bool,
) {
	here, nearTop := shelves[0], l.top-4*l.tolerance
	if here.Height > nearTop || here.Height < l.base+2*l.tolerance || here.Up == 0 {
		return nil, 0, false
	}
	larger := slices.IndexFunc(shelves, func(other tri.Shelf) bool { return other.Up > 10*here.Up })
	if larger >= 0 && shelves[larger].Height < nearTop { // That one is the likelier floor.
		return nil, 0, false
	}
	const deepestDip = 0.41 // mm
	if next := shelves[min(1, len(shelves)-1)]; next.Up > here.Up && next.Height < min(here.Height+deepestDip, nearTop) {
		return nil, 0, false // In a tiny maze, the ring at the start has more outline than the walls.
	}
	above = tri.Cut(mesh, here.Height+2*l.tolerance)
	if hint != nil && hint.WideFloor && math.Abs(here.Height-l.base-hint.FloorThickness) < l.tolerance {
		return above, geom.Length(above), true // Such a floor may have a longer outline than its walls.
	}
	growth = geom.Length(above) - geom.Length(tri.Cut(mesh, here.Height-2*l.tolerance))
	isLedge := larger >= 0 && growth < geom.Length(above)/5 // and not the floor between very thick walls
	return above, growth, !isLedge
}

func (l levels) wallsEndAt(z float64, mesh []tri.Triangle, walls []geom.Segment, hint *Header) bool {
	if hint != nil && hint.Raised {
		return hint.Ball > 0 && math.Abs(z-l.floor-hint.WallHeight) < l.tolerance
	}
	above := tri.Cut(mesh, z+2*l.tolerance)
	return geom.Length(above) < 0.6*geom.Length(walls) && !standsBeside(tri.Cut(mesh, z-2*l.tolerance), above)
}

// standsBeside reports whether what ends between two cuts lies outside what goes on
// and takes less room, as letters do on a plate before a maze.
func standsBeside(below, above []geom.Segment) bool {
	if len(above) < 3 {
		return false
	}
	hull := section.Hull(above)
	outside := slices.DeleteFunc(slices.Clone(below), func(s geom.Segment) bool {
		return !slices.ContainsFunc(hull, func(edge geom.Segment) bool { return s.Middle().Sub(edge.A).Dot(edge.Outward()) > 0.01 })
	})
	ended := geom.Length(below) - geom.Length(above)
	return len(outside) > 2 && geom.Length(outside) > 0.9*ended && geom.Area(section.Hull(outside)) < geom.Area(hull)
}

// coveredBetween reports whether a ceiling of some area lies between two heights.
func coveredBetween(shelves []tri.Shelf, a, b, area float64) bool {
	return slices.ContainsFunc(shelves, func(s tri.Shelf) bool {
		return min(a, b) < s.Height && s.Height < max(a, b) && s.Down > area
	})
}
