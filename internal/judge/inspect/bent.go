package inspect

import (
	"errors"
	"iter"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
)

// layOutline gives a bent header its outline, if that can be had, and the ends that the header left out.
func (h *Header) layOutline(o Options) {
	switch named := shape.Named(h.ShapeName); {
	case o.Maze != nil && o.Maze.Grid() == h.Grid:
		h.Outline = o.Maze.Outline()
	case named != nil:
		laid, _ := named.Lay(h.Grid) // Without an outline the mesh is judged by its geometry.
		h.Outline = laid.Outline
	case o.Outline != nil:
		h.Outline = o.Outline(h.Grid)
	}
	if h.Outline != nil && !h.HasEnds {
		h.Start, h.Goal = h.Outline.Start, h.Outline.Goal
	}
}

// whyNoRooms is for a bent header whose maze was not found.
func (h *Header) whyNoRooms() error {
	switch {
	case h.ShapeName != "":
		return errors.New("the mesh does not have the rooms of its shape where its header says; use it as it was written")
	case h.Outline != nil:
		return mend.Give(mend.Shape, errors.New("the mesh does not have the rooms of that picture where its header says"))
	}
	return mend.Give(mend.Shape, errors.New("the mesh has the outline of a picture, and does not show its rooms"))
}

// fitOutline is fitHeader for a bent grid. The outer wall must be whole but for the header's doors,
// and each inner wall either missing or just where the outline has it.
func (f *flatMaze) fitOutline() *blocks.Maze {
	h, g := f.header, f.header.Grid
	if h.Outline == nil || h.Validate() != nil {
		return nil
	}
	kinds := make([]blocks.Kind, g.Len())
	for b := range kinds {
		if !h.HasRoom(g.Point(b)) {
			kinds[b] = blocks.Absent
		}
	}
	isSound := func(e blocks.Edge) bool {
		return kinds[e.Block] == blocks.Open && (e.Side == blocks.NoSide || h.IsOuter(g.Point(e.Block), e.Side))
	}
	m, err := blocks.New(g, kinds)
	if err != nil || !isSound(h.Start) || !isSound(h.Goal) {
		return nil
	}
	m.SetOutline(h.Outline)
	m.SetEnds(h.Start, h.Goal)

	walls := geom.NewWinder(f.walls)
	isWallAt := func(p geom.XY) bool { return walls.Winding(p) > 0 && !f.section.Reaches(p, 0.45*h.WallThickness) }
	for _, stretch := range h.outerWall() {
		for _, part := range stretch.AppendParts(nil, h.WallThickness) {
			if !isWallAt(part.Middle()) {
				return nil
			}
		}
	}

	isCrossed := func(at blocks.Point, s blocks.Side) bool {
		spoke := h.Spoke(nil, at, s)
		return f.section.Touches(geom.Segment{A: spoke[0], B: spoke[1]}, f.noise)
	}
	standing, misplaced := 0, 0
	for at, s := range h.sidesOfRooms() {
		b := g.Index(at)
		if h.IsOuter(at, s) {
			if e := (blocks.Edge{Block: b, Side: s}); e == h.Start || e == h.Goal {
				m.SetWall(b, s, isCrossed(at, s))
			}
			continue
		}
		isShut := isCrossed(at, s) || isCrossed(g.Across(at, s))
		m.SetWall(b, s, isShut)
		if isShut {
			standing++
			door := h.Door(at, s)
			isTooThick := !h.Captive && !f.section.Reaches(door, 0.55*h.WallThickness) // Tunnels leave thicker walls.
			if !isWallAt(door) || isTooThick {
				misplaced++
			}
		}
	}
	if f.Quick && misplaced > 0 || 4*misplaced > standing { // A plug does not make it another maze.
		return nil
	}
	return m
}

func (h *Header) sidesOfRooms() iter.Seq2[blocks.Point, blocks.Side] {
	return func(yield func(blocks.Point, blocks.Side) bool) {
		for at := range h.Places(false) {
			for s := range h.Grid.Sides(at).All() {
				if h.HasRoom(at) && !yield(at, s) {
					return
				}
			}
		}
	}
}

// outerWall returns the middle of that of a bent grid, without the header's doors.
func (h *Header) outerWall() (wall []geom.Segment) {
	for at, s := range h.sidesOfRooms() {
		if !h.IsOuter(at, s) {
			continue
		}
		stretch, first := h.Stretch(at, s)
		if first != s {
			continue
		}
		lines := []geom.Line{stretch}
		for _, e := range []blocks.Edge{h.Start, h.Goal} {
			if h.Ball > 0 || e.Block != h.Grid.Index(at) || e.Side == blocks.NoSide {
				continue
			}
			if _, itsFirst := h.Stretch(at, e.Side); itsFirst == first {
				d := h.Doorway(at, s)
				lines = []geom.Line{d.Before, d.After}
			}
		}
		for _, line := range lines {
			for i := range line[1:] {
				wall = append(wall, geom.Segment{A: line[i], B: line[i+1]})
			}
		}
	}
	return slices.DeleteFunc(wall, func(s geom.Segment) bool { return s.A == s.B })
}

// bentEnds returns the header's ends on a bent grid.
func (h *Header) bentEnds() ends {
	locate := func(e blocks.Edge) end {
		if e.Side == blocks.NoSide {
			return end{at: h.center(e)}
		}
		return atDoor(h.Doorway(h.Grid.Point(e.Block), e.Side).Gap())
	}
	return ends{start: locate(h.Start), goal: locate(h.Goal), byHeader: true}
}

// isBay reports whether an opening is only a slit or a pocket in a smooth outline. The floor's
// edge then follows the walls into it, unless it is far narrower than a door.
func (f *flatMaze) isBay(g section.Gap) bool {
	scale := min(f.section.Thickness/f.header.WallThickness, 1)
	if g.Length() < scale*f.header.BlockWidth*plan.Narrowest(f.header.Grid.Shape)/3 {
		return true
	}
	return slices.ContainsFunc(f.slab, func(edge geom.Segment) bool {
		sight := geom.Segment{A: g.Middle(), B: edge.Nearest(g.Middle().Sub(g.Outward().Times(g.Length())))}
		isDeep := sight.A.Sub(sight.B).Dot(g.Outward()) > 0.4*g.Length()
		return isDeep && sight.Length() < g.Length() && !f.section.Touches(sight, f.noise)
	})
}
