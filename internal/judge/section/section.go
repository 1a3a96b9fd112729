// Package section is geometry in the plane, with no grid to go by: where a maze's
// outer wall is open, what shuts a ball in, and which way it can go.
package section

import (
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Section is the outlines of a maze's walls. They may overlap.
type Section struct {
	*geom.Index
	Thickness float64 // of the average wall
	Corridor  float64 // and the width of the average corridor

	// Loose is set if the outer wall had to be found without a floor that follows it.
	Loose bool

	walls    []geom.Segment
	noise    float64        // how far rounding may have moved a point
	boundary []geom.Segment // round the whole maze, anticlockwise
	gaps     []Gap          // in the outer wall
	pillar   []bool         // for each piece, if findGaps needed to know
	bent     bool           // the longest wall is, if findGaps needed to know
}

// New takes the cut through the walls, which must have some length, and the one
// through the floor if there is a floor.
func New(walls, floor []geom.Segment, noise float64) *Section {
	s := &Section{Index: geom.NewIndex(walls), walls: walls, noise: noise}
	s.Thickness = 2 * math.Abs(geom.Area(walls)) / geom.Length(walls)
	s.findGaps(floor)
	return s
}

// Encloses reports whether a point lies within the outer wall.
func (s *Section) Encloses(p geom.XY) bool { return geom.Winding(s.boundary, p) != 0 }

// InWall reports whether a point lies inside a wall.
func (s *Section) InWall(p geom.XY) bool { return geom.Winding(s.walls, p) > 0 }

// Bounds returns the box round the walls.
func (s *Section) Bounds() geom.Rect { return s.Box }

// MazeLike is false for loose blocks, which have gaps between them too. A maze
// has a wall that bends, and an outer wall that is mostly there.
func (s *Section) MazeLike() bool {
	open := 0.0
	for _, g := range s.gaps {
		if g.Opening {
			open += g.Length()
		}
	}
	return !s.Loose || s.bent && open < (s.Box.Size().X+s.Box.Size().Y)/2
}
