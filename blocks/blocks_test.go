package blocks_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
)

var grids = []blocks.Grid{mazetest.Square(3, 5), mazetest.Hex(4, 5), mazetest.Circle(13), mazetest.Triangle(4, 7)}

func TestEverySideLeadsBack(t *testing.T) {
	for _, g := range grids {
		for b := range g.Len() {
			p := g.Point(b)
			if !g.Contains(p) || g.Index(p) != b {
				t.Fatalf("%v: block %d is at %v, which is block %d", g, b, p, g.Index(p))
			}
			var seen []blocks.Point
			for s := range g.Sides(p).All() {
				q, back := g.Across(p, s)
				if again, side := g.Across(q, back); again != p || side != s || slices.Contains(seen, q) {
					t.Fatalf("%v: side %d of %v leads to %v and back to side %d of %v", g, s, p, q, side, again)
				}
				seen = append(seen, q)
			}
			if g.Shape == blocks.Hex && len(seen) != 6 {
				t.Fatalf("hex block %v has %d neighbours", p, len(seen))
			}
		}
	}
}

func TestRingBlocksStayNearOneSize(t *testing.T) {
	g := mazetest.Circle(5000)
	for ring := 1; ring <= g.Rows; ring++ {
		if width := 2 * math.Pi * (float64(ring) + 0.5) / float64(g.RowLen(ring)); width < 0.75 || width > 1.6 {
			t.Fatalf("the blocks of ring %d are %.2f wide and 1 deep", ring, width)
		}
	}
}

func TestValidate(t *testing.T) {
	for g, ok := range map[blocks.Grid]bool{
		mazetest.Square(1, 1): true, mazetest.Square(10_000, 10_000): true, mazetest.Square(1, blocks.MaxBlocks): true,
		mazetest.Triangle(1, 1): true, mazetest.Triangle(3, 2): true, mazetest.Triangle(2, 1): false,
		mazetest.Square(0, 1): false, mazetest.Hex(1, -1): false, mazetest.Square(10_000, 10_001): false,
		mazetest.Square(math.MaxInt/2+1, 4): false, mazetest.Circle(0): false, mazetest.Circle(9000): false,
		mazetest.Circle(math.MaxInt): false, {Shape: blocks.Circle, Rows: 1, Cols: 1}: false, {Shape: 9, Rows: 1, Cols: 1}: false,
	} {
		if err := g.Validate(); (err == nil) != ok {
			t.Errorf("%v: %v", g, err)
		}
	}
}

func TestAWallHasTwoFaces(t *testing.T) {
	for _, g := range grids {
		m, _ := blocks.New(g, nil)
		var to blocks.Neighbors
		for b := range g.Len() {
			for s := range m.Neighbors(b, &to).All() {
				next := to[s]
				_, back := g.Across(g.Point(b), s)
				m.SetWall(b, s, false)
				if m.Wall(next, back) || m.Passages(next, &blocks.Neighbors{}) != 1<<back {
					t.Fatalf("%v: opening side %d of block %d did not open just side %d of block %d", g, s, b, back, next)
				}
				m.SetWall(next, back, true)
			}
		}
	}
}

// Wall has no fast path, so it is the measure for the methods that do.
func TestPassagesAndTypesAgreeWithWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Carve(t, mazetest.Options(t, blocks.Square))
		g := m.Grid()
		for block := range m.Blocks() {
			b := g.Index(block.Point)
			if m.Kind(b) != blocks.Open {
				continue
			}
			if block.Type&blocks.UpWall != 0 != m.Wall(b, blocks.Up) || block.Type&blocks.RightWall != 0 != m.Wall(b, blocks.Right) {
				t.Fatalf("block %v has the wrong type", block)
			}
			var to blocks.Neighbors
			for s := range m.Neighbors(b, &to).All() {
				if beyond, _ := g.Across(block.Point, s); to[s] != g.Index(beyond) || m.Passages(b, &to).Has(s) == m.Wall(b, s) {
					t.Fatalf("side %d of block %v is wrong", s, block)
				}
			}
		}
	})
}

func TestAGapIsNoPassage(t *testing.T) {
	m, _ := blocks.New(mazetest.Square(1, 2), nil)
	m.SetWall(0, blocks.Up, false)
	if m.Wall(0, blocks.Up) || m.Passages(0, &blocks.Neighbors{}) != 0 || len(m.Gaps()) != 3 {
		t.Errorf("gaps %v, passages %b", m.Gaps(), m.Passages(0, &blocks.Neighbors{}))
	}
}

func TestSolidBlocksKeepTheirWalls(t *testing.T) {
	m, _ := blocks.New(mazetest.Square(1, 3), []blocks.Kind{blocks.Open, blocks.Solid, blocks.Open})
	m.SetWall(0, blocks.Right, false)
	m.SetWall(1, blocks.Up, false)
	if !m.Wall(1, blocks.Left) || !m.Wall(1, blocks.Up) {
		t.Error("a solid block lost a wall")
	}
}

func TestWallTypesRebuildTheMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Carve(t, mazetest.Options(t))
		types := make([]blocks.WallType, m.Grid().Len())
		for b := range m.Blocks() {
			types[m.Grid().Index(b.Point)] = b.Type
		}
		again, err := blocks.FromTypes(m.Grid(), types, m.Start(), m.Goal())
		if err != nil {
			t.Fatal(err)
		}
		mazetest.Same(t, m, again)
	})
}

func TestFromTypesRefusals(t *testing.T) {
	for want, types := range map[string][]blocks.WallType{
		"not 1": {0}, "block (2, 1) has wall type 4": {0, 4}, "not an open block": {blocks.SolidBlock, 0},
	} {
		if _, err := blocks.FromTypes(mazetest.Square(1, 2), types, blocks.Edge{}, blocks.Edge{Block: 1}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDiffNamesThePlace(t *testing.T) {
	for want, change := range map[string]func(*blocks.Maze){
		"": func(m *blocks.Maze) { m.SetWall(0, blocks.Down, false) },
		"the wall between blocks (1, 1) and (2, 1) differs": func(m *blocks.Maze) { m.SetWall(0, blocks.Right, true) },
		"the start is (2, 1), not (1, 1)":                   func(m *blocks.Maze) { m.SetEnds(blocks.Edge{Block: 1}, m.Goal()) },
		"the goal is (2, 1), not (4, 4)":                    func(m *blocks.Maze) { m.SetEnds(m.Start(), blocks.Edge{Block: 1}) },
		"the size is 3x5, not 4x4":                          func(m *blocks.Maze) { n, _ := blocks.New(grids[0], nil); *m = *n },
	} {
		other := mazetest.Reference(t)
		change(other)
		if got := mazetest.Reference(t).Diff(other); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASideThatABlockLacksChangesNothing(t *testing.T) {
	for _, g := range grids {
		m := mazetest.Carve(t, gen.Options{Grid: g})
		for b := range g.Len() {
			for s := range blocks.NoSide + 1 {
				if g.Sides(g.Point(b)).Has(s) {
					continue
				}
				m.SetWall(b, s, b%2 == 0)
				if q, back := g.Across(g.Point(b), s); m.Wall(b, s) || q != g.Point(b) || back != blocks.NoSide {
					t.Fatalf("%v: block %d has no side %d, but a wall there or the neighbour %v", g, b, s, q)
				}
			}
		}
		mazetest.Same(t, mazetest.Carve(t, gen.Options{Grid: g}), m)
	}
}

func TestDistanceNeverOverstates(t *testing.T) {
	for _, g := range grids {
		for a := range g.Len() {
			for s := range g.Sides(g.Point(a)).All() {
				next, _ := g.Across(g.Point(a), s)
				if g.Contains(next) && g.Distance(next, g.Point(0)) > g.Distance(g.Point(a), g.Point(0))+1 {
					t.Fatalf("%v: one move from %v adds more than 1", g, g.Point(a))
				}
			}
		}
	}
}
