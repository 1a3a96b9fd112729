// Package tunnels judges a marble cube from its triangles.
//
// It parts space into cells, one round each room. Where two cells meet there is a pane, in
// the middle of a wall or a floor. A pane is open if the ball can be swept through it from
// centre to centre, and shut if the ball's centre can be nowhere on it. Every way from one
// room to another crosses panes, so the maze that they make has the cube's own shortest route.
package tunnels

import (
	"context"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/solve"
)

// A lattice is a mesh, sorted into the cells of a layout.
type lattice struct {
	*cube.Layout
	mesh   []tri.Triangle
	radius float64
	top    float64   // This is the height of the mesh.
	cells  [][]int32 // For each block, these are the triangles that reach into its cell.
}

// Judge needs the mesh to lie where the layout does. The ball may be another than the layout's.
func Judge(ctx context.Context, mesh []tri.Triangle, l *cube.Layout, ball float64) judge.Verdict {
	_, high := tri.Bounds(mesh)
	c := &lattice{Layout: l, mesh: mesh, radius: ball / 2, top: float64(high.Z)}
	c.sortIntoCells()
	v := judge.Verdict{Sizes: l.Sizes, Ball: ball}
	start, goal := l.Grid.Ends()
	for _, end := range []blocks.Edge{start, goal} {
		if !c.leadsOut(end) {
			v.Undecided = fmt.Errorf("the ball does not pass the cube's hole at %v mm; check it as it was written, with its own ball", c.Centre(end.Block))
			return v
		}
	}

	sure, hopeful, unclear := c.readWalls(ctx)
	moves, solvable := solve.Moves(sure)
	if fewest, mayBeSolvable := solve.Moves(hopeful); mayBeSolvable != solvable || fewest != moves {
		v.Undecided = fmt.Errorf("the ball neither passes nor is stopped beside %v mm; check the cube as it was written", c.Centre(unclear[0].Block))
		return v
	}
	v.Maze = sure
	v.Escape, v.Undecided = c.findEscape(sure, hopeful)
	return v
}

// readWalls returns the maze of the panes that are open, and that of all which are not shut.
func (c *lattice) readWalls(ctx context.Context) (sure, hopeful *blocks.Maze, unclear []blocks.Edge) {
	sure, _ = blocks.New(c.Grid, nil) // The layout's grid is valid.
	hopeful, _ = blocks.New(c.Grid, nil)
	var to blocks.Neighbors
	for b := 0; b < c.Grid.Len() && ctx.Err() == nil; b++ {
		for side := range (sure.Neighbors(b, &to) & (1<<blocks.Right | 1<<blocks.Up | 1<<blocks.Above)).All() {
			pane := blocks.Edge{Block: b, Side: side}
			switch {
			case c.isWhole(pane):
				continue
			case c.isClear(c.Centre(b), c.Centre(to[side]), c.cells[b], c.cells[to[side]]):
				sure.SetWall(b, side, false)
			case c.stopsBall(pane, c.cells[b], c.cells[to[side]]):
				continue
			default:
				unclear = append(unclear, pane)
			}
			hopeful.SetWall(b, side, false)
		}
	}
	return sure, hopeful, unclear
}

// findEscape tries the outer panes of every room that the ball may reach.
func (c *lattice) findEscape(sure, hopeful *blocks.Maze) (where string, doubt error) {
	surely := solve.Distances(sure, sure.Start().Block)
	for b, moves := range solve.Distances(hopeful, sure.Start().Block) {
		for side := range c.Grid.Rim(b).All() {
			pane := blocks.Edge{Block: b, Side: side}
			switch {
			case moves < 0, pane == sure.Start(), pane == sure.Goal(), c.isWhole(pane), c.stopsBall(pane, c.cells[b]):
			case surely[b] >= 0 && c.leadsOut(pane):
				return fmt.Sprintf("the ball can leave the room at %v mm", c.Centre(b)), nil
			default:
				doubt = fmt.Errorf("the opening beside %v mm may let the ball out; check the cube as it was written", c.Centre(b))
			}
		}
	}
	return "", doubt
}

// leadsOut reports whether the ball can go from the centre of a room right out of the cube.
func (c *lattice) leadsOut(pane blocks.Edge) bool {
	all := make([]int32, len(c.mesh))
	for i := range all {
		all[i] = int32(i)
	}
	from := c.Centre(pane.Block)
	return c.isClear(from, from.Add(axisOf(pane.Side).out.Times(c.Size().Len())), all)
}

// isClear sweeps the ball along an axis, against some of the triangles.
func (c *lattice) isClear(from, to geom.XYZ, lists ...[]int32) bool {
	const precision = 0.001
	reach := geom.XYZ{X: c.radius, Y: c.radius, Z: c.radius}
	low, high := tri.Bounds([]tri.Triangle{{V: [3]tri.Vec{tri.Round(from), tri.Round(to), tri.Round(to)}}})
	low, high = tri.Round(low.XYZ().Sub(reach)), tri.Round(high.XYZ().Add(reach))
	for _, list := range lists {
		for _, i := range list {
			t := &c.mesh[i]
			if t.MayMeet(low, high) && !staysOffPlane(t, from, to, c.radius) && t.Touches(from, to, c.radius, precision) {
				return false
			}
		}
	}
	return true
}

// staysOffPlane is a quick test that passes most triangles.
func staysOffPlane(t *tri.Triangle, from, to geom.XYZ, radius float64) bool {
	normal, corner := t.Facing(), t.V[0].XYZ()
	a, b, least := from.Sub(corner).Dot(normal), to.Sub(corner).Dot(normal), radius*normal.Len()
	return a > least && b > least || a < -least && b < -least
}
