package shape

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/islands"
	"github.com/mazegen/mazegen/internal/model/plan"
)

var layCases = flag.Int("lays", 48, "how many grids the property tests try")

// flawOf measures the walls that would be drawn with every inner one standing, and so goes by none of the fit's own sums.
func flawOf(laid Laid) string {
	if _, pieces := islands.Largest(laid.Grid, laid.Inside); pieces != 1 {
		return "it is in pieces"
	}
	m := laid.Uncarved()
	p, err := plan.New(m, blocks.DefaultSizes())
	if err != nil {
		return err.Error()
	}
	usual := plan.Layout{Grid: p.Grid, Sizes: p.Sizes}.Clearance()
	var walls []geom.Segment
	for _, line := range p.WallLines() {
		for i := 1; i < len(line); i++ {
			walls = append(walls, geom.Segment{A: line[i-1], B: line[i]})
		}
	}
	index, edge := geom.NewIndex(walls), geom.NewWinder(p.Edge().Segments())
	for _, wall := range walls {
		for piece := range index.Near(0, wall.A, wall.B) {
			other := walls[index.Whole[piece]]
			if at, crosses := wall.Crossing(other); crosses && wall != other && min(at.Sub(wall.A).Len(), at.Sub(wall.B).Len()) > 1e-4 {
				return fmt.Sprint("walls cross at ", at)
			}
		}
	}

	// Each spoke must keep its distance from every wall but the one that it leads through.
	var to blocks.Neighbors
	for b, isInside := range laid.Inside {
		if !isInside {
			continue
		}
		if at := p.Center(p.Grid.Point(b)); edge.Winding(at) != 1 {
			return fmt.Sprint("a room is outside, at ", at)
		}
		sides := m.Neighbors(b, &to)
		for _, end := range []blocks.Edge{laid.Start, laid.Goal} {
			if end.Block == b {
				sides |= 1 << end.Side
			}
		}
		for side := range sides.All() {
			way := p.Spoke(nil, p.Grid.Point(b), side)
			spoke := geom.Segment{A: way[0], B: way[1]}
			for piece := range index.Near(p.BlockWidth, way...) {
				wall := walls[index.Whole[piece]]
				gap := spoke.Nearness(wall)
				if wall.Distance(spoke.B) < 1e-6 {
					gap = min(spoke.Distance(wall.A), spoke.Distance(wall.B))
				}
				if width := 2*gap - p.WallThickness; width < plan.LeastShare*usual || width < p.Clearance()-1e-6 {
					return fmt.Sprintf("a passage at %v is %.2f of the usual one", spoke.B, width/usual)
				}
			}
		}
	}
	if laid.Start.Block == laid.Goal.Block || len(m.Gaps()) != 2 {
		return "it lacks two doors"
	}
	return ""
}

// strayOf returns how far the outer wall gets from the shape's outline, in blocks.
func strayOf(s *Shape, laid Laid) (farthest float64) {
	p, _ := plan.New(laid.Uncarved(), blocks.Sizes{BlockWidth: 1, WallThickness: 0.1, WallHeight: 1})
	edge := newEdge(s.Loops.Map(laid.place))
	for _, wall := range p.Edge().Segments() {
		for _, at := range []geom.XY{wall.A, wall.Middle()} {
			place, found := edge.nearest(at, geom.XY{}, 2)
			if !found {
				return 2
			}
			farthest = max(farthest, edge.at(place).Sub(at).Len())
		}
	}
	return farthest
}

func TestEveryShapeKeepsItsOutlineAndItsPassages(t *testing.T) {
	t.Parallel()
	for i := range mazetest.Cases(*layCases) {
		dice := rand.New(rand.NewPCG(uint64(i), 1))
		s := Named(Names[i%len(Names)])
		g := blocks.Grid{Shape: blocks.Shape(dice.IntN(2)), Cols: 8 + int(53*math.Pow(dice.Float64(), 2))}
		laid, err := s.Lay(g)
		if err != nil {
			t.Errorf("%s on %v: %v", s.Name, g, err)
		} else if flaw := flawOf(laid); flaw != "" {
			t.Errorf("%s on %v: %s", s.Name, laid.Grid, flaw)
		} else if stray := strayOf(s, laid); stray > max(0.25, 0.01*float64(g.Cols)) && g.Cols >= 16 {
			t.Errorf("%s on %v: the wall is %.2f blocks off the outline", s.Name, laid.Grid, stray)
		}
	}
}

// oddShape has blobs, which may be apart, with thin tails, holes and slits.
func oddShape(dice *rand.Rand) *Shape {
	somewhere := func() geom.XY { return geom.XY{X: 100 * dice.Float64(), Y: 80 * dice.Float64()} }
	stroke := func(least, most float64) geom.Shape {
		return outline.Stroke([][]geom.XY{{somewhere(), somewhere(), somewhere()}}, least+(most-least)*dice.Float64())
	}
	var parts, holes geom.Shape
	for range 1 + dice.IntN(4) {
		centre := somewhere()
		parts = append(parts, geom.Disc(centre, 15+20*dice.Float64()))
		if dice.IntN(2) == 0 {
			holes = append(holes, geom.Disc(centre, 1+10*dice.Float64()))
		}
	}
	for range dice.IntN(3) {
		parts = append(parts, stroke(0.5, 8)...)
	}
	if dice.IntN(2) == 0 {
		holes = append(holes, stroke(0.3, 5)...)
	}
	return &Shape{Loops: outline.Grow(slices.Concat(outline.Grow(parts, 0.01), outline.Grow(holes, 0.01).Reversed()), 0.01)}
}

func TestAnyOutlineGivesSoundWalls(t *testing.T) {
	t.Parallel()
	refused := 0
	for i := range mazetest.Cases(*layCases) {
		dice := rand.New(rand.NewPCG(uint64(i), 2))
		s := oddShape(dice)
		laid, err := s.Lay(blocks.Grid{Shape: blocks.Shape(dice.IntN(2)), Cols: 8 + int(53*math.Pow(dice.Float64(), 3))})
		if errors.Is(err, ErrTooCoarse) {
			refused++
		} else if err != nil {
			t.Errorf("case %d: %v", i, err)
		} else if flaw := flawOf(laid); flaw != "" {
			t.Errorf("case %d, on %v: %s", i, laid.Grid, flaw)
		}
	}
	if 10*refused > *layCases {
		t.Errorf("%d were refused", refused)
	}
}

func TestHolesTailsAndPiecesAreKept(t *testing.T) {
	rect := func(x0, y0, x1, y1 float64) geom.Polygon {
		return geom.Rect{Min: geom.XY{X: x0, Y: y0}, Max: geom.XY{X: x1, Y: y1}}.Polygon()
	}
	body := outline.Grow(geom.Shape{rect(0, 0, 10, 10), rect(9, 4.1, 14, 4.5), rect(16, 2, 20, 8)}, 0.001)
	s := &Shape{Loops: append(body, geom.Disc(geom.XY{X: 3.3, Y: 6.6}, 0.35).Reversed())}
	laid, err := s.Lay(blocks.Grid{Cols: 20})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := plan.New(laid.Uncarved(), blocks.Sizes{BlockWidth: 1, WallThickness: 0.1, WallHeight: 1})
	place := laid.place
	for at, want := range map[geom.XY]bool{{X: 3.3, Y: 6.6}: false, {X: 3.3, Y: 7.1}: true, {X: 13, Y: 4.3}: true, {X: 18, Y: 5}: true, {X: 13, Y: 8}: false} {
		if p.Edge().Contains(place(at)) != want {
			t.Errorf("%v is inside: %v", at, !want)
		}
	}
}

func TestAGridThatCannotTakeAShapeIsRefused(t *testing.T) {
	for _, g := range []blocks.Grid{{Cols: 2}, {Cols: 300}, {Shape: blocks.Triangle, Cols: 16}} {
		if _, err := Named("heart").Lay(g); err == nil {
			t.Errorf("%v takes a heart", g)
		}
	}
}

func BenchmarkLay(b *testing.B) {
	for _, cols := range []int{16, 60, 180} {
		b.Run(fmt.Sprint(cols), func(b *testing.B) {
			for b.Loop() {
				(&Shape{Loops: Named("heart").Loops}).Lay(blocks.Grid{Cols: cols})
			}
		})
	}
}

// A seed's maze and a stored file both depend on which blocks a shape takes.
func TestTheNamedShapesKeepTheirBlocks(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for _, name := range Names {
		for _, g := range []blocks.Grid{{Cols: 10}, {Cols: 16}, {Shape: blocks.Hex, Cols: 16}} {
			laid, err := Named(name).Lay(g)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&got, "%s %v %08x %v %v\n", name, laid.Grid, crc32.ChecksumIEEE(fmt.Append(nil, laid.Inside)), laid.Start, laid.Goal)
		}
	}
	if want, _ := os.ReadFile("testdata/blocks.golden"); got.String() != string(want) {
		t.Errorf("got\n%s", &got)
	}
}
