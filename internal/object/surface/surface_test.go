package surface_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

var leastSizes = map[string]geom.XY{"cup": {X: 20, Y: 20}, "vase": {X: 30, Y: 30}, "ring": {X: 14, Y: 12}, "cube": {X: 15}, "sphere": {X: 20}}

func gridOn(t mazetest.T, body string, size geom.XY) blocks.Grid {
	d, err := surface.Kind.Settle(object.Request{On: body, Size: size})
	if err != nil {
		t.Fatalf("%s of %v: %v", body, size, err)
	}
	return d.Grid
}

func trianglesOf(t mazetest.T, m *blocks.Maze, label string) (object.Object, []tri.Triangle) {
	thing, err := surface.Kind.New(m, object.Spec{Lettering: blocks.Lettering{Text: label}})
	if err != nil {
		t.Fatalf("%v", err)
	}
	parts, err := object.Meshes(thing)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return thing, tri.Joined(parts).All()
}

// firstCut returns two triangles with no corner in common that pass through each other.
func firstCut(index *tri.Index) (at [2][3]tri.Vec, found bool) {
	var near []int32
	for i := range index.Mesh {
		a := &index.Mesh[i]
		near = index.AppendNear(near[:0], index.Boxes[i])
		for _, j := range near {
			b := &index.Mesh[j]
			isCoplanar := a.Facing().Unit().Cross(b.Facing().Unit()).Len() < 1e-3
			if int(j) > i && !isCoplanar && !slices.ContainsFunc(a.V[:], func(v tri.Vec) bool { return slices.Contains(b.V[:], v) }) && a.Cuts(b) {
				return [2][3]tri.Vec{a.V, b.V}, true
			}
		}
	}
	return at, false
}

func TestEveryBodyHoldsFromItsSmallestSizeToItsLargest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := object.Request{On: rapid.SampledFrom(surface.Names).Draw(t, "body")}
		side := func(least float64, name string) float64 {
			if least == 0 {
				return 0
			}
			return min(math.Round(least*math.Pow(surface.MaxSize/least, math.Pow(rapid.Float64Range(0, 1).Draw(t, name), 2))), surface.MaxSize)
		}
		r.Size = geom.XY{X: side(leastSizes[r.On].X, "across"), Y: side(leastSizes[r.On].Y, "high")}
		area := 3 * r.Size.X * max(r.Size.Y, r.Size.X*float64(1-min(int(r.Size.Y), 1))*2)
		isPlain := area < 30_000 && rapid.Bool().Draw(t, "by default")
		if !isPlain {
			r.Sizes.BlockWidth = max(math.Sqrt(area/500), 3.5) * rapid.Float64Range(1, 2).Draw(t, "pitch")
			r.Sizes.WallHeight = rapid.SampledFrom([]float64{0, 0, 0.5, 1, 2.5, 6}).Draw(t, "depth")
		}
		d, err := surface.Kind.Settle(r)
		if err != nil {
			isTooDeep, isTooCoarse := strings.Contains(err.Error(), "too deep"), strings.Contains(err.Error(), "too large to follow")
			if !(isTooDeep && r.Sizes.WallHeight > 0 || isTooCoarse && r.Sizes.BlockWidth > 8) {
				t.Fatal(err)
			}
			return
		}
		m := mazetest.Carve(t, gen.Options{Grid: d.Grid, Seed: rapid.Uint32().Draw(t, "seed"), Changes: gen.Changes{Loops: float64(50 * rapid.IntRange(0, 2).Draw(t, "loops"))}})
		var file bytes.Buffer
		report, err := mazefile.Write(&file, m, mazefile.Options{Format: mazefile.STL, Sizes: d.Sizes})
		if err != nil {
			t.Fatal(err)
		}
		thing, mesh := trianglesOf(t, m, "")
		index := tri.NewIndex(mesh)
		if at, found := firstCut(index); found {
			t.Fatalf("the mesh cuts itself at %v", at)
		}
		if r.On != "sphere" {
			for _, face := range mesh {
				if _, high := face.Heights(); high > 0 && face.Facing().Unit().Z < -math.Cos(40*math.Pi/180) && !isHairline(face) {
					t.Fatalf("the face at %v overhangs: %v", face.V[0], face.Facing().Unit())
				}
			}
		}
		if r.Size.Y == 0 {
			if got := report.Mesh.Size[0]; got > r.Size.X+0.01 || got < r.Size.X-2*d.Sizes.WallHeight {
				t.Fatalf("it is %v mm across", got)
			}
			return
		}
		if math.Abs(report.Mesh.Size[2]-r.Size.Y) > 0.01 {
			t.Fatalf("it is %v mm high", report.Mesh.Size[2])
		}
		for _, at := range thing.Passages() {
			floor := at.XY().Times(1 - d.Sizes.WallHeight/2/at.XY().Len()).At(at.Z)
			for _, face := range index.AppendNear(nil, tri.BoxRound(1.2, floor)) {
				inner := &mesh[face]
				if inner.Facing().Unit().XY().Dot(at.XY()) < -0.9*at.XY().Len() && inner.Distance(floor) < 1.2 {
					t.Fatalf("the wall under the groove at %v is %v mm", floor, inner.Distance(floor))
				}
			}
		}
	})
}

// isHairline reports whether a face is, from below, under half as wide as a printed line.
func isHairline(face tri.Triangle) bool {
	longest := 0.0
	for i, v := range face.V {
		longest = max(longest, v.Sub(face.V[(i+1)%3]).XY().Len())
	}
	return -2*face.Facing().Z/longest < 0.2
}

func TestACurvedBodyLooksRound(t *testing.T) {
	for _, size := range []geom.XY{{X: 14, Y: 12}, {}, {X: 300, Y: 20}} {
		_, mesh := trianglesOf(t, mazetest.Carve(t, gen.Options{Grid: gridOn(t, "ring", size)}), "")
		for _, face := range mesh {
			for i, v := range face.V {
				a, b := v.XY(), face.V[(i+1)%3].XY()
				if degrees := math.Abs(math.Atan2(a.Cross(b), a.Dot(b))) * 180 / math.Pi; degrees > 7.5 {
					t.Fatalf("a face of the ring of %v spans %.1f°", size, degrees)
				}
			}
		}
	}
}

func TestTheStartIsRaisedAndTheGoalSunk(t *testing.T) {
	for _, body := range []string{"cube", "sphere"} {
		m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, body, geom.XY{X: 42})})
		thing, mesh := trianglesOf(t, m, "")
		game, _ := thing.Game()
		board, index := game.Boards[0], tri.NewIndex(mesh)
		isSolid := func(block int, height float64) bool {
			return index.Encloses(board.Center(block).Add(board.Outward(block).Times(height)), board.Outward(block), 1)
		}
		start, goal := m.Start().Block, m.Goal().Block
		if !isSolid(start, 1) || isSolid(goal, -2.5) || board.Outward(start).Dot(board.Outward(goal)) > -0.9 {
			t.Errorf("the ends of a %s are not marked on opposite sides", body)
		}
	}
}

func TestEveryAlgorithmAndChangeWorksOnEveryBody(t *testing.T) {
	for _, body := range surface.Names {
		g := gridOn(t, body, leastSizes[body].Times(2))
		all := []gen.Options{{Difficulty: gen.Easy}, {Difficulty: gen.Hard}, {MinMoves: g.Len() / 3}, {Changes: gen.Changes{Unsolvable: true}}}
		for _, a := range gen.Algorithms() {
			if !a.NeedsRectangle() {
				all = append(all, gen.Options{Algorithm: a})
			}
		}
		for _, o := range all {
			o.Grid = g
			m := mazetest.Carve(t, o)
			if _, err := mazefile.Write(&bytes.Buffer{}, m, mazefile.Options{Format: mazefile.STL, Unsolvable: o.Unsolvable}); err != nil {
				t.Errorf("%s, %+v: %v", body, o, err)
			}
			if !o.Unsolvable && (solve.Count(m).Loops != 0 || slices.Contains(solve.Distances(m, 0), -1) || gen.BehindGoal(m) > 0) {
				t.Errorf("%s, %+v: the maze is not perfect, or has blocks behind its goal", body, o)
			}
		}
		for _, o := range []gen.Options{{Algorithm: gen.Eller}, {Ends: gen.Center}, {Changes: gen.Changes{Rooms: 1}}} {
			o.Grid = g
			if _, err := gen.Carve(o); err == nil {
				t.Errorf("%s takes %+v", body, o)
			}
		}
	}
}

func TestWallTypesGiveTheMazeBack(t *testing.T) {
	for _, body := range surface.Names {
		m := mazetest.Carve(t, gen.Options{Grid: gridOn(t, body, geom.XY{}), Seed: 4})
		again := gridOn(t, body, geom.XY{})
		types := make([]blocks.WallType, again.Len())
		for b := range m.Blocks() {
			if types[again.Index(b.Point)] = b.Type; b.Type > blocks.UpRightWall {
				t.Fatalf("block %v of a %s has type %d", b.Point, body, b.Type)
			}
		}
		read, err := blocks.FromTypes(again, types, m.Start(), m.Goal())
		if err != nil || m.Diff(read) != "" {
			t.Errorf("%s: %v", body, err)
		}
		types[0] = 4
		if _, err := blocks.FromTypes(again, types, m.Start(), m.Goal()); err == nil {
			t.Errorf("a block of a %s has a fifth side", body)
		}
	}
}

func TestPrusaSlicerTakesEachBodyAsOnePart(t *testing.T) {
	mazetest.Need(t, "prusa-slicer")
	for _, body := range surface.Names {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			o := mazefile.Options{Format: mazefile.STL}
			if body == "cup" {
				o.Label.Text = "Ada"
			}
			var file bytes.Buffer
			report, err := mazefile.Write(&file, mazetest.Carve(t, gen.Options{Grid: gridOn(t, body, leastSizes[body].Times(1.6))}), o)
			if err != nil {
				t.Fatal(err)
			}
			path := mazetest.File(t, body+".stl", file.Bytes())
			mazetest.OnePart(t, path, report.Mesh.Volume)
			mazetest.Admesh(t, path, 1, report.Mesh.Volume)
			if got := mazetest.NeedsSupport(t, path); got != (body == "sphere") {
				t.Errorf("support: %v", got)
			}
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, size := range []float64{75, 240, 750} {
		for _, body := range []string{"cup", "sphere"} {
			across := geom.XY{X: size}
			if body == "cup" {
				across.Y = size * 4 / 3
			}
			m := mazetest.Carve(b, gen.Options{Grid: gridOn(b, body, across)})
			mazetest.Bench(b, fmt.Sprint(body, size), m, func() error {
				_, err := mazefile.Write(io.Discard, m, mazefile.Options{Format: mazefile.STL})
				return err
			})
		}
	}
}
