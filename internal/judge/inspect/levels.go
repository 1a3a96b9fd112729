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

// findShelves returns the largest, lowest first.
func findShelves(mesh []tri.Triangle, tolerance float64) []tri.Shelf {
	shelves := tri.Shelves(mesh, axes["z"], tolerance)
	slices.SortFunc(shelves, func(a, b tri.Shelf) int { return cmp.Compare(b.Up+b.Down, a.Up+a.Down) })
	shelves = shelves[:min(len(shelves), 12)]
	slices.SortFunc(shelves, func(a, b tri.Shelf) int { return cmp.Compare(a.Height, b.Height) })
	return shelves
}

// A survey finds the levels of a mesh from its shelves. Seen from the side:
//
//	top    __    __    __
//	      |  |  |  |  |  |     The outlines of a cut grow longer just above the floor,
//	floor |  |__|  |__|  |     and shorter just above the top.
//	base  |______________|
type survey struct {
	levels
	mesh    []tri.Triangle
	hint    *header // This is nil if there is none, or if the mesh lies tilted.
	shelves []tri.Shelf

	growths     []float64      // For each shelf, this is how much longer the outlines are above it.
	floorGrowth float64        // This is that of the floor.
	walls       []geom.Segment // This is the cut just above the floor.
}

func findLevels(mesh []tri.Triangle, noise float64, hint *header) levels {
	low, high := tri.Bounds(mesh)
	s := survey{mesh: mesh, hint: hint}
	s.base = float64(low.Z)
	s.floor = s.base
	s.top = float64(high.Z)
	s.tolerance = max(min((s.top-s.base)/2000, 0.05), noise) // However tall it is, a sunk start must show.
	s.shelves = findShelves(mesh, s.tolerance)

	s.findFloor()
	if len(s.walls) < 3 {
		return s.levels
	}
	s.findTop()
	s.findOtherFloors()
	return s.levels
}

func (s *survey) cutAbove(z float64) []geom.Segment { return tri.Cut(s.mesh, z+2*s.tolerance) }
func (s *survey) cutBelow(z float64) []geom.Segment { return tri.Cut(s.mesh, z-2*s.tolerance) }

// findFloor takes the shelf above which the outlines grow the most, as they do where
// walls stand on it. Walls that are not joined to their floor add nothing there, and
// that floor is the shelf that lies under them all.
func (s *survey) findFloor() {
	s.growths = make([]float64, len(s.shelves))
	for i, shelf := range s.shelves {
		above, growth, mayBeFloor := s.measureGrowth(i)
		if !mayBeFloor {
			continue
		}
		s.growths[i] = growth
		if growth > s.floorGrowth || s.floorGrowth == 0 && shelf.Up > s.floorArea && liesUnder(shelf, above) {
			s.floor = shelf.Height
			s.floorArea = shelf.Up
			s.floorGrowth = max(growth, 0)
			s.walls = above
		}
	}
	if !s.hasFloor() {
		s.walls = s.cutAbove(s.floor)
	}
}

// liesUnder reports whether a shelf is large enough to lie under all of some walls.
func liesUnder(s tri.Shelf, walls []geom.Segment) bool {
	return len(walls) > 2 && s.Up > 0.6*geom.Area(section.Hull(walls))
}

// measureGrowth returns the cut above shelf i, and how much longer it is than the one below.
func (s *survey) measureGrowth(i int) (above []geom.Segment, growth float64, mayBeFloor bool) {
	here, higher := s.shelves[i], s.shelves[i:]
	nearTop := s.top - 4*s.tolerance
	if here.Height > nearTop || here.Height < s.base+2*s.tolerance || here.Up == 0 {
		return nil, 0, false
	}
	larger := slices.IndexFunc(higher, func(other tri.Shelf) bool { return other.Up > 10*here.Up })
	if larger >= 0 && higher[larger].Height < nearTop { // That one is the likelier floor.
		return nil, 0, false
	}
	above = s.cutAbove(here.Height)
	growth = geom.Length(above) - geom.Length(s.cutBelow(here.Height))
	if s.hint != nil && s.hint.wideFloor && s.isAt(here, s.base+s.hint.FloorThickness) {
		return above, geom.Length(above), true // Such a floor may have a longer outline than its walls.
	}
	if larger >= 0 && growth < geom.Length(above)/5 { // It is a ledge, and not the floor between very thick walls.
		return nil, 0, false
	}
	return above, growth, true
}

func (s *survey) isAt(here tri.Shelf, z float64) bool { return math.Abs(here.Height-z) < s.tolerance }

// findTop takes the lowest shelf over the floor at which the walls end or a lid begins.
func (s *survey) findTop() {
	corridors := max(geom.Area(section.Hull(s.walls))-geom.Area(s.walls), 0)
	if s.hasFloor() { // What is wider than the maze, or lies under its walls, does not count.
		corridors = min(corridors, s.floorArea)
		s.floorArea = corridors
	}
	for _, shelf := range s.shelves {
		if shelf.Height <= s.floor+4*s.tolerance {
			continue
		}
		isHighest := shelf.Height > s.top-2*s.tolerance
		isLid := corridors > 0 && shelf.Down > 0.6*corridors
		if isHighest || isLid || s.endsWalls(shelf) {
			s.top = shelf.Height
			return
		}
	}
}

func (s *survey) endsWalls(here tri.Shelf) bool {
	if s.hint != nil && s.hint.frame {
		return s.hint.Ball > 0 && s.isAt(here, s.floor+s.hint.WallHeight)
	}
	above := s.cutAbove(here.Height)
	return geom.Length(above) < 0.6*geom.Length(s.walls) && !standsBeside(s.cutBelow(here.Height), above)
}

// findOtherFloors looks for a raised part of this floor, and for another storey.
func (s *survey) findOtherFloors() {
	for i, shelf := range s.shelves {
		switch {
		case s.floor < shelf.Height && shelf.Height < s.top:
			isLarge := shelf.Up-shelf.Down > s.floorArea/3
			s.terrace = s.terrace || s.hasFloor() && isLarge
		case shelf.Height >= s.top || shelf.Height < s.lowest():
			carriesWalls := s.floorGrowth > 0 && s.growths[i] > s.floorGrowth/2
			s.storeys = s.storeys || carriesWalls && coveredBetween(s.shelves, shelf.Height, s.floor, s.floorArea/2)
		}
	}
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
	return slices.ContainsFunc(shelves, func(s tri.Shelf) bool { return min(a, b) < s.Height && s.Height < max(a, b) && s.Down > area })
}
