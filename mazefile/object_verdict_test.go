package mazefile

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/toy"
	"github.com/mazegen/mazegen/mesh"
)

// tumble turns some triangles any way at all, or by quarter turns, and moves them.
func (c *trial) tumble(triangles []stl.Triangle, shift geom.XYZ) {
	x, y := geom.XYZ{X: 1}, geom.XYZ{Y: 1}
	switch c.IntN(4) {
	case 0:
		y = y.Times(-1)
	case 1:
		x, y = geom.XYZ{Z: 1}, geom.XYZ{X: -1}
	case 2:
		random := func() geom.XYZ { return geom.XYZ{X: c.NormFloat64(), Y: c.NormFloat64(), Z: c.NormFloat64()} }
		x = random().Unit()
		y = x.Cross(random()).Unit()
	}
	c.note("turned to %v %v", x, y)
	for i := range triangles {
		for k, v := range triangles[i].Vertices {
			p := x.Times(float64(v[0])).Add(y.Times(float64(v[1]))).Add(x.Cross(y).Times(float64(v[2]))).Add(shift)
			triangles[i].Vertices[k] = tri.Round(p).Array()
		}
	}
}

func (c *trial) judged(t *testing.T) *Report {
	if c.IntN(2) == 0 {
		c.note("no header")
		c.solid.BinaryHeader = []byte("another program")
	}
	var file bytes.Buffer
	c.solid.WriteAll(&file)
	report, err := Read(&file, c.options)
	if err != nil || report.Mesh.Fault != "" {
		t.Fatal(c.story, err, report)
	}
	return report
}

// changeWall opens or closes a random inner wall of a box, away from its start.
func (c *trial) changeWall(m *blocks.Maze) {
	b := m.Grid().Cols + c.IntN(m.Grid().Len()-m.Grid().Cols)
	side := []blocks.Side{blocks.Right, blocks.Down}[c.IntN(2)]
	if b != m.Grid().Cols || side != blocks.Down {
		m.SetWall(b, side, !m.Wall(b, side))
		c.note("wall %d of block %d changed", side, b)
	}
}

func TestNoVerdictOnABoxIsWrong(t *testing.T) {
	count := tally{T: t}
	for seed := range *verdictCases / 5 {
		c := &trial{Rand: rand.New(rand.NewPCG(uint64(seed), 3))}
		box := blocks.Box{Diameter: c.between(14, 24), Depth: c.between(24, 36), Nubs: 1 + c.IntN(3), Clearance: c.between(0.2, 0.5)}
		l, _ := tube.New(box, blocks.Grid{})
		m := mazetest.Carve(t, gen.Options{Grid: l.Grid, Seed: c.Uint32()})
		c.note("case %d, a box %v", seed, box)
		for range c.IntN(4) {
			c.changeWall(m)
		}
		whole, _ := mesh.Solid(m, mesh.Options{Box: box})
		header := whole.BinaryHeader
		whole.Triangles = nil
		for i, part := range []blocks.Part{blocks.Core, blocks.Lid} {
			box.Part = part
			c.solid, _ = mesh.Solid(m, mesh.Options{Box: box})
			c.addHarmless(l, part)
			c.tumble(c.solid.Triangles, geom.XYZ{X: 150 * float64(i), Z: c.between(-9, 9)})
			whole.Triangles = append(whole.Triangles, c.solid.Triangles...)
		}
		c.solid = whole
		c.solid.BinaryHeader = header
		count.expect(c.story, c.judged(t), movesOf(m))
	}
	count.atLeast(70)
}

// addHarmless may add something to a part that is in the way of nothing.
func (c *trial) addHarmless(l *tube.Layout, part blocks.Part) {
	peg := func(what string, x, low, high float64) {
		c.addBox(geom.XY{X: x - 1}, geom.XY{X: x + 1}, 2, low, high)
		c.note("%s on the %s", what, part)
	}
	switch c.IntN(12) {
	case 0:
		peg("a peg inside", c.between(0, 3), 1, c.between(3, 12))
	case 1:
		peg("a knob", c.between(0, 3), -c.between(1, 5), 0.5)
	case 2:
		peg("a tab", l.Lid().Grip+1, 0.1, 3)
	}
}

func TestNoVerdictOnACaptiveMazeIsWrong(t *testing.T) {
	count := tally{T: t}
	for seed := range *verdictCases / 10 {
		c := &trial{Rand: rand.New(rand.NewPCG(uint64(seed), 4)), barred: map[blocks.Edge]bool{}}
		extras := blocks.Extras{Captive: true, Keyring: c.IntN(4) == 0}
		c.ball = c.between(4, 8)
		sizes := toy.Raised(blocks.Sizes{BlockWidth: c.ball + 2.6, WallThickness: 1.6, WallHeight: 1, FloorThickness: 2, Ball: c.ball}, extras)
		o := gen.Options{Grid: mazetest.Square(3+c.IntN(2), 4+c.IntN(2)), Seed: c.Uint32()}
		o.Unsolvable = c.IntN(5) == 0
		c.Plan, _ = plan.New(mazetest.Carve(t, o), sizes)
		c.solid, _ = mesh.Solid(c.Maze, mesh.Options{Sizes: sizes, Extras: extras})
		c.note("case %d, %v for a ball of %v", seed, o.Grid, c.ball)
		if c.IntN(3) == 0 {
			c.addBar()
		}
		if c.IntN(4) == 0 {
			top := c.FloorThickness + c.WallHeight
			c.addBox(geom.XY{X: 3}, geom.XY{X: 5}, 1, top-0.5, top+c.between(1, 9))
			c.note("a peg on a wall")
		}
		c.options.Ball = c.ball
		c.tumble(c.solid.Triangles, geom.XYZ{X: float64(c.IntN(2)) * 30})
		report := c.judged(t)
		if report.Escape != "" {
			t.Error("wrong: ", c.story, report.Escape)
		}
		c.truth() // This closes the barred doors.
		count.expect(c.story, report, movesOf(c.Maze))
	}
	count.atLeast(70)
}
