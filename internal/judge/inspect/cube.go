package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/tunnels"
	"github.com/mazegen/mazegen/internal/object/cube"
)

// parseCubeHeader returns nil unless text is the sound header of a cube.
func parseCubeHeader(text string) *cube.Layout {
	var rows, cols, levels int
	var s blocks.Sizes
	if !scanned(fmt.Sscanf(strings.TrimSpace(text), "mazegen/1 cube%dx%dx%d %g/%g/%g", &rows, &cols, &levels, &s.Ball, &s.WallThickness, &s.FloorThickness)) {
		return nil
	}
	return cubeOf(rows, cols, levels, s)
}

// cubeOf returns nil if there is no such cube.
func cubeOf(rows, cols, levels int, s blocks.Sizes) *cube.Layout {
	g := blocks.CubeGrid(rows, cols, levels)
	if max(rows, cols, levels) > 1000 || g.Validate() != nil {
		return nil
	}
	l, _ := cube.New(g, s, false) // This is nil after an error.
	return l
}

// guessCube returns the layout that the floors of a mesh suggest, or nil. Like a header, it
// only says where to look.
func guessCube(mesh []tri.Triangle) *cube.Layout {
	const tolerance, highestSill = 0.01, 3
	low, high := tri.Bounds(mesh)
	shelves := slices.DeleteFunc(allShelves(mesh, tolerance), func(s shelf) bool { return s.up == 0 })
	if len(shelves) < 3 {
		return nil
	}
	lowest := shelves[0]
	next := slices.IndexFunc(shelves, func(s shelf) bool { return s.z > lowest.z+highestSill && s.up > lowest.up/10 })
	if next < 0 {
		return nil
	}
	floor := geom.EmptyRect()
	for i := range mesh {
		if bottom, top := mesh[i].Heights(); bottom > lowest.z-tolerance && top < lowest.z+tolerance {
			for _, corner := range mesh[i].Shadow() {
				floor.Include(corner)
			}
		}
	}
	levelHeight := shelves[next].z - lowest.z
	s := blocks.Sizes{WallThickness: toMicrons(floor.Min.X - float64(low.X)), FloorThickness: toMicrons(lowest.z - float64(low.Z) - cube.LabelDepth)}
	width := (levelHeight - s.FloorThickness) / cube.RidgeOver(1)
	s.Ball = math.Round(100*min(width-1, width/1.12)) / 100

	// The lowest floor runs out through the exit on the right.
	pitch := width + s.WallThickness
	rows, cols := (floor.Size().Y+s.WallThickness)/pitch, floor.Size().X/pitch
	if math.Abs(rows-math.Round(rows))+math.Abs(cols-math.Round(cols)) > tolerance {
		return nil
	}
	return cubeOf(int(math.Round(rows)), int(math.Round(cols)), int(math.Round((float64(high.Z)-lowest.z)/levelHeight)), s)
}

// judgeCube moves an upright cube to the origin, by the sides that have no arrow.
func judgeCube(ctx context.Context, mesh []tri.Triangle, l *cube.Layout, o Options) judge.Verdict {
	if o.Start != nil {
		return judge.CannotTell(errors.New("a cube has its own ends; leave out --start and --goal"))
	}
	low, high := tri.Bounds(mesh)
	corner := tri.At(low.X, high.Y-float32(l.Size().Y), low.Z)
	hasLabel := false
	for i := range mesh {
		v := &mesh[i].V
		v[0], v[1], v[2] = v[0].Sub(corner), v[1].Sub(corner), v[2].Sub(corner)
		hasLabel = hasLabel || v[0].Z > 0.1 && v[0].Z < 1
	}
	verdict := tunnels.Judge(ctx, mesh, l, cmp.Or(o.Ball, l.Ball))
	isBlind := float64(high.Z-low.Z) > l.Size().Z+0.1
	verdict.Decorated = hasLabel || isBlind
	return verdict
}
