package surface

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/solve"
)

// drawn returns a carved body with its route, and the picture of both.
func drawn(t *testing.T, r object.Request, seed uint32) (*Body, *blocks.Maze, []int, *object.Picture) {
	t.Helper()
	d, err := Kind.Settle(r)
	if err != nil {
		t.Fatal(err)
	}
	m := mazetest.Carve(t, gen.Options{Grid: d.Grid, Seed: seed})
	route := solve.Maze(m, solve.BFS).Path
	p, err := Kind.Draw(m, d.Spec, route)
	if err != nil {
		t.Fatal(err)
	}
	return d.Grid.Body.(*Body), m, route, p
}

func inkOf(p *object.Picture) (ink geom.Shape) {
	for outline := range p.Ink.Outlines() {
		ink = append(ink, slices.Clone(outline))
	}
	return ink
}

func TestANetShowsEveryWallAndNumbersEachCutOfTheRoute(t *testing.T) {
	for _, f := range forms {
		for seed, size := range []geom.XY{f.least, f.usual} {
			b, m, route, p := drawn(t, object.Request{On: f.name, Size: size}, uint32(seed))
			n, _ := b.unfold(m)
			flat, _ := object.NewFlatPicture(n.Flat, blocks.Sizes{BlockWidth: p.Pitch, WallThickness: p.Stroke})
			ink := inkOf(p).Segments()
			for block := range b.blocks() {
				for side := range b.Sides(block).All() {
					at := flat.Grid.Point(n.OnFlat(blocks.Edge{Block: block}).Block)
					middle := flat.Door(at, side).Sub(flat.Center(at))
					middle = flat.Center(at).Add(middle.Times(p.Pitch / 2 / middle.Len()))
					if isInked := geom.Winding(ink, middle) != 0; isInked != m.Wall(block, side) {
						t.Fatalf("%v: ink is %v on side %d of block %d", b, isInked, side, block)
					}
				}
			}

			length := 0.0
			for i, line := range p.Lines {
				for k := 1; k < len(line); k++ {
					length += line[k].Sub(line[k-1]).Len()
				}
				hasNumber := func(number int, end geom.XY) bool {
					return slices.ContainsFunc(p.Text, func(l object.TextLine) bool {
						return l.Text == strconv.Itoa(number) && l.At.Sub(end).Len() < 1.3*p.Pitch
					})
				}
				if i > 0 && !hasNumber(i, line[0]) || i+1 < len(p.Lines) && !hasNumber(i+1, line[len(line)-1]) {
					t.Errorf("%v: line %d lacks a number at an end", b, i)
				}
			}
			moves := float64(len(route) - 1)
			if b.lathe != nil {
				moves++ // half a block to each door
			}
			if spare := length - moves*p.Pitch; spare < -1e-6 || spare > float64(len(p.Lines))*p.Stroke+1e-6 {
				t.Errorf("%v: the lines are %.2f blocks long, not %v", b, length/p.Pitch, moves)
			}
		}
	}
}

func TestEachCutOfACubeHasALetterOnBothItsEdges(t *testing.T) {
	b, m, _, p := drawn(t, object.Request{On: "cube"}, 1)
	counts := map[string]int{}
	for _, line := range p.Text {
		counts[line.Text]++
	}
	text, _ := Kind.Sketch(m, nil)
	text, _, _ = bytes.Cut(text, []byte("The cube"))
	for _, letter := range strings.Split("ABCDEFG", "") {
		if inText := bytes.Count(text, []byte(letter)); counts[letter] != 2 || inText != 2 {
			t.Errorf("%s is %d times in the picture, and %d times in the sketch", letter, counts[letter], inText)
		}
	}
	n, _ := b.unfold(m)
	for way, name := range map[float64]caption{-1: n.top, 1: n.bottom} {
		for block := range b.blocks() {
			if n.OnFlat(blocks.Edge{Block: block}).Block == name.at.Block && (b.tiles[block].down.Z != way || counts[name.text] != 1) {
				t.Errorf("%q is missing, or beside the wrong face", name.text)
			}
		}
	}
}

func TestTheViewsOfAModelShowAllOfTheRoute(t *testing.T) {
	for _, model := range []mazetest.Model{mazetest.Torus(36, 14), mazetest.Knot(100, 10)} {
		b, _, route, p := drawn(t, object.Request{On: "model.obj", Model: model.OBJ()}, 1)
		s := b.newSight()
		views, unseen := s.chooseViews(route)
		for _, block := range route {
			shows := func(v view) bool { return s.squareness(int32(block), v) > 0 && s.isClear(s.middleOf(int32(block)), v) }
			if !slices.ContainsFunc(views, shows) {
				unseen--
				if slices.ContainsFunc(allViews, shows) {
					t.Errorf("%v: block %d could be seen, and is not", b, block)
				}
			}
		}
		if unseen != 0 || len(views) < 2 || len(p.Starts) == 0 || len(p.Goals) == 0 || len(p.Lines) == 0 || len(p.Guides) == 0 {
			t.Errorf("%v: %d views, %d starts, %d goals, and the hidden blocks are miscounted by %d", b, len(views), len(p.Starts), len(p.Goals), unseen)
		}
		for i, v := range views {
			if p.Text[i].Text != "From the "+v.name {
				t.Errorf("the view from the %s has the caption %q", v.name, p.Text[i].Text)
			}
		}
	}
}

// From the front, the far half of the hole of a torus faces the viewer, behind the near half.
func TestAViewLeavesOutWhatIsHidden(t *testing.T) {
	b, _, _, _ := drawn(t, object.Request{On: "model.obj", Model: mazetest.Torus(36, 14).OBJ()}, 1)
	front := allViews[slices.IndexFunc(allViews, func(v view) bool { return v.name == "front" })]
	c := camera{sight: b.newSight(), view: front}
	hidden := 0
	for _, e := range b.edges {
		from, to := b.corners[e.from], b.corners[e.to]
		if c.squareness(e.sides[0].tile, front) < 0.5 || math.Abs(from.at.Y) < 10 {
			continue
		}
		isFar := from.at.Y > 0
		if isFar {
			hidden++
		}
		if parts := c.visible(from, to); isFar != (len(parts) == 0) {
			t.Errorf("the edge from %v has %d parts in sight", from.at, len(parts))
		}
	}
	if hidden == 0 {
		t.Error("no edge was hidden")
	}
}

// The turns are held against the shape of the route itself.
func TestTheDirectionsOfAModelNameEachTurnAtAFork(t *testing.T) {
	b, m, route, _ := drawn(t, object.Request{On: "model.obj", Model: mazetest.Torus(36, 14).OBJ()}, 2)
	var want []string
	for i := 1; i+1 < len(route); i++ {
		if m.Passages(route[i], new(blocks.Neighbors)).Len() < 3 {
			continue
		}
		before, here, next := b.middleOf(int32(route[i-1])), b.middleOf(int32(route[i])), b.middleOf(int32(route[i+1]))
		rightward := here.at.Sub(before.at).Unit().Cross(next.at.Sub(here.at).Unit()).Dot(here.down)
		want = append(want, []string{"left", "straight", "right"}[1+nearest(rightward)])
	}
	page, err := Kind.Sketch(m, route)
	_, list, _ := strings.Cut(string(page), "go:")
	got := strings.FieldsFunc(list, func(r rune) bool { return r < 'a' })
	if err != nil || len(want) < 5 || !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}
