package mazefile

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/solve"
)

var (
	kindCases = flag.Int("kinds", 300, "how many cases TestNoVerdictOnAnyKindIsWrong tries")
	firstCase = flag.Int("first", 0, "the number of its first case")
)

// A specimen is a mesh whose true verdict is known from how it was made.
type specimen struct {
	*rand.Rand
	mesh   []tri.Triangle
	header string
	story  []string

	ball  float64      // the object's own, at its present size; 0 if it has none
	whole object.Piece // before it was spoilt

	moves []int // of each maze in the mesh, or -1 for no route
}

func (s *specimen) note(format string, args ...any) {
	s.story = append(s.story, fmt.Sprintf(format, args...))
}

// move takes each corner to a frame's place for it.
func (s *specimen) move(f judge.Frame) {
	for i := range s.mesh {
		v := &s.mesh[i].V
		for k := range v {
			v[k] = tri.Round(f.ToFile(v[k].XYZ()))
		}
		if f.X.Cross(f.Y).Dot(f.Z) < 0 {
			slices.Reverse(v[:])
		}
		s.mesh[i].Normal = tri.Vec{}
	}
}

// newSpecimen makes an object of a maze whose route it may shorten, wall up, plug or cross with a band.
func newSpecimen(t *testing.T, kind *object.Kind, spec object.Spec, dice *rand.Rand) *specimen {
	m := carveWithin(t, spec.Outline, gen.Options{Grid: spec.Grid, Seed: dice.Uint32()})
	if path := solve.Maze(m, solve.BFS).Path; len(path) > 2 && dice.IntN(5) == 0 {
		step := 1 + dice.IntN(len(path)-2) // A box needs its first move, to click shut.
		var to blocks.Neighbors
		for side := range m.Passages(path[step], &to).All() {
			m.SetWall(path[step], side, to[side] == path[step+1])
		}
	}
	if spec.Box == (blocks.Box{}) && dice.IntN(5) == 0 {
		openAWall(m, dice)
	}
	thing, err := kind.New(m, spec)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	parts, err := object.Meshes(thing)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	header, err := thing.Header().Binary("")
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	s := &specimen{Rand: dice, mesh: tri.Joined(parts).All(), header: header, ball: spec.Sizes.Ball}
	s.moves, s.whole = []int{movesOf(m)}, object.Piece{Maze: m, Object: thing}
	s.note("%s with %d moves", s.header, s.moves[0])
	switch luck := dice.IntN(6); {
	case s.moves[0] <= 0 || solve.Count(m).Loops > 0:
	case luck < 2:
		s.plug(thing, m, spec.Sizes)
	case luck == 2 && len(thing.Parts()) == 1:
		s.band(thing.View(solve.Maze(m, solve.BFS).Path).Route)
	}
	return s
}

func openAWall(m *blocks.Maze, dice *rand.Rand) {
	var to blocks.Neighbors
	b := dice.IntN(m.Grid().Len())
	walls := m.Neighbors(b, &to) &^ m.Passages(b, &to)
	if m.Outline() != nil && (walls == 0 || m.Kind(b) == blocks.Absent) {
		return
	}
	m.SetWall(b, walls.From(blocks.Side(dice.IntN(blocks.MaxSides))), false)
}

// band puts a slab right through an object whose ends are at different heights.
func (s *specimen) band(route []geom.XYZ) {
	from, to := route[0].Z, route[len(route)-1].Z
	if math.Abs(from-to) < 8 {
		return
	}
	z := float32(from + (to-from)*(0.3+0.4*s.Float64()))
	low, high := tri.Bounds(s.mesh)
	s.mesh = append(s.mesh, mazetest.Box(low.X-1, low.Y-1, z-1, high.X+1, high.Y+1, z+1)...)
	s.moves[0] = -1
	s.note("a band at %v", z)
}

// plug fills a door or a passage of the route, or puts a speck in one that the route does not need.
func (s *specimen) plug(thing object.Object, m *blocks.Maze, sizes blocks.Sizes) {
	passages, openings := thing.Passages(), slices.Collect(object.Openings(m))
	i := s.IntN(len(passages))
	if s.IntN(3) == 0 { // The doors come last.
		i = len(passages) - 1 - s.IntN(2)
	}
	at := passages[i]
	route := thing.View(solve.Maze(m, solve.BFS).Path).Route
	isNeeded := slices.Contains(m.Gaps(), openings[i])
	for leg := 1; leg < len(route); leg++ {
		line := tri.Triangle{V: [3]tri.Vec{tri.Round(route[leg-1]), tri.Round(route[leg]), tri.Round(route[leg])}}
		isNeeded = isNeeded || line.Distance(at) < 0.5
	}

	size := geom.XYZ{X: 0.4, Y: 0.4, Z: 0.4}
	switch parts := len(thing.Parts()); {
	case !isNeeded && parts > 2: // The view shows only the route on the first.
		return
	case !isNeeded:
	case parts > 1: // Parts that slide in each other have no room to spare.
		size = geom.XYZ{X: 1, Y: 1, Z: 1}
	default: // No door is much over twice as wide as it is far from the next.
		nearest := math.Inf(1)
		for _, other := range slices.Delete(passages, i, i+1) {
			nearest = min(nearest, other.Sub(at).Len())
		}
		width := max(2.2*nearest, sizes.BlockWidth)
		if m.Outline() != nil { // Its rooms are of all sizes.
			width = max(width, 2*sizes.BlockWidth)
		}
		size = geom.XYZ{X: width, Y: width, Z: cmp.Or(sizes.WallHeight, width)}
	}
	low, high := tri.Round(at.Sub(size.Times(0.5))), tri.Round(at.Add(size.Times(0.5)))
	s.mesh = append(s.mesh, mazetest.Box(low.X, low.Y, low.Z, high.X, high.Y, high.Z)...)
	s.note("a plug of %v at %v", size, at)
	if isNeeded {
		s.moves[0] = -1
	}
}

// double puts another object beside this one.
func (s *specimen) double(other *specimen) {
	_, high := tri.Bounds(s.mesh)
	low, _ := tri.Bounds(other.mesh)
	other.move(judge.Upright(geom.XYZ{Y: float64(high.Y-low.Y) + 5 + 30*s.Float64()}))
	s.mesh = append(s.mesh, other.mesh...)
	s.moves = append(s.moves, other.moves...)
	s.note("beside (%s)", strings.Join(other.story, "; "))
}

// onPlate gives the mesh a plate's header, and puts others beside it by whole millimetres.
func (s *specimen) onPlate(t *testing.T, others ...*specimen) {
	s.header, _ = trianglesOf(t, arrange(t, []object.Piece{s.whole}, 0, 0)[0])
	for _, other := range others {
		_, high := tri.Bounds(s.mesh)
		low, _ := tri.Bounds(other.mesh)
		other.move(judge.Upright(geom.XYZ{X: float64(s.IntN(20)), Y: math.Ceil(float64(high.Y-low.Y)) + 4}))
		s.mesh, s.moves = append(s.mesh, other.mesh...), append(s.moves, other.moves...)
		s.note("on a plate with (%s)", strings.Join(other.story, "; "))
	}
}

func (s *specimen) scale() {
	by := []float64{0.5, 0.8, 0.97, 1.03, 1.25, 2}[s.IntN(6)]
	s.move(judge.Frame{X: geom.XYZ{X: by}, Y: geom.XYZ{Y: by}, Z: geom.XYZ{Z: by}})
	s.ball *= by
	s.note("scaled by %v", by)
}

// turn goes by quarter turns, or about the upright, or any way at all, and may mirror.
func (s *specimen) turn() {
	x, y := geom.XYZ{X: 1}, geom.XYZ{Y: 1}
	switch s.IntN(4) {
	case 0:
		axes := []geom.XYZ{{X: 1}, {Y: 1}, {Z: 1}}
		order := s.Perm(3)
		x, y = axes[order[0]].Times(float64(2*s.IntN(2)-1)), axes[order[1]].Times(float64(2*s.IntN(2)-1))
	case 1:
		sin, cos := math.Sincos(2 * math.Pi * s.Float64())
		x, y = geom.XYZ{X: cos, Y: sin}, geom.XYZ{X: -sin, Y: cos}
	case 2:
		random := func() geom.XYZ { return geom.XYZ{X: s.NormFloat64(), Y: s.NormFloat64(), Z: s.NormFloat64()} }
		x = random().Unit()
		y = x.Cross(random()).Unit()
	}
	f := judge.Frame{X: x, Y: y, Z: x.Cross(y)}
	if s.IntN(3) == 0 {
		f.X = f.X.Times(-1)
		s.note("mirrored")
	}
	if s.IntN(2) == 0 {
		f.Origin = geom.XYZ{X: 100 * s.NormFloat64(), Y: 30, Z: 7}
	}
	s.move(f)
	s.note("turned to %v", f)
}

// fault says what is wrong with a verdict that is not Unknown, or returns "".
func (s *specimen) fault(r *Report) string {
	hasRoute := !slices.Contains(s.moves, -1)
	isBallTooLarge := r.Ball > s.ball+0.01 // It came from a header that is not of this size.
	low, high := tri.Bounds(s.mesh)
	size := high.Sub(low).XYZ().Len()
	isNear := func(p geom.XYZ) bool { return p.Sub(low.XYZ().Toward(high.XYZ(), 0.5)).Len() < 1.5*size }
	switch {
	case r.Outcome == NoSolution && hasRoute && !isBallTooLarge:
		return "it has a route"
	case r.Outcome == NoSolution && !isNear(r.Barrier.At):
		return "the barrier is not in the mesh"
	case r.Outcome == NoSolution:
		return ""
	case !hasRoute:
		return "it has no route"
	case max(len(r.Mazes), 1) != len(s.moves):
		return fmt.Sprintf("it holds %d mazes, not %d", len(s.moves), max(len(r.Mazes), 1))
	case r.Mazes != nil:
		for i, one := range r.Mazes {
			if isPlate := strings.Contains(s.header, "each="); isPlate && one.Maze != nil && one.Moves != s.moves[i] {
				return fmt.Sprintf("maze %d takes %d moves, not %d", i, s.moves[i], one.Moves)
			}
		}
	case r.Maze != nil && r.Moves != s.moves[0]:
		return fmt.Sprintf("it takes %d moves, not %d", s.moves[0], r.Moves)
	case len(r.Route) < 2 || !isNear(r.Route[0]) || !isNear(r.Route[len(r.Route)-1]):
		return "the route is not in the mesh"
	case r.Escape != "" && r.Ball >= s.ball-0.01:
		return "it holds its ball"
	}
	return ""
}

// Each case makes an object of some kind, changes it in ways whose effect is known, and checks
// its file. Run with -kinds 10000 -v for the shares in docs/architecture.md.
func TestNoVerdictOnAnyKindIsWrong(t *testing.T) {
	for k, kind := range kinds.All {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			cases, decided := 0, 0
			for number := *firstCase; number < *firstCase+*kindCases; number++ {
				if number%len(kinds.All) != k {
					continue
				}
				s := newCase(t, kind, rand.New(rand.NewPCG(uint64(number), 5)))
				var file bytes.Buffer
				stlfile.Write(&file, tri.Held(s.mesh), s.header, false) // A buffer takes it all.
				report, err := Read(bytes.NewReader(file.Bytes()), ReadOptions{Route: true})
				story := strings.Join(s.story, "; ")
				if err != nil || report.Mesh.Fault != "" {
					t.Errorf("case %d: %s: %v, %+v", number, story, err, report)
					continue
				}
				cases++
				if report.Outcome == Unknown {
					t.Logf("case %d is undecided: %s: %s", number, story, report.Reason())
					continue
				}
				decided++
				if fault := s.fault(report); fault != "" {
					t.Errorf("case %d is wrong, as %s: %s: %s %s", number, fault, story, report.Outcome, report.Reason())
				}
			}
			t.Logf("decided %d of %d", decided, cases)
			if cases >= 20 && 5*decided < 2*cases {
				t.Error("under 40% were decided")
			}
		})
	}
}

func newCase(t *testing.T, kind *object.Kind, dice *rand.Rand) *specimen {
	spec := kind.Sample(dice)
	s := newSpecimen(t, kind, spec, dice)
	switch dice.IntN(8) {
	case 0, 1:
		s.double(newSpecimen(t, kind, spec, dice))
	case 2, 3:
		s.onPlate(t, newSpecimen(t, kind, spec, dice), newSpecimen(t, kind, spec, dice))
		if dice.IntN(3) > 0 { // A flat plate that is changed further is seldom decided.
			return s
		}
	}
	if dice.IntN(8) == 0 {
		_, high := tri.Bounds(s.mesh)
		s.mesh = append(s.mesh, mazetest.Box(high.X+20, 0, 0, high.X+25, 5, 5)...)
		s.note("beside a scrap")
	}
	if dice.IntN(4) == 0 {
		s.scale()
	}
	if dice.IntN(3) > 0 {
		s.turn()
	}
	if spec.Outline != nil && dice.IntN(2) == 0 {
		s.header = strings.Replace(s.header, "shape="+spec.Outline.Name, "shape", 1)
		s.note("as a picture's")
	}
	switch dice.IntN(6) {
	case 0:
		s.header = "another program"
		s.note("no header")
	case 1:
		other := kinds.All[dice.IntN(len(kinds.All))]
		s.header = newSpecimen(t, other, other.Sample(dice), dice).header
		s.note("under the header %q", s.header)
	}
	return s
}

func TestAnotherMazesHeaderDoesNotFailAMaze(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 5), Seed: 1})
	sizes := blocks.DefaultSizes()
	sizes.Ball = 6
	var file bytes.Buffer
	if _, err := Write(&file, m, Options{Format: STL, Sizes: sizes}); err != nil {
		t.Fatal(err)
	}
	copy(file.Bytes(), fmt.Sprintf("%-80s", "mazegen/1 3x4 8.6/1.6/7.078/2.3 ball=6 captive"))
	report, err := Read(&file, ReadOptions{})
	if err != nil || !strings.Contains(report.Reason(), "not found where its header says") {
		t.Errorf("got %+v, %v", report, err)
	}
}

// A cut through a cup or a sphere has notches that look like doors, and two rings have a lane between them.
func TestAGroovedBodyIsNotTakenForAFlatMaze(t *testing.T) {
	kind := kinds.All[slices.IndexFunc(kinds.All, func(k *object.Kind) bool { return k.Name == "surface" })]
	for _, number := range []uint64{5457, 6742, 8907, 9547, 12087} {
		s := newCase(t, kind, rand.New(rand.NewPCG(number, 5)))
		var file bytes.Buffer
		stlfile.Write(&file, tri.Held(s.mesh), s.header, false) // A buffer takes it all.
		if report, err := Read(&file, ReadOptions{}); err != nil || report.Outcome != Unknown {
			t.Errorf("%s: got %s, %v", strings.Join(s.story, "; "), report.Outcome, err)
		}
	}
}
