package inspect

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A cage is the closed surface round the corridors that the start lies in: their
// floor, their walls, and a roof at the top of those. A ball is captive if its
// centre can be nowhere on that, because a triangle is always nearer than its radius.
type cage struct {
	*scene
	outline []geom.Segment // round those corridors
	islands []geom.Segment // of the walls within it
}

// wallsRound returns the least closed outline of walls that a point lies within, or nil.
func (s *scene) wallsRound(p geom.XY) (least []geom.Segment) {
	for _, loop := range section.Loops(s.walls) {
		if area := geom.Area(loop); area < 0 && geom.Winding(loop, p) != 0 && (least == nil || area > geom.Area(least)) {
			least = loop
		}
	}
	return least
}

// escape says where the ball gets out. If it returns neither that nor a doubt, the ball is captive.
func (s *scene) escape(start geom.XY) (where string, doubt error) {
	c := cage{scene: s, outline: s.wallsRound(start)}
	if c.outline == nil {
		return s.escapeByOpening()
	}
	for _, loop := range section.Loops(s.walls) {
		if geom.Area(loop) > 0 && geom.Winding(c.outline, loop[0].A) != 0 {
			c.islands = append(c.islands, loop...)
		}
	}
	box := geom.Bounds(c.outline)
	panes := []pane{
		{box.Min.At(s.top), geom.XYZ{X: box.Size().X}, geom.XYZ{Y: box.Size().Y}},
		{box.Min.At(s.floor), geom.XYZ{X: box.Size().X}, geom.XYZ{Y: box.Size().Y}},
	}
	for _, w := range slices.Concat(c.outline, c.islands) {
		panes = append(panes, pane{w.A.At(s.floor), geom.XYZ{X: w.B.X - w.A.X, Y: w.B.Y - w.A.Y}, geom.XYZ{Z: s.top - s.floor}})
	}
	all := make([]*tri.Triangle, len(s.mesh))
	for i := range all {
		all[i] = &s.mesh[i]
	}
	for _, p := range panes {
		if s.ctx.Err() != nil {
			break // The verdict is dropped anyway.
		}
		if at, open := c.gap(p, all); open {
			return s.escapeFrom(at)
		}
	}
	return "", nil
}

func (s *scene) escapeByOpening() (where string, doubt error) {
	for _, gap := range s.openings {
		if gap.Length() > s.ball && s.getsAway(gap.Middle().At(s.floor+s.ball/2+s.tolerance), gap.Outward().At(0)) {
			return "the outer wall is open", nil
		}
	}
	return "", errors.New("no closed outer wall was found round the start, so the ball may not be captive; check the maze as it was written")
}

// escapeFrom tries to take the ball away from a gap in its cage, along each axis.
func (s *scene) escapeFrom(at geom.XYZ) (where string, doubt error) {
	place := fmt.Sprintf("at %s mm, %v mm above the floor", s.at(at.XY()), toMicrons(at.Z-s.floor))
	for _, way := range axes {
		if s.getsAway(at, way) {
			return fmt.Sprintf("nothing holds a ball of %v mm in %s", s.ball, place), nil
		}
	}
	return "", fmt.Errorf("the ball is neither held in nor free to leave %s; check the maze as it was written", place)
}

// getsAway reports whether the ball can go straight on from a point until it is clear of the mesh.
func (s *scene) getsAway(from, way geom.XYZ) bool {
	low, high := tri.Bounds(s.mesh)
	to := from.Add(way.Times(high.XYZ().Sub(low.XYZ()).Len() + s.ball))
	const give = 0.99 // A gap is found where the ball only just fits.
	return !slices.ContainsFunc(s.mesh, func(t tri.Triangle) bool { return t.Touches(from, to, give*s.ball/2, s.noise) })
}

// A pane is a rectangle of a cage.
type pane struct{ corner, u, v geom.XYZ }

// gap halves a pane until each piece lies within the ball's radius of some triangle.
func (c cage) gap(p pane, triangles []*tri.Triangle) (at geom.XYZ, open bool) {
	at = p.corner.Add(p.u.Add(p.v).Times(0.5))
	flat, size, radius := geom.XY{X: at.X, Y: at.Y}, p.u.Add(p.v).Len()/2, c.ball/2
	var nearby []*tri.Triangle
	for _, t := range triangles {
		if !t.Near(flat, radius+size) {
			continue
		}
		if d := t.Distance(at); d+size < radius {
			return at, false
		} else if d-size < radius {
			nearby = append(nearby, t)
		}
	}
	if level := p.v.Z == 0; level && !c.flat.Touches(geom.Segment{A: flat, B: flat}, size) &&
		(geom.Winding(c.outline, flat) == 0 || geom.Winding(c.islands, flat) != 0) {
		return at, false // beside the corridors
	}
	if size < radius/500 {
		return at, true
	}
	longer := &p.u
	if p.v.Len() > p.u.Len() {
		longer = &p.v
	}
	*longer = longer.Times(0.5)
	at, open = c.gap(p, nearby)
	if open {
		return at, true
	}
	p.corner = p.corner.Add(*longer)
	return c.gap(p, nearby)
}
