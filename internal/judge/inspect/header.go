package inspect

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Header tells where to look for the walls of a flat maze, and never what will be found there.
type Header struct {
	plan.Layout
	Claims
	Start, Goal blocks.Edge
	Shaped      bool    // Some blocks are solid or absent.
	Part        string  // "floor" or "walls", if the mesh is only that
	Origin      geom.XY // The file has the layout's origin here.

	// Bent is set if the grid follows a smooth outline. The layout has that only if it could be laid again.
	Bent      bool
	ShapeName string // "" for a picture's
	HasEnds   bool   // They are given, and not the usual ones.
}

// Claims are the ways in which an object says that it differs from plain walls on a floor.
type Claims struct {
	Decorated bool // It has lettering or extras.
	WideFloor bool // The floor goes on beyond the walls, and its edge keeps to no grid.
	Raised    bool // Something may rise above the walls.
	OneShell  bool
	Cup       bool // The ball stays at the goal.
	Captive   bool // The ball cannot get out.
}

// judgeAsClaimed gives the verdicts on flat mazes, under a header or none. That the goal should
// have a hole, or that the ball should be held, is only the header's word, and so counts
// against a maze only if that is the one which the header describes.
func judgeAsClaimed(mesh []tri.Triangle, q question) []judge.Verdict {
	h := q.header
	verdicts := judgeFlat(mesh, q)
	if h == nil {
		return verdicts
	}
	for i, v := range verdicts {
		restsOnHeader := v.Escape != "" || v.Barrier != nil && v.Barrier.Kind == judge.Plug
		isFound := v.Maze != nil && v.Maze.Grid().Len() == h.Grid.Len() && math.Abs(v.Sizes.BlockWidth/h.BlockWidth-1) < 0.01
		if restsOnHeader && !isFound {
			verdicts[i] = judge.Verdict{Undecided: errNotAsClaimed, Place: v.Place}
		}
	}
	return verdicts
}

func (h *Header) center(end blocks.Edge) geom.XY { return h.Center(h.Grid.Point(end.Block)) }

// bounds reports whether a box is about that of the maze which the header describes.
func (h *Header) bounds(low, top tri.Vec) bool {
	size := top.XY().Sub(low.XY())
	if h.WideFloor {
		const highestFrame, widestRims = 21, 6
		wallHeight := float64(top.Z) - h.FloorThickness
		return low.Z == 0 && wallHeight > 0.999*h.WallHeight && wallHeight < h.WallHeight+highestFrame && size.X < h.Extent().X+widestRims
	}
	if h.Shaped { // it need not fill its grid, so go by its height
		off := math.Abs(float64(low.Z)) + math.Abs(float64(top.Z)-h.FloorThickness-h.WallHeight)
		return off < h.WallHeight/1000 && float64(min(low.X, low.Y)) > -2*h.WallThickness &&
			float64(top.X) < h.Extent().X+h.WallThickness && float64(top.Y) < h.Extent().Y+h.WallThickness
	}
	return size.Sub(h.Extent()).Len() < h.WallThickness && low.XY().Len() < 2*h.WallThickness
}

// tight reports whether a ball may have to leave the spokes to get through. In
// few rings, or with thick walls, they pass closer to a wall than a route must.
func (h *Header) tight(ball float64) bool {
	return ball > 0.91*h.Clearance() || ball > 0 && h.Grid.Shape == blocks.Circle && (h.WallThickness > h.BlockWidth/5 || h.Grid.Rows < 3)
}
