package inspect

import (
	"cmp"
	"maps"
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

// A shelf is the level faces at one height.
type shelf struct{ z, up, down float64 }

// findShelves returns the largest, lowest first.
func findShelves(mesh []tri.Triangle, tolerance float64) (shelves []shelf) {
	byHeight := map[float32]shelf{}
	for i := range mesh {
		if low, high := heights(&mesh[i]); high-low <= tolerance {
			s, area := byHeight[float32(high)], facing(&mesh[i]).z
			byHeight[float32(high)] = shelf{high, s.up + max(area, 0), s.down + max(-area, 0)}
		}
	}
	for _, z := range slices.Sorted(maps.Keys(byHeight)) {
		s := byHeight[z]
		if n := len(shelves) - 1; n >= 0 && s.z-shelves[n].z <= tolerance {
			shelves[n] = shelf{s.z, s.up + shelves[n].up, s.down + shelves[n].down}
		} else {
			shelves = append(shelves, s)
		}
	}
	slices.SortFunc(shelves, func(a, b shelf) int { return cmp.Compare(b.up+b.down, a.up+a.down) })
	shelves = shelves[:min(len(shelves), 12)]
	slices.SortFunc(shelves, func(a, b shelf) int { return cmp.Compare(a.z, b.z) })
	return shelves
}

// findLevels takes for the floor the shelf above which the outlines grow the
// most, as they do where walls stand on it. Walls that are not joined to their
// floor add nothing there, and that floor is the shelf that lies under them all.
func findLevels(mesh []tri.Triangle, noise float64, hint *label) levels {
	low, high := boundsOf(mesh)
	l := levels{base: float64(low.Z), floor: float64(low.Z), top: float64(high.Z)}
	l.tolerance = max(min((l.top-l.base)/2000, 0.05), noise) // however tall, a sunk start must show
	shelves := findShelves(mesh, l.tolerance)
	just := func(z, side float64) []geom.Segment { return cutAll(mesh, z+2*side*l.tolerance) }

	growth, walls, growths := 0.0, []geom.Segment(nil), make([]float64, len(shelves))
	for i, s := range shelves {
		dwarfs := slices.IndexFunc(shelves[i:], func(higher shelf) bool { return higher.up > 10*s.up })
		if s.z > l.top-4*l.tolerance || s.z < l.base+2*l.tolerance || s.up == 0 || dwarfs >= 0 && shelves[i+dwarfs].z < l.top-4*l.tolerance {
			continue
		}
		above := just(s.z, +1)
		grows := geom.Length(above) - geom.Length(just(s.z, -1))
		if dwarfs >= 0 && grows < geom.Length(above)/5 { // a ledge, and not the floor between very thick walls
			continue
		}
		if hint != nil && hint.toy && math.Abs(s.z-l.base-hint.FloorThickness) < l.tolerance { // whose floor may have the longer outline
			grows = geom.Length(above)
		}
		if growths[i] = grows; grows > growth || growth == 0 && s.up > l.floorArea && len(above) > 2 && s.up > 0.6*geom.Area(section.Hull(above)) {
			growth, l.floor, l.floorArea, walls = max(grows, 0), s.z, s.up, above
		}
	}

	if !l.hasFloor() {
		walls = just(l.floor, +1)
	}
	if len(walls) < 3 {
		return l
	}
	corridors := max(geom.Area(section.Hull(walls))-geom.Area(walls), 0)
	if l.hasFloor() { // what is wider than the maze, or lies under its walls, does not count
		corridors = min(corridors, l.floorArea)
		l.floorArea = corridors
	}
	endsWalls := func(s shelf) bool {
		above := just(s.z, +1)
		return geom.Length(above) < 0.6*geom.Length(walls) && !standsBeside(just(s.z, -1), above)
	}
	if hint != nil && hint.toy { // a cover's frame stands above its walls
		endsWalls = func(s shelf) bool { return hint.Ball > 0 && math.Abs(s.z-l.floor-hint.WallHeight) < l.tolerance }
	}
	for _, s := range shelves {
		if s.z > l.floor+4*l.tolerance && (s.z > l.top-2*l.tolerance || s.down > 0.6*corridors && corridors > 0 || endsWalls(s)) {
			l.top = s.z
			break
		}
	}
	for i, s := range shelves {
		if l.floor < s.z && s.z < l.top {
			l.terrace = l.terrace || l.hasFloor() && s.up-s.down > l.floorArea/3
		} else if s.z >= l.top || s.z < l.lowest() {
			l.storeys = l.storeys || growth > 0 && growths[i] > growth/2 && coveredBetween(shelves, s.z, l.floor, l.floorArea/2)
		}
	}
	return l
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
func coveredBetween(shelves []shelf, a, b, area float64) bool {
	return slices.ContainsFunc(shelves, func(s shelf) bool { return min(a, b) < s.z && s.z < max(a, b) && s.down > area })
}
