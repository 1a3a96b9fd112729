package gen_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

// lostToABall walls up the goal, and counts the blocks that the start then does not reach.
func lostToABall(t mazetest.T, o gen.Options) (lost int) {
	m := mazetest.Carve(t, o)
	goal := m.Goal().Block
	for side := range m.Neighbors(goal, new(blocks.Neighbors)).All() {
		m.SetWall(goal, side, true)
	}
	for b, moves := range solve.Distances(m, m.Start().Block) {
		if moves < 0 && b != goal && m.Kind(b) == blocks.Open {
			lost++
		}
	}
	return lost
}

func countChangedWalls(a, b *blocks.Maze) (n int) {
	var to blocks.Neighbors
	for block := range a.Grid().Len() {
		n += (a.Passages(block, &to) ^ b.Passages(block, &to)).Len()
	}
	return n / 2
}

func TestABallReachesEveryBlockAfterTheFewestMoves(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(7, 11), mazetest.Square(2, 2), mazetest.Hex(9, 8), mazetest.Circle(1), mazetest.Circle(4), mazetest.Triangle(8, 16), mazetest.Triangle(8, 15)} {
		for seed := range uint32(mazetest.Cases(1000)) {
			plain := gen.Options{Grid: g, Seed: seed, Algorithm: []gen.Algorithm{gen.Backtracker, gen.Kruskal}[seed%2]}
			forBall := plain
			forBall.StopAtGoal = true
			before, after := mazetest.Carve(t, plain), mazetest.Carve(t, forBall)
			if lost := lostToABall(t, forBall); lost > 0 || gen.BehindGoal(before) != lostToABall(t, plain) {
				t.Fatalf("%v, seed %d: %d blocks are lost, and BehindGoal counted %d before", g, seed, lost, gen.BehindGoal(before))
			}
			partsBehind := before.Passages(before.Goal().Block, new(blocks.Neighbors)).Len() - 1
			if changed := countChangedWalls(before, after); changed != 2*partsBehind {
				t.Fatalf("%v, seed %d: %d walls changed for %d parts", g, seed, changed, partsBehind)
			}
			if !slices.Equal(solve.Maze(before, solve.BFS).Path, solve.Maze(after, solve.BFS).Path) {
				t.Fatalf("%v, seed %d: the route changed", g, seed)
			}
		}
	}
}

func TestABallReachesEveryBlockOfAnyShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain := mazetest.Options(t)
		forBall := plain
		forBall.StopAtGoal = true
		m := mazetest.Carve(t, forBall)
		if lost := lostToABall(t, forBall); lost > 0 && m.Start().Block != m.Goal().Block {
			t.Fatalf("%d blocks are lost", lost)
		}
		if lostToABall(t, plain) == 0 {
			mazetest.Same(t, mazetest.Carve(t, plain), m)
		}
	})
}

func TestAGoalInANeckMovesOnUnlessItWasGiven(t *testing.T) {
	hook := mazetest.Masked(blocks.Square, "####", "#..#", "#...")
	hook.StopAtGoal = true
	if m := mazetest.Carve(t, hook); m.Grid().Point(m.Goal().Block) != (blocks.Point{X: 4, Y: 2}) {
		t.Errorf("the goal is %v", m.Grid().Point(m.Goal().Block))
	}
	hook.Ends = gen.Between(blocks.Point{X: 1, Y: 1}, blocks.Point{X: 2, Y: 3})
	if _, err := gen.Carve(hook); !errors.Is(err, gen.ErrGoalInNeck) {
		t.Errorf("got %v", err)
	}
}
