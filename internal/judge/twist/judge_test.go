package twist

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/solve"
)

type box struct {
	t    *testing.T
	maze *blocks.Maze
	core []tri.Triangle
	lid  []tri.Triangle
	*tube.Layout
	tube.Cup // the core
	Bore     float64
}

func newBox(t *testing.T) *box {
	l, _ := tube.New(blocks.DefaultBox(30, 50), blocks.Grid{})
	m, _ := gen.Carve(gen.Options{Grid: l.Grid, Seed: 1})
	b := &box{t: t, maze: m, Layout: l, Cup: l.Cups[0], Bore: l.Lid().Inside}
	b.core, b.lid = b.part(blocks.Core), b.part(blocks.Lid)
	return b
}

func (b *box) part(name blocks.Part) []tri.Triangle {
	l := *b.Layout
	l.Part = name
	return tri.Joined(tube.Meshes(&l, b.maze, tube.Labels{})).All()
}

func (b *box) judged() judge.Verdict {
	cup := func(mesh []tri.Triangle, radius float64) Cup { return Cup{Mesh: mesh, Radius: radius} }
	return Judge([]Cup{cup(b.core, b.Inside), cup(b.lid, b.Bore)}, 0)
}

// moves returns -1 if the lid stays on.
func (b *box) moves() int {
	v := b.judged()
	if v.Undecided != nil {
		b.t.Fatal(v.Undecided)
	} else if v.Barrier != nil {
		return -1
	}
	if moves, opens := solve.Moves(v.Maze); opens {
		return moves
	}
	return -1
}

// reshape moves the corners of a part to other radii.
func reshape(mesh []tri.Triangle, radius func(r, angle, z float64) float64) {
	for i := range mesh {
		for k, v := range mesh[i].V {
			if r := math.Hypot(float64(v.X), float64(v.Y)); r > 0 {
				by := float32(radius(r, math.Atan2(float64(v.Y), float64(v.X)), float64(v.Z)) / r)
				mesh[i].V[k] = tri.Vec{X: v.X * by, Y: v.Y * by, Z: v.Z}
			}
		}
	}
}

func TestASoundBoxShowsItsMaze(t *testing.T) {
	b := newBox(t)
	if v := b.judged(); v.Undecided != nil || v.Flaw != "" || v.Box != b.Box || b.maze.Diff(v.Maze) != "" {
		t.Errorf("got %+v", v)
	}
}

// The lid is stopped even if the groove is filled under only one of its nubs.
func TestAFilledGrooveKeepsTheLidOn(t *testing.T) {
	b := newBox(t)
	reshape(b.core, func(r, angle, z float64) float64 {
		if angle > -0.16 && angle < math.Pi-0.16 && z > b.Row(b.Cup, 3)+1 && z < b.Row(b.Cup, 4)-1 {
			return b.Crest
		}
		return r
	})
	if moves := b.moves(); moves != -1 {
		t.Errorf("the lid comes off in %d moves", moves)
	}
}

func TestAMissingWallIsAShorterWay(t *testing.T) {
	b := newBox(t)
	want := b.moves()
	for y := 1; y < b.Grid.Rows; y++ {
		b.maze.SetWall(b.maze.Goal().Block-y*b.Grid.Cols, blocks.Up, false)
	}
	if b.core = b.part(blocks.Core); b.moves() >= want || b.moves() < 0 {
		t.Errorf("got %d moves, and %d with every wall", b.moves(), want)
	}
}

func TestALidThatIsTooTightDoesNotGoOn(t *testing.T) {
	b := newBox(t)
	reshape(b.lid, func(r, _, _ float64) float64 { return r - b.Clearance })
	if b.Bore -= b.Clearance; !strings.Contains(new(b.judged()).Reason(), "too tight") {
		t.Errorf("got %+v", b.judged())
	}
}

func TestNubsOrARidgeThatScrapeDoNotPass(t *testing.T) {
	nubs, ridge := newBox(t), newBox(t)
	lengthen := func(at, by float64) func(r, _, _ float64) float64 {
		return func(r, _, _ float64) float64 {
			if math.Abs(r-at) < 0.001 {
				return r + by
			}
			return r
		}
	}
	reshape(nubs.lid, lengthen(nubs.Floor+nubs.Clearance, -0.35))
	reshape(ridge.core, lengthen(ridge.Ridge(ridge.Cup), 0.1))
	for _, b := range []*box{nubs, ridge} {
		if v := b.judged(); v.Undecided == nil && v.Barrier == nil {
			t.Errorf("got %+v", v)
		}
	}
}

func TestTheRouteAndTheBarrierLieOnTheCoreEitherWayUp(t *testing.T) {
	b := newBox(t)
	path := solve.Maze(b.maze, solve.BFS).Path
	overturned := judge.Frame{Origin: geom.XYZ{Z: b.Height}, X: geom.XYZ{X: 1}, Y: geom.XYZ{Y: -1}, Z: geom.XYZ{Z: -1}}
	for _, frame := range []judge.Frame{judge.Upright(geom.XYZ{}), overturned} {
		judged := func() judge.Verdict {
			return Judge([]Cup{{frame.FromFile(b.part(blocks.Core)), b.Inside, frame}, {b.lid, b.Bore, frame}}, 0)
		}
		isAt := func(p geom.XYZ, block int) bool {
			column := math.Atan2(p.Y, p.X) / (2 * math.Pi) * float64(b.Columns())
			return math.Abs(math.Remainder(column-float64(block), float64(b.Grid.Cols))) < 0.01 &&
				math.Abs(p.Z-b.Row(b.Cup, block/b.Grid.Cols+1))+math.Abs(p.XY().Len()-b.Crest) < 0.05
		}
		route := judged().Route
		for _, block := range path {
			next := slices.IndexFunc(route, func(p geom.XYZ) bool { return isAt(p, block) })
			if next < 0 {
				t.Fatalf("the route misses block %d", block)
			}
			route = route[next:]
		}

		last := len(path) - 1
		for path[last]-path[last-1] != b.Grid.Cols {
			last--
		}
		b.maze.SetWall(path[last-1], blocks.Up, true)
		if barrier := judged().Barrier; barrier == nil || !isAt(barrier.At, judge.LastReached(b.maze)) {
			t.Errorf("the barrier is %+v", barrier)
		}
		b.maze.SetWall(path[last-1], blocks.Up, false)
	}
}

func TestWhatIsInNoOnesWayIsNoBarrier(t *testing.T) {
	grip := float32(newBox(t).Lid().Grip)
	for name, extra := range map[string][]tri.Triangle{
		"a peg inside": mazetest.Box(1, -1, 1, 3, 1, 9),
		"a knob":       mazetest.Box(-1, -1, -4, 1, 1, 0.5),
		"a tab":        mazetest.Box(grip, -1, 0.1, grip+2, 1, 3),
	} {
		onCore, onLid := newBox(t), newBox(t)
		onCore.core = append(onCore.core, extra...)
		onLid.lid = append(onLid.lid, extra...)
		for _, b := range []*box{onCore, onLid} {
			if v := b.judged(); v.Barrier != nil || v.Maze != nil && b.maze.Diff(v.Maze) != "" {
				t.Errorf("with %s: %s", name, v.Reason())
			}
		}
	}
}
