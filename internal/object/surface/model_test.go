package surface_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/mesh"
)

func TestEveryModelThatIsAcceptedIsProvedAndCutsNothing(t *testing.T) {
	seeds := []int{136, 204, 1883, 1942, 2344} // twisted floors, corners on slivers, and a very blunt triangle
	for seed := range mazetest.Cases(120) {
		seeds = append(seeds, seed)
	}
	accepted, cases := 0, len(seeds)
	for _, seed := range seeds {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		body := bodies[seed%len(bodies)]
		m := body.make(dice).triangulated(dice, []float64{0, 0, 0.2, 1}[dice.IntN(4)])
		if m = m.jittered(dice, []float64{0, 0, 0.1, 0.5, 1.5}[dice.IntN(5)]); dice.IntN(2) == 0 {
			m = m.turned(dice)
		}
		scale := 0.4 * math.Pow(40, math.Pow(dice.Float64(), 2))
		file := m.moved(func(p geom.XYZ) geom.XYZ { return p.Times(scale) }).OBJ()
		depth := []float64{0, 0, 0, 0.5, max(scale, 0.5), 2.5 * scale}[dice.IntN(6)]
		name := fmt.Sprintf("seed %d, %s times %.2f, depth %.2f", seed, body.name, scale, depth)

		g, err := mesh.ModelGrid(file, 0, depth)
		if err != nil {
			if !regexp.MustCompile("too fine|no room|has only|cuts itself|crosses itself|give --size").MatchString(err.Error()) {
				t.Errorf("%s: %v", name, err)
			}
			continue
		}
		accepted++
		for _, loops := range []float64{0, 100} {
			maze := mazetest.Carve(t, gen.Options{Grid: g, Seed: dice.Uint32(), Changes: gen.Changes{Loops: loops}})
			if _, err := mazefile.Write(io.Discard, maze, mazefile.Options{Format: mazefile.STL}); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			_, triangles := trianglesOf(t, maze, "")
			if at, found := firstCut(tri.NewIndex(triangles)); found {
				t.Errorf("%s: the mesh cuts itself at %v", name, at)
			}
		}
	}
	if accepted < cases/3 {
		t.Errorf("only %d of %d were accepted", accepted, cases)
	}
}

func modelGrid(t testing.TB, m model, size, depth float64) blocks.Grid {
	t.Helper()
	g, err := mesh.ModelGrid(m.OBJ(), size, depth)
	mazetest.Must(t, err)
	return g
}

func TestWhichFacesBecomeBlocks(t *testing.T) {
	lifted := func(m model, from, to geom.XYZ) model {
		return m.moved(func(p geom.XYZ) geom.XYZ {
			if p == from {
				return to
			}
			return p
		})
	}
	cube := cells([3][]float64{even(4), even(4), even(4)}, nil)
	top := geom.XYZ{X: 16, Y: 16, Z: 32}
	wedge := cube.moved(func(p geom.XYZ) geom.XYZ { p.X += 0.4 * p.Z; return p })
	for _, c := range []struct {
		name  string
		model model
		depth float64
		want  int
	}{
		{"a torus", model{mazetest.Torus(36, 14)}, 0, 36 * 14},
		{"a knot", model{mazetest.Knot(70, 8)}, 0, 70 * 8},
		{"triangles", icosphere(2), 0, 320},
		{"five and six sides", football(2), 0, 162},
		{"a cube", cube, 0, 96},
		{"a hollow bend", cells([3][]float64{even(4), even(2), even(4)}, func(x, _, z int) bool { return x < 2 || z < 2 }), 0.8, 56},
		{"caps of six sides", cylinder(6), 0.6, 20},
		{"caps of more", cylinder(20), 0, 60},
		{"small faces at the poles", uvSphere(16, 10), 0, 16 * 8},
		{"a concave face", lifted(cube, top, top.Add(geom.XYZ{X: 4.2, Y: 4.2})), 0, 95},
		{"warped faces", lifted(cube, top, top.Add(geom.XYZ{Z: 3})), 0, 92},
		{"sharp bends", wedge, 1, 96 - 16},
		{"a slot that a pen enters", slotted(3.5), 0.6, 106},
		{"a slot that it does not, whose small faces part it", slotted(1), 0.6, (106 - 18 - 8) / 2},
		{"a plate with room for two grooves", plate(5), 1, 82},
	} {
		if got := modelGrid(t, c.model, 0, c.depth).Len(); got != c.want {
			t.Errorf("%s: %d blocks, want %d", c.name, got, c.want)
		}
	}
}

func boardOf(t *testing.T, g blocks.Grid) (object.Board, *tri.Index) {
	thing, triangles := trianglesOf(t, mazetest.Carve(t, gen.Options{Grid: g}), "")
	game, _ := thing.Game()
	return game.Boards[0], tri.NewIndex(triangles)
}

func TestAThinPlateHasItsMazeOnTop(t *testing.T) {
	board, _ := boardOf(t, modelGrid(t, plate(2.6), 0, 1))
	for block := range 30 {
		if board.Maze.Grid().Len() != 30 || board.Outward(block).Z < 0.99 {
			t.Fatalf("block %d of %d faces %v", block, board.Maze.Grid().Len(), board.Outward(block))
		}
	}
}

func TestAModelStandsOnTheAxisWithItsEndsInSightOnOppositeSides(t *testing.T) {
	for _, m := range []model{{mazetest.Torus(36, 14)}, {mazetest.Knot(70, 8)}, icosphere(2)} {
		m = m.moved(func(p geom.XYZ) geom.XYZ { return p.Add(geom.XYZ{X: 500, Y: -70, Z: 9}) })
		board, index := boardOf(t, modelGrid(t, m, 120, 0))
		low, high := index.Bounds.Min.XYZ(), index.Bounds.Max.XYZ()
		if math.Abs(low.Z) > 0.01 || low.Add(high).XY().Len() > 0.01 || math.Abs(max(high.X, high.Y, high.Z/2)-60) > 2 {
			t.Errorf("it reaches from %v to %v", low, high)
		}
		start, goal := board.Maze.Start().Block, board.Maze.Goal().Block
		if board.Outward(start).Z < 0.8 || board.Outward(goal).Z > -0.5 || board.Maze.Grid().Body.Distance(start, goal) < 12 {
			t.Errorf("its ends are at %v and %v", board.Center(start), board.Center(goal))
		}
		for _, end := range []int{start, goal} {
			from := board.Center(end).Add(board.Outward(end).Times(3.5))
			isInTheWay := func(face tri.Triangle) bool {
				_, crosses := face.Crossing(from, from.Add(board.Outward(end).Times(200)), 0)
				return crosses
			}
			if slices.ContainsFunc(index.Mesh, isInTheWay) {
				t.Errorf("the end at %v is hidden", from)
			}
		}
	}
}

func TestAModelThatIsTooFineNamesASizeThatDoes(t *testing.T) {
	for seed := range 3 * len(bodies) {
		body := bodies[seed%len(bodies)]
		file := body.make(rand.New(rand.NewPCG(uint64(seed), 1))).moved(func(p geom.XYZ) geom.XYZ { return p.Times(0.03) }).OBJ()
		_, err := mesh.ModelGrid(file, 0, 0)
		found := regexp.MustCompile(`too fine.*give --size (\d+)`).FindStringSubmatch(fmt.Sprint(err))
		if found == nil {
			t.Fatalf("%s: %v", body.name, err)
		}
		size, _ := strconv.ParseFloat(found[1], 64)
		if _, err := mesh.ModelGrid(file, size, 0); err != nil {
			t.Errorf("seed %d, %s of %v mm: %v", seed, body.name, size, err)
		}
	}
}

func TestModelsThatAreRefused(t *testing.T) {
	torus := model{mazetest.Torus(36, 14)}
	pushed := cells([3][]float64{even(4), even(4), even(1)}, nil).moved(func(p geom.XYZ) geom.XYZ {
		if p == (geom.XYZ{X: 16, Y: 16, Z: 8}) {
			return geom.XYZ{X: 17, Y: 18, Z: -3}
		}
		return p
	})
	var sliver model
	a, b, c, d, half := geom.XYZ{}, geom.XYZ{X: 40}, geom.XYZ{Y: 40}, geom.XYZ{Z: 40}, geom.XYZ{X: 20}
	for _, face := range [][]geom.XYZ{{a, c, b}, {a, d, c}, {b, c, d}, {a, half, d}, {half, b, d}, {a, b, half}} {
		sliver.add(face...)
	}
	crossed := cylinder(12).moved(func(p geom.XYZ) geom.XYZ {
		if p.X > 15 {
			p.X = -30
		}
		return p
	})
	for _, c := range []struct {
		model       model
		size, depth float64
		want        string
	}{
		{pushed, 0, 0, `cuts itself: the face on line \d+ passes through the face on line \d+`},
		{sliver, 0, 0, "the face on line 24 has no area"},
		{crossed, 0, 0, `the face on line \d+ crosses itself`},
		{plate(0.8), 0, 0, "too thin"},
		{plate(2), 0, 1, "no room to mark the start and the goal"},
		{icosphere(0), 0, 5, "too small, warped or sharply bent"},
		{torus, 0, 0.2, "give --wall-height 0.5 or more"},
		{torus, math.NaN(), 0, "give --size"},
		{torus.moved(func(p geom.XYZ) geom.XYZ { return p.Times(100) }), 0, 0, "it would be 10000 mm long; give --size"},
		{model{mazetest.Torus(3000, 4)}, 0, 0, "no size up to 2000 would do"},
	} {
		if _, err := mesh.ModelGrid(c.model.OBJ(), c.size, c.depth); !regexp.MustCompile(c.want).MatchString(fmt.Sprint(err)) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAMeshOnAModelIsReadWithItsOBJ(t *testing.T) {
	torus := model{mazetest.Torus(24, 8)}
	m := mazetest.Carve(t, gen.Options{Grid: modelGrid(t, torus, 80, 0), Seed: 1})
	for _, format := range []mazefile.Format{mazefile.STL, mazefile.ThreeMF} {
		var file bytes.Buffer
		_, err := mazefile.Write(&file, m, mazefile.Options{Format: format})
		mazetest.Must(t, err)
		read := func(obj []byte) *mazefile.Report {
			report, err := mazefile.Read(bytes.NewReader(file.Bytes()), mazefile.ReadOptions{Model: obj})
			mazetest.Must(t, err)
			return report
		}
		if r := read(torus.OBJ()); r.Outcome != mazefile.Solvable || m.Diff(r.Maze) != "" {
			t.Errorf("%s: %s", r.Outcome, r.Reason())
		}
		flatter := torus.moved(func(p geom.XYZ) geom.XYZ { p.Z *= 0.9; return p })
		for want, others := range map[string][][]byte{
			"give the OBJ file":    {nil},
			"not made on this OBJ": {icosphere(1).OBJ(), flatter.OBJ(), {}},
		} {
			for _, other := range others {
				if r := read(other); !errors.Is(r.Err(), mazefile.ErrUnknown) || !strings.Contains(r.Reason(), want) {
					t.Errorf("%s, %s; want %s", r.Outcome, r.Reason(), want)
				}
			}
		}
	}
}

func TestAMazeKeepsItsModelAtAnotherSizeOnlyWithTheSameBlocks(t *testing.T) {
	torus := model{mazetest.Torus(36, 14)}
	m := mazetest.Carve(t, gen.Options{Grid: modelGrid(t, torus, 0, 0)})
	for _, c := range []struct {
		size float64
		file []byte
		want string
	}{
		{137, torus.OBJ(), "<nil>"},
		{70, torus.OBJ(), "other blocks or ends at 70 mm"},
		{137, nil, "give --on FILE.obj"},
	} {
		_, err := surface.Kind.Settle(object.Request{Maze: m, Model: c.file, Size: geom.XY{X: c.size}})
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("at %v mm: got %v, want %s", c.size, err, c.want)
		}
	}
}

func TestAModelWhoseMeshCouldNotBeProvedIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it has 110,000 faces")
	}
	if _, err := mesh.ModelGrid(mazetest.Torus(550, 200).OBJ(), 2000, 0); !strings.Contains(fmt.Sprint(err), "limit of 420,000") {
		t.Error(err)
	}
}

func TestPrusaSlicerTakesAKnotAsOnePart(t *testing.T) {
	mazetest.Need(t, "prusa-slicer")
	var file bytes.Buffer
	m := mazetest.Carve(t, gen.Options{Grid: modelGrid(t, model{mazetest.Knot(60, 6)}, 80, 0)})
	report, err := mazefile.Write(&file, m, mazefile.Options{Format: mazefile.STL})
	mazetest.Must(t, err)
	mazetest.OnePart(t, mazetest.File(t, "knot.stl", file.Bytes()), report.Mesh.Volume)
}

// BenchmarkModel includes the reading of the OBJ and the choice of the blocks.
func BenchmarkModel(b *testing.B) {
	for _, round := range []int{20, 63, 200} {
		torus, size := model{mazetest.Torus(round*5/2, round)}, 7*float64(round)
		file := torus.OBJ()
		m := mazetest.Carve(b, gen.Options{Grid: modelGrid(b, torus, size, 0)})
		mazetest.Bench(b, fmt.Sprint(len(torus.Faces)), m, func() error {
			if _, err := mesh.ModelGrid(file, size, 0); err != nil {
				return err
			}
			_, err := mazefile.Write(io.Discard, m, mazefile.Options{Format: mazefile.STL})
			return err
		})
	}
}

func TestManyPlainFacesGetAWarning(t *testing.T) {
	_, err := surface.Kind.Settle(object.Request{Model: []byte("v 0 0 0\nv 50 0 0\nv 0 50 0\nv 0 0 50\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n")})
	if err == nil || !strings.Contains(err.Error(), "it has only 4; subdivide") {
		t.Errorf("a tetrahedron: %v", err)
	}
	for size, want := range map[float64]int{50: 1, 120: 0} {
		d, err := surface.Kind.Settle(object.Request{On: "torus.obj", Model: mazetest.Torus(36, 14).OBJ(), Size: geom.XY{X: size}})
		if err != nil || len(d.Warnings) != want {
			t.Errorf("at %v mm: %q, %v", size, d.Warnings, err)
		}
	}
}
