package ball

import (
	"context"
	"fmt"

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

	sure, possible, unclear := b.readWalls(ctx, g, rooms)
	if v.Undecided = ctx.Err(); v.Undecided != nil {
		return v
	}
	path := solve.Maze(sure, solve.BFS).Path
	fewest, mayBeSolvable := solve.Moves(possible)
	if mayBeSolvable && fewest != len(path)-1 {
		v.Undecided = neither("beside", frame.ToFile(rooms.Centre(unclear)))
		return v
	}
	v.Maze = sure
	escape, doubt := b.findEscape(sure, possible, rooms, frame)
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

func (b Ball) isStoppedBy(p Pane) bool {
	if b.isSolid(p) {
		return true
	}
	_, hasGap := b.Gap(p, nil)
	return !hasGap
}

// barrierAt returns nil unless a door stops the ball.
func (b Ball) barrierAt(door blocks.Edge, rooms Rooms, frame judge.Frame) *judge.Barrier {
	pane := rooms.Pane(door)
	if !b.isStoppedBy(pane) {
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

// readWalls returns the maze of the sides that the ball passes, and that of all which do not
// stop it. If the two differ, they do at a side of the block unclear.
func (b Ball) readWalls(ctx context.Context, g blocks.Grid, rooms Rooms) (sure, possible *blocks.Maze, unclear int) {
	sure, _ = blocks.New(g, nil) // The grid is valid.
	possible, _ = blocks.New(g, nil)
	var to blocks.Neighbors
	for block := 0; block < g.Len() && ctx.Err() == nil; block++ {
		for side := range sure.Neighbors(block, &to).All() {
			if to[side] < block {
				continue
			}
			switch pane := rooms.Pane(blocks.Edge{Block: block, Side: side}); {
			case b.isSolid(pane):
			case b.Passes(rooms.Centre(block), rooms.Centre(to[side])):
				sure.SetWall(block, side, false)
				possible.SetWall(block, side, false)
			case !b.isStoppedBy(pane):
				possible.SetWall(block, side, false)
				unclear = block
			}
		}
	}
	return sure, possible, unclear
}

// findEscape tries the outer panes of every room that the ball may reach.
func (b Ball) findEscape(sure, possible *blocks.Maze, rooms Rooms, frame judge.Frame) (where string, doubt error) {
	surely := solve.Distances(sure, sure.Start().Block)
	for block, moves := range solve.Distances(possible, sure.Start().Block) {
		for side := range sure.Grid().Rim(block).All() {
			switch outer := (blocks.Edge{Block: block, Side: side}); {
			case moves < 0, outer == sure.Start(), outer == sure.Goal(), b.isStoppedBy(rooms.Pane(outer)):
			case surely[block] >= 0 && b.Leaves(wayOut(outer, rooms)):
				return fmt.Sprintf("the ball can leave the room at %v mm", frame.ToFile(rooms.Centre(block))), nil
			default:
				doubt = neither("at the opening beside", frame.ToFile(rooms.Centre(block)))
			}
		}
	}
	return "", doubt
}
