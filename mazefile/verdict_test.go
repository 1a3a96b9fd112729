package mazefile

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
)

var verdictCases = flag.Int("verdicts", 400, "how many cases TestNoVerdictIsWrong tries")

// A trial is a mesh whose true verdict is known from how it was built.
type trial struct {
	*rand.Rand
	*plan.Plan
	solid    *stl.Solid
	options  ReadOptions
	ball     float64 // that is tried
	barred   map[blocks.Edge]bool
	lidShuts bool
	story    []string
}

func (c *trial) note(format string, args ...any) {
	c.story = append(c.story, fmt.Sprintf(format, args...))
}

func (c *trial) between(low, high float64) float64 {
	return math.Round(100*(low+(high-low)*c.Float64())) / 100
}

func newTrial(t *testing.T, seed int) *trial {
	c := &trial{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), barred: map[blocks.Edge]bool{}}
	o := gen.Options{Seed: c.Uint32(), Grid: blocks.Grid{Shape: blocks.Shapes()[max(0, c.IntN(5)-1)], Rows: 2 + c.IntN(3)}}
	if o.Grid.Shape != blocks.Circle {
		o.Grid.Rows, o.Grid.Cols = 3+c.IntN(5), 4+c.IntN(6)
		if c.IntN(8) == 0 {
			o.Grid.Rows, o.Grid.Cols = 6, 9
			o.Mask = mazetest.Masked(o.Grid.Shape, "..#####..", ".#######.", "#########", "####.####", "#########", "###...###").Mask
		}
	}
	o.Loops, o.Unsolvable, o.FarthestEnds = float64(c.IntN(3)/2*50), c.IntN(6) == 0, c.IntN(4) == 0
	sizes := blocks.Sizes{BlockWidth: c.between(6, 14), WallThickness: c.between(0.8, 2.4), WallHeight: c.between(4, 9), FloorThickness: c.between(1, 3)}
	clearance := plan.Layout{Grid: o.Grid, Sizes: sizes}.Clearance()
	switch c.IntN(7) {
	case 0, 1, 2:
		sizes.Ball = math.Round(clearance*c.between(50, 90)) / 100
		c.ball = sizes.Ball
	case 3:
		c.ball = clearance * c.between(0.3, 0.95)
		c.options.Ball = c.ball
	case 4:
		sizes.FloorThickness = 0
	}
	var err error
	if c.Plan, err = plan.New(mazetest.Carve(t, o), sizes); err != nil {
		t.Fatal(err)
	}
	c.note("%v, masked %v, %+v, ball %.2f", o.Grid, o.Mask != nil, sizes, c.ball)
	for c.FloorThickness > 0 && c.IntN(4) == 0 && c.dig() {
	}
	if c.solid, err = mesh.Solid(c.Maze, mesh.Options{Sizes: sizes}); err != nil {
		t.Fatal(err)
	}
	return c
}

// passage returns a random inner door: half the time, one on the shortest route.
func (c *trial) passage() blocks.Edge {
	var to blocks.Neighbors
	route := solve.Maze(c.Maze, solve.BFS).Path
	for {
		b := c.IntN(c.Grid.Len())
		if route != nil && c.IntN(2) == 0 {
			b = route[c.IntN(len(route))]
		}
		if open := c.Maze.Passages(b, &to); open != 0 && c.Maze.Kind(b) == blocks.Open {
			return blocks.Edge{Block: b, Side: open.From(blocks.Side(c.IntN(blocks.MaxSides)))}
		}
	}
}

// dig takes a block out of the maze, and leaves its doors open onto the hole.
func (c *trial) dig() bool {
	old, hole := c.Maze, c.passage().Block
	if c.Ball > 0 || hole == old.Start().Block || hole == old.Goal().Block || c.Grid.Rim(hole) != 0 || !old.Full() {
		return false
	}
	kinds := make([]blocks.Kind, c.Grid.Len())
	kinds[hole] = blocks.Absent
	c.Maze, _ = blocks.New(c.Grid, kinds)
	c.Maze.SetEnds(old.Start(), old.Goal())
	for b := range kinds {
		for s := range c.Grid.Sides(c.Grid.Point(b)).All() {
			c.Maze.SetWall(b, s, old.Wall(b, s))
		}
	}
	c.note("a hole at %v", c.Grid.Point(hole))
	return true
}

// addBox adds one that lies along a line.
func (c *trial) addBox(a, b geom.XY, width, low, high float64) {
	along := b.Sub(a)
	across := geom.XY{X: -along.Y, Y: along.X}.Times(width / along.Len())
	for _, t := range mazetest.Box(0, -0.5, float32(low), 1, 0.5, float32(high)) {
		var placed stl.Triangle
		for i, v := range t.V {
			p := a.Add(along.Times(float64(v.X))).Add(across.Times(float64(v.Y)))
			placed.Vertices[i] = stl.Vec3{float32(p.X), float32(p.Y), v.Z}
		}
		c.solid.AppendTriangle(placed)
	}
}

// height returns one above the floor that is clearly under the top of the ball, or clearly over it.
func (c *trial) height() (z float64, stops bool) {
	for {
		if z = c.between(0.1, c.WallHeight-0.7); c.ball == 0 || math.Abs(z-c.ball) > 0.15 {
			return z, c.ball == 0 || z < c.ball
		}
	}
}

// hasPost reports whether a wall meets the end of a side, for a bar to reach into.
func (c *trial) hasPost(first blocks.Point, side blocks.Side) bool {
	for at, s := first, side; ; {
		if s = c.Grid.Sides(at).From(s + 1); c.Grid.Contains(at) && c.Maze.Wall(c.Grid.Index(at), s) {
			return true
		}
		if at, s = c.Grid.Across(at, s); at == first {
			return false
		}
	}
}

func (c *trial) addBar() {
	door := c.passage()
	at := c.Grid.Point(door.Block)
	beyond, back := c.Grid.Across(at, door.Side)
	if !c.hasPost(at, door.Side) || !c.hasPost(beyond, back) {
		return
	}
	near, far := c.Face(nil, at, door.Side), c.Face(nil, beyond, back)
	a, b := near[0].Toward(far[len(far)-1], 0.5), near[len(near)-1].Toward(far[0], 0.5)
	z, stops := c.height()
	if c.IntN(4) == 0 {
		z, stops = -c.FloorThickness/2, true
	}
	top := min(max(z, 0)+c.between(0.2, 1.5), c.WallHeight-0.1)
	into := 0.2 * c.WallThickness / b.Sub(a).Len()
	c.addBox(a.Toward(b, -into), b.Toward(a, -into), c.between(0.1, 0.5)*c.WallThickness, c.FloorThickness+z, c.FloorThickness+top)
	c.barred[door] = c.barred[door] || stops
	c.note("a bar at %v side %d, from %.2f to %.2f", at, door.Side, z, top)
}

func (c *trial) addLid() {
	z, stops := c.WallHeight, c.ball > c.WallHeight
	if c.ball > 0 && (c.IntN(2) == 0 || math.Abs(z-c.ball) < 0.15) {
		z, stops = c.height()
	}
	box := c.Bounds()
	middle := (box.Min.Y + box.Max.Y) / 2
	c.addBox(geom.XY{X: box.Min.X, Y: middle}, geom.XY{X: box.Max.X, Y: middle}, box.Size().Y, c.FloorThickness+z, c.FloorThickness+z+c.between(0.5, 2))
	c.lidShuts = stops
	c.note("a lid at %.2f", z)
}

func (c *trial) truth() Outcome {
	for door, stops := range c.barred {
		if stops {
			c.Maze.SetWall(door.Block, door.Side, true)
		}
	}
	if _, ok := solve.Moves(c.Maze); !ok || c.lidShuts {
		return NoSolution
	}
	return Solvable
}

// disturb moves, turns, mirrors and stands up the solid, and with it the ends if they are given.
func (c *trial) disturb(giveEnds bool) {
	ends := &stl.Solid{Triangles: make([]stl.Triangle, 1)}
	for i, end := range []blocks.Edge{c.Maze.Start(), c.Maze.Goal()} {
		p := c.Center(c.Grid.Point(end.Block))
		ends.Triangles[0].Vertices[i] = stl.Vec3{float32(p.X), float32(p.Y), 0}
	}
	each := func(story string, move func(v stl.Vec3) stl.Vec3, mirrors bool) {
		c.note("%s", story)
		for _, s := range []*stl.Solid{c.solid, ends} {
			for i := range s.Triangles {
				v := &s.Triangles[i].Vertices
				if *v = [3]stl.Vec3{move(v[0]), move(v[1]), move(v[2])}; mirrors && s != ends {
					slices.Reverse(v[:])
				}
			}
		}
	}
	across := float32(c.Bounds().Min.X + c.Bounds().Max.X)
	if c.IntN(3) == 0 {
		each("mirrored in place", func(v stl.Vec3) stl.Vec3 { return stl.Vec3{across - v[0], v[1], v[2]} }, true)
	}
	if c.IntN(3) == 0 {
		sin, cos := math.Sincos([]float64{math.Pi / 2, math.Pi, c.between(0, 7), c.between(0, 7)}[c.IntN(4)])
		each(fmt.Sprintf("turned by %.2f", math.Atan2(sin, cos)), func(v stl.Vec3) stl.Vec3 {
			return stl.Vec3{v[0]*float32(cos) - v[1]*float32(sin), v[0]*float32(sin) + v[1]*float32(cos), v[2]}
		}, false)
	}
	level := [2]int{0, 1}
	switch way := float32(c.IntN(2)*2 - 1); c.IntN(8) {
	case 0:
		each(fmt.Sprint("y up, ", way), func(v stl.Vec3) stl.Vec3 { return stl.Vec3{v[0], way * v[2], -way * v[1]} }, false)
		level = [2]int{0, 2}
	case 1:
		each(fmt.Sprint("x up, ", way), func(v stl.Vec3) stl.Vec3 { return stl.Vec3{way * v[2], v[1], -way * v[0]} }, false)
		level = [2]int{1, 2}
	case 2:
		each("upside down", func(v stl.Vec3) stl.Vec3 { return stl.Vec3{v[0], v[1], -v[2]} }, true)
	}
	if c.IntN(3) == 0 {
		by := stl.Vec3{float32(c.between(-200, 200)), float32(c.BlockWidth) * float32(c.IntN(3)), float32(c.IntN(2)) * 7}
		each(fmt.Sprint("moved by ", by), func(v stl.Vec3) stl.Vec3 { return stl.Vec3{v[0] + by[0], v[1] + by[1], v[2] + by[2]} }, false)
	}
	if v := ends.Triangles[0].Vertices; giveEnds {
		c.note("ends given")
		c.options.Start, c.options.Goal = &[2]float64{float64(v[0][level[0]]), float64(v[0][level[1]])}, &[2]float64{float64(v[1][level[0]]), float64(v[1][level[1]])}
	}
}

// Run with -verdicts 20000 -v for the counts in docs/architecture.md.
func TestNoVerdictIsWrong(t *testing.T) {
	cases, decided := map[blocks.Shape]int{}, map[blocks.Shape]int{}
	seeds := []int{1668, 6903, 13205, 15965, 17415} // circles whose moves are easily miscounted
	for seed := range *verdictCases {
		if !slices.Contains(seeds[:5], seed) {
			seeds = append(seeds, seed)
		}
	}
	for _, seed := range seeds {
		c := newTrial(t, seed)
		for range c.IntN(4) {
			c.addBar()
		}
		if c.IntN(5) == 0 {
			c.addLid()
		}
		labelled := c.IntN(2) == 0
		if !labelled {
			c.note("no label")
			c.solid.BinaryHeader, c.options.Ball = []byte("another program"), c.ball
		}
		c.disturb(c.IntN(5) == 0 || !labelled && c.Ball == 0 && c.Maze.Goal().Side == blocks.NoSide)
		var file bytes.Buffer
		c.solid.WriteAll(&file)
		report, err := Read(&file, c.options)
		if err != nil || report.Mesh.Fault != "" {
			t.Fatalf("case %d: %v, %+v", seed, err, report)
		}
		cases[c.Grid.Shape]++
		switch want := c.truth(); {
		case report.Outcome == Unknown:
			t.Logf("case %d is undecided: %s: %s", seed, strings.Join(c.story, "; "), report.Reason())
			continue
		case report.Outcome != want:
			t.Errorf("case %d is wrong: %s: %s %s", seed, strings.Join(c.story, "; "), report.Outcome, report.Reason())
		case report.Outcome == Solvable && report.Maze != nil && report.Moves != solve.Maze(c.Maze, solve.BFS).Moves():
			t.Errorf("case %d has wrong moves: %s: %d in a %v maze, not %d", seed, strings.Join(c.story, "; "), report.Moves, report.Maze.Grid(), solve.Maze(c.Maze, solve.BFS).Moves())
		}
		decided[c.Grid.Shape]++
	}
	if t.Logf("decided %v of %v", decided, cases); 100*decided[blocks.Square] < 95*cases[blocks.Square] {
		t.Error("under 95% of the square mazes were decided")
	}
}
