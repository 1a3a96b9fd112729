package scan_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/solve"
)

// Small ones are the danger: with few gaps in its border, a net looks most like a flat maze.
func TestThePictureOfAMazeThatIsNotFlatNeverGetsAWrongVerdict(t *testing.T) {
	grids := map[string]blocks.Grid{
		"levels 2x2x2": blocks.CubeGrid(2, 2, 2), "levels 3x3x2": blocks.CubeGrid(3, 3, 2),
		"levels 4x4x4": blocks.CubeGrid(4, 4, 4), "levels 6x5x3": blocks.CubeGrid(6, 5, 3),
	}
	for name, r := range map[string]object.Request{
		"cube of 2":  {On: "cube", Size: geom.XY{X: 20}, Spec: object.Spec{Sizes: blocks.Sizes{BlockWidth: 8}}},
		"cube of 3":  {On: "cube", Size: geom.XY{X: 15}},
		"sphere":     {On: "sphere"},
		"least ring": {On: "ring", Size: geom.XY{X: 14, Y: 12}},
		"least cup":  {On: "cup", Size: geom.XY{X: 20, Y: 20}},
		"tall cup":   {On: "cup", Size: geom.XY{X: 20, Y: 70}},
		"torus":      {On: "torus.obj", Model: mazetest.Torus(16, 8).OBJ()},
		"vase":       {On: "vase"},
	} {
		d, err := surface.Kind.Settle(r)
		if err != nil {
			t.Fatal(name, err)
		}
		grids[name] = d.Grid
	}
	for name, g := range grids {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range mazetest.Cases(8) {
				o := gen.Options{Grid: g, Seed: uint32(seed)}
				o.Unsolvable = seed%4 == 3
				if seed%4 == 2 {
					o.Loops = 30
				}
				m := mazetest.Carve(t, o)
				best := solve.Maze(m, solve.BFS)
				var picture draw.Options
				if seed%8 < 4 {
					picture.Route = best.Path
				}
				file := new(bytes.Buffer)
				if err := draw.PNG(file, m, picture); err != nil {
					t.Fatal(err)
				}
				if g.Shape == blocks.Surface {
					if got := verdictOn(t, bytes.NewReader(file.Bytes()), nil); !strings.Contains(got, "on a surface") {
						t.Errorf("seed %d: %s", seed, got)
					}
				}
				if g.Shape == blocks.Surface || seed%2 == 1 { // as from a screenshot, which has lost the palette
					img, _ := png.Decode(file)
					file = saved([]string{"png", "png", "jpeg"}[seed%3], imaging.Resize(img, 500, 0, imaging.Linear))
				}
				got := verdictOn(t, file, nil)
				isWrong := got == "no solution" && best.Solvable() || got == "solvable" && !best.Solvable() ||
					strings.HasSuffix(got, " moves") && (!best.Solvable() || got != fmt.Sprint(best.Moves(), " moves"))
				if isWrong {
					t.Errorf("seed %d has %d moves, and got %s", seed, best.Moves(), got)
				}
			}
		})
	}
}

func small(t *testing.T, m *blocks.Maze) *bytes.Buffer {
	var file bytes.Buffer
	if err := draw.PNG(&file, m, draw.Options{}); err != nil {
		t.Fatal(err)
	}
	img, _ := png.Decode(&file)
	return saved("png", imaging.Resize(img, 500, 0, imaging.Box))
}

// Such a net looks like a flat maze with two doors, and a wall between its ends.
func TestANetWhoseOnlyPassageOverACutIsOnItsRouteIsNotCalledUnsolvable(t *testing.T) {
	for seed := range mazetest.Cases(40) {
		n := 7 - seed%6
		d, err := surface.Kind.Settle(object.Request{On: "cube", Size: geom.XY{X: 8*float64(n) + 5}, Spec: object.Spec{Sizes: blocks.Sizes{BlockWidth: 8}}})
		if err != nil {
			t.Fatal(err)
		}
		face := func(block int) int { return block / (d.Grid.Len() / 6) }
		m, _ := blocks.New(d.Grid, nil)
		dice := rand.New(rand.NewPCG(uint64(seed), 0))

		// Each end grows a tree within its own three faces, and one passage joins the two.
		seen := map[int]bool{}
		var bridges []blocks.Edge
		var grow func(b int)
		grow = func(b int) {
			seen[b] = true
			var to blocks.Neighbors
			sides := slices.Collect(m.Neighbors(b, &to).All())
			for _, i := range dice.Perm(len(sides)) {
				side, next := sides[i], to[sides[i]]
				isCut, inOtherHalf := max(face(b)-face(next), face(next)-face(b)) > 1, face(b)/3 != face(next)/3
				if isCut && inOtherHalf {
					bridges = append(bridges, blocks.Edge{Block: b, Side: side})
				} else if !isCut && !inOtherHalf && !seen[next] {
					m.SetWall(b, side, false)
					grow(next)
				}
			}
		}
		grow(m.Start().Block)
		grow(m.Goal().Block)
		bridge := bridges[dice.IntN(len(bridges))]
		m.SetWall(bridge.Block, bridge.Side, false)
		if _, solvable := solve.Moves(m); !solvable {
			t.Fatal("the halves are not joined")
		}
		got := verdictOn(t, small(t, m), nil)
		if got == "no solution" {
			t.Errorf("seed %d: %s", seed, got)
		}
	}
}

// Two levels leave little between them that is neither the start's nor the goal's.
func TestTwoLevelsOfACubeAreNotCalledUnsolvable(t *testing.T) {
	for _, side := range []int{4, 6, 9, 12} {
		for seed := range mazetest.Cases(3) {
			o := gen.Options{Grid: blocks.CubeGrid(side, side, 2), Seed: uint32(seed)}
			o.Loops = 100
			got := verdictOn(t, small(t, mazetest.Carve(t, o)), nil)
			if got == "no solution" {
				t.Errorf("%v, seed %d: %s", o.Grid, seed, got)
			}
		}
	}
}
