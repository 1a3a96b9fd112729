package inspect

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// split returns the groups of triangles that straight, empty lanes part.
func split(mesh []tri.Triangle) (groups [][]tri.Triangle) {
	const bins = 2048
	ways := []geom.XY{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}
	if side := longestSide(mesh); side.X != 0 && side.Y != 0 { // the plate may be turned
		ways = append(ways, side, geom.XY{X: -side.Y, Y: side.X})
	}
	for _, way := range ways {
		along := func(t *tri.Triangle) (low, high float64) {
			a, b, c := t.V[0].XY().Dot(way), t.V[1].XY().Dot(way), t.V[2].XY().Dot(way)
			return min(a, b, c), max(a, b, c)
		}
		first, last := math.Inf(1), math.Inf(-1)
		for i := range mesh {
			low, high := along(&mesh[i])
			first = min(first, low)
			last = max(last, high)
		}
		if !(last > first) {
			continue
		}
		bin := func(at float64) int { return int((at - first) / (last - first) * (bins - 1)) }
		var begun [bins + 1]int // less those ended
		for i := range mesh {
			low, high := along(&mesh[i])
			begun[bin(low)]++
			begun[bin(high)+1]--
		}
		var groupOf [bins]int
		count, depth := 0, 0
		for i := range groupOf {
			if depth == 0 && begun[i] > 0 {
				count++
			}
			groupOf[i], depth = count-1, depth+begun[i]
		}
		if count == 1 {
			continue
		}
		parts := make([][]tri.Triangle, count)
		for i := range mesh {
			low, _ := along(&mesh[i])
			parts[groupOf[bin(low)]] = append(parts[groupOf[bin(low)]], mesh[i])
		}
		for _, part := range parts {
			groups = append(groups, split(part)...)
		}
		return groups
	}
	return [][]tri.Triangle{mesh}
}

// longestSide returns the longest edge, seen from above, of a face that is not level.
func longestSide(mesh []tri.Triangle) (longest geom.XY) {
	for i := range mesh {
		if low, high := mesh[i].Heights(); high > low {
			t := mesh[i].Shadow()
			for _, side := range [...]geom.XY{t[1].Sub(t[0]), t[2].Sub(t[0])} {
				if side.Dot(side) > longest.Dot(longest) {
					longest = side
				}
			}
		}
	}
	return longest
}

// maxOnPlate bounds the work on a plate. More groups than this are one maze, or none.
const maxOnPlate = 256

// mazesOnPlate returns each maze of an upright mesh, leaving out other things on its plate.
func mazesOnPlate(mesh []tri.Triangle, turned frame, q question) []*flatMaze {
	apart := mazesIn(split(mesh), nil, turned, q)
	lacksFloor := func(f *flatMaze) bool { return !f.hasFloor() }
	if len(apart) > 0 && !slices.ContainsFunc(apart, lacksFloor) {
		return apart
	}

	// Walls with no floor of their own may be two mazes, or the two sides of a corridor.
	whole := newFlatMaze(mesh, turned, q)
	if whole.isSurelyOneMaze() {
		return []*flatMaze{whole}
	}
	if whole.hasFloor() {
		walls, ground := whole.wallsAndGround()
		apart = mazesIn(withoutLetters(split(walls), whole.floor), ground, turned, q)
	}
	if len(apart) < 2 || whole.isOneMazeOf(apart) {
		return []*flatMaze{whole}
	}
	return apart
}

// mazesIn returns those of the groups that are mazes, each with the shared triangles near it.
func mazesIn(groups [][]tri.Triangle, shared []tri.Triangle, turned frame, q question) (mazes []*flatMaze) {
	if len(groups) < 2 || len(groups) > maxOnPlate || len(groups)*len(shared) > maxHeld {
		return nil
	}
	var others []*flatMaze
	for _, group := range groups {
		low, high := tri.Bounds(group)
		middle := low.XY().Toward(high.XY(), 0.5)
		reach := float64(max(high.X-low.X, high.Y-low.Y)) / 2
		for i := range shared {
			if shared[i].Near(middle, reach) {
				group = append(group, shared[i])
			}
		}
		switch f := newFlatMaze(group, turned, q); {
		case f.section == nil || !f.holdsStart():
		case f.isMazeLike():
			mazes = append(mazes, f)
		default:
			others = append(others, f)
		}
	}

	// A maze may not look like one once it is walled up or plugged, but it still looks like its neighbours.
	for _, f := range others {
		isAlike := func(maze *flatMaze) bool {
			return f.hasFloor() && math.Abs(f.floor-maze.floor) <= f.tolerance && len(f.mesh) > max(100, len(maze.mesh)/3)
		}
		if slices.ContainsFunc(mazes, isAlike) {
			mazes = append(mazes, f)
		}
	}
	return mazes
}

func (f *flatMaze) isSurelyOneMaze() bool {
	if f.section == nil || !f.section.Loose || f.Start != nil {
		return true
	}
	return f.fitted != nil && f.section.Bounds().Size().Len() < 1.1*f.header.Extent().Len()
}

// wallsAndGround parts the triangles that rise above the floor from the rest.
func (f *flatMaze) wallsAndGround() (walls, ground []tri.Triangle) {
	for _, t := range f.mesh {
		if _, high := t.Heights(); high > f.floor+f.tolerance {
			walls = append(walls, t)
		} else {
			ground = append(ground, t)
		}
	}
	return walls, ground
}

// isOneMazeOf reports whether some groups of walls are the sides of this maze's corridors.
func (f *flatMaze) isOneMazeOf(groups []*flatMaze) bool {
	isOpen := func(group *flatMaze) bool { return len(group.openings) > 0 }
	if len(f.openings) != 2 || !slices.ContainsFunc(groups, isOpen) {
		return false
	}
	return !f.hasFloor() || liesOn(laneBetween(groups[0].section.Bounds(), groups[1].section.Bounds()), f.ground)
}

// withoutLetters drops the groups on a floor that are both low and small beside the largest.
func withoutLetters(groups [][]tri.Triangle, floor float64) [][]tri.Triangle {
	measure := func(group []tri.Triangle) (area, height float64) {
		low, high := tri.Bounds(group)
		return float64(high.X-low.X) * float64(high.Y-low.Y), float64(high.Z) - floor
	}
	var largest, itsHeight float64
	for _, group := range groups {
		if area, height := measure(group); area > largest {
			largest, itsHeight = area, height
		}
	}
	return slices.DeleteFunc(groups, func(group []tri.Triangle) bool {
		area, height := measure(group)
		return area < largest/4 && height < itsHeight/2
	})
}

// laneBetween returns a point in the lane that parts two boxes.
func laneBetween(a, b geom.Rect) geom.XY {
	return geom.XY{X: max(a.Min.X, b.Min.X) + min(a.Max.X, b.Max.X), Y: max(a.Min.Y, b.Min.Y) + min(a.Max.Y, b.Max.Y)}.Times(0.5)
}

// holdsStart is false of a maze that a given start is not in or near.
func (f *flatMaze) holdsStart() bool {
	box, margin := f.section.Bounds(), geom.XY{X: f.section.Corridor, Y: f.section.Corridor}
	box.Min, box.Max = box.Min.Sub(margin), box.Max.Add(margin)
	return f.Start == nil || box.Contains(f.point(f.Start))
}
