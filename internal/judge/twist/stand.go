package twist

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// faces returns a part's triangles from its axis, with z from its bottom.
func (c Cup) faces() (all []face, height float64) {
	low, high := tri.Bounds(c.Mesh)
	origin := geom.XYZ{Z: float64(low.Z)}
	all = make([]face, len(c.Mesh))
	for i, t := range c.Mesh {
		for k, v := range t.V {
			all[i][k] = v.XYZ().Sub(origin)
		}
	}
	return all, float64(high.Z) - origin.Z
}

// floorOf returns how high a part is solid on its axis, or 0 for a ring.
func floorOf(part []face) (height float64) {
	offAxis := geom.XY{X: 0.0137, Y: 0.0291} // The axis itself is a corner of many faces.
	for _, f := range part {
		if f.shadow().Contains(offAxis) {
			height = max(height, f.highest())
		}
	}
	return height
}

// footOf returns the height of what reaches out under the lid's wall.
func footOf(core []face, bore float64) (height float64) {
	for _, f := range core {
		for _, p := range f {
			if p.XY().Len() > bore+0.5 {
				height = max(height, p.Z)
			}
		}
	}
	return height
}

// turnOver gives a part half a turn about a level line.
func turnOver(part []face, height float64) {
	for i := range part {
		for k, p := range part[i] {
			part[i][k] = geom.XYZ{X: p.X, Y: -p.Y, Z: height - p.Z}
		}
	}
}

// meanHeight returns that of the corners whose distance from the axis passes a test, or NaN.
func meanHeight(part []face, counts func(radius float64) bool) float64 {
	sum, n := 0.0, 0.0
	for _, f := range part {
		for _, p := range f {
			if counts(p.XY().Len()) {
				sum += p.Z
				n++
			}
		}
	}
	return sum / n
}

// standCore puts a core's foot at the bottom, and reports whether it had to be turned over.
func standCore(core []face, height, bore float64) bool {
	isUpsideDown := meanHeight(core, func(radius float64) bool { return radius > bore+0.5 }) > height/2
	if isUpsideDown {
		turnOver(core, height)
	}
	return isUpsideDown
}

// standLid puts a lid's nubs, and so its mouth, at the top.
func standLid(lid []face, height, bore float64) {
	var sloping []face // Its end and its lettering are only level and upright faces.
	for _, f := range lid {
		lean := math.Abs(f[1].Sub(f[0]).Cross(f[2].Sub(f[0])).Unit().Z)
		if lean > 0.2 && lean < 0.9 {
			sloping = append(sloping, f)
		}
	}
	if meanHeight(sloping, func(radius float64) bool { return radius < bore-0.5 }) < height/2 {
		turnOver(lid, height)
	}
}

// isEngraved reports whether the end or the side of a lid has hollows in it.
func isEngraved(lid []face, bore float64) bool {
	return slices.ContainsFunc(lid, func(f face) bool {
		looksDown := f[1].Sub(f[0]).Cross(f[2].Sub(f[0])).Unit().Z < -0.3
		return looksDown && f.lowest() > 0.1 && (f.highest() < 1.5 || f.farthest() > bore+1)
	})
}
