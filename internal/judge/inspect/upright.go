package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A frame is a way up for a mesh: the directions in its file of x, y and up.
type frame struct {
	x, y, up xyz
	origin   xyz // what was taken off the file's coordinates
}

var axes = map[string]xyz{"x": {x: 1}, "y": {y: 1}, "z": {z: 1}, "-x": {x: -1}, "-y": {y: -1}, "-z": {z: -1}}

func frameFor(up xyz) frame {
	x := axes["x"]
	if math.Abs(up.x) > 0.9 {
		x = axes["y"]
	}
	x = x.sub(up.times(x.dot(up))).unit()
	return frame{x: x, y: up.cross(x), up: up}
}

// turn returns a mesh as it lies in the frame.
func (f frame) turn(mesh []tri.Triangle) []tri.Triangle {
	if f.up == axes["z"] {
		return mesh
	}
	turned := make([]tri.Triangle, len(mesh))
	for i := range mesh {
		for k, v := range mesh[i].V {
			turned[i].V[k] = tri.At(float32(exact(v).dot(f.x)), float32(exact(v).dot(f.y)), float32(exact(v).dot(f.up)))
		}
	}
	return turned
}

// level returns the two axes of the file that are level, or false if the frame is tilted.
func (f frame) level() (first, second xyz, ok bool) {
	switch f.up {
	case axes["x"], axes["-x"]:
		return axes["y"], axes["z"], true
	case axes["y"], axes["-y"]:
		return axes["x"], axes["z"], true
	}
	return axes["x"], axes["y"], f.up == axes["z"] || f.up == axes["-z"]
}

// place words a point in the file's coordinates: the two level ones, or else all three.
func (f frame) place(p geom.XY, z float64) string {
	at := f.x.times(p.X).add(f.y.times(p.Y)).add(f.up.times(z)).add(f.origin)
	if first, second, ok := f.level(); ok {
		return geom.XY{X: at.dot(first), Y: at.dot(second)}.String()
	}
	return fmt.Sprintf("(%.1f, %.1f, %.1f)", at.x, at.y, at.z)
}

// point is the inverse of place, for a frame that is not tilted.
func (f frame) point(p *[2]float64) geom.XY {
	first, second, _ := f.level()
	at := first.times(p[0]).add(second.times(p[1])).sub(f.origin)
	return geom.XY{X: at.dot(f.x), Y: at.dot(f.y)}
}

var errWhichWayUp = errors.New("the shape does not show which way is up; give --up x, y or z")

// findAxis returns the line along which a maze's walls rise. A maze is thin that
// way, and its faces across that line lie at only a few heights.
func findAxis(mesh []tri.Triangle) (xyz, error) {
	var all []axis
	for _, way := range append([]xyz{axes["z"], axes["y"], axes["x"]}, slantedWays(mesh)...) {
		all = append(all, measureAxis(mesh, way))
	}
	most := slices.MaxFunc(all, func(a, b axis) int { return cmp.Compare(a.area, b.area) }).area
	isSlight := func(a axis) bool { return a.area <= most/20 }
	slices.SortStableFunc(all, func(a, b axis) int { return cmp.Compare(a.extent, b.extent) })
	longest := all[len(all)-1]
	mayBeATower := isSlight(longest) && longest.area > 0 && longest.heights <= 3 && longest.extent > 3*all[len(all)-2].extent
	if all = slices.DeleteFunc(all, isSlight); len(all) == 0 {
		return xyz{}, errNotAMaze
	}
	thinnest, flat := all[0], len(all) == 1 || all[0].extent < 0.8*all[1].extent
	slices.SortStableFunc(all, func(a, b axis) int { return cmp.Compare(a.heights, b.heights) })
	switch plainest := all[0]; {
	case mayBeATower && plainest.heights > 3: // which would be judged from its side
	case flat && thinnest.heights <= 1.5*plainest.heights, thinnest == plainest:
		return thinnest.way, nil
	case 1.5*plainest.heights < all[1].heights:
		return plainest.way, nil
	}
	return xyz{}, errWhichWayUp
}

type axis struct {
	way     xyz
	extent  float64
	area    float64 // of the faces across it
	heights float64 // how many of equal area would spread the level faces as much
}

func measureAxis(mesh []tri.Triangle, way xyz) axis {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range mesh {
		for _, v := range mesh[i].V {
			if at := exact(v).dot(way); at < low || at > high {
				low, high = min(low, at), max(high, at)
			}
		}
	}
	var areas [257]float64
	for i := 0; i < len(mesh) && high > low; i++ {
		if n := facing(&mesh[i]); n.dot(way)*n.dot(way) > 0.9999*n.dot(n) {
			areas[int((exact(mesh[i].V[0]).dot(way)-low)/(high-low)*255.37+0.5)] += math.Abs(n.dot(way))
		}
	}
	sum, squares := 0.0, math.SmallestNonzeroFloat64
	for _, area := range areas {
		sum, squares = sum+area, squares+area*area
	}
	return axis{way, high - low, sum, sum * sum / squares}
}

// slantedWays returns those that the most area faces, other than the axes.
func slantedWays(mesh []tri.Triangle) []xyz {
	sums := map[[3]int8]xyz{}
	for i := range mesh {
		n := facing(&mesh[i])
		if n.dot(xyz{0.53, 0.31, 0.79}) < 0 {
			n = n.times(-1)
		}
		if u := n.unit(); n != (xyz{}) && max(u.x*u.x, u.y*u.y, u.z*u.z) < 0.999999 {
			key := [3]int8{int8(math.Round(u.x * 97)), int8(math.Round(u.y * 97)), int8(math.Round(u.z * 97))}
			sums[key] = sums[key].add(n)
		}
	}
	ways := slices.SortedFunc(maps.Values(sums), func(a, b xyz) int { return cmp.Or(cmp.Compare(b.len(), a.len()), cmp.Compare(a.x, b.x)) })
	ways = ways[:min(len(ways), 3)]
	for i := range ways {
		ways[i] = ways[i].unit()
	}
	return ways
}
