package inspect

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
)

// judgeFlat gives the verdict on each flat maze of a mesh, by its geometry.
func judgeFlat(mesh []tri.Triangle, q question) []judge.Verdict {
	up, err := q.axis(mesh)
	if err != nil {
		return undecided(err)
	}
	upright := q.view(mesh, up)
	if strings.HasPrefix(q.Up, "-") || upright[0].isAsClaimed() || !upright[0].mayBeUpsideDown() {
		return upright.verdicts()
	}

	// The floor is on the side that has one, or a sunk start.
	flipped := q.view(mesh, up.Times(-1))
	switch {
	case flipped.looksLikeFloor(upright):
		return flipped.verdicts()
	case upright.looksLikeFloor(flipped):
		return upright.verdicts()
	}
	return q.eitherWayUp(upright.verdicts(), flipped.verdicts())
}

// axis returns the line along which the walls rise.
func (q question) axis(mesh []tri.Triangle) (geom.XYZ, error) {
	if up, given := axes[q.Up]; given {
		return up, nil
	}
	if q.header != nil && q.header.bounds(tri.Bounds(mesh)) {
		return axes["z"], nil
	}
	if up, ok := q.axisOfClaimedHeight(mesh); ok {
		return up, nil
	}
	return findAxis(mesh)
}

// axisOfClaimedHeight returns the one way in which a mesh is as tall as its header says.
func (q question) axisOfClaimedHeight(mesh []tri.Triangle) (up geom.XYZ, ok bool) {
	if q.header == nil {
		return up, false
	}
	height := q.header.FloorThickness + q.header.WallHeight
	ways := slices.DeleteFunc(likelyWays(mesh), func(way geom.XYZ) bool {
		return math.Abs(measureAxis(mesh, way).extent-height) > height/1000
	})
	if len(ways) != 1 {
		return up, false
	}
	return ways[0], true
}

// A view is the mazes of a mesh, with one side of it taken for the top.
type view []*flatMaze

func (q question) view(mesh []tri.Triangle, up geom.XYZ) view {
	turned := frameFor(up)
	if up != axes["z"] {
		mesh = turned.FromFile(mesh)
	}
	if q.header != nil { // This was taken off the mesh as it was read.
		turned.Origin = q.header.Origin.At(0)
	}
	return mazesOnPlate(mesh, turned, q)
}

func (v view) floorArea() (area float64) {
	for _, f := range v {
		area += f.floorArea
	}
	return area
}

// looksLikeFloor reports whether this side has much more floor than the other, or the only sunk start.
func (v view) looksLikeFloor(other view) bool {
	return v.floorArea() > 3*other.floorArea() || v[0].sunk && !other[0].sunk
}

func (v view) verdicts() (all []judge.Verdict) {
	for _, f := range v {
		verdict := f.verdict()
		if len(v) > 1 {
			// A header speaks for one maze. Its ball must not fail another that shares the plate.
			isStranger := f.header != nil && f.fitted == nil
			if isStranger && (verdict.Undecided != nil || verdict.Barrier != nil && verdict.Barrier.Kind != judge.Wall) {
				q := f.question
				q.header = nil
				verdict = newFlatMaze(f.mesh, f.frame, q).verdict()
			}
			verdict.Place = f.at(f.section.Bounds().Min.Toward(f.section.Bounds().Max, 0.5))
		}
		all = append(all, verdict)
	}
	return all
}

// mayBeUpsideDown saves turning over a maze whose faces look down only at its base.
func (f *flatMaze) mayBeUpsideDown() bool {
	for i := range f.mesh {
		if low, _ := f.mesh[i].Heights(); low > f.base+f.tolerance && f.mesh[i].Facing().Z < -f.noise {
			return true
		}
	}
	return !f.hasFloor() && f.ball > 0
}

// eitherWayUp is for a maze under a lid, or with no floor. If it is a maze both ways up,
// both must give the same verdict.
func (q question) eitherWayUp(one, other []judge.Verdict) []judge.Verdict {
	switch {
	case errors.Is(other[0].Undecided, errNotAMaze): // Its feet may have been taken for walls.
		return one
	case errors.Is(one[0].Undecided, errNotAMaze), errors.Is(one[0].Undecided, ErrNoEnds):
		return other
	case errors.Is(other[0].Undecided, ErrNoEnds), q.Up != "":
		return one
	case !slices.EqualFunc(one, other, sameVerdict):
		return undecided(mend.Give(mend.Up, errors.New("the verdict depends on which side is the floor")))
	}
	for i := range one {
		if one[i].Maze != nil && (other[i].Maze == nil || moves(one[i].Maze) != moves(other[i].Maze)) {
			one[i].Maze = nil
		}
	}
	return one
}

func sameVerdict(a, b judge.Verdict) bool {
	return (a.Barrier == nil) == (b.Barrier == nil) && (a.Undecided == nil) == (b.Undecided == nil)
}

// moves returns -1 for a maze with no route.
func moves(m *blocks.Maze) int {
	if n, ok := solve.Moves(m); ok {
		return n
	}
	return -1
}
