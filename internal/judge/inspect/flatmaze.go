package inspect

import (
	"cmp"
	"context"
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
	header *Header // This is nil if there is none.
	sound  bool    // The mesh is closed and faces outward.
}

// A flatMaze is one maze, upright, with what was measured of it. Nothing changes it after newFlatMaze.
type flatMaze struct {
	question
	frame
	levels
	mesh  []tri.Triangle
	ball  float64
	noise float64 // how far rounding may have moved a point

	walls, slab     []geom.Segment          // the cuts at half the walls' height, and just under the floor
	ground, beneath []geom.Triangle         // what carries, and all that lies lower
	loops           func() [][]geom.Segment // the walls in order, worked out once if they are needed
	section         *section.Section        // nil if there are no walls
	openings        []section.Gap
	dip             geom.XY      // the middle of the one patch of floor that is a little sunk
	sunk            bool         // if there is one
	fitted          *blocks.Maze // the walls on the header's grid, if they stand where it says
}

func newFlatMaze(mesh []tri.Triangle, turned frame, q question) *flatMaze {
	f := &flatMaze{question: q, frame: turned, mesh: mesh, ball: q.Ball}
	if q.header != nil {
		f.ball = cmp.Or(q.Ball, q.header.Ball)
	}
	// ASCII STL often has six digits. Beyond a tenth of a wall, that is not noise.
	low, high := tri.Bounds(mesh)
	f.noise = 1e-5 * max(low.XYZ().Len(), high.XYZ().Len())
	if _, _, level := turned.level(); level {
		f.levels = findLevels(mesh, 1e-5*float64(max(-low.Z, high.Z)), q.header)
	} else {
		f.levels = findLevels(mesh, f.noise, nil)
	}
	f.walls = tri.Cut(mesh, (f.floor+f.top)/2)
	f.loops = sync.OnceValue(func() [][]geom.Segment { return section.Loops(f.walls) })
	if len(f.walls) < 3 || q.ctx.Err() != nil {
		return f
	}
	if thickness := 2 * math.Abs(geom.Area(f.walls)) / geom.Length(f.walls); thickness > f.noise {
		f.noise = min(f.noise, thickness/10)
	}
	if f.hasFloor() {
		f.slab = tri.Cut(mesh, f.lowest())
		f.ground, f.beneath = f.findGround()
		f.dip, f.sunk = f.findDip()
	}
	f.section = section.New(f.walls, f.slab, f.noise)
	f.openings = f.findOpenings()
	f.fitted = f.fitHeader()
	return f
}

// wallsRound returns the least closed outline of walls that a point lies within, or nil.
func (f *flatMaze) wallsRound(p geom.XY) (least []geom.Segment) {
	for _, loop := range f.loops() {
		if area := geom.Area(loop); area < 0 && geom.Winding(loop, p) != 0 && (least == nil || area > geom.Area(least)) {
			least = loop
		}
	}
	return least
}

// isAsClaimed reports whether the walls and the floor lie where the header says.
func (f *flatMaze) isAsClaimed() bool {
	return f.fitted != nil && math.Abs(f.base)+math.Abs(f.floor-f.header.FloorThickness) < 4*f.tolerance
}

// at words a place for a message.
func (f *flatMaze) at(p geom.XY) string { return f.place(p, f.floor) }

// claims returns none for a mesh with no header.
func (f *flatMaze) claims() Claims {
	if f.header == nil {
		return Claims{}
	}
	return f.header.Claims
}

// isMazeLike allows for the wide bays of a smooth outline, which make a small maze look like loose blocks.
func (f *flatMaze) isMazeLike() bool {
	if f.section.MazeLike() {
		return true
	}
	isAsSaid := f.isBent() && f.hasFloor() == (f.header.FloorThickness > 0)
	return isAsSaid && (len(f.openings) == 2 || f.sunk && f.wallsRound(f.dip) != nil)
}

// isBent reports whether the header is that of a maze within a smooth outline.
func (f *flatMaze) isBent() bool { return f.header != nil && f.header.Bent }

// claimsBall reports whether the header is that of a marble maze.
func (f *flatMaze) claimsBall() bool { return f.header != nil && f.header.Ball > 0 }
