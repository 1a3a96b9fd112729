package inspect

import (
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

// escape says where the ball may get out, or returns "".
func (s *scene) escape(start geom.XY) string {
	c := cage{scene: s, outline: s.wallsRound(start)}
	if c.outline == nil {
		return "the outer wall is open"
	}
	for _, loop := range section.Loops(s.walls) {
		if geom.Area(loop) > 0 && geom.Winding(c.outline, loop[0].A) != 0 {
			c.islands = append(c.islands, loop...)
		}
	}
	box := geom.Bounds(c.outline)
	panes := []pane{
		{xyz{box.Min.X, box.Min.Y, s.top}, xyz{x: box.Size().X}, xyz{y: box.Size().Y}},
		{xyz{box.Min.X, box.Min.Y, s.floor}, xyz{x: box.Size().X}, xyz{y: box.Size().Y}},
	}
	for _, w := range slices.Concat(c.outline, c.islands) {
		panes = append(panes, pane{xyz{w.A.X, w.A.Y, s.floor}, xyz{x: w.B.X - w.A.X, y: w.B.Y - w.A.Y}, xyz{z: s.top - s.floor}})
	}
	all := make([]*tri.Triangle, len(s.mesh))
	for i := range all {
		all[i] = &s.mesh[i]
	}
	for _, p := range panes {
		if at, open := c.gap(p, all); open {
			return fmt.Sprintf("nothing holds a ball of %v mm in at %s mm, %v mm above the floor", s.ball, s.at(geom.XY{X: at.x, Y: at.y}), tidy(at.z-s.floor))
		}
	}
	return ""
}

// A pane is a rectangle of a cage.
type pane struct{ corner, u, v xyz }

// gap halves a pane until each piece lies within the ball's radius of some triangle.
func (c cage) gap(p pane, triangles []*tri.Triangle) (at xyz, open bool) {
	at = p.corner.add(p.u.add(p.v).times(0.5))
	flat, size, radius := geom.XY{X: at.x, Y: at.y}, p.u.add(p.v).len()/2, c.ball/2
	var nearby []*tri.Triangle
	for _, t := range triangles {
		if !near(t, flat, radius+size) {
			continue
		}
		if d := distance(t, at); d+size < radius {
			return at, false
		} else if d-size < radius {
			nearby = append(nearby, t)
		}
	}
	if level := p.v.z == 0; level && !c.flat.Touches(geom.Segment{A: flat, B: flat}, size) &&
		(geom.Winding(c.outline, flat) == 0 || geom.Winding(c.islands, flat) != 0) {
		return at, false // beside the corridors
	}
	if size < radius/500 {
		return at, true
	}
	longer := &p.u
	if p.v.len() > p.u.len() {
		longer = &p.v
	}
	*longer = longer.times(0.5)
	if at, open = c.gap(p, nearby); open {
		return at, true
	}
	p.corner = p.corner.add(*longer)
	return c.gap(p, nearby)
}
