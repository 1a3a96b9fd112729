package surface

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
)

var errNoBall = mend.LeaveOut(mend.Ball, errors.New("a groove in a surface is for a pen, and holds no ball"))

// judge reads the maze that the probe meets. An edge is a passage if the probe was swept across it, and
// a wall if it is solid from corner to corner. The frame serves only to word places as the file has them.
func (b *Body) judge(ctx context.Context, index *tri.Index, frame judge.Frame) judge.Verdict {
	// If another shell swallows the start, the probe could move about in it and touch nothing.
	isBuried := b.isBuried(index, b.spokeOf(tileSide{tile: int32(b.start.Block)})[3])
	found := b.tryEdges(ctx, index, isBuried)
	if err := ctx.Err(); err != nil {
		return judge.CannotTell(err)
	}

	// The one maze has the edges that the probe passes, and the other all that do not stop it.
	sure, _ := blocks.New(b.Grid(), nil) // The grid is valid.
	possible, _ := blocks.New(b.Grid(), nil)
	areDoorsOpen, isWalledIn := true, true
	var doubted []*edge
	for i := range b.edges {
		e := &b.edges[i]
		if found[i] == unclear {
			doubted = append(doubted, e)
		}
		switch first, second := e.sides[0].tile, e.sides[1].tile; {
		case b.isBlock(first) && b.isRoom(second):
			side := b.toBlocks(e.sides[0])
			sure.SetWall(side.Block, side.Side, found[i] != passage)
			possible.SetWall(side.Block, side.Side, found[i] == wall)
		case b.isRoom(first) && second == none:
			areDoorsOpen = areDoorsOpen && found[i] == passage
		default:
			isWalledIn = isWalledIn && found[i] == wall
		}
	}

	middle := func(block int) geom.XYZ { return b.middleOf(int32(block)).at }
	path := solve.Maze(sure, solve.BFS).Path
	fewest, mayBeSolvable := solve.Moves(possible)
	switch {
	case !mayBeSolvable && isWalledIn:
		return judge.Verdict{Maze: sure, Barrier: judge.Walls(possible, middle)}
	case path != nil && fewest == len(path)-1 && areDoorsOpen && isWalledIn:
		v := judge.Verdict{Maze: sure}
		route := b.along(path)
		for _, s := range route {
			v.Route = append(v.Route, s.sunk(wallTop*b.Depth))
		}
		// The probe has met no face on its way, so if it is in the open here it is so everywhere.
		if !b.isBuried(index, route[1]) {
			return v
		}
	}
	if at, isCutOff := b.findBar(ctx, index, found); isCutOff {
		message := fmt.Sprintf("the groove is filled or covered at %v mm", frame.ToFile(at))
		return judge.Verdict{Barrier: &judge.Barrier{Kind: judge.Bar, At: at, Message: message}}
	}
	at := middle(b.start.Block)
	if doubted != nil {
		at = b.onEdge(doubted[0], 0.5).at
	}
	return judge.CannotTell(fmt.Errorf("a pen neither passes nor is stopped at %v mm; check the maze as it was written", frame.ToFile(at)))
}

// isBuried reports whether the solid covers a spot, just above the surface.
func (b *Body) isBuried(index *tri.Index, s spot) bool {
	return index.Exits(s.sunk(-b.reach/2), s.down.Unit().Times(-1), 2*index.Bounds.Max.Sub(index.Bounds.Min).XYZ().Len()) != 0
}

// tryEdges returns a finding for each edge. One that is beside no groove counts as a wall.
func (b *Body) tryEdges(ctx context.Context, index *tri.Index, wallsFirst bool) []finding {
	found := make([]finding, len(b.edges))
	count := min(runtime.GOMAXPROCS(0), len(found)/200+1)
	var workers sync.WaitGroup
	for worker := range count {
		workers.Go(func() {
			p := probe{Body: b, index: index}
			for i := worker * len(found) / count; i < (worker+1)*len(found)/count && ctx.Err() == nil; i++ {
				if e := &b.edges[i]; slices.ContainsFunc(e.sides[:], func(s tileSide) bool { return b.isRoom(s.tile) }) {
					found[i] = p.try(e, wallsFirst)
				}
			}
		})
	}
	workers.Wait()
	return found
}
