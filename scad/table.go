package scad

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
)

// A table gathers wall types that come in any order, before the size of the
// maze is known. It takes a byte for each block.
type table struct {
	cells      []uint8 // 1 + the type of block (x, y) at y*stride + x-1, or 0
	stride     int
	maxX, maxY int
	err        error
	highType   error // for the first type that only a surface can have
}

// add keeps its first error, which counts only if no later list replaces this one.
func (t *table) add(entry [3]int, at place) {
	if t.err != nil {
		return
	}
	if err := t.put(entry[0], entry[1], entry[2]); err != nil {
		t.err = at.errorf("%w", err)
	} else if entry[2] > int(blocks.AbsentBlock) && t.highType == nil {
		t.highType = at.errorf("%w", badType(blocks.Point{X: entry[0], Y: entry[1]}, entry[2]))
	}
}

func badType(p blocks.Point, wallType int) error {
	return fmt.Errorf("block %v has wall type %d; on a square grid give 0 to 3", p, wallType)
}

func (t *table) put(x, y, wallType int) error {
	p := blocks.Point{X: x, Y: y}
	t.maxX = max(t.maxX, x)
	t.maxY = max(t.maxY, y)
	switch {
	case x < 1 || y < 0:
		return fmt.Errorf("block %v is off the grid; x and y count from 1", p)
	case wallType < 0 || wallType >= 1<<blocks.MaxSides:
		return badType(p, wallType)
	case int64(t.maxX)*int64(t.maxY) > 3*blocks.MaxBlocks: // a circle fills about half of its table
		return fmt.Errorf("block %v makes the maze larger than 100,000,000 blocks; make it smaller", p)
	}
	if x > t.stride {
		t.widen(max(x, t.stride+t.stride/2))
	}
	if need := (y + 1) * t.stride; need > len(t.cells) {
		t.cells = append(t.cells, make([]uint8, need-len(t.cells))...)
	}
	cell := &t.cells[y*t.stride+x-1]
	if *cell != 0 {
		return fmt.Errorf("block %v is listed twice; remove one", p)
	}
	*cell = uint8(wallType) + 1
	return nil
}

func (t *table) widen(stride int) {
	cells := make([]uint8, (t.maxY+1)*stride)
	for y := 0; y*t.stride < len(t.cells); y++ {
		copy(cells[y*stride:], t.cells[y*t.stride:][:t.stride])
	}
	t.cells, t.stride = cells, stride
}

// types returns the wall type of each block of g, which the table must list exactly.
func (t *table) types(g blocks.Grid) ([]blocks.WallType, error) {
	types := make([]blocks.WallType, 0, min(g.Len(), len(t.cells)))
	for y := range max(t.maxY, g.Rows) + 1 {
		var row []uint8
		if y <= t.maxY && t.stride > 0 {
			row = t.cells[y*t.stride:][:t.stride]
		}
		n := 0
		if g.Contains(blocks.Point{X: 1, Y: y}) {
			n = g.RowLen(y)
		}
		for x := range max(n, len(row)) {
			switch listed := x < len(row) && row[x] != 0; {
			case listed && x < n:
				types = append(types, blocks.WallType(row[x]-1))
			case listed:
				return nil, fmt.Errorf("block %v is outside the %v maze; remove it, or mend maze_rows and maze_columns", blocks.Point{X: x + 1, Y: y}, g)
			case x < n:
				return nil, fmt.Errorf("block %v of the %v maze is missing from maze_blocks; add it", blocks.Point{X: x + 1, Y: y}, g)
			}
		}
	}
	return types, nil
}
