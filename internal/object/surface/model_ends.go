package surface

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/object"
)

var errNoEnds = object.Refuse(errors.New("it has no room to mark the start and the goal; give a larger --size or a smaller --wall-height"), "size", "wall-height")

// placeEnds puts the start on top, and the goal far from it on a face that looks the other way.
func (t *trial) placeEnds() error {
	start := t.bestFor(stud, func(i int32) float64 { return t.outline(i).middle().Z/t.Size.X - t.tiles[i].down.Z })
	if start == none {
		return errNoEnds
	}
	moves := t.movesFrom(int(start))
	most := float64(slices.Max(moves))
	goal := t.bestFor(pit, func(i int32) float64 {
		if moves[i] < 2 {
			return math.Inf(-1)
		}
		return float64(moves[i])/most - 0.25*t.tiles[i].down.Dot(t.tiles[start].down)
	})
	if goal == none {
		return errNoEnds
	}
	t.markEnds(int(start), int(goal))
	return nil
}

// bestFor returns the block of the highest score that holds a mark, or none. One that is in plain sight comes first.
func (t *trial) bestFor(mark role, score func(block int32) float64) int32 {
	const mostTries = 2000
	var blocks []int32
	scores := make([]float64, t.blocks())
	for i := range int32(t.blocks()) {
		// Blocks that are alike must tie, so that the ends stay where they are at another size.
		if scores[i] = math.Floor(score(i)*50 + 0.37); !math.IsInf(scores[i], 0) {
			blocks = append(blocks, i)
		}
	}
	slices.SortStableFunc(blocks, func(a, b int32) int { return cmp.Compare(scores[b], scores[a]) })
	for _, mustShow := range []bool{true, false} {
		for n := 0; n < len(blocks); n += 1 + n*len(blocks)/(mostTries*mostTries/8) { // The best are all tried.
			if i := blocks[n]; math.IsInf(t.freeWay(i, t.tiles[i].down.Times(-1)), 0) == mustShow && t.holdsMark(i, mark) {
				return i
			}
		}
	}
	return none
}

// holdsMark reports whether a stud or a pit would cut nothing, and be in the way of no pen.
func (t *trial) holdsMark(i int32, mark role) bool {
	tile, deeperTile := t.tiles[i], t.deeper.tiles[i]
	defer func() { t.tiles[i], t.deeper.tiles[i] = tile, deeperTile }()
	floor, deeperFloor := t.Depth*2, t.Depth+t.deeper.Depth
	if mark == stud {
		floor, deeperFloor = -t.Depth, -t.deeper.Depth
	}
	t.tiles[i].role, t.tiles[i].floor = mark, floor
	t.deeper.tiles[i].role, t.deeper.tiles[i].floor = mark, deeperFloor

	near := t.tilesNear(i, t.Depth+penGap, t.Depth+t.deeper.Depth)
	if mark == stud && t.freeWay(i, tile.down.Times(-1)) < t.Depth+penGap {
		return false
	}
	for range t.patchOf(t.deeper, near).cuts(func(tile int32) bool { return tile == i }) {
		return false
	}
	p := probe{Body: t.Body, index: t.patchOf(t.Body, near).Index}
	for _, n := range near {
		for k := range t.tiles[n].corners {
			side, edge := tileSide{n, int32(k)}, t.tiles[n].edges[k]
			if !t.isOpen[edge] {
				continue
			}
			if s := t.spokeOf(side); n == i && !p.passes(&t.edges[edge]) || n != i && !p.isClear(s[:]) {
				return false
			}
		}
	}
	return true
}
