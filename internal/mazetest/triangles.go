package mazetest

import (
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// Box returns the twelve triangles of an upright box, without normals.
func Box(x0, y0, z0, x1, y1, z1 float32) (all []tri.Triangle) {
	corner := func(i byte) tri.Vec {
		return tri.At([]float32{x0, x1}[i&1], []float32{y0, y1}[i>>1&1], []float32{z0, z1}[i>>2&1])
	}
	for _, face := range []string{"0231", "4576", "0154", "2673", "0462", "1375"} {
		a, b, c, d := corner(face[0]), corner(face[1]), corner(face[2]), corner(face[3])
		all = append(all, tri.Triangle{V: [3]tri.Vec{a, b, c}}, tri.Triangle{V: [3]tri.Vec{a, c, d}})
	}
	return all
}
