package blocks

import "fmt"

// The sides of a cube's block, beside those of a square one.
const (
	Above Side = 2
	Below Side = 5
)

// CubeGrid returns the grid of a cube, which has so many rows and columns in each level.
func CubeGrid(rows, cols, levels int) Grid {
	return Grid{Shape: Cube, Rows: rows * levels, Cols: cols, Levels: levels}
}

// LevelRows returns the rows in one level, which on a flat grid is all of them.
func (g Grid) LevelRows() int { return g.Rows / max(g.Levels, 1) }

// Level returns the level of block b, from 1 at the bottom. A flat grid has only that one.
func (g Grid) Level(b int) int {
	if g.Levels == 0 {
		return 1
	}
	return 1 + b/(g.LevelRows()*g.Cols)
}

// InLevel returns where block b lies in its own level of a cube, and that level. On any other
// grid it returns the block's Point, and 0.
func (g Grid) InLevel(b int) (p Point, level int) {
	p = g.Point(b)
	if g.Shape != Cube {
		return p, 0
	}
	p.Y = (p.Y-1)%g.LevelRows() + 1
	return p, g.Level(b)
}

func (g Grid) validateLevels() error {
	switch {
	case g.Shape == Tube && (g.Levels < 2 || g.Rows%g.Levels != 0):
		return fmt.Errorf("%d rows do not make %d nested mazes; give each the same number", g.Rows, g.Levels)
	case g.Shape == Tube && g.Rows <= MaxBlocks/max(g.Cols, 1):
		return Grid{Shape: Tube, Rows: g.LevelRows(), Cols: g.Cols}.Validate()
	case g.Shape != Cube && g.Shape != Tube:
		return fmt.Errorf("a %v grid has no levels; leave them out, or use CubeGrid", g.Shape)
	case g.Levels < 2 || g.LevelRows() < 2 || g.Cols < 2 || g.Rows%g.Levels != 0:
		return fmt.Errorf("a %v maze is too small; give it at least 2 rows, 2 columns and 2 levels", g)
	case g.Rows > MaxBlocks/g.Cols:
		return g.tooLarge()
	}
	return nil
}

type cube struct{}

func (cube) sides(Grid, Point) Sides { return 1<<MaxSides - 1 }

func (cube) across(g Grid, p Point, s Side) (Point, Side) {
	rows := g.LevelRows()
	switch {
	case s == Above:
		return Point{p.X, p.Y + rows}, Below
	case s == Below:
		return Point{p.X, p.Y - rows}, Above
	case s == Up && p.Y%rows == 0: // The next row is in another level, so this leads off the grid.
		return Point{p.X, g.Rows + 1}, Down
	case s == Down && p.Y%rows == 1:
		return Point{p.X, 0}, Up
	}
	return p.step(squareSteps[s], s)
}

func (cube) distance(g Grid, p, q Point) int {
	rows := g.LevelRows()
	return abs(p.X-q.X) + abs((p.Y-1)%rows-(q.Y-1)%rows) + abs((p.Y-1)/rows-(q.Y-1)/rows)
}
