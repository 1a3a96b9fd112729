package inspect

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A cage is the closed surface round the corridors that the start lies in: their
// floor, their walls, and a roof at the top of those. A ball is captive if its
// centre can be nowhere on that, because a triangle is always nearer than its radius.
type cage struct {
	*scene
	outline geom.Winder   // This goes round those corridors.
	islands geom.Winder   // These are the walls within it.
	faces   *geom.Buckets // This finds the triangles by their place.
}

// wallLoops returns the closed outlines of the walls.
func (s *scene) wallLoops() [][]geom.Segment {
	if s.loops == nil {
		s.loops = section.Loops(s.walls)
	}
	return s.loops
}

// wallsRound returns the least closed outline of walls that a point lies within, or nil.
func (s *scene) wallsRound(p geom.XY) (least []geom.Segment) {
	for _, loop := range s.wallLoops() {
		if area := geom.Area(loop); area < 0 && geom.Winding(loop, p) != 0 && (least == nil || area > geom.Area(least)) {
			least = loop
		}
	}
	return least
}

// escape says where the ball gets out. If it returns neither that nor a doubt, the ball is captive.
func (s *scene) escape(start geom.XY) (where string, doubt error) {
	outline := s.wallsRound(start)
	if outline == nil {
		return s.escapeByOpening()
	}
	c := cage{scene: s, outline: geom.NewWinder(outline)}
	var islands []geom.Segment
	for _, loop := range s.wallLoops() {
		if geom.Area(loop) > 0 && c.outline.Winding(loop[0].A) != 0 {
			islands = append(islands, loop...)
		}
	}
	c.islands = geom.NewWinder(islands)

	box := geom.Bounds(outline)
	tile := max(math.Sqrt(box.Size().X*box.Size().Y/float64(len(outline)+len(islands))), s.ball)
	c.faces = geom.NewBuckets(box, tile, len(s.mesh), func(i int) geom.Rect {
		shadow := s.mesh[i].Shadow()
		return geom.Shape{shadow[:]}.Bounds()
	})
	panes := slices.Concat(tiles(box, tile, s.top), tiles(box, tile, s.floor))
	for _, wall := range slices.Concat(outline, islands) {
		for _, part := range wall.AppendParts(nil, 4*tile) {
			panes = append(panes, pane{part.A.At(s.floor), part.B.Sub(part.A).At(0), geom.XYZ{Z: s.top - s.floor}})
		}
	}
	if at, open := c.firstGapOnTwoCores(panes); open {
		return s.escapeFrom(at)
	}
	return "", nil
}

// tiles covers a box at one height with panes no larger than a size.
func tiles(box geom.Rect, size, z float64) (panes []pane) {
	across, deep := math.Ceil(box.Size().X/size), math.Ceil(box.Size().Y/size)
	u, v := geom.XYZ{X: box.Size().X / across}, geom.XYZ{Y: box.Size().Y / deep}
	for y := range int(deep) {
		for x := range int(across) {
			panes = append(panes, pane{box.Min.At(z).Add(u.Times(float64(x))).Add(v.Times(float64(y))), u, v})
		}
	}
	return panes
}

// firstGapOnTwoCores gives the same answer on every run.
func (c cage) firstGapOnTwoCores(panes []pane) (at geom.XYZ, open bool) {
	var oddAt geom.XYZ
	var oddOpen bool
	var other sync.WaitGroup
	other.Go(func() { oddAt, oddOpen = c.firstGap(panes, 1) })
	at, open = c.firstGap(panes, 0)
	other.Wait()
	if open {
		return at, true
	}
	return oddAt, oddOpen
}

// firstGap tries every other pane.
func (c cage) firstGap(panes []pane, first int) (at geom.XYZ, open bool) {
	var nearby []int
	lastPane := make([]int32, len(c.mesh))                         // A triangle is listed in each cell that it touches, and is taken once.
	for i := first; i < len(panes) && c.ctx.Err() == nil; i += 2 { // Once ctx has ended, the verdict is dropped anyway.
		low, high := panes[i].bounds(c.ball / 2)
		nearby = nearby[:0]
		for face := range c.faces.Within(geom.Rect{Min: low.XY(), Max: high.XY()}) {
			if lastPane[face] != int32(i+1) && c.mesh[face].MayMeet(low, high) {
				nearby = append(nearby, face)
			}
			lastPane[face] = int32(i + 1)
		}
		if at, open := c.gap(panes[i], nearby); open {
			return at, true
		}
	}
	return at, false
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

func (p pane) corners() [4]geom.XYZ {
	return [4]geom.XYZ{p.corner, p.corner.Add(p.u).Add(p.v), p.corner.Add(p.u), p.corner.Add(p.v)}
}

// bounds returns the box that holds all within reach of the pane.
func (p pane) bounds(reach float64) (low, high tri.Vec) {
	a, b := p.corner, p.corner.Add(p.u).Add(p.v)
	low = tri.Round(geom.XYZ{X: min(a.X, b.X) - reach, Y: min(a.Y, b.Y) - reach, Z: a.Z - reach})
	high = tri.Round(geom.XYZ{X: max(a.X, b.X) + reach, Y: max(a.Y, b.Y) + reach, Z: b.Z + reach})
	return low, high
}

// gap halves a pane until each piece lies within the ball's radius of one of some triangles.
func (c cage) gap(p pane, faces []int) (at geom.XYZ, open bool) {
	if slices.ContainsFunc(faces, c.covers(p)) {
		return at, false
	}
	at = p.corner.Add(p.u.Add(p.v).Times(0.5))
	size, radius := p.u.Add(p.v).Len()/2, c.ball/2
	low, high := p.bounds(radius)
	nearby := slices.DeleteFunc(slices.Clone(faces), func(face int) bool { return !c.mesh[face].MayMeet(low, high) })
	if isLevel := p.v.Z == 0; isLevel && size < radius/2 && c.isBesideCorridors(at.XY(), size) {
		return at, false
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

// covers returns a test of whether all of a pane is within the ball's radius of a triangle.
// What is so near a triangle is convex, so it is enough to try the corners.
func (c cage) covers(p pane) func(face int) bool {
	radius, corners := c.ball/2, p.corners()
	high, low := p.bounds(-radius) // Such a triangle is near both ends of the pane, along each axis.
	return func(face int) bool {
		t := &c.mesh[face]
		return t.MayMeet(low, high) && !slices.ContainsFunc(corners[:], func(corner geom.XYZ) bool { return t.Distance(corner) >= radius })
	}
}

// isBesideCorridors reports whether all within reach of a point is outside the cage.
func (c cage) isBesideCorridors(p geom.XY, reach float64) bool {
	return !c.flat.Touches(geom.Segment{A: p, B: p}, reach) && (c.outline.Winding(p) == 0 || c.islands.Winding(p) != 0)
}
