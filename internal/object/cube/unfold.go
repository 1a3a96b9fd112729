package cube

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
)

// An Unfolded cube is its levels side by side as one flat maze, the top level first.
type Unfolded struct {
	Maze   *blocks.Maze
	cube   blocks.Grid
	across int // So many levels lie in a row.
}

// levelGap is the blocks between two levels, which leaves room for their names.
const levelGap = 3

// Unfold lays the levels out in a rough square.
func Unfold(m *blocks.Maze) Unfolded {
	g := m.Grid()
	u := Unfolded{cube: g, across: int(math.Ceil(math.Sqrt(float64(g.Levels))))}
	down := (g.Levels + u.across - 1) / u.across
	flat := blocks.Grid{Rows: down*(g.LevelRows()+levelGap) - levelGap, Cols: u.across*(g.Cols+levelGap) - levelGap}
	kinds := slices.Repeat([]blocks.Kind{blocks.Absent}, flat.Len())
	for b := range g.Len() {
		kinds[flat.Index(u.place(b, flat))] = blocks.Open
	}
	u.Maze, _ = blocks.New(flat, kinds) // Its size is valid, since the cube's is.
	u.Maze.SetEnds(blocks.Edge{Block: u.Block(m.Start().Block), Side: blocks.NoSide}, blocks.Edge{Block: u.Block(m.Goal().Block), Side: m.Goal().Side})
	for b := range g.Len() {
		for _, side := range []blocks.Side{blocks.Up, blocks.Right} {
			u.Maze.SetWall(u.Block(b), side, m.Wall(b, side))
		}
	}
	return u
}

// Block returns where a block of the cube is in the flat maze.
func (u Unfolded) Block(b int) int { return u.Maze.Grid().Index(u.place(b, u.Maze.Grid())) }

func (u Unfolded) place(b int, flat blocks.Grid) blocks.Point {
	rows, fromTop := u.cube.LevelRows(), u.cube.Levels-u.cube.Level(b)
	return blocks.Point{
		X: 1 + b%u.cube.Cols + fromTop%u.across*(u.cube.Cols+levelGap),
		Y: flat.Rows - rows + 1 + b/u.cube.Cols%rows - fromTop/u.across*(rows+levelGap),
	}
}

// levelName returns the caption of a level.
func levelName(g blocks.Grid, level int) string {
	switch level {
	case g.Levels:
		return fmt.Sprintf("Level %d, top", level)
	case 1:
		return "Level 1, bottom"
	}
	return fmt.Sprint("Level ", level)
}
