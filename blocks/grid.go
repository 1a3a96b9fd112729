package blocks

import (
	"fmt"
	"math"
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
)

// String returns "square", "hex" or "circle".
func (s Shape) String() string {
	switch s {
	case Square:
		return "square"
	case Hex:
		return "hex"
	case Circle:
		return "circle"
	}
	return fmt.Sprintf("Shape(%d)", uint8(s))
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
}

// Validate reports whether a maze can have this grid. The other methods
// assume that it can.
func (g Grid) Validate() error {
	switch {
	case g.Shape > Circle:
		return fmt.Errorf("%v is not a grid; use square, hex or circle", g.Shape)
	case g.Shape == Circle && (g.Rows < 1 || g.Cols != 0):
		return fmt.Errorf("a circle of %d rings and %d columns is not a grid; give it 1 ring or more and no columns", g.Rows, g.Cols)
	case g.Shape != Circle && (g.Rows < 1 || g.Cols < 1):
		return fmt.Errorf("a %v maze has no blocks; give it at least 1 row and 1 column", g)
	case g.Shape == Circle && (g.Rows > maxRings || g.Len() > MaxBlocks),
		g.Shape != Circle && g.Rows > MaxBlocks/g.Cols:
		return fmt.Errorf("a %v maze has more than 100,000,000 blocks; make it smaller", g)
	}
	return nil
}

// String returns the size as people say it: "10x20", "10x20 hex" or
// "5-ring circle".
func (g Grid) String() string {
	switch g.Shape {
	case Hex:
		return fmt.Sprintf("%dx%d hex", g.Rows, g.Cols)
	case Circle:
		return fmt.Sprintf("%d-ring circle", g.Rows)
	}
	return fmt.Sprintf("%dx%d", g.Rows, g.Cols)
}

// Len returns the number of blocks.
func (g Grid) Len() int {
	if g.Shape == Circle {
		return ringStart(g.Rows + 1)
	}
	return g.Rows * g.Cols
}

// RowLen returns the number of blocks in row or ring y. Beyond a circle's rim
// it is that of the last ring.
func (g Grid) RowLen(y int) int {
	if g.Shape == Circle {
		return bandOf(min(y, g.Rows)).perRing
	}
	return g.Cols
}

// Contains reports whether p is a block of the grid.
func (g Grid) Contains(p Point) bool {
	lowest := 1
	if g.Shape == Circle {
		lowest = 0
	}
	return lowest <= p.Y && p.Y <= g.Rows && 1 <= p.X && p.X <= g.RowLen(p.Y)
}

// Index returns the number of the block at p, which the grid must contain.
func (g Grid) Index(p Point) int {
	if g.Shape == Circle {
		return ringStart(p.Y) + p.X - 1
	}
	return (p.Y-1)*g.Cols + p.X - 1
}

// Point returns the place of block b.
func (g Grid) Point(b int) Point {
	if g.Shape == Circle {
		return ringPoint(b)
	}
	return Point{b%g.Cols + 1, b/g.Cols + 1}
}

// Sides returns the sides that the block at p has.
func (g Grid) Sides(p Point) Sides {
	switch {
	case g.Shape == Square:
		return 1<<Right | 1<<Up | 1<<Left | 1<<Down
	case g.Shape == Hex || p.Y == 0:
		return 1<<MaxSides - 1
	case g.RowLen(p.Y+1) > g.RowLen(p.Y):
		return 1<<Out | 1<<SecondOut | 1<<Anticlockwise | 1<<In | 1<<Clockwise
	}
	return 1<<Out | 1<<Anticlockwise | 1<<In | 1<<Clockwise
}

// Across returns the place beyond side s of p, and that place's side which
// faces p. Either place may lie just outside the grid.
func (g Grid) Across(p Point, s Side) (Point, Side) {
	if g.Shape == Circle {
		return g.acrossRing(p, s)
	}
	step := squareSteps[s]
	if g.Shape == Hex {
		step = hexSteps[p.Y&1][s]
	}
	return Point{p.X + step.X, p.Y + step.Y}, (s + 3) % MaxSides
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
// of the rim, and the centre.
func (g Grid) Ends() (start, goal Edge) {
	if g.Shape == Circle {
		return Edge{g.Index(Point{g.RowLen(g.Rows)*3/4 + 1, g.Rows}), Out}, Edge{0, NoSide}
	}
	return Edge{0, Left}, Edge{g.Len() - 1, Right}
}

var squareSteps = [MaxSides]Point{Right: {1, 0}, Up: {0, 1}, Left: {-1, 0}, Down: {0, -1}}

// hexSteps holds the steps from an even row, then from an odd one.
var hexSteps = [2][MaxSides]Point{
	{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}},
	{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}},
}

func (g Grid) acrossRing(p Point, s Side) (Point, Side) {
	n, x := g.RowLen(p.Y), p.X-1
	switch {
	case p.Y == 0 || s <= SecondOut:
		split := g.RowLen(p.Y+1) / n
		return Point{x*split + int(s) + 1, p.Y + 1}, In
	case s == In:
		split := n / g.RowLen(p.Y-1)
		return Point{x/split + 1, p.Y - 1}, Side(x % split)
	case s == Anticlockwise:
		return Point{(x+1)%n + 1, p.Y}, Clockwise
	}
	return Point{(x+n-1)%n + 1, p.Y}, Anticlockwise
}

// A band is a run of rings with the same number of blocks.
type band struct{ firstRing, perRing, firstBlock int }

// maxRings bounds the table of bands. MaxBlocks is reached well before it.
const maxRings = 10_000

// bands starts with the centre and a ring of six. The count doubles where a
// block would be one and a half times as wide as a ring is deep.
var bands = func() []band {
	all := []band{{0, 1, 0}, {1, 6, 1}}
	for last := all[1]; last.firstRing <= maxRings; all = append(all, last) {
		ring := int(math.Ceil(1.5 * float64(last.perRing) / (2 * math.Pi)))
		last = band{ring, 2 * last.perRing, last.firstBlock + (ring-last.firstRing)*last.perRing}
	}
	return all
}()

func bandOf(ring int) band {
	i := len(bands) - 1
	for i > 0 && bands[i].firstRing > ring {
		i--
	}
	return bands[i]
}

func ringStart(ring int) int {
	b := bandOf(ring)
	return b.firstBlock + (ring-b.firstRing)*b.perRing
}

func ringPoint(block int) Point {
	i := len(bands) - 1
	for bands[i].firstBlock > block {
		i--
	}
	b := bands[i]
	block -= b.firstBlock
	return Point{block%b.perRing + 1, b.firstRing + block/b.perRing}
}
