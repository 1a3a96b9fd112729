package scan

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// seamOf returns the gaps on the right of a marked maze that looks like a tube unrolled,
// and otherwise nil. The left and the right edge of such a maze are alike. So are those
// of some shapes, but there the gaps are blank paper, which kinds shows unless it is nil.
func seamOf(g blocks.Grid, gaps []blocks.Edge, marks []int, kinds []blocks.Kind) (seam []blocks.Edge) {
	if marks == nil {
		return nil
	}
	isOpen := map[blocks.Edge]bool{}
	for _, gap := range gaps {
		isOpen[gap] = true
	}
	leadsOn := false
	for first := 0; first < g.Len(); first += g.Cols {
		left := blocks.Edge{Block: first, Side: blocks.Left}
		right := blocks.Edge{Block: first + g.Cols - 1, Side: blocks.Right}
		if isOpen[left] != isOpen[right] {
			return nil
		}
		if !isOpen[left] {
			continue
		}
		seam = append(seam, right)
		areDoors := slices.Contains(marks, left.Block) && slices.Contains(marks, right.Block)
		isBlank := kinds != nil && kinds[left.Block] == blocks.Absent && kinds[right.Block] == blocks.Absent
		leadsOn = leadsOn || !areDoors && !isBlank
	}
	hasEndsOfBox := marks[0] == 0 && !isOpen[blocks.Edge{Side: blocks.Left}] &&
		isOpen[blocks.Edge{Block: marks[1], Side: blocks.Up}]
	if !leadsOn && !hasEndsOfBox {
		return nil
	}
	return seam
}

// wrapped returns the maze with its facing gaps joined, or the maze itself if it cannot be a tube.
func (f reading) wrapped() *blocks.Maze {
	g := f.maze.Grid()
	g.Shape = blocks.Tube
	if !f.hasEnds || g.Validate() != nil {
		return f.maze
	}
	tube, _ := blocks.New(g, nil) // The grid is valid.
	var to blocks.Neighbors
	for b := range g.Len() {
		for side := range f.maze.Passages(b, &to).All() {
			tube.SetWall(b, side, false)
		}
	}
	for _, gap := range f.wraps {
		tube.SetWall(gap.Block, gap.Side, false)
	}
	tube.SetEnds(blocks.Edge{Block: f.maze.Start().Block, Side: blocks.NoSide},
		blocks.Edge{Block: f.maze.Goal().Block, Side: blocks.NoSide})
	return tube
}
