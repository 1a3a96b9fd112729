package surface_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// A model gives each face its own points, which the reader joins.
type model struct{ mazetest.Model }

func (m *model) add(corners ...geom.XYZ) {
	var face []int
	for _, p := range corners {
		face, m.Points = append(face, len(m.Points)), append(m.Points, p)
	}
	m.Faces = append(m.Faces, face)
}

func (m model) corners(face []int) (corners []geom.XYZ) {
	for _, i := range face {
		corners = append(corners, m.Points[i])
	}
	return corners
}

// moved asks once for each place.
func (m model) moved(move func(geom.XYZ) geom.XYZ) model {
	known := map[geom.XYZ]geom.XYZ{}
	m.Points = slices.Clone(m.Points)
	for i, p := range m.Points {
		key := geom.XYZ{X: math.Round(p.X * 1e4), Y: math.Round(p.Y * 1e4), Z: math.Round(p.Z * 1e4)}
		if _, isKnown := known[key]; !isKnown {
			known[key] = move(p)
		}
		m.Points[i] = known[key]
	}
	return m
}

func (m model) jittered(dice *rand.Rand, mm float64) model {
	return m.moved(func(p geom.XYZ) geom.XYZ {
		return p.Add(geom.XYZ{X: dice.Float64() - 0.5, Y: dice.Float64() - 0.5, Z: dice.Float64() - 0.5}.Times(2 * mm))
	})
}

func (m model) turned(dice *rand.Rand) model {
	random := func() geom.XYZ { return geom.XYZ{X: dice.NormFloat64(), Y: dice.NormFloat64(), Z: dice.NormFloat64()} }
	x := random().Unit()
	y := x.Cross(random()).Unit()
	return m.moved(func(p geom.XYZ) geom.XYZ { return x.Times(p.X).Add(y.Times(p.Y)).Add(x.Cross(y).Times(p.Z)) })
}

// triangulated cuts a share of the quads in two.
func (m model) triangulated(dice *rand.Rand, share float64) (cut model) {
	for _, face := range m.Faces {
		if c := m.corners(face); len(c) == 4 && dice.Float64() < share {
			k := dice.IntN(2)
			cut.add(c[k], c[k+1], c[k+2])
			cut.add(c[k+2], c[(k+3)%4], c[k])
		} else {
			cut.add(c...)
		}
	}
	return cut
}

// cells returns the solid ones of a grid, which has the given widths along each axis.
func cells(widths [3][]float64, isSolid func(x, y, z int) bool) (m model) {
	has := func(c [3]int) bool {
		return min(c[0], c[1], c[2]) >= 0 && c[0] < len(widths[0]) && c[1] < len(widths[1]) && c[2] < len(widths[2]) &&
			(isSolid == nil || isSolid(c[0], c[1], c[2]))
	}
	at := func(c [3]int) geom.XYZ {
		var p [3]float64
		for axis := range p {
			for _, width := range widths[axis][:c[axis]] {
				p[axis] += width
			}
		}
		return geom.XYZ{X: p[0], Y: p[1], Z: p[2]}
	}
	nx, ny := len(widths[0]), len(widths[1])
	for i := range nx * ny * len(widths[2]) * 6 {
		cell, axis, isHigh := [3]int{i / 6 % nx, i / 6 / nx % ny, i / 6 / nx / ny}, i%3, i%6/3
		beyond := cell
		if beyond[axis] += 2*isHigh - 1; !has(cell) || has(beyond) {
			continue
		}
		var corners []geom.XYZ
		for _, step := range [][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			c := cell
			c[axis] += isHigh
			c[(axis+1)%3] += step[1-isHigh]
			c[(axis+2)%3] += step[isHigh]
			corners = append(corners, at(c))
		}
		m.add(corners...)
	}
	return m
}

func even(count int) []float64 { return slices.Repeat([]float64{8}, count) }

func plate(thickness float64) model { return cells([3][]float64{even(6), even(5), {thickness}}, nil) }

// slotted is a block with a slot of some width, which is open at the top.
func slotted(width float64) model {
	return cells([3][]float64{{8, 8, width, 8, 8}, even(3), even(4)}, func(x, _, z int) bool { return x != 2 || z == 0 })
}

// lathed closes the first and the last of some rings, each a radius and a height, with one face.
func lathed(round int, rings ...geom.XY) (m model) {
	at := func(ring, k int) geom.XYZ {
		return geom.Polar(rings[ring].X, 2*math.Pi*float64(k%round)/float64(round)).At(rings[ring].Y)
	}
	var foot, top []geom.XYZ
	for k := range round {
		for ring := range len(rings) - 1 {
			m.add(at(ring, k), at(ring, k+1), at(ring+1, k+1), at(ring+1, k))
		}
		foot, top = append(foot, at(0, round-k)), append(top, at(len(rings)-1, k))
	}
	m.add(foot...)
	m.add(top...)
	return m.moved(func(p geom.XYZ) geom.XYZ { return p })
}

func cylinder(round int) model {
	radius := 1.3 * float64(round)
	return lathed(round, geom.XY{X: radius}, geom.XY{X: radius, Y: 8}, geom.XY{X: radius, Y: 16}, geom.XY{X: radius, Y: 24})
}

func uvSphere(round, high int) model {
	var rings []geom.XY
	for i := range high + 1 {
		rings = append(rings, geom.Polar(25, math.Pi*(float64(i)/float64(high)-0.5)))
	}
	return lathed(round, rings...)
}

func icosphere(halvings int) (m model) {
	at := func(k int) geom.XYZ { return geom.Polar(2, math.Pi*float64(k%10)/5).At(float64(1 - k%2*2)).Unit() }
	for k := 0; k < 10; k += 2 {
		m.add(at(k), at(k+2), geom.XYZ{Z: 1})
		m.add(at(k), at(k+1), at(k+2))
		m.add(at(k+1), at(k+3), at(k+2))
		m.add(at(k+3), at(k+1), geom.XYZ{Z: -1})
	}
	for range halvings {
		var finer model
		for _, face := range m.Faces {
			c := m.corners(face)
			half := func(k int) geom.XYZ { return c[k%3].Add(c[(k+1)%3]).Unit() }
			for k := range 3 {
				finer.add(c[k], half(k), half(k+2))
			}
			finer.add(half(0), half(1), half(2))
		}
		m = finer
	}
	return m.moved(func(p geom.XYZ) geom.XYZ { return p.Times(8 * float64(int(1)<<halvings)) })
}

// football has a face of five or six sides for each point of an icosphere.
func football(halvings int) (m model) {
	ico := icosphere(halvings)
	round := map[geom.XYZ][]geom.XYZ{}
	for _, face := range ico.Faces {
		c := ico.corners(face)
		for _, p := range c {
			round[p] = append(round[p], c[0].Add(c[1]).Add(c[2]).Times(1.0/3))
		}
	}
	for _, p := range ico.Points {
		if corners := round[p]; corners != nil {
			x := corners[0].Cross(p).Unit()
			angle := func(q geom.XYZ) float64 { return math.Atan2(q.Dot(p.Unit().Cross(x)), q.Dot(x)) }
			slices.SortFunc(corners, func(a, b geom.XYZ) int { return int(100 * (angle(a) - angle(b))) })
			m.add(corners...)
			delete(round, p)
		}
	}
	return m
}

// bodies have faces of about 8 mm.
var bodies = []struct {
	name string
	make func(dice *rand.Rand) model
}{
	{"torus", func(d *rand.Rand) model { return model{mazetest.Torus(8+d.IntN(24), 3+d.IntN(10))} }},
	{"knot", func(d *rand.Rand) model { return model{mazetest.Knot(40+d.IntN(30), 4+d.IntN(4))} }},
	{"icosphere", func(d *rand.Rand) model { return icosphere(d.IntN(3)) }},
	{"football", func(d *rand.Rand) model { return football(d.IntN(3)) }},
	{"UV sphere", func(d *rand.Rand) model { return uvSphere(6+d.IntN(16), 4+d.IntN(8)) }},
	{"cylinder", func(d *rand.Rand) model { return cylinder(5 + d.IntN(20)) }},
	{"cube", func(d *rand.Rand) model { n := even(1 + d.IntN(5)); return cells([3][]float64{n, n, n}, nil) }},
	{"L", func(d *rand.Rand) model {
		arm := 1 + d.IntN(2)
		return cells([3][]float64{even(5), even(2), even(5)}, func(x, _, z int) bool { return x < arm || z < arm })
	}},
	{"plate", func(d *rand.Rand) model { return plate(1 + 6*d.Float64()) }},
	{"slot", func(d *rand.Rand) model { return slotted(0.2 + 4*d.Float64()) }},
	{"spindle", func(d *rand.Rand) model {
		var rings []geom.XY
		for i := range 7 {
			rings = append(rings, geom.XY{X: 8 + 14*d.Float64(), Y: 6 * float64(i)})
		}
		return lathed(7+d.IntN(8), rings...)
	}},
	{"bowl", func(d *rand.Rand) model {
		var rings []geom.XY
		wall := 1 + 5*d.Float64()
		for i := range 10 {
			step := min(i, 9-i)
			rings = append(rings, geom.Polar(30-wall*float64(i/5), 0.27*float64(step-4)))
		}
		return lathed(16, rings...)
	}},
}
