// Package limit says which grids a format can hold. The encoders ask it, and so does
// the command before it carves.
package limit

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// Lines is the most that a text may have, unless it is read as it streams by.
const Lines = 2_000_000

// Squares is the limit on such a text.
func Squares(rows, cols int) error {
	if rows > Lines || cols > blocks.MaxBlocks/max(rows, 1) {
		return fmt.Errorf("%d by %d squares are past the limit of 100,000,000 squares in 2,000,000 rows; use a smaller maze", rows, cols)
	}
	return nil
}

// Text refuses every grid but the square one.
func Text(g blocks.Grid) error {
	if g.Shape != blocks.Square {
		return fmt.Errorf("text holds only square grids, not a %v maze; write it in any other format", g)
	}
	return nil
}

// Simple is Text for the simple OpenSCAD file.
func Simple(g blocks.Grid) error {
	if g.Shape != blocks.Square {
		return fmt.Errorf("a simple file cannot draw the %v grid; write the usual one", g.Shape)
	}
	return nil
}

// Live is the limit on an OpenSCAD file that carves its own maze, which asserts the same. Larger
// mazes grow slow there.
func Live(g blocks.Grid) error {
	switch {
	case g.Shape == blocks.Square && (min(g.Rows, g.Cols) < 1 || max(g.Rows, g.Cols) > 300):
		return fmt.Errorf("a live file cannot carve %dx%d blocks; give it 1 to 300 rows and columns", g.Rows, g.Cols)
	case g.Shape == blocks.Circle && g.Rows > 60:
		return fmt.Errorf("a live file cannot carve %d rings; give it up to 60", g.Rows)
	case (g.Shape == blocks.Hex || g.Shape == blocks.Triangle) && (g.Cols < 3 || max(g.Rows, g.Cols) > 100):
		return fmt.Errorf("a live file cannot carve a %v maze; give it up to 100 rows, and 3 to 100 columns", g)
	}
	return nil
}

// Script bounds the OpenSCAD file of a surface, whose export takes time by the square of its blocks.
func Script(g blocks.Grid) error {
	if g.Shape == blocks.Surface && g.Len() > 5000 {
		return fmt.Errorf("an OpenSCAD file has at most 5,000 blocks on a surface, and this has %d; use fewer, or write stl or 3mf", g.Len())
	}
	return nil
}

// ShapedScript bounds the OpenSCAD file of a maze within an outline, whose walls OpenSCAD must join to the floor.
func ShapedScript(g blocks.Grid) error {
	if g.Len() > 5000 {
		return fmt.Errorf("an OpenSCAD file has at most 5,000 blocks round a shape, and a %v grid has %d; use fewer, or write stl or 3mf", g, g.Len())
	}
	return nil
}

// Parts bounds a maze whose floor and walls are held in memory.
func Parts(g blocks.Grid) error {
	if g.Len() > 100_000 {
		return fmt.Errorf("a maze in parts has at most 100,000 blocks, and this has %d; use fewer", g.Len())
	}
	return nil
}

// Cut bounds the outlines that are offset for a laser.
func Cut(g blocks.Grid) error {
	if !slices.Contains(blocks.Shapes(), g.Shape) || g.Len() > 40_000 {
		return fmt.Errorf("a %v maze cannot be cut from a sheet; use a flat one of at most 40,000 blocks", g)
	}
	return nil
}

// Pixels returns the size of a PNG of so many blocks across and down: about 1200 pixels,
// but 6 to 100 to a block, with half a block all round.
func Pixels(g blocks.Grid, size geom.XY) (perBlock, width, height float64, err error) {
	perBlock = math.Round(min(max(1200/max(size.X, size.Y), 6), 100))
	margins := 2 * math.Ceil(perBlock/2)
	width = math.Ceil(size.X*perBlock + margins)
	height = math.Ceil(size.Y*perBlock + margins)
	if width*height > 200_000_000 {
		err = fmt.Errorf("a %v maze takes %.0fx%.0f pixels, past the limit of 200,000,000; use a smaller maze, or write SVG", g, width, height)
	}
	return perBlock, width, height, err
}

// Movie bounds an animation, whose frames are held in memory.
func Movie(g blocks.Grid) error {
	if !slices.Contains(blocks.Shapes(), g.Shape) || g.Len() > 4_000_000 {
		return fmt.Errorf("a %v maze cannot be animated; use a flat one of at most 4,000,000 blocks", g)
	}
	return nil
}
