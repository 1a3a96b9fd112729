package main

import (
	"bytes"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// useMask scales a picture to the rows or columns in d.Grid or, if it has
// neither, so that the shape fills the bed.
func (d *design) useMask(path string, wish *sizeWish) error {
	meter.Phase("reading "+oneLine(path), 0)
	file, done, err := openInput(path)
	if err != nil {
		return err
	}
	defer done()
	var mask gen.Mask
	var seen bytes.Buffer // so that a pipe too can be read at several sizes
	read := func(g blocks.Grid) (err error) {
		again := io.MultiReader(bytes.NewReader(seen.Bytes()), io.TeeReader(file, &seen))
		if mask, err = gen.ReadMask(again, g); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		wish.cover(mask.Grid, func(b int) bool { return mask.Inside[b] })
		return nil
	}
	if d.Grid.Rows > 0 || d.Grid.Cols > 0 {
		err = read(d.Grid)
	} else {
		err = fillBed(d.Grid.Shape, wish, read)
	}
	if err != nil {
		return err
	}
	if mask.Islands > 1 {
		warn("%s has %d islands at this size, and only the largest is kept; more columns may join them", path, mask.Islands)
	}
	d.Grid, d.Mask = mask.Grid, mask.Inside
	return nil
}

// fillBed reads a mask at the most columns at which its shape, without the light
// margins round it, fits the bed.
func fillBed(shape blocks.Shape, wish *sizeWish, read func(blocks.Grid) error) error {
	room, err := wish.fill(blocks.Grid{Shape: shape})
	if err != nil {
		return err
	}
	// A fine grid shows what share of the picture the shape takes.
	const fine = 200
	if err := read(blocks.Grid{Shape: shape, Cols: fine}); err != nil {
		return err
	}
	scale := min(float64(room.Cols+1)/float64(wish.covered.Cols), float64(room.Rows+1)/float64(wish.covered.Rows))
	for cols := int(scale*fine) + 1; ; cols -= 1 + cols/fine {
		err := read(blocks.Grid{Shape: shape, Cols: cols})
		if err != nil || cols == 1 || wish.covered.Rows <= room.Rows && wish.covered.Cols <= room.Cols {
			return err
		}
	}
}
