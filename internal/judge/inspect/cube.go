package inspect

import (
	"cmp"
	"context"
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
	"github.com/mazegen/mazegen/solve"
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

// Cubes finds marble cubes that stand upright.
var Cubes = judge.Kind{Guess: cubeClaim{}, Read: func(header string) judge.Claim {
	if l := parseCubeHeader(header); l != nil {
		return cubeClaim{l}
	}
	return nil
}}

// A cubeClaim with no layout guesses one.
type cubeClaim struct{ layout *cube.Layout }

func (c cubeClaim) Find(shells [][]tri.Triangle) (found []judge.Object, err error) {
	for i, shell := range shells {
		l := c.layout
		if l == nil {
			l = guessCube(shell)
		}
		low, high := tri.Bounds(shell)
		if l == nil || math.Abs(float64(high.X-low.X)-l.Size().X) > 2 {
			continue
		}
		corner := geom.XYZ{X: float64(low.X), Y: float64(high.Y) - l.Size().Y, Z: float64(low.Z)}
		found = append(found, judge.Object{
			Parts: []judge.Part{{Shell: i, Frame: judge.Upright(corner)}},
			Judge: func(ctx context.Context, parts [][]tri.Triangle, q judge.Question) judge.Verdict {
				return judgeCube(ctx, parts[0], l, q)
			},
		})
	}
	return found, nil
}

func judgeCube(ctx context.Context, mesh []tri.Triangle, l *cube.Layout, q judge.Question) judge.Verdict {
	v := tunnels.Judge(ctx, mesh, l, cmp.Or(q.Ball, l.Ball))
	_, high := tri.Bounds(mesh)
	hasLabel := slices.ContainsFunc(mesh, func(t tri.Triangle) bool { return t.V[0].Z > 0.1 && t.V[0].Z < 1 })
	v.Decorated = hasLabel || float64(high.Z) > l.Size().Z+0.1
	if v.Maze == nil {
		return v
	}
	for _, b := range solve.Maze(v.Maze, solve.BFS).Path {
		v.Route = append(v.Route, l.Centre(b))
	}
	if v.Route == nil {
		v.Barrier = judge.Walls(v.Maze, l.Centre)
	}
	return v
}
