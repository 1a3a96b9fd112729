package cube

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

func settle(r object.Request) (object.Design, error) {
	if r.Lettering.Side != "" {
		return object.Design{}, object.Refuse(object.ErrSideLabel, "side-label")
	}
	var base blocks.Sizes // The usual sizes of a flat maze do not apply, but those of a cube's file do.
	if r.Maze != nil {
		base = r.Base
	}
	d := object.Design{Spec: r.Spec}
	d.Sizes = SizesFor(cmp.Or(r.Sizes.Ball, base.Ball), cmp.Or(r.Sizes.WallThickness, base.WallThickness), cmp.Or(r.Sizes.FloorThickness, base.FloorThickness))
	if r.NoFloor {
		return d, object.Refuse(errors.New("a cube needs its floors; make them 1.2 mm or more"), "floor-thickness")
	}

	// Besides its blocks, a side has one more wall and an arrow.
	extra := d.Sizes.WallThickness + 0.12*d.Sizes.BlockWidth
	fitting := func(mm float64) int { return int((mm - extra) / d.Sizes.BlockWidth) }
	d.Grid = blocks.CubeGrid(cmp.Or(r.Grid.Rows, fitting(r.Bed.Y)), cmp.Or(r.Grid.Cols, fitting(r.Bed.X)), r.Grid.Levels)
	if r.Maze != nil {
		d.Grid = r.Maze.Grid()
	}
	if r.Bed != (geom.XY{}) && (max(d.Grid.LevelRows(), 2) > fitting(r.Bed.Y) || max(d.Grid.Cols, 2) > fitting(r.Bed.X)) {
		return d, object.Refuse(fmt.Errorf("this cube for a ball of %v mm does not fit a bed of %vx%v mm; use a smaller ball, fewer blocks or a larger bed", d.Sizes.Ball, r.Bed.X, r.Bed.Y), "fit")
	}
	if err := d.Grid.Validate(); err != nil {
		return d, object.Refuse(err, object.SideOptions...)
	}
	_, err := New(d.Grid, d.Sizes, false)
	return d, object.Refuse(err, "ball", "wall-thickness", "floor-thickness", "levels")
}
