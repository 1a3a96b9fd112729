package blocks

import (
	"errors"
	"fmt"
	"strings"
)

// MaxBlocks is the largest number of blocks that a maze may have.
const MaxBlocks = 100_000_000

// A Shape is a way to tile the plane with blocks.
type Shape uint8

const (
	// Square blocks have four neighbours.
	Square Shape = iota
	// Hex blocks stand on a corner and have six neighbours. Even rows lie half
	// a block to the right of odd rows.
	Hex
	// Circle blocks form rings around one block at the centre.
	Circle
	// Triangle blocks have three neighbours. Block (1, 1) points up, and so
	// does every other one along a row or a column.
	Triangle
	// Tube blocks are square ones whose columns wrap round, for a puzzle Box. It
	// does not lie flat, and so is not among Shapes.
	Tube
	// Cube blocks are square ones in several levels, and have six neighbours. It is not
	// among Shapes either. See CubeGrid.
	Cube
	// Surface blocks lie on a Body, and have three to six sides. It is not among Shapes.
	Surface
)

// A tiling says who is next to whom, and each has a file of its own. Blocks are
// numbered in rows and columns on all but the circle.
type tiling interface {
	sides(g Grid, p Point) Sides
	across(g Grid, p Point, s Side) (Point, Side)
	distance(g Grid, p, q Point) int
}

// shapes has a row for each Shape. A new shape takes the next number and the last row.
var shapes = [...]struct {
	name string
	tiling
	owned []Side // A block owns the walls on these sides, in the order of their bits in a WallType.
	flat  bool
}{
	Square:   {"square", square{}, []Side{Up, Right}, true},
	Hex:      {"hex", hex{}, []Side{UpRight, Right, UpLeft}, true},
	Circle:   {"circle", circle{}, []Side{In, Anticlockwise}, true},
	Triangle: {"triangle", triangle{}, []Side{Up, Right}, true},
	Tube:     {"tube", tube{}, []Side{Up, Right}, false},
	Cube:     {"cube", cube{}, []Side{Up, Right, Above}, false},
	Surface:  {"surface", surface{}, surfaceSides, false},
}

// Shapes returns every shape that lies flat, the default first.
func Shapes() []Shape {
	var flat []Shape
	for s, row := range shapes {
		if row.flat {
			flat = append(flat, Shape(s))
		}
	}
	return flat
}

// String returns the name that the command line uses, such as "hex".
func (s Shape) String() string {
	if int(s) >= len(shapes) {
		return fmt.Sprintf("Shape(%d)", uint8(s))
	}
	return shapes[s].name
}

// tiling takes an unknown shape for a square one, which only Validate refuses.
func (s Shape) tiling() tiling {
	if int(s) >= len(shapes) {
		return square{}
	}
	return shapes[s].tiling
}

// A Point is the place of a block. (1, 1) is the lower left block; X grows to
// the right and Y upward.
//
// On a circle Y is the ring, with 0 for the centre, and X counts anticlockwise
// from three o'clock.
type Point struct{ X, Y int }

// String returns the point as "(x, y)".
func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// A Grid is the shape and size of a maze. Its blocks are numbered from 0, row
// by row from the bottom, or ring by ring from the centre.
type Grid struct {
	Shape Shape
	Rows  int // on a circle, the rings around the centre
	Cols  int // on a circle, 0

	// Levels is 0 on all but a cube and the tube of a nested box. They share the Rows equally.
	// A cube's bottom level comes first, and so does the outermost maze of a box.
	Levels int

	Body Body // nil on all but a Surface
}

// Validate reports whether a maze can have this grid. The other methods
// assume that it can.
func (g Grid) Validate() error {
	switch {
	case int(g.Shape) >= len(shapes):
		return fmt.Errorf("%v is not a grid; use one of %v", g.Shape, Shapes())
	case (g.Shape == Surface) != (g.Body != nil):
		return errors.New("a surface and its body go together; take the grid from mesh.SurfaceGrid")
	case g.Shape == Cube || g.Levels != 0:
		return g.validateLevels()
	case g.Shape == Circle && (g.Rows < 1 || g.Cols != 0):
		return fmt.Errorf("a circle of %d rings and %d columns is not a grid; give it 1 ring or more and no columns",
			g.Rows, g.Cols)
	case g.Shape == Circle && (g.Rows > maxRings || g.Len() > MaxBlocks):
		return g.tooLarge()
	case g.Shape == Circle:
		return nil
	case g.Rows < 1 || g.Cols < 1:
		return fmt.Errorf("a %v maze has no blocks; give it at least 1 row and 1 column", g)
	case g.Rows > MaxBlocks/g.Cols:
		return g.tooLarge()
	case g.Shape == Tube && (g.Cols < 3 || g.Rows < 2):
		return fmt.Errorf("a %v maze is too small to wrap round; give it at least 2 rows and 3 columns", g)
	case g.Cols == 1 && g.Rows > 1 && g.Rim(0) == g.Sides(Point{1, 1}):
		return fmt.Errorf("the blocks of a %v maze do not all touch; give it 2 columns or more", g)
	}
	return nil
}

func (g Grid) tooLarge() error {
	return fmt.Errorf("a %v maze has more than 100,000,000 blocks; make it smaller", g)
}

// String returns the size as people say it: "10x20", "10x20 hex" or
// "5-ring circle".
func (g Grid) String() string {
	if g.Body != nil {
		return g.Body.String()
	}
	if g.Shape == Circle {
		return fmt.Sprintf("%d-ring %v", g.Rows, g.Shape)
	}
	if g.Shape == Cube || g.Levels > 0 {
		return fmt.Sprintf("%dx%dx%d %v", g.LevelRows(), g.Cols, g.Levels, g.Shape)
	}
	return strings.TrimSuffix(fmt.Sprintf("%dx%d %v", g.Rows, g.Cols, g.Shape), " square")
}

// Len returns the number of blocks.
func (g Grid) Len() int { return g.Index(Point{1, g.Rows + 1}) }

// RowLen returns the number of blocks in row or ring y. Beyond a circle's rim
// it is that of the last ring.
func (g Grid) RowLen(y int) int {
	if g.Shape != Circle {
		return g.Cols
	}
	return ringLen(g.Rows, y)
}

// Contains reports whether p is a block of the grid.
func (g Grid) Contains(p Point) bool {
	if g.Shape == Circle {
		return ringsContain(g.Rows, p)
	}
	return uint(p.Y-1) < uint(g.Rows) && uint(p.X-1) < uint(g.Cols)
}

// Index returns the number of the block at p, which the grid must contain.
func (g Grid) Index(p Point) int {
	if g.Shape != Circle {
		return (p.Y-1)*g.Cols + p.X - 1
	}
	return ringStart(p.Y) + p.X - 1
}

// Point returns the place of block b.
func (g Grid) Point(b int) Point {
	if g.Shape != Circle {
		return Point{b%g.Cols + 1, b/g.Cols + 1}
	}
	return ringPoint(b)
}

// Sides returns the sides that the block at p has.
func (g Grid) Sides(p Point) Sides {
	if g.Shape == Square { // Most mazes are, and a Grid is costly to pass on.
		return squareSides
	}
	return g.Shape.tiling().sides(g, p)
}

// Across returns the place beyond side s of p, and that place's side which
// faces p. Either place may lie just outside the grid. A side that p does not
// have, such as NoSide, gives p and NoSide.
func (g Grid) Across(p Point, s Side) (Point, Side) {
	if g.Shape == Square && squareSides.Has(s) {
		return p.step(squareSteps[s], s)
	}
	if t := g.Shape.tiling(); t.sides(g, p).Has(s) {
		return t.across(g, p, s)
	}
	return p, NoSide
}

// Rim returns the sides of block b that lead off the grid.
func (g Grid) Rim(b int) Sides {
	var rim Sides
	p := g.Point(b)
	for s := range g.Sides(p).All() {
		if q, _ := g.Across(p, s); !g.Contains(q) {
			rim |= 1 << s
		}
	}
	return rim
}

// Ends returns the usual start and goal: the first block, entered from the left,
// and the last, left to the right. On a circle they are the block at the bottom
// of the rim, and the centre. A tube is shut in its first block, and left upward.
// A cube is entered from above, and left to the right in the far corner of its bottom level.
// A Body has its own.
func (g Grid) Ends() (start, goal Edge) {
	if g.Body != nil {
		return g.Body.Ends()
	}
	if g.Shape == Cube {
		perLevel := g.LevelRows() * g.Cols
		return Edge{g.Len() - perLevel, Above}, Edge{perLevel - 1, Right}
	}
	if g.Shape == Tube {
		return Edge{0, NoSide}, Edge{g.Len() - 1, Up}
	}
	if g.Shape != Circle {
		return Edge{0, Left}, Edge{g.Len() - 1, Right}
	}
	return Edge{g.Index(Point{g.RowLen(g.Rows)*3/4 + 1, g.Rows}), Out}, Edge{0, NoSide}
}

// Distance is never more than the moves between two blocks, whatever the walls.
func (g Grid) Distance(p, q Point) int { return g.Shape.tiling().distance(g, p, q) }

// Seems returns how far a goal seems to someone who does not know the walls. On a tube only the
// height counts, since the lid hides the way out.
func (g Grid) Seems(from, goal Point) int {
	if g.Shape == Tube {
		return abs(goal.Y - from.Y)
	}
	return g.Distance(from, goal)
}
