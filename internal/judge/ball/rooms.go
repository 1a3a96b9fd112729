package ball

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
)

// Rooms says where the blocks of a grid lie in space. The panes of a block must close all round
// it, and two neighbours share one, so that every way from one room to another crosses panes.
type Rooms interface {
	// Centre returns where the ball is in a block. It goes straight from there to each neighbour's.
	Centre(block int) geom.XYZ

	// Pane returns one that lies in the middle of a side's wall, or would if there were a wall.
	Pane(side blocks.Edge) Pane
}

// Judge reads the maze that the ball meets between the usual ends of a valid grid. A side is a passage
// if the ball was swept through it, and a wall if its pane stops the ball. So the verdict's route is the
// ball's shortest. It runs from outside the mesh to outside it, and the ball must get out nowhere else.
// The frame serves only to word places as the file has them.
func (b Ball) Judge(ctx context.Context, g blocks.Grid, rooms Rooms, frame judge.Frame) judge.Verdict {
	v := judge.Verdict{Ball: 2 * b.Radius}
	start, goal := g.Ends()
	for _, door := range []blocks.Edge{start, goal} {
		if v.Barrier = b.barrierAt(door, rooms, frame); v.Barrier != nil {
			return v
		}
	}

	// The one maze has the sides that the ball passes, and the other all that do not stop it.
	sure, _ := blocks.New(g, nil) // The grid is valid.
	possible, _ := blocks.New(g, nil)
	sides := b.trySides(ctx, sure, rooms)
	if v.Undecided = ctx.Err(); v.Undecided != nil {
		return v
	}
	var doubted int        // a block where the two differ
	var gaps []blocks.Edge // in the outer walls
	for block := range sides {
		for i, found := range sides[block] {
			switch side := (blocks.Edge{Block: block, Side: blocks.Side(i)}); {
			case found == wall, side == start, side == goal:
			case found == passage:
				sure.SetWall(block, side.Side, false)
				possible.SetWall(block, side.Side, false)
			case g.Rim(block).Has(side.Side):
				gaps = append(gaps, side)
			default:
				possible.SetWall(block, side.Side, false)
				doubted = block
			}
		}
	}
	path := solve.Maze(sure, solve.BFS).Path
	fewest, mayBeSolvable := solve.Moves(possible)
	if mayBeSolvable && fewest != len(path)-1 {
		v.Undecided = neither("beside", frame.ToFile(rooms.Centre(doubted)))
		return v
	}
	v.Maze = sure
	escape, doubt := b.findEscape(gaps, sure, possible, rooms, frame)
	v.Escape = escape
	if !mayBeSolvable {
		v.Barrier = judge.Walls(possible, rooms.Centre)
		return v
	}
	for _, door := range []blocks.Edge{start, goal} {
		if !b.Leaves(wayOut(door, rooms)) {
			v.Undecided = neither("at the door beside", frame.ToFile(rooms.Centre(door.Block)))
			return v
		}
	}
	v.Route = append(v.Route, b.outside(wayOut(start, rooms)))
	for _, block := range path {
		v.Route = append(v.Route, rooms.Centre(block))
	}
	v.Route = append(v.Route, b.outside(wayOut(goal, rooms)))
	v.Undecided = doubt
	return v
}

func neither(where string, at geom.XYZ) error {
	return fmt.Errorf("the ball neither passes nor is stopped %s %v mm; check the maze as it was written", where, at)
}

// wayOut returns the centre of a room, and the unit step from there that is square to one of its panes.
func wayOut(side blocks.Edge, rooms Rooms) (centre, way geom.XYZ) {
	centre, pane := rooms.Centre(side.Block), rooms.Pane(side)
	if way = pane.normal(); way.Dot(pane[0].Sub(centre)) < 0 {
		way = way.Times(-1)
	}
	return centre, way
}

func (b Ball) hasGap(p Pane) bool {
	_, found := b.Gap(p, nil)
	return found
}

// barrierAt returns nil unless a door stops the ball.
func (b Ball) barrierAt(door blocks.Edge, rooms Rooms, frame judge.Frame) *judge.Barrier {
	pane := rooms.Pane(door)
	if b.hasGap(pane) {
		return nil
	}
	centre, way := wayOut(door, rooms)
	at := centre.Add(way.Times(pane[0].Sub(centre).Dot(way)))
	if b.isInside(at, way) {
		return &judge.Barrier{Kind: judge.Plug, At: at, Message: fmt.Sprintf("the door at %v mm is plugged", frame.ToFile(at))}
	}
	message := fmt.Sprintf("a ball of %v mm is too wide for the door at %v mm", 2*b.Radius, frame.ToFile(at))
	return &judge.Barrier{Kind: judge.NarrowGap, At: at, Message: message}
}

// A finding is what the ball meets at one side of a room.
type finding uint8

const (
	wall finding = iota
	passage
	unclear // The ball was not swept through it, and its pane has a gap.
)

// trySides returns the findings of each block. Of two neighbours, the lower has the one that they share.
func (b Ball) trySides(ctx context.Context, m *blocks.Maze, rooms Rooms) [][blocks.MaxSides]finding {
	g := m.Grid()
	found := make([][blocks.MaxSides]finding, g.Len())
	var workers sync.WaitGroup
	count := min(runtime.GOMAXPROCS(0), g.Len()/100+1)
	for worker := range count {
		workers.Go(func() {
			var to blocks.Neighbors
			for block := worker * g.Len() / count; block < (worker+1)*g.Len()/count && ctx.Err() == nil; block++ {
				inner := m.Neighbors(block, &to)
				for side := range (inner | g.Rim(block)).All() {
					if inner.Has(side) && to[side] < block {
						continue
					}
					switch pane := rooms.Pane(blocks.Edge{Block: block, Side: side}); {
					case b.isSolid(pane):
					case inner.Has(side) && b.Passes(rooms.Centre(block), rooms.Centre(to[side])):
						found[block][side] = passage
					case b.hasGap(pane):
						found[block][side] = unclear
					}
				}
			}
		})
	}
	workers.Wait()
	return found
}

// findEscape tries the gaps in the outer walls of every room that the ball may reach.
func (b Ball) findEscape(gaps []blocks.Edge, sure, possible *blocks.Maze, rooms Rooms, frame judge.Frame) (
	where string, doubt error,
) {
	if gaps == nil {
		return "", nil
	}
	surely, possibly := solve.Distances(sure, sure.Start().Block), solve.Distances(possible, sure.Start().Block)
	for _, gap := range gaps {
		switch at := frame.ToFile(rooms.Centre(gap.Block)); {
		case surely[gap.Block] >= 0 && b.Leaves(wayOut(gap, rooms)):
			return fmt.Sprintf("the ball can leave the room at %v mm", at), nil
		case possibly[gap.Block] >= 0:
			doubt = neither("at the opening beside", at)
		}
	}
	return "", doubt
}
