package shape

import (
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/islands"
)

var errShattered = errors.New("the shape falls into over 300 pieces; use fewer columns, or a bolder picture")

// fewestBlocks make a maze.
const fewestBlocks = 6

// blocksInside returns those that lie mostly within some loops, joined into one piece, and the edge to fit them to.
// That lacks any small hole which has no room for blocks all round it.
func blocksInside(g blocks.Grid, loops geom.Shape) (*edge, []bool, error) {
	const smallestHole, largeHole = 0.1, 3 // in area
	loops = slices.DeleteFunc(loops, func(l geom.Polygon) bool { return math.Abs(l.Area()) < smallestHole })
	if len(loops) == 0 {
		return nil, nil, tooCoarse(g)
	}
	for lost := 0; ; {
		e := newEdge(loops)
		e.lostHoles = lost
		inside, covered := e.mostlyCovered(g)
		kept, isOutside := slices.Clone(loops), outsideOf(g, inside)
		for _, loop := range loops {
			switch area := loop.Area(); {
			case area > 0 || !isOutside[blockIn(g, loop)]:
			case -area > largeHole:
				seal(g, loop, inside, covered)
			default: // Its twin goes too, or a cat would have one eye.
				kept = slices.DeleteFunc(kept, func(l geom.Polygon) bool { return math.Abs(l.Area()/area-1) < 0.02 })
			}
		}
		if len(kept) < len(loops) {
			loops, lost = kept, lost+len(loops)-len(kept)
			continue
		}
		if err := e.join(g, inside, covered); err != nil {
			return nil, nil, err
		}
		if count(inside) < fewestBlocks {
			return nil, nil, tooCoarse(g)
		}
		return e, inside, nil
	}
}

// mostlyCovered also returns the share of each block that is inside. A hole or a slit that is narrower
// than a block still takes out the blocks that it lies in.
func (e *edge) mostlyCovered(g blocks.Grid) (inside []bool, covered []float64) {
	const enough = 0.6 // Half a block would be too small a room.
	l := regular(g)
	covered, inside = make([]float64, g.Len()), make([]bool, g.Len())
	for b := range inside {
		covered[b] = e.covers(g, g.Point(b))
		inside[b] = covered[b] > enough && e.holds(l.Center(g.Point(b)))
	}
	for _, hole := range e.loops {
		if !hole.isOuter {
			b := blockIn(g, hole.points)
			inside[b], covered[b] = false, 0
		}
	}
	for b := range inside {
		for s := range g.Sides(g.Point(b)).All() {
			beyond, _ := g.Across(g.Point(b), s)
			if !inside[b] || !g.Contains(beyond) || !inside[g.Index(beyond)] || covered[b] > covered[g.Index(beyond)] {
				continue
			}
			inside[b] = !e.index.Touches(geom.Segment{A: l.Center(g.Point(b)), B: l.Center(beyond)}, 1e-6)
		}
	}
	return inside, covered
}

// blockIn returns the one at the middle of a loop, or at its first point if the middle is not within it.
func blockIn(g blocks.Grid, loop geom.Polygon) int {
	at := geom.Centroid(geom.Shape{loop}.Segments())
	if !loop.Encloses(at) {
		at = loop[0]
	}
	p := regular(g).Locate(at)
	return g.Index(blocks.Point{X: min(max(p.X, 1), g.Cols), Y: min(max(p.Y, 1), g.Rows)})
}

// outsideOf returns the blocks that the air round the grid reaches, also between two that touch at a corner.
func outsideOf(g blocks.Grid, inside []bool) []bool {
	isOutside := make([]bool, len(inside))
	var todo []blocks.Point
	reach := func(p blocks.Point) {
		if g.Contains(p) && !inside[g.Index(p)] && !isOutside[g.Index(p)] {
			isOutside[g.Index(p)], todo = true, append(todo, p)
		}
	}
	for p := range regular(g).Places(true) {
		reach(p)
	}
	for ; len(todo) > 0; todo = todo[1:] {
		for s := range g.Sides(todo[0]).All() {
			beyond, back := g.Across(todo[0], s)
			aside, _ := g.Across(beyond, g.Sides(beyond).From(back+1))
			reach(beyond)
			reach(aside)
		}
	}
	return isOutside
}

// seal takes in the blocks round a hole that are only partly inside, for a rim too thin to have closed.
func seal(g blocks.Grid, hole geom.Polygon, inside []bool, covered []float64) {
	rim := geom.NewIndex(geom.Shape{hole}.Segments())
	for enough := 0.5; enough > 0.1 && outsideOf(g, inside)[blockIn(g, hole)]; enough -= 0.1 {
		isOutside := outsideOf(g, inside)
		for b := range inside {
			if isOutside[b] && covered[b] > enough && rim.Reaches(regular(g).Center(g.Point(b)), 1.1) {
				inside[b] = true
			}
		}
	}
}

func count(inside []bool) (n int) {
	for _, is := range inside {
		if is {
			n++
		}
	}
	return n
}

// covers returns the share of a block that is inside.
func (e *edge) covers(g blocks.Grid, p blocks.Point) float64 {
	const rings = 4
	l := regular(g)
	centre := l.Center(p)
	if !e.index.Reaches(centre, 0.71) {
		return float64(min(max(e.winder.Winding(centre), 0), 1))
	}
	in, all := 0.0, 0.0
	for s := range g.Sides(p).All() {
		face := l.Face(nil, p, s)
		for ring := range rings {
			for i := range 2*ring + 1 {
				all++
				if e.holds(centre.Toward(face[0].Toward(face[1], (float64(i)+0.5)/float64(2*ring+1)), (float64(ring)+0.55)/rings)) {
					in++
				}
			}
		}
	}
	return in / all
}

// join keeps the largest piece, and bridges from it to each other that is more than a scrap. A bridge
// follows a thin neck of the shape where there is one. A scrap that hangs on by a neck stays as an empty pocket.
func (e *edge) join(g blocks.Grid, inside []bool, covered []float64) error {
	const mostPieces, largestScrap = 300, 2
	everyBlock, _ := blocks.New(g, nil) // The grid is valid.
	for {
		joined, pieces := islands.Largest(g, inside)
		if pieces < 2 {
			return nil
		}
		if pieces > mostPieces {
			return errShattered
		}
		bridge := cheapestBridge(everyBlock, joined, inside, covered)
		rest := slices.Clone(inside)
		var piece []int
		var to blocks.Neighbors
		for todo := bridge[:1:1]; len(todo) > 0; todo = todo[1:] {
			if b := todo[0]; rest[b] {
				rest[b], piece = false, append(piece, b)
				for s := range everyBlock.Neighbors(b, &to).All() {
					todo = append(todo, to[s])
				}
			}
		}
		if len(piece) <= largestScrap {
			copy(inside, rest)
			continue
		}
		for _, b := range bridge {
			inside[b] = true
		}
	}
}

// cheapestBridge returns the blocks from the nearest other piece back to the joined one. One that is partly inside costs less.
func cheapestBridge(m *blocks.Maze, joined, inside []bool, covered []float64) (bridge []int) {
	cameFrom := slices.Repeat([]int{-1}, len(inside))
	var byCost [][]int
	reach := func(b, from, cost int) {
		if cameFrom[b] < 0 {
			byCost = append(byCost, make([][]int, max(cost+1-len(byCost), 0))...)
			cameFrom[b], byCost[cost] = from, append(byCost[cost], b)
		}
	}
	for b := range joined {
		if joined[b] {
			reach(b, b, 0)
		}
	}
	var to blocks.Neighbors
	for cost := 0; ; cost++ {
		for _, b := range byCost[cost] {
			if inside[b] && !joined[b] {
				for ; !joined[b]; b = cameFrom[b] {
					bridge = append(bridge, b)
				}
				return bridge
			}
			for s := range m.Neighbors(b, &to).All() {
				reach(to[s], b, cost+1+int(8*math.Max(1-3*covered[to[s]], 0)))
			}
		}
	}
}
