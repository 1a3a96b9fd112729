package geom

import (
	"cmp"
	"math"
)

// A Winder gives the Winding of the same outlines round many points. It looks only at the
// segments that are about level with a point.
type Winder struct {
	outlines []Segment
	rows     *Buckets
}

// NewWinder keeps the slice.
func NewWinder(outlines []Segment) Winder {
	var heights Rect
	rise := 0.0
	if len(outlines) > 0 {
		box := Bounds(outlines)
		heights.Min.Y, heights.Max.Y = box.Min.Y, box.Max.Y
	}
	for _, s := range outlines {
		rise += math.Abs(s.B.Y - s.A.Y)
	}
	rowHeight := cmp.Or((rise+heights.Size().Y)/float64(len(outlines)+1), 1)
	return Winder{outlines, NewBuckets(heights, rowHeight, len(outlines), func(i int) Rect {
		a, b := outlines[i].A.Y, outlines[i].B.Y
		return Rect{XY{Y: min(a, b)}, XY{Y: max(a, b)}}
	})}
}

// Winding returns how many times the outlines wind round p.
func (w Winder) Winding(p XY) (turns int) {
	for i := range w.rows.Within(Rect{p, p}) {
		turns += w.outlines[i].Turns(p)
	}
	return turns
}
