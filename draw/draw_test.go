package draw_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/solve"
)

func render(t mazetest.T, format func(io.Writer, *blocks.Maze, draw.Options) error, m *blocks.Maze, o draw.Options) []byte {
	var file bytes.Buffer
	if err := format(&file, m, o); err != nil {
		t.Fatalf("%v", err)
	}
	return file.Bytes()
}

type svg struct {
	Width string `xml:"width,attr"`
	Desc  string `xml:"desc"`
	Paths []struct {
		ID string `xml:"id,attr"`
		D  string `xml:"d,attr"`
	} `xml:"path"`
}

// Outlines that overlapped, or missed a wall, would enclose another area.
func TestSVGWallsAreTheSolidsWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Carve(t, mazetest.Options(t))
		const recipe = `--mask '</desc>&"'`
		var picture svg
		if err := xml.Unmarshal(render(t, draw.SVG, m, draw.Options{Recipe: recipe}), &picture); err != nil || picture.Desc != recipe {
			t.Fatalf("%v, with the description %q", err, picture.Desc)
		}
		area := 0.0
		for outline := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(picture.Paths[0].D), "Z"), "Z") {
			var points []geom.XY
			for pair := range strings.SplitSeq(strings.TrimLeft(outline, "M \n"), "L") {
				var p geom.XY
				fmt.Sscan(pair, &p.X, &p.Y)
				points = append(points, p)
			}
			for i, p := range points {
				area += p.Cross(points[(i+1)%len(points)]) / 2
			}
		}
		p, _ := plan.New(m, blocks.DefaultSizes())
		var width float64
		fmt.Sscanf(picture.Width, "%fmm", &width)
		if want := p.Walls().Volume() / p.WallHeight; !mazetest.Near(area, want) || !mazetest.Near(width, p.Bounds().Size().X) {
			t.Fatalf("%v mm2 of wall and %s wide, want %v and %v", area, picture.Width, want, p.Bounds().Size().X)
		}
	})
}

func TestPNGShowsEveryWallAndTheRoute(t *testing.T) {
	for _, g := range []blocks.Grid{mazetest.Square(5, 7), mazetest.Hex(5, 7), mazetest.Circle(3)} {
		m := mazetest.Carve(t, gen.Options{Grid: g, Seed: 2})
		path := solve.Maze(m, solve.BFS).Path
		picture, err := png.Decode(bytes.NewReader(render(t, draw.PNG, m, draw.Options{Route: path, Recipe: "mazegen png"})))
		if err != nil {
			t.Fatal(err)
		}
		p, _ := plan.New(m, blocks.DefaultSizes())
		box := p.Bounds()
		ink := func(at geom.XY) string { // small mazes have 10 pixels to the millimetre, and a margin of 50
			c := color.RGBAModel.Convert(picture.At(int(math.Round(10*(at.X-box.Min.X)))+50, int(math.Round(10*(box.Max.Y-at.Y)))+50)).(color.RGBA)
			return map[uint8]string{0x23: "wall", 0x9f: "route", 0x93: "start", 0x28: "goal", 0xff: "white"}[c.G]
		}
		want := map[blocks.Point]map[blocks.Point]bool{}
		for i := range path[1:] {
			a, b := g.Point(path[i]), g.Point(path[i+1])
			want[a] = map[blocks.Point]bool{b: true}
		}
		for b := range g.Len() {
			at := g.Point(b)
			for s := range g.Sides(at).All() {
				beyond, _ := g.Across(at, s)
				got := ink(p.Door(at, s))
				if onRoute := want[at][beyond] || want[beyond][at]; m.Wall(b, s) != (got == "wall") || g.Contains(beyond) && !onRoute && got == "route" ||
					onRoute && g.Shape != blocks.Circle && got != "route" {
					t.Errorf("%v: side %d of %v is %q", g, s, at, got)
				}
			}
		}
		if start, goal := ink(p.Center(g.Point(m.Start().Block))), ink(p.Center(g.Point(m.Goal().Block))); start != "start" || goal != "goal" {
			t.Errorf("%v: the ends are %q and %q", g, start, goal)
		}
	}
}

func TestPNGLimit(t *testing.T) {
	m, _ := blocks.New(mazetest.Square(2400, 2400), nil)
	if err := draw.PNG(io.Discard, m, draw.Options{}); !strings.Contains(fmt.Sprint(err), "past the limit") {
		t.Errorf("got %v", err)
	}
}

func TestPDFOpensWithItsText(t *testing.T) {
	m := mazetest.Reference(t)
	sheet := draw.Worksheet{Title: "Zoe\u0308 (Ωμέγα) \\ Лабиринт", Paper: draw.Letter, Pages: []draw.Page{
		{Maze: m, Label: "seed 5"},
		{Maze: m, Label: "seed 5", Options: draw.Options{Route: solve.Maze(m, solve.BFS).Path, Recipe: "迷"}},
	}}
	var first, second bytes.Buffer
	if err := draw.PDF(&first, sheet); err != nil {
		t.Fatal(err)
	}
	if draw.PDF(&second, sheet); !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Error("two runs differ")
	}
	path := mazetest.File(t, "sheet.pdf", first.Bytes())
	got := strings.Join(strings.Fields(mazetest.Run(t, "pdftotext", "-layout", path, "-")+mazetest.Run(t, "pdfinfo", path)), " ")
	for _, want := range []string{"Zoë (Ωμέγα) \\ Лабиринт Name Start Goal seed 5", "Answer Start Goal seed 5", "Pages: 2", "(letter)"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestPDFRefusals(t *testing.T) {
	pages := []draw.Page{{Maze: mazetest.Reference(t)}}
	for want, sheet := range map[string]draw.Worksheet{
		"no pages":     {},
		"route leaves": {Pages: []draw.Page{{Maze: pages[0].Maze, Options: draw.Options{Route: []int{0, 99}}}}},
		"not a paper":  {Paper: "a0", Pages: pages},
		"has no '迷'":   {Title: "迷路", Pages: pages},
		"has no '🐭'":   {Title: "🐭", Pages: pages},
		"too long":     {Title: strings.Repeat("maze ", 60), Pages: pages},
	} {
		var out bytes.Buffer
		if err := draw.PDF(&out, sheet); !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	m := mazetest.Carve(b, gen.Options{Grid: mazetest.Square(300, 300), Seed: 1})
	mazetest.Bench(b, "svg", m, func() error { return draw.SVG(io.Discard, m, draw.Options{}) })
	mazetest.Bench(b, "png", m, func() error { return draw.PNG(io.Discard, m, draw.Options{}) })
	mazetest.Bench(b, "pdf", m, func() error { return draw.PDF(io.Discard, draw.Worksheet{Pages: []draw.Page{{Maze: m}}}) })
}
