package inspect

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A question is what is asked of a mesh.
type question struct {
	Options
	ctx    context.Context
	header *header // This is nil if there is none.
	sound  bool    // The mesh is closed and faces outward.
}

var errNotAMaze = errors.New("no maze of upright walls was found in the mesh; lay it flat, or give its ends as --start X,Y and --goal X,Y")

// A scene is one maze, upright.
type scene struct {
	question
	frame
	levels
	mesh  []tri.Triangle
	ball  float64
	noise float64 // how far rounding may have moved a point

	walls, slab     []geom.Segment          // the cuts at half the walls' height, and just under the floor
	ground, beneath []geom.Triangle         // what carries, and all that lies lower
	loops           func() [][]geom.Segment // the walls in order, worked out once if they are needed
	flat            *section.Section        // nil if there are no walls
	openings        []section.Gap
	dip             geom.XY      // the middle of the one patch of floor that is a little sunk
	sunk            bool         // if there is one
	fitted          *blocks.Maze // the walls on the header's grid, if they stand where it says
}

func newScene(mesh []tri.Triangle, f frame, q question) *scene {
	s := &scene{question: q, frame: f, mesh: mesh, ball: q.Ball}
	if q.header != nil {
		s.ball = cmp.Or(q.Ball, q.header.Ball)
	}
	// ASCII STL often has six digits. Beyond a tenth of a wall, that is not noise.
	low, high := tri.Bounds(mesh)
	s.noise = 1e-5 * max(low.XYZ().Len(), high.XYZ().Len())
	if _, _, level := f.level(); level {
		s.levels = findLevels(mesh, 1e-5*float64(max(-low.Z, high.Z)), q.header)
	} else {
		s.levels = findLevels(mesh, s.noise, nil)
	}
	s.walls = tri.Cut(mesh, (s.floor+s.top)/2)
	s.loops = sync.OnceValue(func() [][]geom.Segment { return section.Loops(s.walls) })
	if len(s.walls) < 3 || q.ctx.Err() != nil {
		return s
	}
	if thickness := 2 * math.Abs(geom.Area(s.walls)) / geom.Length(s.walls); thickness > s.noise {
		s.noise = min(s.noise, thickness/10)
	}
	if s.hasFloor() {
		s.findGround()
		s.dip, s.sunk = s.findDip()
	}
	s.flat = section.New(s.walls, s.slab, s.noise)
	s.findOpenings()
	s.fitHeader()
	return s
}

// wallsRound returns the least closed outline of walls that a point lies within, or nil.
func (s *scene) wallsRound(p geom.XY) (least []geom.Segment) {
	for _, loop := range s.loops() {
		if area := geom.Area(loop); area < 0 && geom.Winding(loop, p) != 0 && (least == nil || area > geom.Area(least)) {
			least = loop
		}
	}
	return least
}

// isAsClaimed reports whether the walls and the floor lie where the header says.
func (s *scene) isAsClaimed() bool {
	return s.fitted != nil && math.Abs(s.base)+math.Abs(s.floor-s.header.FloorThickness) < 4*s.tolerance
}

// at words a place for a message.
func (s *scene) at(p geom.XY) string { return s.place(p, s.floor) }

// claims returns none for a mesh with no header.
func (s *scene) claims() claims {
	if s.header == nil {
		return claims{}
	}
	return s.header.claims
}

// claimsBall reports whether the header is that of a marble maze.
func (s *scene) claimsBall() bool { return s.header != nil && s.header.Ball > 0 }
