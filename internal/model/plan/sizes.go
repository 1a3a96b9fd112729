package plan

import (
	"errors"
	"fmt"
	"math"
	"sort"
)

// The range of every size, in millimetres.
const (
	MinSize = 0.001
	MaxSize = 1_000_000
)

// Validate reports whether the sizes make a sound solid on this grid.
func (l Layout) Validate() error {
	if int(l.Grid.Shape) >= len(geometries) {
		return fmt.Errorf("a %v maze does not lie flat; write it as a box", l.Grid)
	}
	for _, size := range []struct {
		name     string
		mm       float64
		optional bool
	}{
		{"block width", l.BlockWidth, false}, {"wall thickness", l.WallThickness, false}, {"wall height", l.WallHeight, false},
		{"floor thickness", l.FloorThickness, true}, {"ball", l.Ball, true},
	} {
		if !(size.mm >= MinSize && size.mm <= MaxSize || size.optional && size.mm == 0) {
			return fmt.Errorf("the %s is %v mm; make it 0.001 to 1,000,000", size.name, size.mm)
		}
	}
	return l.validateProportions()
}

// validateProportions holds the sizes against each other.
func (l Layout) validateProportions() error {
	w, t := l.BlockWidth, l.WallThickness
	finest, tooThick := l.geometry().finest(&l)
	extent, top := l.Extent(), l.FloorThickness+l.WallHeight
	switch {
	case t >= w:
		return fmt.Errorf("a wall of %v mm leaves no corridor in a block of %v mm; make the wall thinner or the block wider", t, w)
	case tooThick != nil:
		return tooThick
	case !resolves(finest, max(extent.X, extent.Y)):
		return fmt.Errorf("float32 cannot resolve %.3g mm in a maze %.0f mm across; use fewer blocks, or a wall nearer half the block width", finest, max(extent.X, extent.Y))
	case !resolves(l.WallHeight, top), l.FloorThickness > 0 && !resolves(l.MarkDepth(), top):
		return fmt.Errorf("float32 cannot resolve a floor of %v mm under walls of %v mm; bring them closer", l.FloorThickness, l.WallHeight)
	case l.Ball > 0 && l.FloorThickness == 0:
		return errors.New("a ball needs a floor to roll on; make the floor thickness more than 0")
	case l.Ball > 0 && l.Clearance() < l.Ball+0.01:
		return fmt.Errorf("a ball of %v mm would not pass corridors of %.2f mm; make the block width %v mm or more", l.Ball, l.Clearance(), l.WidthForBall())
	}
	return nil
}

// resolves reports whether a detail spans many float32 steps at the far end of
// a length.
func resolves(detail, length float64) bool {
	far := float32(length)
	return detail >= 16*float64(math.Nextafter32(far, math.MaxFloat32)-far)
}

// Clearance returns the width of the narrowest place that a route can have.
func (l Layout) Clearance() float64 {
	_, narrowest := l.geometry().gaps(&l)
	return narrowest
}

// WidthForBall returns the block width, in whole hundredths of a millimetre, at
// which every door has 1 mm or 12% to spare for the ball, whichever is more.
func (l Layout) WidthForBall() float64 {
	channel := l.Ball + max(1, 0.12*l.Ball)
	return float64(sort.Search(400*MaxSize, func(hundredths int) bool {
		l.BlockWidth = float64(hundredths) / 100
		_, tooThick := l.geometry().finest(&l)
		door, _ := l.geometry().gaps(&l)
		return tooThick == nil && door >= channel-1e-9
	})) / 100
}
