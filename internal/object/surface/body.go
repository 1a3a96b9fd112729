// Package surface sinks a maze into a body: a cup, a vase, a ring, a cube, a sphere or the user's own.
//
// Every body is a cage of polygons, here called tiles. Most are blocks. The others are plain, or carry
// a door or a mark. A round body bends its cage onto the true surface. One mesher and one judge serve all.
package surface

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A Plan is all that a header says of a body, and enough to make it again.
type Plan struct {
	Name       string
	Size       geom.XY // as --size gives it; Y is 0 where one number does
	Rows, Cols int     // of its grid. The six faces of a cube follow each other, and a model has one column.
	Depth      float64 // of the groove, in mm
}

// A Body stands on z = 0, about the z axis. Nothing changes it once it is made.
type Body struct {
	Plan
	pitch float64 // from block to block, in mm; about that where they differ
	crest float64 // the width of a wall's top
	reach float64 // So far above the surface nothing may stand over the groove.

	corners []spot
	tiles   []tile // The blocks come first, in their order.
	edges   []edge

	start, goal blocks.Edge
	toGoal      []int32 // the moves from each block, were there no walls

	// onto takes a point of the cage to the surface. It is nil where the cage is the surface.
	onto     func(geom.XYZ) spot
	pieces   int  // A floor has so many along each side.
	isCurved bool // A wall is cut into pieces too, or it would look flat.

	warning string // for a model that has many plain faces

	lathe *lathe // nil for a cage that is closed
}

// A spot is a point of the surface. A step down from it is 1 mm deeper, and is longer than that at a bend.
type spot struct{ at, down geom.XYZ }

func (s spot) sunk(depth float64) geom.XYZ { return s.at.Add(s.down.Times(depth)) }

// A tile is a convex polygon of up to six sides. Side k runs from corner k to the next, anticlockwise from
// outside. On the built-in bodies those are its right, upper, left and lower side.
type tile struct {
	corners []int32
	edges   [blocks.MaxSides]int32
	down    geom.XYZ
	role    role
	floor   float64 // the depth of its middle, which is negative for a stud
}

type role uint8

const (
	block role = iota
	plain
	door // leads from a block to the foot or the rim
	stud // marks the start
	pit  // marks the goal
)

// An edge is a side of two tiles, and runs the way that the first has it.
type edge struct {
	from, to int32
	sides    [2]tileSide // The second's tile is none at the foot and the rim.
	down     geom.XYZ

	// The groove that may cross it has its mouth between the outer two of these shares of
	// its length, and its floor between the inner two.
	shares [4]float64
}

// A tileSide counts the sides of its tile without a gap, which a blocks.Side does not.
type tileSide struct{ tile, k int32 }

const none = -1

// A margin is the room beside a groove's floor, in mm: half a wall's top, and the slope down from it.
type margin struct{ crest, flank float64 }

// join finds the edges between the tiles, of which no two may run the same way between the same corners.
func (b *Body) join() {
	waiting := make(map[[2]int32]int32, len(b.tiles)/4)
	b.edges = make([]edge, 0, 2*len(b.tiles))
	for i := range b.tiles {
		t := &b.tiles[i]
		t.down = b.facing(t).Unit().Times(-1)
		for k, from := range t.corners {
			to, side := t.corners[(k+1)%len(t.corners)], tileSide{int32(i), int32(k)}
			if n, isKnown := waiting[[2]int32{to, from}]; isKnown {
				delete(waiting, [2]int32{to, from})
				e := &b.edges[n]
				t.edges[k], e.sides[1] = n, side
				e.down = e.down.Add(t.down).Times(1 / (1 + e.down.Dot(t.down))) // as deep under both
				continue
			}
			t.edges[k] = int32(len(b.edges))
			waiting[[2]int32{from, to}] = t.edges[k]
			b.edges = append(b.edges, edge{from: from, to: to, sides: [2]tileSide{side, {tile: none}}, down: t.down})
		}
	}
}

// facing returns a tile's outward normal, twice as long as its area.
func (b *Body) facing(t *tile) (sum geom.XYZ) {
	first := b.corners[t.corners[0]].at
	for k := 2; k < len(t.corners); k++ {
		sum = sum.Add(b.corners[t.corners[k-1]].at.Sub(first).Cross(b.corners[t.corners[k]].at.Sub(first)))
	}
	return sum
}

// setMargins asks for the margin at each end of each edge.
func (b *Body) setMargins(at func(corner, toward int32) margin) {
	for i := range b.edges {
		e := &b.edges[i]
		length := b.corners[e.to].at.Sub(b.corners[e.from].at).Len()
		first, last := at(e.from, e.to), at(e.to, e.from)
		e.shares = [4]float64{
			first.crest / length, (first.crest + first.flank) / length,
			1 - (last.crest+last.flank)/length, 1 - last.crest/length,
		}
	}
}

// setEnds comes last, when the blocks are settled.
func (b *Body) setEnds(start, goal blocks.Edge) {
	b.start, b.goal = start, goal
	b.toGoal = b.movesFrom(goal.Block)
}

// movesFrom returns the moves to each block if no wall stood, or none.
func (b *Body) movesFrom(first int) []int32 {
	moves := slices.Repeat([]int32{none}, b.blocks())
	moves[first] = 0
	for queue := []int32{int32(first)}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for k := range b.tiles[here].corners {
			if next := b.beyond(tileSide{here, int32(k)}).tile; b.isBlock(next) && moves[next] == none {
				moves[next] = moves[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func (b *Body) blocks() int { return b.Rows * b.Cols }

func (b *Body) isBlock(tile int32) bool { return tile != none && int(tile) < b.blocks() }

func (b *Body) edgeOf(s tileSide) *edge { return &b.edges[b.tiles[s.tile].edges[s.k]] }

// beyond returns a side as the other tile has it.
func (b *Body) beyond(s tileSide) tileSide {
	if e := b.edgeOf(s); e.sides[0] != s {
		return e.sides[0]
	}
	return b.edgeOf(s).sides[1]
}

// A tile of four sides numbers them as a square block does, which skips 2.
func (b *Body) toBlocks(s tileSide) blocks.Edge {
	if len(b.tiles[s.tile].corners) == 4 && s.k >= 2 {
		s.k++
	}
	return blocks.Edge{Block: int(s.tile), Side: blocks.Side(s.k)}
}

func (b *Body) fromBlocks(e blocks.Edge) tileSide {
	if len(b.tiles[e.Block].corners) == 4 && e.Side > 2 {
		e.Side--
	}
	return tileSide{int32(e.Block), int32(e.Side)}
}

// Grid returns the one to carve.
func (b *Body) Grid() blocks.Grid {
	return blocks.Grid{Shape: blocks.Surface, Rows: b.Rows, Cols: b.Cols, Body: b}
}

// Sizes has no floor, since that is the body.
func (b *Body) Sizes() blocks.Sizes {
	return blocks.Sizes{BlockWidth: rounded(b.pitch), WallThickness: rounded(b.crest), WallHeight: b.Depth}
}

// The methods below make it a blocks.Body.

func (b *Body) String() string {
	if b.lathe != nil {
		return fmt.Sprintf("%dx%d %s", b.Rows, b.Cols, b.Name)
	}
	return fmt.Sprintf("%d-block %s", b.blocks(), b.Name)
}

func (b *Body) Sides(block int) blocks.Sides {
	if n := len(b.tiles[block].corners); n != 4 {
		return 1<<n - 1
	}
	return 1<<blocks.Right | 1<<blocks.Up | 1<<blocks.Left | 1<<blocks.Down
}

func (b *Body) Across(e blocks.Edge) (blocks.Edge, bool) {
	if other := b.beyond(b.fromBlocks(e)); b.isBlock(other.tile) {
		return b.toBlocks(other), true
	}
	return blocks.Edge{}, false
}

func (b *Body) Distance(from, to int) int {
	nearer := int(b.toGoal[from] - b.toGoal[to])
	return max(nearer, -nearer)
}

func (b *Body) Ends() (start, goal blocks.Edge) { return b.start, b.goal }
