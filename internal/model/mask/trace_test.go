package mask_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/mask"
)

func trace(t *testing.T, img image.Image, by mask.Rule) geom.Shape {
	t.Helper()
	p := mask.Of(img, img.Bounds().Size())
	p.By = by
	loops, err := p.Trace()
	if err != nil {
		t.Fatal(err)
	}
	return loops
}

// roundness returns how far a loop strays from a circle, as a share of its width, and its sharpest turn in degrees.
func roundness(loop geom.Polygon) (off, turn float64) {
	centre, radius := geom.Centroid(geom.Shape{loop}.Segments()), math.Sqrt(loop.Area()/math.Pi)
	for i, p := range loop {
		in, out := p.Sub(loop.Edge(i-1).A), loop.Edge(i).B.Sub(p)
		off = max(off, math.Abs(p.Sub(centre).Len()-radius)/(2*radius))
		turn = max(turn, math.Abs(math.Atan2(in.Cross(out), in.Dot(out)))*180/math.Pi)
	}
	return off, turn
}

func TestTracedDiscHasNoStaircase(t *testing.T) {
	for _, c := range []struct {
		pixels, samples int
		mostOff         float64
	}{{24, 1, 0.02}, {40, 1, 0.01}, {40, 4, 0.004}, {100, 1, 0.004}, {400, 1, 0.002}, {400, 3, 0.002}} {
		loops := trace(t, mazetest.Disc(0.49, 0.52, 0.43).Picture(c.pixels, c.samples), mask.Dark)
		if off, turn := roundness(loops[0]); len(loops) != 1 || off > c.mostOff || turn > 16 || len(loops[0]) > 100 {
			t.Errorf("%+v: %d loops, %d points, %.4f off a circle, turns by %.0f°", c, len(loops), len(loops[0]), off, turn)
		}
	}
}

func TestSmallDiscsGetNoCorners(t *testing.T) {
	for i := range 60 {
		loops := trace(t, mazetest.Disc(0.5+float64(i%7)/300, 0.5+float64(i%5)/200, 0.43).Picture(20+i/2, 1), mask.Dark)
		if _, turn := roundness(loops[0]); turn > 25 {
			t.Errorf("disc %d turns by %.0f°", i, turn)
		}
	}
}

func TestTracedStarKeepsItsCorners(t *testing.T) {
	for _, c := range [][2]int{{64, 4}, {100, 1}, {300, 1}, {300, 3}} {
		var star geom.Polygon
		for i := range 10 {
			star = append(star, geom.Polar(0.47-0.23*float64(i%2), 0.1+math.Pi*float64(i)/5).Add(geom.XY{X: 0.5, Y: 0.5}))
		}
		loops := trace(t, mazetest.Figure(star.Encloses).Picture(c[0], c[1]), mask.Dark)
		want, got := geom.Shape{star}.Bounds(), loops.Bounds()
		for _, corner := range star {
			at := corner.Sub(want.Min).Times(got.Size().X / want.Size().X).Add(got.Min)
			if off := geom.Line(append(loops[0], loops[0][0])).Nearness(geom.Segment{A: at, B: at.Add(geom.XY{X: 1e-6})}); off > 1000/float64(c[0]) {
				t.Errorf("%v: the corner %v is %.1f off", c, corner, off)
			}
		}
		if len(loops[0]) > 20 {
			t.Errorf("%v: %d points for 10 corners", c, len(loops[0]))
		}
	}
}

func TestTraceKeepsPiecesAndHolesButNoSpecks(t *testing.T) {
	for name, want := range map[string][2]int{"ring": {1, 1}, "holes": {1, 3}, "tails": {1, 0}, "neck": {1, 0}, "pieces": {3, 0}} {
		dusty := mazetest.Figures[name].With(mazetest.Disc(0.02, 0.98, 0.008)).Without(mazetest.Disc(0.2, 0.4, 0.004))
		if outer, holes := trace(t, dusty.Picture(300, 2), mask.Dark).Split(); [2]int{len(outer), len(holes)} != want {
			t.Errorf("%s has %d pieces and %d holes, want %v", name, len(outer), len(holes), want)
		}
	}
}

func TestTraceFillsALineDrawing(t *testing.T) {
	face := mazetest.Disc(0.5, 0.5, 0.45).Without(mazetest.Disc(0.5, 0.5, 0.44)).With(mazetest.Disc(0.4, 0.6, 0.04))
	for name, f := range map[string]mazetest.Figure{"closed": face, "with a gap": face.Without(mazetest.Disc(0.945, 0.5, 0.01))} {
		loops := trace(t, f.Picture(300, 2), mask.Dark)
		if off, _ := roundness(loops[0]); len(loops) != 1 || off > 0.02 {
			t.Errorf("%s: %d loops, %.3f off a circle", name, len(loops), off)
		}
	}
}

func TestTraceReadsSoftEdgesByEveryRule(t *testing.T) {
	disc := mazetest.Disc(0.49, 0.52, 0.43).Picture(40, 4)
	for name, c := range map[string]struct {
		by    mask.Rule
		paint func(cover uint8) color.NRGBA
	}{
		"light on dark":  {mask.Light, func(v uint8) color.NRGBA { return color.NRGBA{v, v, v, 255} }},
		"pink on white":  {mask.Shape, func(v uint8) color.NRGBA { return color.NRGBA{255, 255 - v/3, 255, 255} }},
		"white on clear": {mask.Shape, func(v uint8) color.NRGBA { return color.NRGBA{255, 255, 255, v} }},
	} {
		img := image.NewNRGBA(disc.Rect)
		for i, light := range disc.Pix {
			img.Set(i%40, i/40, c.paint(255-light))
		}
		if off, _ := roundness(trace(t, img, c.by)[0]); off > 0.005 {
			t.Errorf("%s: %.4f off a circle", name, off)
		}
	}
}

// A hugePhoto has a small disc, and counts the pixels that are read.
type hugePhoto struct {
	image.Uniform
	reads int
}

func (*hugePhoto) Bounds() image.Rectangle { return image.Rect(0, 0, 20000, 15000) }

func (h *hugePhoto) At(x, y int) color.Color {
	if h.reads++; (x-9000)*(x-9000)+(y-4000)*(y-4000) < 150*150 {
		return color.Black
	}
	return color.White
}

func TestTraceLooksCloselyOnlyAtTheFigure(t *testing.T) {
	photo := new(hugePhoto)
	if off, _ := roundness(trace(t, photo, mask.Dark)[0]); off > 0.002 || photo.reads > 4e6 {
		t.Errorf("%.4f off a circle, from %d pixels", off, photo.reads)
	}
}

func TestTracedLoopsNeverCross(t *testing.T) {
	for seed := range uint64(mazetest.Cases(200)) {
		random := rand.New(rand.NewPCG(seed, 1))
		img := mazetest.RandomFigure(seed).Picture(30+random.IntN(120), 1+random.IntN(3))
		for range random.IntN(2) * len(img.Pix) / 12 {
			img.Pix[random.IntN(len(img.Pix))] = uint8(random.IntN(256))
		}
		loops := trace(t, img, mask.Dark)
		edges := loops.Segments()
		for i, a := range edges {
			for _, b := range edges[:i] {
				if a.A != b.B && a.B != b.A && a.Within(b, 1e-9) {
					t.Fatalf("seed %d: %v meets %v", seed, a, b)
				}
			}
			if left := a.Shifted(-1e-5).Middle(); geom.Winding(edges, left) != 1 {
				t.Fatalf("seed %d: the inside is not on the left of %v", seed, a)
			}
		}
	}
}

func TestTraceRefusals(t *testing.T) {
	for want, f := range map[string]mazetest.Figure{
		"no shape":        mazetest.Disc(2, 2, 0.1),
		"under 8 pixels":  mazetest.Disc(0.5, 0.5, 0.005),
		"enclose nothing": mazetest.Bar(0.1, 0.1, 0.9, 0.8, 0.01),
	} {
		if _, err := mask.Of(f.Picture(400, 1), image.Pt(400, 400)).Trace(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
