package toy

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// Mesh returns a toy as one shell, or its floor or its walls as a solid of their own.
func (l *Layout) Mesh(part blocks.Part) tri.Mesh {
	standing := slices.Concat(l.Outside, l.Inside, l.Letters)
	h := make(solid.Triangles, 0, mostTriangles(standing, l.Flared))
	if l.FloorThickness == 0 {
		part = blocks.Walls
	}
	switch part {
	case blocks.Floor:
		l.meshFloor(&h, nil)
	case blocks.Walls:
		h.Fill(standing, l.FloorThickness, false)
		l.meshWalls(&h)
	default:
		l.meshFloor(&h, standing)
		l.meshWalls(&h)
	}
	return tri.Held(h)
}

// meshFloor leaves its top open under what stands on it.
func (l *Layout) meshFloor(h *solid.Triangles, standing geom.Shape) {
	if l.GoalZ == 0 {
		h.Fill(slices.Concat(l.Floor, l.Goal.Reversed()), 0, false)
	} else {
		h.Fill(l.Floor, 0, false)
		h.Fill(l.Goal, l.GoalZ, true)
	}
	h.Raise(l.Floor, 0, l.FloorThickness)
	h.Raise(l.Goal.Reversed(), l.GoalZ, l.FloorThickness)
	h.Sink(l.Start, l.FloorThickness-l.MarkDepth(), l.FloorThickness)
	h.Fill(slices.Concat(l.Floor, slices.Concat(standing, l.Start, l.Goal).Reversed()), l.FloorThickness, true)
}

func (l *Layout) meshWalls(h *solid.Triangles) {
	floor, top := l.FloorThickness, l.Z[plan.Wall]
	inside, outside := l.Inside, l.Outside
	if l.Captive {
		h.Raise(inside, floor, l.FlareFrom)
		h.Loft(l.Feet, l.Flared, l.FlareFrom, l.FlareTo)
		*h = slices.DeleteFunc(*h, func(t tri.Triangle) bool { return t.V[0] == t.V[1] }) // where two feet are one
		inside = l.Flared
		h.Raise(inside, l.FlareTo, top)
	} else {
		h.Raise(inside, floor, top)
	}
	if l.Cover > 0 { // the outer wall goes on up, round the sheet
		edge, holes := outside.Split()
		h.Raise(edge, floor, top+l.Cover)
		h.Fill(slices.Concat(edge, l.Sheet.Reversed()), top+l.Cover, true)
		h.Raise(l.Sheet.Reversed(), top, top+l.Cover)
		h.Fill(slices.Concat(l.Sheet, holes, inside), top, true)
		h.Raise(holes, floor, top)
	} else {
		h.Raise(outside, floor, top)
		h.Fill(slices.Concat(outside, inside), top, true)
	}
	h.Raise(l.Letters, floor, l.LetterZ)
	h.Fill(l.Letters, l.LetterZ, true)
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
