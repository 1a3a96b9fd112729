package plan_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
)

func anyPlan(t *rapid.T) *plan.Plan {
	p, err := plan.New(mazetest.Carve(t, mazetest.Options(t)), blocks.DefaultSizes())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// edges counts each edge of the flat pieces, less the times that it is run backwards.
type edges struct {
	balance map[[2]geom.XY]int
	box     geom.Rect
	areas   [4]float64
}

func (e *edges) Step(_, _ geom.XY, _, _ plan.Level) {}

func (e *edges) Flat(a, b, c geom.XY, level plan.Level) {
	e.areas[level] += b.Sub(a).Cross(c.Sub(a)) / 2
	for _, edge := range [][2]geom.XY{{a, b}, {b, c}, {c, a}} {
		e.balance[edge]++
		e.balance[[2]geom.XY{edge[1], edge[0]}]--
		e.box.Include(edge[0])
	}
}

func TestPiecesTileTheMazeWithinItsBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, e := anyPlan(t), &edges{balance: map[[2]geom.XY]int{}, box: geom.EmptyRect()}
		p.Pieces(e)
		for edge, n := range e.balance {
			if n > 1 {
				t.Fatalf("%d pieces overlap at the edge %v", n, edge)
			}
		}
		if spare := p.Extent().Sub(e.box.Size()); e.box != p.Bounds() || min(spare.X, spare.Y) < -1e-9 {
			t.Fatalf("the pieces fill %v, the bounds are %v and the extent %v", e.box, p.Bounds(), p.Extent())
		}
		outlined := 0.0
		for outline := range p.Outlines() {
			for i, a := range outline {
				outlined -= a.Cross(outline[(i+1)%len(outline)]) / 2
			}
		}
		if walls := e.areas[plan.Wall]; !mazetest.Near(outlined, walls) || !mazetest.Near(p.Volume(), 8*walls+2*e.areas[plan.Floor]) {
			t.Fatalf("walls of %v mm2 in pieces and %v in outlines; %v mm3", walls, outlined, p.Volume())
		}
	})
}

func TestPointsAreFoundInTheirBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, slots := anyPlan(t), map[int]bool{}
		for at := range p.Places(false) {
			for s := range p.Grid.Sides(at).All() {
				beyond, back := p.Grid.Across(at, s)
				if p.Locate(p.Center(at).Toward(p.Door(at, s), 0.9)) != at || p.Door(at, s).Sub(p.Door(beyond, back)).Len() > 1e-9 {
					t.Fatalf("side %d of %v has its door at %v", s, at, p.Door(at, s))
				}
			}
			slots[p.Slot(at)] = true
		}
		if len(slots) != p.Grid.Len() {
			t.Fatalf("%d slots for %d blocks", len(slots), p.Grid.Len())
		}
	})
}

func TestTheWidthForABallLeavesItRoom(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(3, 3), mazetest.Hex(3, 3), mazetest.Triangle(3, 3), mazetest.Circle(2), mazetest.Circle(30)} {
		for _, ball := range []float64{2, 12, 40} {
			l := plan.Layout{Grid: g, Sizes: blocks.Sizes{WallThickness: 1.6, WallHeight: 6, FloorThickness: 2, Ball: ball}}
			if l.BlockWidth = l.WidthForBall(); l.Validate() != nil || l.Clearance() < 1.07*ball || l.Clearance() > 1.13*ball+1 {
				t.Errorf("%v, ball %v: a clearance of %v, %v", g, ball, l.Clearance(), l.Validate())
			}
		}
	}
}

func (e *edges) Under(_, _, _ geom.XY) {}
func (e *edges) Done() bool            { return false }

func TestSteepEdgesAreThoseOfTheOutlines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, unmatched := anyPlan(t), map[geom.Segment]int{}
		for edge := range p.SteepEdges() {
			unmatched[edge]++
		}
		for _, edge := range p.WallShape().Reversed().Segments() {
			if edge.A.Y != edge.B.Y {
				unmatched[edge]--
			}
		}
		for edge, count := range unmatched {
			if count != 0 {
				t.Fatalf("%v comes %d times more than in the outlines", edge, count)
			}
		}
	})
}
