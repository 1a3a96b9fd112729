package inspect

import (
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/tri"
)

func flatten(v tri.Vec) plan.XY { return plan.XY{X: float64(v.X), Y: float64(v.Y)} }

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
