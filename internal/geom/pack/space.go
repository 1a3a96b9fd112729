package pack

import (
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// A space is what is free of a sheet, as the largest rectangles that fit in it. They overlap.
type space []geom.Rect

// lowest returns the lowest corner at which a size fits, and of those the leftmost.
func (s space) lowest(size geom.XY) (at geom.XY, ok bool) {
	for _, free := range s {
		isLower := free.Min.Y < at.Y-rounding || free.Min.Y < at.Y+rounding && free.Min.X < at.X
		if fits(size, free.Size()) && (!ok || isLower) {
			at, ok = free.Min, true
		}
	}
	return at, ok
}

// without returns what is left beside a rectangle, and does not change s.
func (s space) without(used geom.Rect) space {
	var left, cut space
	for _, free := range s {
		if !used.Overlaps(shrunk(free)) {
			left = append(left, free)
			continue
		}
		before, after, below, above := free, free, free, free
		before.Max.X, after.Min.X, below.Max.Y, above.Min.Y = used.Min.X, used.Max.X, used.Min.Y, used.Max.Y
		cut = append(cut, before, after, below, above)
	}
	for i, piece := range cut {
		inner := shrunk(piece)
		holds := func(other geom.Rect) bool { return other.Contains(inner.Min) && other.Contains(inner.Max) }
		isEmpty := !(inner.Min.X < inner.Max.X && inner.Min.Y < inner.Max.Y)
		if !isEmpty && !slices.ContainsFunc(left, holds) && !slices.ContainsFunc(cut[i+1:], holds) {
			left = append(left, piece)
		}
	}
	return left
}

func shrunk(r geom.Rect) geom.Rect {
	by := geom.XY{X: rounding, Y: rounding}
	return geom.Rect{Min: r.Min.Add(by), Max: r.Max.Sub(by)}
}
