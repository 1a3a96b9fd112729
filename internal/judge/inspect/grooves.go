package inspect

import (
	"errors"
	"math"
)

var errGrooves = errors.New("this looks like a body with grooves, and not a flat maze; check a maze on a surface as it was written, with its header")

// isGroovedBody reports whether the walls are only a slice of a maze on a surface. The notches
// that its grooves leave in a cut would be taken for doors.
func (f *flatMaze) isGroovedBody() bool { return f.hasGrooves() || f.liesUnderABody() }

// hasGrooves reports whether the middle of the walls has much that slopes, both up and down.
func (f *flatMaze) hasGrooves() bool {
	var upright, up, down float64
	margin := (f.top - f.floor) / 6 // Walls may be rounded at their top and foot.
	for i := range f.mesh {
		n := f.mesh[i].Facing()
		low, high := f.mesh[i].Heights()
		switch area := n.Len(); {
		case math.Abs(n.Z) < 0.2*area:
			upright += area
		case math.Abs(n.Z) > 0.98*area, low < f.floor+margin, high > f.top-margin:
		case n.Z > 0:
			up += area
		default:
			down += area
		}
	}
	return min(up, down) > upright/100
}

// liesUnderABody reports whether nearly all of the mesh is above the walls, as with the grooves under a sphere.
func (f *flatMaze) liesUnderABody() bool {
	var above, rest float64
	for i := range f.mesh {
		if low, _ := f.mesh[i].Heights(); low > f.top+f.tolerance {
			above += f.mesh[i].Facing().Len()
		} else {
			rest += f.mesh[i].Facing().Len()
		}
	}
	return above > 3*rest
}
