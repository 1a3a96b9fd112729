package surface

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// settled is what newModel takes.
type settled struct {
	points             []geom.XYZ
	faces              [][]int32
	count, start, goal int
	depth, crest       float64
}

func settledOf(b *Body) settled {
	s := settled{count: b.Rows, start: b.start.Block, goal: b.goal.Block, depth: b.Depth, crest: b.crest}
	for _, c := range b.corners {
		s.points = append(s.points, c.at)
	}
	for _, t := range b.tiles {
		s.faces = append(s.faces, slices.Clone(t.corners))
	}
	return s
}

func (s settled) body() (*Body, error) {
	return newModel(s.points, s.faces, s.count, s.start, s.goal, s.depth, s.crest)
}

func TestASettledModelIsHeldToTheSameRules(t *testing.T) {
	want, err := onModel(mazetest.Torus(36, 14).OBJ(), 70, 0) // Its inner faces are too small.
	mazetest.Must(t, err)
	want.warning = "" // Only an OBJ has faces that were tried in vain.
	if got, err := settledOf(want).body(); !reflect.DeepEqual(got, want) {
		t.Fatalf("it is another body: %v", err)
	}
	for _, c := range []struct {
		want   string
		change func(*settled)
	}{
		{"from 6 to 120,000 blocks", func(s *settled) { s.count = len(s.faces) + 1 }},
		{"two of its blocks", func(s *settled) { s.goal = s.count }},
		{"0.5 mm deep", func(s *settled) { s.depth = math.NaN() }},
		{"within 2000 mm", func(s *settled) { s.points[3].Y = math.NaN() }},
		{"3 to 6 of its points", func(s *settled) { s.faces[9][0] = int32(len(s.points)) }},
		{"3 to 6 of its points", func(s *settled) { s.faces[9] = nil }},
		{"it is open", func(s *settled) { s.faces = s.faces[1:] }},
		{"cuts itself", func(s *settled) { s.points[0].X *= -1.1 }},
		{"cannot be a block", func(s *settled) { s.count = len(s.faces) }},
		{"no room for the marks", func(s *settled) { s.start, s.goal = 0, 1 }},
		{"inside out", func(s *settled) {
			for _, face := range s.faces {
				slices.Reverse(face)
			}
		}},
	} {
		s := settledOf(want)
		c.change(&s)
		if _, err := s.body(); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAFaceIsCutIntoTrianglesThatUseEveryCorner(t *testing.T) {
	comb := outline{{}, {X: 1}, {X: 2}, {X: 5}, {X: 5, Y: 3}, {X: 4, Y: 3}, {X: 4, Y: 1}, {X: 3, Y: 1}, {X: 3, Y: 3},
		{X: 2, Y: 3}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 3}, {Y: 3}, {Y: 1}}
	for first := range comb {
		o, area := slices.Concat(comb[first:], comb[:first]), 0.0
		triangles := o.triangles()
		for _, c := range triangles {
			area += math.Abs(outline{o[c[0]], o[c[1]], o[c[2]]}.facing().Z)
		}
		if len(triangles) != len(o)-2 || area != 11 {
			t.Errorf("from corner %d: %d triangles of area %v", first, len(triangles), area)
		}
	}
}

func FuzzOnModel(f *testing.F) {
	f.Add(mazetest.Torus(8, 4).OBJ(), 0.0, 0.0)
	f.Add([]byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"), 50.0, 1.0)
	f.Fuzz(func(t *testing.T, file []byte, size, depth float64) {
		if b, err := onModel(file, size, depth); err == nil {
			if _, err := settledOf(b).body(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
