package section

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// Lattice reports whether the walls stand on a square grid and, if so, returns
// that grid with its block width and wall thickness, and where its origin is.
// Anything shorter than a wall is thick, such as a round end, may lie off it.
//
//	|#|     |#|     |#|    The near faces lie whole blocks from the edge of the box,
//	0 t     w w+t   2w     and the far faces lie a wall's thickness farther.
func (s *Section) Lattice() (l plan.Layout, origin geom.XY, ok bool) {
	near, far, ok := s.facePlaces()
	if !ok {
		return l, origin, false
	}
	thickness, width := slices.Min(far), s.leastStep(near)
	size := s.Box.Size()
	cols := math.Round((size.X - thickness) / width)
	rows := math.Round((size.Y - thickness) / width)
	if !(cols >= 1 && rows >= 1 && cols*rows <= float64(len(s.Pieces))) {
		return l, origin, false
	}
	width = (size.X + size.Y - 2*thickness) / (cols + rows)
	liesOnLattice := func(places []float64, first float64) bool {
		return !slices.ContainsFunc(places, func(at float64) bool {
			return math.Abs(math.Remainder(at-first, width)) > 4*s.noise+thickness/50
		})
	}
	if !liesOnLattice(near, 0) || !liesOnLattice(far, thickness) {
		return l, origin, false
	}
	l.Grid = blocks.Grid{Rows: int(rows), Cols: int(cols)}
	l.BlockWidth = math.Round(width*1e4) / 1e4
	l.WallThickness = math.Round(thickness*1e3) / 1e3
	return l, s.Box.Min.Add(geom.XY{X: thickness / 2, Y: thickness / 2}), true
}

// facePlaces returns how far each face is from the lower left of the box: first those that
// look that way, and then the others. It fails if a long face lies along neither axis.
func (s *Section) facePlaces() (near, far []float64, ok bool) {
	for _, w := range s.walls {
		along, at := w.B.Sub(w.A), w.A.Sub(s.Box.Min)
		runsAlongY := math.Abs(along.X) <= s.noise
		runsAlongX := math.Abs(along.Y) <= s.noise
		switch {
		case w.Length() < 0.45*s.Thickness:
		case runsAlongY && along.Y < 0:
			near = append(near, at.X)
		case runsAlongY:
			far = append(far, at.X)
		case runsAlongX && along.X > 0:
			near = append(near, at.Y)
		case runsAlongX:
			far = append(far, at.Y)
		case w.Length() > s.Thickness:
			return nil, nil, false
		}
	}
	return near, far, near != nil && far != nil
}

// leastStep sorts some places, and returns the least distance between two that differ.
func (s *Section) leastStep(places []float64) float64 {
	slices.Sort(places)
	least := math.Inf(1)
	for i := range places[1:] {
		if step := places[i+1] - places[i]; step > 4*s.noise {
			least = min(least, step)
		}
	}
	return least
}
