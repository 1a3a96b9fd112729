package surface

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// cubeFaces has the ways right and up on each face. In this order each face lies above or to the right of
// the one before, like stairs. Every edge of the cube is then the upper or the right side of just one face.
var cubeFaces = [6]struct{ right, up geom.XYZ }{
	{geom.XYZ{Y: 1}, geom.XYZ{X: -1}}, // top
	{geom.XYZ{Y: 1}, geom.XYZ{Z: -1}}, // left
	{geom.XYZ{X: 1}, geom.XYZ{Z: -1}}, // back
	{geom.XYZ{X: 1}, geom.XYZ{Y: -1}}, // bottom
	{geom.XYZ{Z: 1}, geom.XYZ{Y: -1}}, // right
	{geom.XYZ{Z: 1}, geom.XYZ{X: -1}}, // front
}

// sixFaces makes the cage of a cube or a sphere. The function places a corner, given as three
// numbers from -1 to 1 in equal steps. The start is in the middle of the top, and the goal below it.
func sixFaces(p Plan, place func(geom.XYZ) spot) (*Body, error) {
	n := p.Cols
	if n < 2 || p.Rows != 6*n {
		return nil, fmt.Errorf("a %s has six faces of at least 2 by 2 blocks", p.Name)
	}
	b := &Body{Plan: p, reach: 3, pieces: 1}
	numbers := map[geom.XYZ]int32{}
	for _, face := range cubeFaces {
		corner := func(x, y int) int32 {
			at := face.right.Cross(face.up).Times(float64(n)).Add(face.right.Times(float64(2*x - n))).Add(face.up.Times(float64(2*y - n)))
			if _, isKnown := numbers[at]; !isKnown {
				numbers[at] = int32(len(b.corners))
				b.corners = append(b.corners, place(at.Times(1/float64(n))))
			}
			return numbers[at]
		}
		for i := range n * n {
			x, y := i%n, i/n
			b.tiles = append(b.tiles, tile{corners: []int32{corner(x+1, y), corner(x+1, y+1), corner(x, y+1), corner(x, y)}, floor: p.Depth})
		}
	}
	b.join()
	middle := n/2*n + n/2
	b.markEnds(middle, 3*n*n+middle)
	b.tiles[b.start.Block].floor, b.tiles[b.goal.Block].floor = -1.5*p.Depth, 3*p.Depth // They have room to stand out.
	return b, nil
}

// A cube's groove is a V, since a level floor on its underside would need support. A slicer props up a corner
// that hangs out by over 0.8 of its rise on both its faces. So underneath the V is steep, and on the sides
// it leans, with a long flank above and a short one below. The flanks are as wide as these shares of the depth.
const (
	veeFlank, veeUpperFlank = 0.78, 1.28
	veeFloor                = 0.04 // mm, as good as none
)

func cubeDepth(pitch float64) float64 { return min((pitch-crestFor(pitch)-veeFloor)/(2*veeFlank), 6) }

func countCube(p Plan, pitch float64) (rows, cols int) {
	n := max(nearest((p.Size.X-2*p.Depth)/pitch), 2)
	return 6 * n, n
}

// onCube makes the blocks along each edge larger by the depth, since the next face's groove reaches so far in.
func onCube(p Plan) (*Body, error) {
	half := p.Size.X / 2
	along := func(share float64) float64 {
		if math.Abs(share) > 0.9999 {
			return math.Copysign(half, share)
		}
		return share * (half - p.Depth)
	}
	b, err := sixFaces(p, func(at geom.XYZ) spot {
		return spot{at: geom.XYZ{X: along(at.X), Y: along(at.Y), Z: half + along(at.Z)}}
	})
	if err != nil {
		return nil, err
	}
	b.pitch = (p.Size.X - 2*p.Depth) / float64(p.Cols)
	b.crest = b.pitch - 2*veeFlank*p.Depth - veeFloor
	if b.crest < thinnestCrest {
		return nil, errNoRoom
	}
	b.sinkCorners()
	b.setMargins(func(corner, toward int32) margin {
		flank := veeFlank + (veeUpperFlank-veeFlank)*float64(cmp.Compare(b.corners[corner].at.Z, b.corners[toward].at.Z))
		return margin{b.crest/2 + b.undercut(corner, toward), flank * p.Depth}
	})
	return b, nil
}

func countSphere(p Plan, pitch float64) (rows, cols int) {
	n := max(nearest(0.85*math.Pi*p.Size.X/4/pitch), 2) // Most blocks are smaller than those on the equator.
	return 6 * n, n
}

// onSphere gives the blocks equal angles, so that they are about even and there are no poles.
func onSphere(p Plan) (*Body, error) {
	radius := p.Size.X / 2
	centre := geom.XYZ{Z: radius}
	onto := func(at geom.XYZ) spot {
		out := at.Sub(centre).Unit()
		return spot{centre.Add(out.Times(radius)), out.Times(-1)}
	}
	along := func(share float64) float64 { return math.Tan(share * math.Pi / 4) }
	b, err := sixFaces(p, func(at geom.XYZ) spot {
		return onto(centre.Add(geom.XYZ{X: along(at.X), Y: along(at.Y), Z: along(at.Z)}))
	})
	if err != nil {
		return nil, err
	}
	b.onto, b.pitch = onto, 0.85*math.Pi*radius/2/float64(p.Cols)
	b.crest = crestFor(b.pitch)
	flank := 0.7 * p.Depth // It needs support in any case.
	b.setMargins(func(_, _ int32) margin { return margin{b.crest / 2, flank} })
	tooCoarse := b.smooth(radius, b.pitch, flank)
	if 5*p.Depth > radius {
		return nil, errNoRoom
	}
	return b, cmp.Or(tooCoarse, b.checkFloors())
}
