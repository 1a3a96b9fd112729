package inspect

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/ball"
)

// escape says where the ball gets out. If it returns neither that nor a doubt, the ball is captive: its centre
// can be nowhere on the floor, the walls or the roof of the corridors that the start lies in.
func (f *flatMaze) escape(start geom.XY) (where string, doubt error) {
	held := ball.New(f.mesh, f.ball)
	loose := ball.Ball{Index: held.Index, Radius: 0.99 * held.Radius} // A gap may be where the ball only just fits.
	outline := f.wallsRound(start)
	if outline == nil {
		for _, gap := range f.openings {
			if gap.Length() > f.ball && loose.Leaves(gap.Middle().At(f.floor+f.ball/2+f.tolerance), gap.Outward().At(0)) {
				return "the outer wall is open", nil
			}
		}
		return "", errors.New("no closed outer wall was found round the start, so the ball may not be captive; " +
			"check the maze as it was written")
	}

	inOutline := geom.NewWinder(outline)
	var islands []geom.Segment
	for _, loop := range f.loops() {
		if geom.Area(loop) > 0 && inOutline.Winding(loop[0].A) != 0 {
			islands = append(islands, loop...)
		}
	}
	inIsland := geom.NewWinder(islands)
	isBesideCorridors := func(at geom.XYZ, reach float64) bool {
		p := at.XY()
		return !f.section.Reaches(p, reach) && (inOutline.Winding(p) == 0 || inIsland.Winding(p) != 0)
	}

	walls, box := slices.Concat(outline, islands), geom.Bounds(outline)
	tile := max(math.Sqrt(box.Size().X*box.Size().Y/float64(len(walls))), f.ball)
	panes := slices.Concat(tiles(box, tile, f.top), tiles(box, tile, f.floor))
	for _, wall := range walls {
		for _, part := range wall.AppendParts(nil, 4*tile) {
			panes = append(panes, ball.Pane{part.A.At(f.floor), part.B.At(f.floor), part.B.At(f.top), part.A.At(f.top)})
		}
	}
	gap, found := held.FirstGap(f.ctx, panes, isBesideCorridors)
	if !found {
		return "", nil
	}
	place := fmt.Sprintf("at %s mm, %v mm above the floor", f.at(gap.XY()), toMicrons(gap.Z-f.floor))
	for _, way := range axes {
		if loose.Leaves(gap, way) {
			return fmt.Sprintf("nothing holds a ball of %v mm in %s", f.ball, place), nil
		}
	}
	return "", fmt.Errorf("the ball is neither held in nor free to leave %s; check the maze as it was written", place)
}

// tiles covers a box at one height with panes no larger than a size.
func tiles(box geom.Rect, size, z float64) (panes []ball.Pane) {
	across, deep := math.Ceil(box.Size().X/size), math.Ceil(box.Size().Y/size)
	u, v := geom.XYZ{X: box.Size().X / across}, geom.XYZ{Y: box.Size().Y / deep}
	for y := range int(deep) {
		for x := range int(across) {
			panes = append(panes, ball.Parallelogram(box.Min.At(z).Add(u.Times(float64(x))).Add(v.Times(float64(y))), u, v))
		}
	}
	return panes
}
