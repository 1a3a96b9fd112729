package inspect

import (
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

func flatten(v tri.Vec) geom.XY { return geom.XY{X: float64(v.X), Y: float64(v.Y)} }

// volume returns six times what a batch adds to the volume of its mesh, and a
// triangle whose normal points inward, if there is one.
func volume(batch []tri.Triangle) (sum float64, flipped *tri.Triangle) {
	for i := range batch {
		t := &batch[i]
		area := t.V[1].Sub(t.V[0]).Cross(t.V[2].Sub(t.V[0]))
		sum += float64(area.Z * (t.V[0].Z + t.V[1].Z + t.V[2].Z)) // the column under it
		if t.Normal.X*area.X+t.Normal.Y*area.Y+t.Normal.Z*area.Z < 0 {
			flipped = t
		}
	}
	return sum, flipped
}

// bounds widens a box to hold a batch. Few triangles do, so it tests before it widens.
func bounds(batch []tri.Triangle, low, top tri.Vec) (tri.Vec, tri.Vec) {
	within := func(v *tri.Vec) bool {
		return low.X <= v.X && v.X <= top.X && low.Y <= v.Y && v.Y <= top.Y && low.Z <= v.Z && v.Z <= top.Z
	}
	for i := range batch {
		if t := &batch[i]; !within(&t.V[0]) || !within(&t.V[1]) || !within(&t.V[2]) {
			for _, v := range t.V {
				low, top = tri.At(min(low.X, v.X), min(low.Y, v.Y), min(low.Z, v.Z)), tri.At(max(top.X, v.X), max(top.Y, v.Y), max(top.Z, v.Z))
			}
		}
	}
	return low, top
}

func noBounds() (low, top tri.Vec) {
	inf := float32(math.Inf(1))
	return tri.At(inf, inf, inf), tri.At(-inf, -inf, -inf)
}

func boundsOf(mesh []tri.Triangle) (low, top tri.Vec) {
	low, top = noBounds()
	return bounds(mesh, low, top)
}

// heights returns the lowest and the highest z of a triangle.
func heights(t *tri.Triangle) (low, high float64) {
	a, b, c := t.V[0].Z, t.V[1].Z, t.V[2].Z
	if a > b {
		a, b = b, a
	}
	if c < a {
		a = c
	} else if c > b {
		b = c
	}
	return float64(a), float64(b)
}

// shadow returns a triangle as seen from above.
func shadow(t *tri.Triangle) section.Triangle {
	return section.Triangle{flatten(t.V[0]), flatten(t.V[1]), flatten(t.V[2])}
}

// An xyz is a point or a step, in full precision.
type xyz struct{ x, y, z float64 }

func exact(v tri.Vec) xyz { return xyz{float64(v.X), float64(v.Y), float64(v.Z)} }

func (a xyz) add(b xyz) xyz       { return xyz{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a xyz) sub(b xyz) xyz       { return xyz{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a xyz) times(k float64) xyz { return xyz{a.x * k, a.y * k, a.z * k} }
func (a xyz) dot(b xyz) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a xyz) len() float64        { return math.Sqrt(a.dot(a)) }
func (a xyz) unit() xyz           { return a.times(1 / a.len()) }
func (a xyz) cross(b xyz) xyz     { return xyz{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }

// facing returns the outward normal of a triangle, as long as its area.
func facing(t *tri.Triangle) xyz {
	return exact(t.V[1]).sub(exact(t.V[0])).cross(exact(t.V[2]).sub(exact(t.V[0]))).times(0.5)
}

// distance returns how far p is from a triangle.
func distance(t *tri.Triangle, p xyz) float64 {
	normal, nearest := facing(t), math.Inf(1)
	over := normal != xyz{}
	for i := range t.V {
		a := exact(t.V[i])
		edge, way := exact(t.V[(i+1)%3]).sub(a), p.sub(a)
		over = over && edge.cross(way).dot(normal) >= 0
		if k := way.dot(edge); k > 0 {
			way = way.sub(edge.times(min(k/edge.dot(edge), 1)))
		}
		nearest = min(nearest, way.len())
	}
	if over {
		return math.Abs(p.sub(exact(t.V[0])).dot(normal.unit()))
	}
	return nearest
}
