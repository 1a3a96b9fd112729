package inspect

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/ball"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// isWitness tries a route against the triangles themselves, whatever found it: it
// must stay inside, lie over the floor, and touch nothing at any height.
func (f *flatMaze) isWitness(route []geom.XY, field *section.Field, needsNoFloor []geom.Triangle) bool {
	var legs []geom.Segment
	for i := 1; i < len(route); i++ {
		if !field.Sees(route[i-1], route[i]) {
			return false
		}
		legs = append(legs, geom.Segment{A: route[i-1], B: route[i]})
	}
	if legs == nil || f.isBuried(route[0]) {
		return false
	}
	if f.hasFloor() {
		cover := [][]geom.Triangle{f.ground, needsNoFloor}
		if !f.sound { // A face may be missing, and the legs cross no edge of the floor.
			cover = append(cover, f.beneath)
		}
		if geom.Uncovered(legs, 2*f.hairline(), cover...) != nil {
			return false
		}
	}

	inReach := slices.DeleteFunc(slices.Clone(f.mesh), func(t tri.Triangle) bool { return !f.isInReach(&t) })
	if f.ball == 0 {
		return f.probePasses(legs, tri.NewIndex(inReach))
	}
	centres := make([]geom.XYZ, len(route))
	for i, p := range route {
		centres[i] = p.At(f.floor + f.ball/2)
	}
	return ball.New(inReach, f.ball+f.noise).Passes(centres...)
}

// isBuried reports whether more faces above a point look up than down, as they do
// above one that is inside a solid.
func (f *flatMaze) isBuried(p geom.XY) bool {
	p = p.Add(geom.XY{X: 0.37 * f.noise, Y: 0.23 * f.noise}) // off any seam between two faces
	depth := 0
	for i := range f.mesh {
		t := &f.mesh[i]
		if _, high := t.Heights(); high > f.floor+f.tolerance && t.Near(p, 0) && t.Shadow().Contains(p) {
			depth += cmp.Compare(t.Facing().Z, 0)
		}
	}
	return depth > 0 && f.sound
}

// probePasses reports whether an upright line, from the floor to the top of the walls, touches nothing on its way.
func (f *flatMaze) probePasses(legs []geom.Segment, index *tri.Index) bool {
	low, high, reach := f.floor+f.tolerance, f.ceiling(), f.noise/2
	var near []int32
	for _, leg := range legs {
		for _, piece := range leg.AppendParts(nil, 4*f.section.Cell()) {
			near = index.AppendNear(near[:0], tri.BoxRound(reach, piece.A.At(low), piece.B.At(high)))
			for _, face := range near {
				part := index.Mesh[face].Between(low, high)
				for i := range part {
					if piece.Within(part.Edge(i), reach) {
						return false
					}
				}
				if part.Encloses(piece.A) {
					return false
				}
			}
		}
	}
	return true
}
