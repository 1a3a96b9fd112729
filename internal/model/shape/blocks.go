package shape

import (
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
)

var errShattered = errors.New("the shape falls into over 300 pieces; use fewer columns, or a bolder picture")

// fewestBlocks make a maze.
const fewestBlocks = 6

// blocksInside returns those that lie mostly within the outline, joined into one piece. A hole or
// a slit that is narrower than a block still takes out the blocks that it lies in.
func (e *edge) blocksInside(g blocks.Grid) ([]bool, error) {
	const (
		enough       = 0.6 // Half a block would be too small a room.
		smallestHole = 0.1 // in area
	)
	l := regular(g)
	covered, inside := make([]float64, g.Len()), make([]bool, g.Len())
	for b := range inside {
		covered[b] = e.covers(g, g.Point(b))
		inside[b] = covered[b] > enough && e.holds(l.Center(g.Point(b)))
	}
	for _, hole := range e.loops {
		box := geom.Shape{hole.points}.Bounds()
		if p := l.Locate(box.Min.Toward(box.Max, 0.5)); hole.points.Area() < -smallestHole && box.Size().Len() < 3 && g.Contains(p) {
			inside[g.Index(p)] = false
		}
	}
	for b := range inside {
		for s := range g.Sides(g.Point(b)).All() {
			beyond, _ := g.Across(g.Point(b), s)
			spokes := geom.Segment{A: l.Center(g.Point(b)), B: l.Center(beyond)}
			if inside[b] && g.Contains(beyond) && inside[g.Index(beyond)] && covered[b] <= covered[g.Index(beyond)] && e.index.Touches(spokes, 1e-6) {
				inside[b] = false
			}
		}
	}
	if err := e.join(g, inside, covered); err != nil {
		return nil, err
	}
	if count(inside) < fewestBlocks {
		return nil, tooCoarse(g)
	}
	return inside, nil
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
		joined, pieces := mask.LargestIsland(g, inside)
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
