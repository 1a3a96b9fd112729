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
func (s *Section) Lattice() (l plan.Layout, origin geom.XY, ok bool) {
	// The faces that look toward the lower left lie a whole number of blocks from
	// the box's edge, and the others a wall's thickness farther.
	var low, high []float64
	for _, w := range s.walls {
		along, at := w.B.Sub(w.A), w.A.Sub(s.box.Min)
		switch {
		case w.Length() < 0.45*s.Thickness:
		case math.Abs(along.X) <= s.noise && along.Y < 0:
			low = append(low, at.X)
		case math.Abs(along.X) <= s.noise:
			high = append(high, at.X)
		case math.Abs(along.Y) <= s.noise && along.X > 0:
			low = append(low, at.Y)
		case math.Abs(along.Y) <= s.noise:
			high = append(high, at.Y)
		case w.Length() > s.Thickness:
			return l, origin, false
		}
	}
	if len(low) == 0 || len(high) == 0 {
		return l, origin, false
	}
	slices.Sort(low)
	t, width := slices.Min(high), math.Inf(1)
	for i := range low[1:] {
		if step := low[i+1] - low[i]; step > 4*s.noise {
			width = min(width, step)
		}
	}
	size := s.box.Size()
	cols, rows := math.Round((size.X-t)/width), math.Round((size.Y-t)/width)
	if !(cols >= 1 && rows >= 1 && cols*rows <= float64(len(s.Pieces))) {
		return l, origin, false
	}
	width = (size.X + size.Y - 2*t) / (cols + rows)
	for shift, faces := range [][]float64{low, high} {
		for _, at := range faces {
			if math.Abs(math.Remainder(at-float64(shift)*t, width)) > 4*s.noise+t/50 {
				return l, origin, false
			}
		}
	}
	l.Grid = blocks.Grid{Rows: int(rows), Cols: int(cols)}
	l.BlockWidth, l.WallThickness = math.Round(width*1e4)/1e4, math.Round(t*1e3)/1e3
	return l, s.box.Min.Add(geom.XY{X: t / 2, Y: t / 2}), true
}
