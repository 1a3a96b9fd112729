package solid

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/toy"
)

// Toy returns a toy as one shell, or its floor or its walls as a solid of their own.
func Toy(l *toy.Layout, part blocks.Part) tri.Mesh {
	standing := slices.Concat(l.Outside, l.Inside, l.Letters)
	h := make(triangles, 0, mostTriangles(standing, l.Flared))
	switch part {
	case blocks.Floor:
		h.floor(l, nil)
	case blocks.Walls:
		h.fill(standing, l.FloorThickness, false)
		h.walls(l)
	default:
		h.floor(l, standing)
		h.walls(l)
	}
	return tri.Held(h)
}

// floor leaves its top open under what stands on it.
func (h *triangles) floor(l *toy.Layout, standing geom.Shape) {
	if l.GoalZ == 0 {
		h.fill(slices.Concat(l.Floor, l.Goal.Reversed()), 0, false)
	} else {
		h.fill(l.Floor, 0, false)
		h.fill(l.Goal, l.GoalZ, true)
	}
	h.raise(l.Floor, 0, l.FloorThickness)
	h.raise(l.Goal.Reversed(), l.GoalZ, l.FloorThickness)
	h.fill(l.Start, l.Z[plan.Dip], true)
	h.raise(l.Start.Reversed(), l.Z[plan.Dip], l.FloorThickness)
	h.fill(slices.Concat(l.Floor, slices.Concat(standing, l.Start, l.Goal).Reversed()), l.FloorThickness, true)
}

func (h *triangles) walls(l *toy.Layout) {
	floor, top := l.FloorThickness, l.Z[plan.Wall]
	inside, outside := l.Inside, l.Outside
	if l.Captive {
		h.raise(inside, floor, l.FlareFrom)
		h.loft(inside, l.Flared, l.FlareFrom, l.FlareTo)
		inside = l.Flared
		h.raise(inside, l.FlareTo, top)
	} else {
		h.raise(inside, floor, top)
	}
	if l.Cover > 0 { // the outer wall goes on up, round the sheet
		edge, holes := outside.Split()
		h.raise(edge, floor, top+l.Cover)
		h.fill(slices.Concat(edge, l.Sheet.Reversed()), top+l.Cover, true)
		h.raise(l.Sheet.Reversed(), top, top+l.Cover)
		h.fill(slices.Concat(l.Sheet, holes, inside), top, true)
		h.raise(holes, floor, top)
	} else {
		h.raise(outside, floor, top)
		h.fill(slices.Concat(outside, inside), top, true)
	}
	h.raise(l.Letters, floor, l.LetterZ)
	h.fill(l.Letters, l.LetterZ, true)
}

// mostTriangles is a guess that saves growing the list: a corner has two triangles at its side
// and one each on the floor and on top, and a flare adds four.
func mostTriangles(shapes ...geom.Shape) int {
	corners := 200
	for _, polygon := range slices.Concat(shapes...) {
		corners += len(polygon) + 1
	}
	return 4 * corners
}
