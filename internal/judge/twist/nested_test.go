package twist

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/solve"
)

// cupsOf returns the parts of a box, each on its own axis.
func cupsOf(box blocks.Box, change func(*tube.Layout, *blocks.Maze)) (cups []Cup, m *blocks.Maze) {
	l, _ := tube.New(box, blocks.Grid{})
	m, _ = gen.Carve(gen.Options{Grid: l.Grid, Seed: 3})
	change(l, m)
	for _, c := range l.Cups {
		l.Part = c.Name
		cups = append(cups, Cup{Mesh: tri.Joined(tube.Meshes(l, m, tube.Labels{})).All(), Radius: c.Inside})
	}
	return cups, m
}

func TestANestMustGoTogetherAndSkipNothing(t *testing.T) {
	box := blocks.DefaultBox(20, 35)
	box.Nest = 2
	for name, c := range map[string]struct {
		change func(*tube.Layout, *blocks.Maze)
		want   string
	}{
		"as it is":      {func(*tube.Layout, *blocks.Maze) {}, "^$"},
		"a wide foot":   {func(l *tube.Layout, _ *blocks.Maze) { l.Cups[0].Grip += 1 }, "foot of an inner part"},
		"a short lid":   {func(l *tube.Layout, _ *blocks.Maze) { l.Cups[2].Height -= 2 }, "foot of an inner part"},
		"a long lid":    {func(l *tube.Layout, _ *blocks.Maze) { l.Cups[2].Height += 8 }, "can be skipped"},
		"a shut groove": {func(_ *tube.Layout, m *blocks.Maze) { m.SetWall(m.Goal().Block, blocks.Up, true) }, "in maze 1 .*no way out"},
	} {
		cups, _ := cupsOf(box, c.change)
		v := Judge(cups, 0)
		if got := v.Reason() + v.Flaw; !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestASingleNubCannotDodgeTheRidge(t *testing.T) {
	for _, clearance := range []float64{0.1, 0.3, 0.6} {
		cups, _ := cupsOf(blocks.Box{Diameter: 20, Depth: 30, Nubs: 1, Clearance: clearance}, func(*tube.Layout, *blocks.Maze) {})
		if v := Judge(cups, 0); v.Undecided != nil || v.Flaw != "" {
			t.Errorf("at %v: got %+v", clearance, v)
		}
		ridge := 20.0/2 + tube.Chord + tube.UsualWall + 2*clearance + 0.2
		reshape(cups[0].Mesh, func(r, _, _ float64) float64 {
			if math.Abs(r-ridge) < 0.001 {
				return r - clearance
			}
			return r
		})
		if v := Judge(cups, 0); v.Undecided != nil || !strings.Contains(v.Flaw, "does not click") {
			t.Errorf("with a low ridge at %v: got %+v", clearance, v)
		}
	}
}

// The words are taken as a person would: angles grow anticlockwise as seen from the lid's end.
func TestTheCardsMovesOpenTheBox(t *testing.T) {
	box := blocks.DefaultBox(25, 45)
	box.Nest = 3
	cups, m := cupsOf(box, func(*tube.Layout, *blocks.Maze) {})
	card, err := tube.Card(m, solve.Maze(m, solve.BFS).Path, object.Spec{Box: box})
	if err != nil || len(card.Panels) != 3 {
		t.Fatalf("got %+v, %v", card, err)
	}
	var degrees, pull float64
	_, step, _ := strings.Cut(card.Before[0], "a turn of ")
	fmt.Sscanf(step, "%g degrees, or a pull of %g mm", &degrees, &pull)
	for i, panel := range card.Panels {
		s, _ := assemble(cups[2-i], cups[3-i])
		turn := s.core.around / math.Round(360/degrees)
		rise := 2 * (s.tips[0].Y - s.foot)
		if math.Abs(rise-pull) > 0.051 {
			t.Fatalf("the card says %v mm for a pull of %v", pull, rise)
		}
		ways := map[string]geom.XY{"anticlockwise": {X: turn}, "clockwise": {X: -turn}, "pull": {Y: rise}, "push": {Y: -rise}}
		at := geom.XY{X: -s.tips[0].X} // The lid is shut with a nub over the wedge at angle 0.
		for _, move := range panel.Moves {
			word, steps := "", 0.0
			fmt.Sscan(strings.TrimSuffix(move, "*"), &word, &steps)
			if move == "pull it off" {
				steps = math.Ceil((s.top - s.tips[0].Y - at.Y) / rise)
			}
			next := at.Add(ways[word].Times(steps))
			if squeeze := s.squeeze(at, next); squeeze > 0 && (at.Y > 0 || squeeze > maxCatch) {
				t.Fatalf("%s: %s runs %.2f mm into the part below", panel.Heading, move, squeeze)
			}
			at = next
			if move == "pull it off" || word == "push" && at.Y < rise/2 { // The foot stops that one.
				continue
			}
			if stops := s.squeeze(at, at.Add(ways[word])) > maxCatch; stops == strings.HasSuffix(move, "*") {
				t.Errorf("%s: after %q, that the part stops is %v", panel.Heading, move, stops)
			}
		}
		if s.tips[0].Y+at.Y < s.top {
			t.Errorf("%s: the nubs are still in the groove", panel.Heading)
		}
	}
}

func TestNothingInALidMayKeepOutTheFootThatItCovers(t *testing.T) {
	box := blocks.DefaultBox(20, 35)
	box.Nest = 2
	for _, post := range []struct {
		x, height float32
		want      judge.Outcome
	}{{0, 4, judge.Unknown}, {5, 4, judge.Unknown}, {11, 7, judge.Unknown}, {5, 2.2, judge.Solvable}} {
		cups, _ := cupsOf(box, func(*tube.Layout, *blocks.Maze) {})
		cups[2].Mesh = append(cups[2].Mesh, mazetest.Box(post.x-1, -1, 1, post.x+1, 1, post.height)...)
		v := Judge(cups, 0)
		if v.Settle(); v.Outcome != post.want {
			t.Errorf("with the post %+v: %s %s", post, v.Outcome, v.Reason())
		}
	}
}
