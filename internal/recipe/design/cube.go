package design

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/cube"
)

func (r Request) settleCube() (Design, error) {
	var base blocks.Sizes // The usual sizes of a flat maze do not apply, but those of a cube's file do.
	if r.Maze != nil {
		base = r.Base
	}
	d := Design{Kind: object.Cube, Extras: r.Extras}
	d.Sizes = cube.SizesFor(cmp.Or(r.Given.Ball, base.Ball), cmp.Or(r.Given.WallThickness, base.WallThickness), cmp.Or(r.Given.FloorThickness, base.FloorThickness))
	if r.NoFloor {
		return d, AboutSizes.wrap(errors.New("a cube needs its floors; make them 1.2 mm or more"))
	}

	// Besides its blocks, a side has one more wall and an arrow.
	extra := d.Sizes.WallThickness + 0.12*d.Sizes.BlockWidth
	fitting := func(mm float64) int { return int((mm - extra) / d.Sizes.BlockWidth) }
	d.Grid = blocks.CubeGrid(cmp.Or(r.Grid.Rows, fitting(r.Bed.Y)), cmp.Or(r.Grid.Cols, fitting(r.Bed.X)), r.Grid.Levels)
	if r.Maze != nil {
		d.Grid = r.Maze.Grid()
	}
	if r.Bed != (geom.XY{}) && (max(d.Grid.LevelRows(), 2) > fitting(r.Bed.Y) || max(d.Grid.Cols, 2) > fitting(r.Bed.X)) {
		return d, AboutBed.wrap(fmt.Errorf("this cube for a ball of %v mm does not fit a bed of %vx%v mm; use a smaller ball, fewer blocks or a larger bed", d.Sizes.Ball, r.Bed.X, r.Bed.Y))
	}
	if err := d.Grid.Validate(); err != nil {
		return d, AboutGrid.wrap(err)
	}
	_, err := cube.New(d.Grid, d.Sizes, false)
	return d, AboutCube.wrap(err)
}
