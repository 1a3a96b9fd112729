package inspect

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/solve"
)

// The tests of mesh and mazefile hold the judge against files. These hold its
// fast paths against the plain ones.

func anyMesh(t *rapid.T, shapes ...blocks.Shape) (Header, []tri.Triangle) {
	o := mazetest.Options(t, shapes...)
	o.Unsolvable = rapid.Bool().Draw(t, "unsolvable")
	if o.Mask == nil {
		o.Grid.Cols = min(o.Grid.Cols, 9)
	}
	m, err := gen.Carve(o)
	if err != nil || solve.Count(m).DeadEnds+solve.Count(m).Junctions < 3 {
		t.Skip("too small to show its floor")
	}
	sizes := blocks.DefaultSizes()
	sizes.Ball = float64(rapid.IntRange(0, 1).Draw(t, "marble")) * 4
	p, err := plan.New(m, sizes)
	if err != nil {
		t.Fatal(err)
	}
	return Header{Layout: p.Layout, Start: m.Start(), Goal: m.Goal(), Shaped: !m.Full()}, solid.Of(p).All()
}

func TestTheStreamJudgeAgreesWithTheGeometry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, mesh := anyMesh(t)
		p := newStreamJudge(l, Options{})
		for batch := range slices.Chunk(mesh, tri.BatchSize) {
			p.add(batch, 0)
		}
		fast, ok := p.verdict(tri.Bounds(mesh))
		if !ok {
			t.Fatalf("the streaming judge does not take %+v", l)
		}
		plain := judgeFlat(mesh, question{ctx: context.Background(), Options: Options{Up: "z"}, header: &l, sound: true})[0]
		if plain.Undecided != nil || (plain.Barrier == nil) != (moves(fast.Maze) >= 0) || plain.Maze == nil || fast.Maze.Diff(plain.Maze) != "" {
			t.Fatalf("%+v: fast %+v, plain %+v", l, fast, plain)
		}
	})
}

func TestTheSquareTracerEqualsThePlainOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, mesh := anyMesh(t, blocks.Square)
		fast, plain := newTracer(l, 0), newTracer(l, 0)
		fastSeams, plainSeams := newSeams(&l.Layout), newSeams(&l.Layout)
		for _, s := range tri.Cut(mesh, 5) {
			fast.mark(fast.walls, s, 0)
			plain.markAny(plain.walls, s, 0)
			fastSeams.add(s)
			plainSeams.follow(s, l.Locate(s.A), l.Locate(s.B))
		}
		if !slices.Equal(fast.walls, plain.walls) {
			t.Fatal("they cross other spokes")
		}
		m := fast.rebuild()
		if !fastSeams.whole(m) || !plainSeams.whole(m) {
			t.Fatal("a wall is not whole")
		}
		m.SetWall(l.Start.Block, l.Start.Side, true)
		if l.Ball == 0 && (fastSeams.whole(m) || plainSeams.whole(m)) {
			t.Fatal("a door is a whole wall")
		}
	})
}

func TestTheFaceCacheEqualsThePlainTracer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, mesh := anyMesh(t, blocks.Hex, blocks.Circle, blocks.Triangle)
		fast, plain := newFaceCache(newTracer(l, l.Ball), newSeams(&l.Layout)), newFaceCache(newTracer(l, l.Ball), newSeams(&l.Layout))
		faces := tri.Cut(mesh, 5)
		moved := &faces[rapid.IntRange(0, len(faces)-1).Draw(t, "face")]
		moved.B.X += rapid.SampledFrom([]float64{0, 0.02, 3}).Draw(t, "moved by")
		for _, s := range faces {
			fast.addFace(s)
			plain.trace(s, plain.radius)
		}
		m := plain.rebuild()
		if fast.offGrid != plain.offGrid || !plain.offGrid && (!slices.Equal(fast.walls, plain.walls) || !slices.Equal(fast.grazed, plain.grazed) ||
			m != nil && fast.seams.whole(m) != plain.seams.whole(m)) {
			t.Fatal("they differ")
		}
	})
}

// A large mesh is not held unless its ball is tight, so the streaming judge has to take every other.
func TestTheStreamJudgeTakesEveryBallThatIsNotTight(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(4, 4), mazetest.Hex(4, 4), mazetest.Triangle(4, 6), mazetest.Circle(1), mazetest.Circle(2), mazetest.Circle(3), mazetest.Circle(24)} {
		m := mazetest.Carve(t, gen.Options{Grid: g, Changes: gen.Changes{Loops: 50}})
		for _, thickness := range []float64{0.1, 0.5, 1, 2, 3, 5} {
			l := Header{Layout: plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: thickness, WallHeight: 3, FloorThickness: 2}}, Start: m.Start(), Goal: m.Goal()}
			if l.Ball = 0.909 * l.Clearance(); l.tight(l.Ball) {
				continue
			}
			whole, _ := plan.New(m, l.Sizes)
			p := newStreamJudge(l, Options{})
			solid.Of(whole).Each(func(batch []tri.Triangle) error { p.add(batch, 0); return nil })
			if _, ok := p.verdict(tri.Bounds(solid.Of(whole).All())); !ok {
				t.Errorf("%v with walls of %v mm", g, thickness)
			}
		}
	}
}
