package gen_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func medianEffort(t *testing.T, g blocks.Grid) float64 {
	efforts := make([]int, 601)
	for i := range efforts {
		efforts[i] = difficulty.Of(mazetest.Carve(t, gen.Options{Grid: g, Seed: uint32(9000 + i)})).Effort
	}
	slices.Sort(efforts)
	return float64(efforts[len(efforts)/2])
}

// A walk describes the route of a perfect maze.
type walk struct {
	turns, away int
	decoyAt     []int // moves from the start
	depths      map[int]bool
}

// walkOf takes the maze apart.
func walkOf(m *blocks.Maze) walk {
	g, route := m.Grid(), solve.Maze(m, solve.BFS).Path
	goal := g.Point(m.Goal().Block)
	w := walk{depths: map[int]bool{}}
	heading := blocks.NoSide
	for i, b := range route[:len(route)-1] {
		if g.Seems(g.Point(route[i+1]), goal) > g.Seems(g.Point(b), goal) {
			w.away++
		}
		var to blocks.Neighbors
		for side := range m.Passages(b, &to).All() {
			switch {
			case to[side] == route[i+1] && side != heading:
				heading = side
				w.turns++
			case !slices.Contains(route, to[side]):
				m.SetWall(b, side, true)
				if depth := int(1 + slices.Max(solve.Distances(m, to[side]))); depth >= difficulty.DecoyDepth {
					w.decoyAt, w.depths[depth] = append(w.decoyAt, i), true
				}
			}
		}
	}
	return w
}

func TestEachGradeKeepsToItsEffort(t *testing.T) {
	ratios := map[gen.Difficulty][2]float64{gen.Easy: {0, 0.9}, gen.Medium: {1, 1.3}, gen.Hard: {1.4, 9}}
	for _, g := range []blocks.Grid{
		mazetest.Square(5, 6), mazetest.Square(10, 10), mazetest.Square(20, 20), mazetest.Square(34, 25), mazetest.Hex(5, 6),
		mazetest.Hex(12, 12), mazetest.Triangle(5, 6), mazetest.Triangle(10, 16), mazetest.Circle(6), blocks.CubeGrid(4, 4, 3),
	} {
		t.Run(g.String(), func(t *testing.T) {
			t.Parallel()
			usual := medianEffort(t, g)
			for grade, want := range ratios {
				efforts := map[int]bool{}
				for seed := range mazetest.Cases(30) {
					o := gen.Options{Grid: g, Seed: uint32(seed), Difficulty: grade}
					if g.Shape == blocks.Square {
						o.Algorithm = gen.Algorithms()[seed%len(gen.Algorithms())]
					}
					m := mazetest.Carve(t, o)
					got := difficulty.Of(m)
					efforts[got.Effort] = true
					if ratio := float64(got.Effort) / usual; ratio < want[0] || ratio > want[1] || got.Effort == got.Moves || gen.BehindGoal(m) > 0 {
						t.Errorf("grade %d, seed %d: %+v, where the median is %v", grade, seed, got, usual)
					}
					if w := walkOf(m); grade == gen.Hard && (10*got.Moves < 4*g.Len() || 2*w.turns < got.Moves-1 || w.away == 0) {
						t.Errorf("seed %d: the hard route has %d moves, and %+v", seed, got.Moves, w)
					}
				}
				if len(efforts) < 2 && g.Len() >= 100 {
					t.Errorf("every maze of grade %d has an effort of %v", grade, efforts)
				}
			}
		})
	}
}

func TestAHardMazeHasDecoysOfManyDepthsAllAlong(t *testing.T) {
	for seed := range uint32(mazetest.Cases(40)) {
		m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(20, 20), Seed: seed, Difficulty: gen.Hard})
		moves, _ := solve.Moves(m)
		w := walkOf(m)
		var inQuarter [4]int
		for _, at := range w.decoyAt {
			inQuarter[4*at/(moves+1)]++
		}
		if len(w.decoyAt) < 25 || len(w.depths) < 7 || slices.Max(slices.Collect(maps.Keys(w.depths))) < 10 || slices.Min(inQuarter[:]) < 3 {
			t.Errorf("seed %d: %+v", seed, w)
		}
	}
}

func TestAHardBoxMustBePushedIn(t *testing.T) {
	g, _ := mesh.BoxGrid(blocks.DefaultBox(15, 75))
	for seed := range mazetest.Cases(100) {
		m := mazetest.Carve(t, gen.Options{Grid: g, Seed: uint32(seed), Difficulty: gen.Hard})
		got, hasOneDoor := difficulty.Of(m), m.Passages(0, new(blocks.Neighbors)) == 1<<blocks.Right
		if pushes := walkOf(m).away; got.Decoys < 3 || got.Moves < 20 || pushes < 2 || !hasOneDoor {
			t.Errorf("seed %d: %+v, with %d pushes", seed, got, pushes)
		}
	}
}

// wander is a solver with other habits than the measure's. It sees only what lies straight
// ahead, likes to go straight on, and has a rough idea of where the goal is as the crow flies.
func wander(m *blocks.Maze, dice *rand.Rand) (steps int) {
	g := m.Grid()
	crowFlies := func(b int) float64 {
		p, goal := g.Point(b), g.Point(m.Goal().Block)
		return math.Hypot(float64(p.X-goal.X), float64(p.Y-goal.Y))
	}
	seesItsEnd := func(b int, side blocks.Side) bool {
		for to := new(blocks.Neighbors); b != m.Goal().Block; b = to[side] {
			if ways := m.Passages(b, to); ways.Len() != 2 || !ways.Has(side) {
				return ways.Len() == 1
			}
		}
		return false
	}
	var explore func(b, from int, heading blocks.Side) bool
	explore = func(b, from int, heading blocks.Side) bool {
		if b == m.Goal().Block {
			return true
		}
		var to blocks.Neighbors
		var dislike [blocks.MaxSides]float64
		ways := slices.Collect(m.Passages(b, &to).All())
		for _, side := range ways {
			if dislike[side] = crowFlies(to[side]) + dice.NormFloat64(); side == heading {
				dislike[side] -= 0.3
			}
		}
		slices.SortFunc(ways, func(a, b blocks.Side) int { return cmp.Compare(dislike[a], dislike[b]) })
		for _, side := range ways {
			if to[side] == from || seesItsEnd(to[side], side) {
				continue
			}
			if steps++; explore(to[side], b, side) {
				return true
			}
			steps++
		}
		return false
	}
	explore(m.Start().Block, -1, blocks.NoSide)
	return steps
}

func TestAnotherSolverFindsTheGradesInOrder(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, g := range []blocks.Grid{mazetest.Square(5, 6), mazetest.Square(10, 10), mazetest.Square(20, 20)} {
		var walked [gen.Hard + 1]float64
		for grade := range walked {
			for seed := range uint32(40) {
				m := mazetest.Carve(t, gen.Options{Grid: g, Seed: seed, Difficulty: gen.Difficulty(grade)})
				for range 50 {
					walked[grade] += float64(wander(m, dice))
				}
			}
		}
		easy, medium, hard := walked[gen.Easy]/walked[0], walked[gen.Medium]/walked[0], walked[gen.Hard]/walked[0]
		if t.Logf("%v: %.2f, %.2f and %.2f of a plain maze", g, easy, medium, hard); easy >= medium || medium >= hard || hard < 1.2 {
			t.Error("the grades are out of order, or hard is too near plain")
		}
	}
}

func TestAGradeThatASizeCannotHaveIsRefused(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(3, 3), mazetest.Square(1, 30)} {
		if _, err := gen.Carve(gen.Options{Grid: g, Difficulty: gen.Hard}); !errors.Is(err, gen.ErrOutOfReach) {
			t.Errorf("%v: %v", g, err)
		}
	}
}

func TestAGradedMazeIsAsConnectedAsItsCarving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.Changes = gen.Changes{FarthestEnds: o.FarthestEnds}
		o.Difficulty = rapid.SampledFrom([]gen.Difficulty{gen.Easy, gen.Medium, gen.Hard}).Draw(t, "grade")
		m, err := gen.Carve(o)
		if errors.Is(err, gen.ErrOutOfReach) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		for b, moves := range solve.Distances(m, m.Start().Block) {
			if moves < 0 && m.Kind(b) == blocks.Open {
				t.Fatalf("block %d is cut off", b)
			}
		}
		if loops := solve.Count(m).Loops; loops != 0 || m.Diff(mazetest.Carve(t, o)) != "" {
			t.Fatalf("it has %d loops, or differs from itself", loops)
		}
	})
}

func TestTheGoalOfAGradedMazeIsADeadEnd(t *testing.T) {
	for seed := range mazetest.Cases(100) {
		g := []blocks.Grid{mazetest.Square(9, 9), mazetest.Hex(8, 8), mazetest.Circle(5), mazetest.Triangle(8, 12)}[seed%4]
		m := mazetest.Carve(t, gen.Options{Grid: g, Seed: uint32(seed), Difficulty: gen.Difficulty(1 + seed%3)})
		if m.Passages(m.Goal().Block, new(blocks.Neighbors)).Len() != 1 {
			t.Errorf("seed %d: a ball could not reach all of a %v maze", seed, g)
		}
	}
}

func TestEffortCountsTheWrongTurnsThatCannotBeSeenThrough(t *testing.T) {
	for drawn, want := range map[string]difficulty.Measure{
		// Turns of 3 and 4 blocks point away from the goal, and one lies behind it.
		"o....*.\n#.#.##.\n#.#.##.\n#.#.##.\n###.##.\n": {Moves: 5, Forks: 2, Decoys: 1, Effort: 5 + (2*7+2)/4},
		// One of 2 blocks is seen to end, and one of 4 points toward the goal while the route does not.
		"..o....#*\n##.#####.\n##.......\n#########\n": {Moves: 10, Forks: 1, Decoys: 1, Effort: 10 + 2*4*3/4},
		// The walker need not come back from a loop.
		"o...*\n.###.\n.....\n#####\n": {Moves: 4, Forks: 1, Decoys: 1, Effort: 4 + (7+2)/4},
	} {
		m, _, err := text.Decode(strings.NewReader(drawn))
		if err != nil {
			t.Fatal(err)
		}
		if got := difficulty.Of(m); got != want {
			t.Errorf("%s has %+v, and not %+v", drawn, got, want)
		}
	}
}

func BenchmarkDifficulty(b *testing.B) {
	for _, side := range []int{50, 150, 500} {
		for _, grade := range []gen.Difficulty{gen.Easy, gen.Hard} {
			o := gen.Options{Grid: mazetest.Square(side, side), Difficulty: grade}
			m, _ := blocks.New(o.Grid, nil)
			mazetest.Bench(b, fmt.Sprint(side, "/", difficulty.Grade(grade)), m, func() error {
				_, err := gen.Carve(o)
				return err
			})
		}
	}
}
