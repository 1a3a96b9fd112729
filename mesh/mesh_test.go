package mesh_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/hschendel/stl"
	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/text"
)

type encoder = func(io.Writer, *blocks.Maze, mesh.Options) error

func encode(t mazetest.T, encode encoder, m *blocks.Maze, o mesh.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, m, o); err != nil {
		t.Fatalf("encoding: %v", err)
	}
	return file.Bytes()
}

func tryDecode(file []byte, o mesh.DecodeOptions) (*mesh.Model, error) {
	if bytes.HasPrefix(file, []byte("PK")) {
		return mesh.Decode3MF(bytes.NewReader(file), int64(len(file)), o)
	}
	return mesh.DecodeSTL(bytes.NewReader(file), o)
}

func decode(t mazetest.T, file []byte, o mesh.DecodeOptions) *mesh.Model {
	t.Helper()
	model, err := tryDecode(file, o)
	if err != nil {
		t.Fatalf("decoding: %v", err)
	}
	return model
}

func solid(t mazetest.T, m *blocks.Maze, o mesh.Options) *stl.Solid {
	t.Helper()
	s, err := mesh.Solid(m, o)
	if err != nil {
		t.Fatalf("Solid: %v", err)
	}
	return s
}

func bytesOf(s *stl.Solid) []byte {
	var file bytes.Buffer
	s.WriteAll(&file)
	return file.Bytes()
}

// anySolid draws a maze, at times with solid blocks, and sizes that suit it.
func anySolid(t *rapid.T, shapes ...blocks.Shape) (*blocks.Maze, blocks.Sizes) {
	o := mazetest.Options(t, shapes...)
	if o.Mask == nil {
		o.Grid.Cols = min(o.Grid.Cols, 12)
	}
	m := mazetest.Carve(t, o)
	sizes := blocks.Sizes{
		BlockWidth:     rapid.SampledFrom([]float64{10, 3.3, 17.123456}).Draw(t, "width"),
		WallHeight:     rapid.SampledFrom([]float64{6, 0.3}).Draw(t, "height"),
		FloorThickness: rapid.SampledFrom([]float64{2, 0.7, 0}).Draw(t, "floor"),
	}
	share := rapid.SampledFrom([]float64{0.16, 0.01, 0.5, 0.98}).Draw(t, "wall")
	if o.Grid.Shape == blocks.Circle {
		share = min(share, 0.5)
	}
	sizes.WallThickness = math.Floor(share*sizes.BlockWidth*1e4) / 1e4
	if sizes.FloorThickness > 0 && share <= 0.5 && rapid.Bool().Draw(t, "marble") {
		sizes.Ball = math.Floor(plan.Layout{Grid: o.Grid, Sizes: sizes}.Clearance()*90) / 100
	} else if o.Grid.Shape == blocks.Square && rapid.Bool().Draw(t, "squares") {
		squares := rapid.SliceOfN(rapid.SampledFrom([]byte("#.")), 30, 30).Draw(t, "text")
		copy(squares[rapid.IntRange(0, 28).Draw(t, "ends"):], "o*")
		var file []byte
		for row := range 5 {
			file = append(append(file, squares[6*row:][:6]...), '\n')
		}
		m, _, _ = text.Decode(bytes.NewReader(file))
	}
	return m, sizes
}

func TestEveryMeshIsAManifoldThatReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, sizes := anySolid(t)
		o := mesh.Options{Sizes: sizes}
		s, p := solid(t, m, o), mustPlan(t, m, sizes)
		for i, fault := range s.Validate() { // among others: every edge has exactly two faces
			t.Fatalf("triangle %d, %v: %+v", i, s.Triangles[i], fault)
		}
		file := encode(t, mesh.EncodeSTL, m, o)
		if !bytes.Equal(file, bytesOf(s)) {
			t.Fatal("the bytes differ from those of github.com/hschendel/stl")
		}
		o.ASCII = true
		for _, file := range [][]byte{file, encode(t, mesh.EncodeSTL, m, o), encode(t, mesh.Encode3MF, m, o)} {
			model := decode(t, file, mesh.DecodeOptions{})
			if model.Fault+model.Reason() != "" || model.Triangles != int64(len(s.Triangles)) || sizes.FloorThickness > 0 && model.Shells != 1 {
				t.Fatalf("%+v", model)
			}
			if size := p.Bounds().Size(); !mazetest.Near(model.Volume, p.Volume()) || !mazetest.Near(model.Size[0], size.X) || model.Sizes != sizes {
				t.Fatalf("%+v; want %v mm3, %v, %+v", model, p.Volume(), size, sizes)
			}
			if sizes.FloorThickness > 0 || m.Full() {
				mazetest.Same(t, m, model.Maze)
			} else if diff := m.Diff(model.Maze); diff != "" { // without a floor, a mask's hole is a closed room
				t.Fatal(diff)
			}
		}
		if quick := decode(t, file, mesh.DecodeOptions{Quick: true}); quick.Fault != "" || m.Diff(quick.Maze) != "" {
			t.Fatalf("the quick check gives %+v", quick)
		}
	})
}

func mustPlan(t mazetest.T, m *blocks.Maze, sizes blocks.Sizes) *plan.Plan {
	p, err := plan.New(m, sizes)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

func TestNoTriangleIsFlatOrFacesInward(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, sizes := anySolid(t)
		for _, f := range solid(t, m, mesh.Options{Sizes: sizes}).Triangles {
			edge := func(to, axis int) float64 { return float64(f.Vertices[to][axis%3]) - float64(f.Vertices[0][axis%3]) }
			area := 0.0 // as seen from where the normal points
			for k, n := range f.Normal {
				area += float64(n) * (edge(1, k+1)*edge(2, k+2) - edge(1, k+2)*edge(2, k+1)) / 2
			}
			underside := f.Vertices[0][2]+f.Vertices[1][2]+f.Vertices[2][2] == 0
			if area < 1e-5 || underside != (f.Normal[2] < 0) {
				t.Fatalf("%+v has the area %v", f, area)
			}
		}
	})
}

func TestVolumeOfTheReferenceMaze(t *testing.T) {
	// 23 walls 8.4 long, 25 posts, and the floor.
	const want = (23*8.4*1.6+25*1.6*1.6)*6 + 41.6*41.6*2
	if model := decode(t, encode(t, mesh.EncodeSTL, mazetest.Reference(t), mesh.Options{}), mesh.DecodeOptions{}); !mazetest.Near(model.Volume, want) {
		t.Errorf("%v mm3, want %v", model.Volume, want)
	}
}

func TestSTLStreams(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(400, 400)})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r, w := io.Pipe()
	go func() { w.CloseWithError(mesh.EncodeSTL(w, m, mesh.Options{})) }()
	model, err := mesh.DecodeSTL(r, mesh.DecodeOptions{})
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || allocated > uint64(model.Triangles)*50/5 {
		t.Errorf("%d bytes allocated for %+v, %v", allocated, model, err)
	}
}

func TestHeaderKeepsWhatFits(t *testing.T) {
	recipe := "mazegen stl --seed 4294967295 --algorithm aldous-broder --rows 4 --cols 4"
	file := encode(t, mesh.EncodeSTL, mazetest.Reference(t), mesh.Options{Recipe: recipe})
	if got, want := strings.TrimSpace(string(file[:80])), "mazegen/1 4x4 10/1.6/6/2 | mazegen stl --seed 4294967295 ..."; got != want {
		t.Errorf("the header is %q, want %q", got, want)
	}
	for _, o := range []mesh.Options{{ASCII: true}, {TwoColor: true}} {
		o.Recipe = "a\nfacet </metadata> & é"
		for _, enc := range []encoder{mesh.EncodeSTL, mesh.Encode3MF} {
			if model := decode(t, encode(t, enc, mazetest.Reference(t), o), mesh.DecodeOptions{Quick: true}); model.Fault != "" {
				t.Errorf("a recipe broke the file: %+v", model)
			}
		}
	}
}

func TestSizesThatMakeNoSolid(t *testing.T) {
	change := func(edit func(*blocks.Sizes)) blocks.Sizes { s := blocks.DefaultSizes(); edit(&s); return s }
	for want, c := range map[string]struct {
		grid  blocks.Grid
		sizes blocks.Sizes
	}{
		"block width is NaN":     {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.BlockWidth = math.NaN() })},
		"floor thickness is -1":  {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.FloorThickness = -1 })},
		"leaves no corridor":     {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.WallThickness = 10 })},
		"closes the doors":       {mazetest.Circle(2), change(func(s *blocks.Sizes) { s.WallThickness = 6 })},
		"cannot resolve 1.6 mm":  {mazetest.Square(1, 1_000_000), blocks.DefaultSizes()},
		"cannot resolve a floor": {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.WallHeight, s.FloorThickness = 0.001, 1e5 })},
		"needs a floor":          {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.Ball, s.FloorThickness = 5, 0 })},
		"width 15.04 mm or more": {mazetest.Square(2, 2), change(func(s *blocks.Sizes) { s.Ball = 12 })},
	} {
		var out bytes.Buffer
		err := mesh.EncodeSTL(&out, mazetest.Carve(t, gen.Options{Grid: c.grid}), mesh.Options{Sizes: c.sizes})
		if !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q", err, out.Len(), want)
		}
	}
}

func BenchmarkMesh(b *testing.B) {
	for _, g := range []blocks.Grid{mazetest.Square(300, 300), mazetest.Hex(60, 60), mazetest.Circle(30)} {
		m := mazetest.Carve(b, gen.Options{Grid: g, Seed: 1})
		for _, c := range []struct {
			name    string
			encode  encoder
			options mesh.Options
		}{{"stl", mesh.EncodeSTL, mesh.Options{}}, {"ascii", mesh.EncodeSTL, mesh.Options{ASCII: true}}, {"3mf", mesh.Encode3MF, mesh.Options{}}} {
			name, file := g.Shape.String()+"/"+c.name, encode(b, c.encode, m, c.options)
			mazetest.Bench(b, name+"/encode", m, func() error { return c.encode(io.Discard, m, c.options) })
			mazetest.Bench(b, name+"/decode", m, func() error { _, err := tryDecode(file, mesh.DecodeOptions{}); return err })
			if foreign := bytes.Replace(file, []byte("mazegen/1"), []byte("elsewhere"), 1); c.name == "stl" && g.Shape != blocks.Circle {
				mazetest.Bench(b, name+"/foreign", m, func() error { _, err := tryDecode(foreign, mesh.DecodeOptions{}); return err })
			}
			mazetest.Bench(b, name+"/quick", m, func() error { _, err := tryDecode(file, mesh.DecodeOptions{Quick: true}); return err })
		}
	}
}
