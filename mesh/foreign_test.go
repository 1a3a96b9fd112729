package mesh_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"
	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mesh"
)

func unlabelled(s *stl.Solid) []byte {
	s.BinaryHeader = []byte("another program")
	return bytesOf(s)
}

// With no label, the geometry alone must give the verdict that the maze has.
func TestGeometryAgreesWithTheMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.Unsolvable = rapid.Bool().Draw(t, "unsolvable")
		m, err := gen.Carve(o)
		if err != nil || m.Start().Block == m.Goal().Block {
			t.Skip("a single block")
		}
		sizes := blocks.DefaultSizes()
		if o.Mask == nil && o.Grid.Rows > 1 && rapid.Bool().Draw(t, "no floor") {
			sizes.FloorThickness = 0
		}
		s, p := solid(t, m, mesh.Options{Sizes: sizes}), mustPlan(t, m, sizes)
		shift := stl.Vec3{float32(rapid.IntRange(-300, 300).Draw(t, "x")), float32(rapid.IntRange(-300, 300).Draw(t, "y")), 7}
		s.Translate(shift)

		options := mesh.DecodeOptions{Up: "z"}
		if m.Goal().Side == blocks.NoSide || o.Grid.Len() < 9 || min(o.Grid.Rows, o.Grid.Cols) < 3 && sizes.FloorThickness == 0 || o.Grid.Shape != blocks.Square && sizes.FloorThickness == 0 || rapid.Bool().Draw(t, "ends given") {
			center := func(end blocks.Edge) *[2]float64 {
				at := p.Center(o.Grid.Point(end.Block))
				return &[2]float64{at.X + float64(shift[0]), at.Y + float64(shift[1])}
			}
			options.Start, options.Goal = center(m.Start()), center(m.Goal())
		}
		for _, options.Ball = range []float64{0, 0.95 * p.Clearance(), 20} {
			model := decode(t, unlabelled(s), options)
			if want := !o.Unsolvable && options.Ball < 20; (model.Reason() == "") != want || solvable(model) != want {
				t.Fatalf("ball %v: solvable should be %v: %+v", options.Ball, want, model)
			}
		}
	})
}

func TestAForeignSquareMazeComesBackAsBlocks(t *testing.T) {
	for _, floor := range []float64{0, 2} {
		m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(7, 9), Changes: gen.Changes{Rooms: 1}})
		sizes := blocks.Sizes{BlockWidth: 7.5, WallThickness: 1.2, WallHeight: 4, FloorThickness: floor}
		s := solid(t, m, mesh.Options{Sizes: sizes})
		s.Translate(stl.Vec3{-123.4, 56.7, -8})
		model := decode(t, unlabelled(s), mesh.DecodeOptions{})
		if mazetest.Same(t, m, model.Maze); model.Sizes != sizes {
			t.Errorf("sizes %+v, want %+v", model.Sizes, sizes)
		}
	}
}

// boxes builds a maze as many programs do: overlapping boxes on a wider slab.
func boxes(m *blocks.Maze) *stl.Solid {
	s := &stl.Solid{Triangles: box(-9, -9, 0, 49, 49, 1)}
	l := plan.Layout{Grid: m.Grid(), Sizes: blocks.DefaultSizes()}
	for b := range m.Grid().Len() {
		p := m.Grid().Point(b)
		for side := range m.Grid().Sides(p).All() {
			at, half := l.Door(p, side), geom.XY{X: 0.5, Y: 5}
			if side == blocks.Up || side == blocks.Down {
				half = geom.XY{X: 5, Y: 0.5}
			}
			if m.Wall(b, side) && (side <= blocks.Up || m.Grid().Rim(b).Has(side)) {
				s.Triangles = append(s.Triangles, box(float32(at.X-half.X), float32(at.Y-half.Y), 0, float32(at.X+half.X), float32(at.Y+half.Y), 5)...)
			}
		}
	}
	return s
}

func TestOverlappingBoxesAtAnyAngle(t *testing.T) {
	for _, angle := range []float64{0, math.Pi / 4, 2} {
		for _, open := range []bool{true, false} {
			m := mazetest.Reference(t)
			m.SetWall(1, blocks.Right, !open)
			s := boxes(m)
			s.Rotate(stl.Vec3{}, stl.Vec3{0, 0, 1}, angle)
			if model := decode(t, unlabelled(s), mesh.DecodeOptions{Ball: 8.9}); solvable(model) != open || model.Shells < 20 {
				t.Errorf("at %v, solvable should be %v: %+v", angle, open, model)
			}
		}
	}
}

func TestTheOuterWallNeedNotBeConvex(t *testing.T) {
	plus := mazetest.Masked(blocks.Square, "...##...", "...##...", "...##...", "########", "########", "...##...", "...##...", "...##...")
	plus.FarthestEnds = true
	bare := blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6}
	for _, plus.Unsolvable = range []bool{false, true} {
		m := mazetest.Reference(t)
		m.SetWall(1, blocks.Right, plus.Unsolvable)
		posts, proud := boxes(m), boxes(m)
		for _, at := range [][2]float32{{0, 0}, {40, 0}, {0, 40}, {40, 40}} {
			x, y := at[0]*1.3-6, at[1]*1.3-6
			posts.Triangles = append(posts.Triangles, box(x-1, y-1, 0, x+1, y+1, 5)...)
			proud.Triangles = append(proud.Triangles, box(at[0]-1.5, at[1]-1.5, 0, at[0]+1.5, at[1]+1.5, 5)...)
		}
		solids := map[string]*stl.Solid{
			"posts on the margin": posts, "proud corners": proud,
			"thick walls": solid(t, m, mesh.Options{Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: 8, WallHeight: 6}}),
		}
		for plus.Seed = range 20 {
			solids[fmt.Sprint("a plus, seed ", plus.Seed)] = solid(t, mazetest.Carve(t, plus), mesh.Options{Sizes: bare})
		}
		for name, s := range solids {
			if model, err := tryDecode(unlabelled(s), mesh.DecodeOptions{}); err != nil || solvable(model) == plus.Unsolvable {
				t.Errorf("%s, unsolvable %v: %+v, %v", name, plus.Unsolvable, model, err)
			}
		}
	}
}

func TestHolesAndLids(t *testing.T) {
	marble := solid(t, mazetest.Reference(t), mesh.Options{Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6, FloorThickness: 2, Ball: 7}})
	o := mesh.DecodeOptions{Ball: 7, Start: &[2]float64{5, 5}, Goal: &[2]float64{35, 35}}
	if model := decode(t, unlabelled(marble), o); !solvable(model) || model.Maze == nil {
		t.Errorf("to the hole: %+v", model)
	}
	o.Goal = &[2]float64{5, 35}
	if blocked := decode(t, unlabelled(marble), o).Reason(); blocked != "the floor is missing at (30.8, 30.8) mm" {
		t.Errorf("past the hole: %q", blocked)
	}
	lidded := boxes(mazetest.Reference(t))
	lidded.Triangles = append(lidded.Triangles, box(-1, -1, 5, 41, 41, 15)...)
	for ball, want := range map[float64]string{3.9: "", 4.1: "a ball of 4.1 mm is too tall for the 4 mm under the lid or bar at (-0.5, 5.0) mm"} {
		if blocked := decode(t, unlabelled(lidded), mesh.DecodeOptions{Ball: ball}).Reason(); blocked != want {
			t.Errorf("got %q, want %q", blocked, want)
		}
	}
}

func TestTheNarrowestGapIsNamed(t *testing.T) {
	for _, foreign := range []bool{false, true} {
		s := solid(t, mazetest.Reference(t), mesh.Options{})
		s.Triangles = append(s.Triangles, box(14, 0, 2, 14.1, 3.2, 8)...)
		file := bytesOf(s)
		if foreign {
			file = unlabelled(s)
		}
		for ball, want := range map[float64]string{5.9: "", 6.1: "a ball of 6.1 mm is too wide for the gap of 6.00 mm at (14"} {
			if blocked := decode(t, file, mesh.DecodeOptions{Ball: ball}).Reason(); !strings.HasPrefix(blocked, want) || want == "" && blocked != "" {
				t.Errorf("ball %v: %q, want %q", ball, blocked, want)
			}
		}
	}
}

func TestEndsAreNeverGuessed(t *testing.T) {
	m := mazetest.Reference(t)
	m.SetWall(12, blocks.Up, false)
	file := unlabelled(solid(t, m, mesh.Options{}))
	for want, o := range map[string]mesh.DecodeOptions{
		"and there are 3, at (-0.8": {},
		"near no opening":           {Start: &[2]float64{-200, 5}, Goal: &[2]float64{5, 5}},
		"both at the opening":       {Start: &[2]float64{-9, 5}, Goal: &[2]float64{-5, 5}},
		"give both":                 {Start: &[2]float64{5, 5}},
		"inside a wall":             {Start: &[2]float64{5, 10}, Goal: &[2]float64{5, 5}},
		"<nil>":                     {Start: &[2]float64{-20, 5}, Goal: &[2]float64{5, 40.8}},
	} {
		if _, err := tryDecode(file, o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// Out by the exit and back in at the top is no route.
	m.SetWall(14, blocks.Right, true)
	o := mesh.DecodeOptions{Start: &[2]float64{5, 5}, Goal: &[2]float64{5, 35}}
	if model := decode(t, unlabelled(solid(t, m, mesh.Options{})), o); !strings.Contains(model.Reason(), "walls close every route") {
		t.Errorf("a walk round the outside: %+v", model)
	}
}

func TestAMarbleMazeMustHoldItsBall(t *testing.T) {
	plain := blocks.DefaultSizes()
	marble := plain
	marble.Ball = 7
	header := solid(t, mazetest.Reference(t), mesh.Options{Sizes: marble}).BinaryHeader
	closed := mazetest.Reference(t)
	closed.SetEnds(blocks.Edge{Side: blocks.NoSide}, blocks.Edge{Block: 15, Side: blocks.NoSide})
	for want, m := range map[string]*blocks.Maze{"roll out at (-0.8, 5.0)": mazetest.Reference(t), "finds no hole": closed} {
		s := solid(t, m, mesh.Options{Sizes: plain})
		s.BinaryHeader = header
		if blocked := decode(t, bytesOf(s), mesh.DecodeOptions{Quick: true}).Reason(); !strings.Contains(blocked, want) {
			t.Errorf("got %q, want %q", blocked, want)
		}
	}
}

func TestCorridorsBehindOneDoorAreOneOpening(t *testing.T) {
	// The door is from x = 12 to 28 in the front wall. A wall that ends just behind it parts two corridors.
	s := &stl.Solid{Triangles: slices.Concat(box(-9, -9, 0, 49, 49, 1),
		box(0, 0, 0, 12, 1, 5), box(28, 0, 0, 40, 1, 5), box(0, 0, 0, 1, 40, 5), box(39, 0, 0, 40, 40, 5),
		box(0, 39, 0, 40, 40, 5), box(19.5, 3, 0, 20.5, 40, 5), box(0, 10, 0, 12, 11, 5), box(28, 10, 0, 40, 11, 5),
		box(8, 20, 0, 32, 21, 5), box(0, 30, 0, 12, 31, 5), box(28, 30, 0, 40, 31, 5))}
	wantVerdict(t, "no ends", unlabelled(s), mesh.DecodeOptions{}, `unknown: .* there is 1, at \(20.0, 0.0\)`)
	narrow := with(s, box(11, 0, 0, 12, 4, 5), box(28, 0, 0, 29, 4, 5), box(15, 4, 0, 25, 5, 5))
	wantVerdict(t, "narrow corridors", unlabelled(narrow), mesh.DecodeOptions{}, `unknown: .* there is 1, at \(20.0, 0.0\)`)
	for _, x := range []float64{5, 35} {
		wantVerdict(t, "from the door", unlabelled(s), mesh.DecodeOptions{Start: &[2]float64{18, -1}, Goal: &[2]float64{x, 35}}, "solvable")
	}
}

func TestAGivenEndIsNotMovedPastAWall(t *testing.T) {
	// A thin wall shuts the way just behind the entrance, and the start is just behind that.
	s := with(solid(t, mazetest.Reference(t), mesh.Options{}), box(-0.4, 0.5, 2, -0.3, 9.5, 8))
	wantVerdict(t, "behind it", unlabelled(s), mesh.DecodeOptions{Start: &[2]float64{-0.2, 5}, Goal: &[2]float64{35, 35}}, "solvable")

	// The start is in a pocket of its own, within the doorway.
	s = with(solid(t, mazetest.Reference(t), mesh.Options{}),
		box(-0.5, 0.5, 2, -0.4, 2, 8), box(0.3, 0.5, 2, 0.4, 2, 8), box(-0.5, 1.9, 2, 0.4, 2, 8))
	wantVerdict(t, "in a pocket", unlabelled(s), mesh.DecodeOptions{Start: &[2]float64{-0.2, 1.5}, Goal: &[2]float64{35, 35}}, "no solution")
}

func TestWallsOutsideADoorCloseIt(t *testing.T) {
	s := with(solid(t, mazetest.Reference(t), mesh.Options{}),
		box(-6, -0.7, 0, -5, 10.7, 8), box(-6, -0.7, 0, 0, 0.5, 8), box(-6, 9.5, 0, 0, 10.7, 8))
	wantVerdict(t, "capped", bytesOf(s), mesh.DecodeOptions{}, "no solution: walls outside the door")
}

func TestASlopingFloorIsNamed(t *testing.T) {
	// Two slabs lean apart, and make a V.
	var s stl.Solid
	for _, lean := range []float64{0.7, -0.7} {
		slab := stl.Solid{Triangles: box(-20, 0, 0, 20, 60, 1)}
		slab.Rotate(stl.Vec3{}, stl.Vec3{0, 1, 0}, lean)
		s.Triangles = append(s.Triangles, slab.Triangles...)
	}
	wantVerdict(t, "a V", unlabelled(&s), mesh.DecodeOptions{Up: "z"}, "unknown: .*the floor is not level")
}

func TestABarrierHasItsKindAndItsPlaceInTheFile(t *testing.T) {
	for want, c := range map[judge.BarrierKind]struct {
		added []stl.Triangle
		ball  float64
	}{
		judge.Wall:      {box(14, 0, 2, 14.1, 10, 8), 0},
		judge.Bar:       {box(14, 0, 2.5, 14.1, 10, 3), 0},
		judge.Lid:       {box(14, 0, 7, 14.1, 10, 8), 6},
		judge.NarrowGap: {box(14, 0, 2, 14.1, 5, 8), 6},
	} {
		s := with(solid(t, mazetest.Reference(t), mesh.Options{}), c.added)
		s.Rotate(stl.Vec3{}, stl.Vec3{1, 0, 0}, math.Pi/2)
		s.Translate(stl.Vec3{100, 0, 200})
		got := decode(t, unlabelled(s), mesh.DecodeOptions{Ball: c.ball}).Barrier
		if got == nil || got.Kind != want || want != judge.Wall && got.At.Sub(geom.XYZ{X: 114, Y: -5, Z: 205}).Len() > 7 {
			t.Errorf("got %+v, want a %s", got, want)
		}
	}
}
