package inspect

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// A frame is a way up for a mesh, which words places as its file has them.
type frame struct{ judge.Frame }

var axes = map[string]geom.XYZ{"x": {X: 1}, "y": {Y: 1}, "z": {Z: 1}, "-x": {X: -1}, "-y": {Y: -1}, "-z": {Z: -1}}

func frameFor(up geom.XYZ) frame {
	x := axes["x"]
	if math.Abs(up.X) > 0.9 {
		x = axes["y"]
	}
	x = x.Sub(up.Times(x.Dot(up))).Unit()
	return frame{judge.Frame{X: x, Y: up.Cross(x), Z: up}}
}

// level returns the two axes of the file that are level, or false if the frame is tilted.
func (f frame) level() (first, second geom.XYZ, ok bool) {
	switch f.Z {
	case axes["x"], axes["-x"]:
		return axes["y"], axes["z"], true
	case axes["y"], axes["-y"]:
		return axes["x"], axes["z"], true
	}
	return axes["x"], axes["y"], f.Z == axes["z"] || f.Z == axes["-z"]
}

// place words a point in the file's coordinates: the two level ones, or else all three.
func (f frame) place(p geom.XY, z float64) string {
	at := f.ToFile(p.At(z))
	if first, second, ok := f.level(); ok {
		return geom.XY{X: at.Dot(first), Y: at.Dot(second)}.String()
	}
	return at.String()
}

// point is the inverse of place, for a frame that is not tilted.
func (f frame) point(p *[2]float64) geom.XY {
	first, second, _ := f.level()
	at := first.Times(p[0]).Add(second.Times(p[1])).Sub(f.Origin)
	return geom.XY{X: at.Dot(f.X), Y: at.Dot(f.Y)}
}

var errWhichWayUp = mend.Give(mend.Up, errors.New("the shape does not show which way is up"))

// findAxis returns the line along which a maze's walls rise. A maze is thin that
// way, and its faces across that line lie at only a few heights.
func findAxis(mesh []tri.Triangle) (geom.XYZ, error) {
	var all []axis
	for _, way := range likelyWays(mesh) {
		all = append(all, measureAxis(mesh, way))
	}
	most := slices.MaxFunc(all, func(a, b axis) int { return cmp.Compare(a.area, b.area) }).area
	isSlight := func(a axis) bool { return a.area <= most/20 }
	slices.SortStableFunc(all, func(a, b axis) int { return cmp.Compare(a.extent, b.extent) })
	longest := all[len(all)-1]
	mayBeATower := isSlight(longest) && longest.area > 0 && longest.heights <= 3 && longest.extent > 3*all[len(all)-2].extent
	all = slices.DeleteFunc(all, isSlight)
	if len(all) == 0 {
		return geom.XYZ{}, errNotAMaze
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
	return geom.XYZ{}, errWhichWayUp
}

type axis struct {
	way     geom.XYZ
	extent  float64
	area    float64 // of the faces across it
	heights float64 // how many of equal area would spread the level faces as much
}

func measureAxis(mesh []tri.Triangle, way geom.XYZ) axis {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range mesh {
		for _, v := range mesh[i].V {
			if at := v.XYZ().Dot(way); at < low || at > high {
				low, high = min(low, at), max(high, at)
			}
		}
	}
	var areas [257]float64
	for i := 0; i < len(mesh) && high > low; i++ {
		if n := mesh[i].Facing(); n.Dot(way)*n.Dot(way) > 0.9999*n.Dot(n) {
			areas[int((mesh[i].V[0].XYZ().Dot(way)-low)/(high-low)*255.37+0.5)] += math.Abs(n.Dot(way))
		}
	}
	sum, squares := 0.0, math.SmallestNonzeroFloat64
	for _, area := range areas {
		sum, squares = sum+area, squares+area*area
	}
	return axis{way, high - low, sum, sum * sum / squares}
}

// likelyWays returns the lines along which a mesh may have been made to stand:
// the axes, and the three others that the most area faces.
func likelyWays(mesh []tri.Triangle) []geom.XYZ {
	slanted := slices.DeleteFunc(tri.Directions(mesh), func(u geom.XYZ) bool { return max(u.X*u.X, u.Y*u.Y, u.Z*u.Z) >= 0.999999 })
	return append([]geom.XYZ{axes["z"], axes["y"], axes["x"]}, slanted[:min(len(slanted), 3)]...)
}
