package ball_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/ball"
	"github.com/mazegen/mazegen/internal/mazetest"
)

func at(x, y, z float64) geom.XYZ { return geom.XYZ{X: x, Y: y, Z: z} }

// A tilt places what a test builds upright.
type tilt struct{ judge.Frame }

var tilts = map[string]tilt{
	"upright": {judge.Upright(geom.XYZ{})},
	"tilted":  {judge.Frame{Origin: at(7, -3, 2), X: at(2, 2, -1).Unit(), Y: at(-1, 2, 2).Unit(), Z: at(2, -1, 2).Unit()}},
}

func (f tilt) ball(diameter float64, solids ...[]tri.Triangle) ball.Ball {
	mesh := slices.Concat(solids...)
	for i := range mesh {
		for k, v := range mesh[i].V {
			mesh[i].V[k] = tri.Round(f.ToFile(v.XYZ()))
		}
	}
	return ball.New(mesh, diameter)
}

func (f tilt) pane(corner, u, v geom.XYZ) ball.Pane {
	p := ball.Parallelogram(corner, u, v)
	for i := range p {
		p[i] = f.ToFile(p[i])
	}
	return p
}

func TestASpeckStopsASweep(t *testing.T) {
	for name, f := range tilts {
		for off, passes := range map[float32]bool{0: false, 3.99: false, 4.01: true} {
			b := f.ball(8, mazetest.Box(70, off, 0, 70.1, off+0.1, 0.1), mazetest.Box(0, -50, -50, 100, 50, -4.01))
			if b.Passes(f.ToFile(at(0, 0, 0)), f.ToFile(at(30, 0, 0)), f.ToFile(at(100, 0, 0))) != passes {
				t.Errorf("%s, a speck %v mm aside: passes should be %v", name, off, passes)
			}
		}
	}
}

func TestAPaneHasAGapOnlyWhereTheBallFits(t *testing.T) {
	for name, f := range tilts {
		// The pane lies deep in a thick wall, across a slit that is 4 mm wide.
		pane := f.pane(at(0, -15, -15), at(0, 30, 0), at(0, 0, 30))
		for diameter, want := range map[float64]bool{1: true, 3.9: true, 4.1: false, 50: false} {
			b := f.ball(diameter, mazetest.Box(-20, -20, -20, 20, 3, 20), mazetest.Box(-20, 7, -20, 20, 20, 20))
			gap, found := b.FirstGap(t.Context(), []ball.Pane{f.pane(at(0, -15, 0), at(0, 5, 0), at(0, 0, 5)), pane}, nil)
			if y := gap.Sub(f.Origin).Dot(f.Y); found != want || found && math.Abs(y-5) > 2.01-diameter/2 {
				t.Errorf("%s, ball %v: found %v at y = %v", name, diameter, found, y)
			}
			if _, found := b.Gap(pane, func(geom.XYZ, float64) bool { return true }); found {
				t.Errorf("%s, ball %v: a gap was found in what is skipped", name, diameter)
			}
		}
	}
}

// cells are cubic rooms of 10 mm, with walls of 2 mm.
type cells struct {
	tilt
	grid blocks.Grid
}

func (c cells) corner(b int) geom.XYZ {
	return at(float64(b%2), float64(b/2%2), float64(b/4)).Times(10)
}
func (c cells) Centre(b int) geom.XYZ { return c.ToFile(c.corner(b).Add(at(5, 5, 5))) }

func (c cells) Pane(e blocks.Edge) ball.Pane { return c.pane(c.side(e)) }

func (c cells) side(e blocks.Edge) (corner, u, v geom.XYZ) {
	x, y, z := at(10, 0, 0), at(0, 10, 0), at(0, 0, 10)
	s := map[blocks.Side][3]geom.XYZ{
		blocks.Left: {{}, y, z}, blocks.Right: {x, y, z}, blocks.Down: {{}, x, z},
		blocks.Up: {y, x, z}, blocks.Below: {{}, x, y}, blocks.Above: {z, x, y},
	}[e.Side]
	return c.corner(e.Block).Add(s[0]), s[1], s[2]
}

func (c cells) wall(e blocks.Edge) []tri.Triangle {
	corner, u, v := c.side(e)
	box := tri.BoxRound(1, corner, corner.Add(u).Add(v))
	return mazetest.Box(box.Min.X, box.Min.Y, box.Min.Z, box.Max.X, box.Max.Y, box.Max.Z)
}

// outerWalls leaves the doors open, and one more side.
func (c cells) outerWalls(open blocks.Edge) (walls []tri.Triangle) {
	start, goal := c.grid.Ends()
	for b := range c.grid.Len() {
		for side := range c.grid.Rim(b).All() {
			if e := (blocks.Edge{Block: b, Side: side}); e != start && e != goal && e != open {
				walls = append(walls, c.wall(e)...)
			}
		}
	}
	return walls
}

func TestRoomsAtAnyAngle(t *testing.T) {
	for name, f := range tilts {
		c := cells{f, blocks.CubeGrid(2, 2, 2)}
		start, goal := c.grid.Ends()
		shell := c.outerWalls(start)
		floor := mazetest.Box(0, 0, 9.5, 20, 20, 10.5)
		for _, want := range []struct {
			says     string
			diameter float64
			mesh     []tri.Triangle
		}{
			{"solvable", 6, shell},
			{"wall: ", 6, slices.Concat(shell, floor)},
			{"plug: ", 6, slices.Concat(shell, c.wall(start))},
			{"plug: ", 6, slices.Concat(shell, c.wall(goal))},
			{"narrow gap: ", 21, shell},
			{"neither passes nor is stopped beside", 6, slices.Concat(shell, mazetest.Box(0, 0, 6.5, 16, 20, 6.9))},
			{"neither passes nor is stopped at the door", 6, slices.Concat(shell, mazetest.Box(0, 0, 30, 20, 20, 31))},
			{"can leave the room", 6, c.outerWalls(blocks.Edge{Block: 0, Side: blocks.Below})},
		} {
			b := f.ball(want.diameter, want.mesh)
			v := b.Judge(t.Context(), c.grid, c, judge.Upright(geom.XYZ{}))
			v.Settle()
			got := string(v.Outcome) + " " + v.Reason() + v.Escape
			if v.Barrier != nil {
				got = string(v.Barrier.Kind) + ": " + got
			}
			if !strings.Contains(got, want.says) {
				t.Errorf("%s: got %q, want %q", name, got, want.says)
			}
			if want.says != "solvable" {
				continue
			}
			first, last := v.Route[0].Sub(f.Origin).Dot(f.Z), v.Route[len(v.Route)-1].Sub(f.Origin).Dot(f.X)
			if v.Moves != 3 || v.Escape != "" || !b.Passes(v.Route...) || first < 23.99 || last < 23.99 {
				t.Errorf("%s: %d moves by %v, and escape %q", name, v.Moves, v.Route, v.Escape)
			}
		}
	}
}
