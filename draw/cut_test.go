package draw_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
)

func TestACutAllowsForTheKerf(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 4)})
	var out strings.Builder
	sizes := blocks.Sizes{BlockWidth: 10, WallThickness: 2, Ball: 5}
	if err := draw.Cut(&out, m, draw.CutOptions{Sizes: sizes, Kerf: 0.2, Cover: true, Layers: 2}); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, path := range regexp.MustCompile(`id="(\w+)" fill="none" stroke="(.*?)" .* d="([^"]*)`).FindAllStringSubmatch(out.String(), -1) {
		var xs []float64
		for _, match := range regexp.MustCompile(`[ML]\s*([\d.]+)`).FindAllStringSubmatch(path[3], -1) {
			x, _ := strconv.ParseFloat(match[1], 64)
			xs = append(xs, x)
		}
		got = append(got, fmt.Sprintf("%s %s %.1f-%.1f %d", path[1], path[2], slices.Min(xs), slices.Max(xs), strings.Count(path[3], "Z")))
	}
	want := []string{
		"score #0000ff 48.4-90.4 2", "ends #0000ff 51.8-87.9 2", "inner #00e000 3.3-182.7 3",
		"walls #ff0000 1.1-43.3 1", "floor #ff0000 48.3-90.5 1", "cover #ff0000 95.5-137.7 1", "walls2 #ff0000 142.7-184.9 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestACutFollowsAnOutline(t *testing.T) {
	laid, err := shape.Named("heart").Lay(blocks.Grid{Cols: 10})
	if err != nil {
		t.Fatal(err)
	}
	m := mazetest.Carve(t, gen.Options{Grid: laid.Grid, Mask: laid.Inside})
	m.SetOutline(laid.Outline)
	sizes := blocks.Sizes{BlockWidth: 10, WallThickness: 2, WallHeight: 5, FloorThickness: 2, Ball: 4}
	var out strings.Builder
	if err := draw.Cut(&out, m, draw.CutOptions{Sizes: sizes, Kerf: 0.4, Cover: true, Layers: 2}); err != nil {
		t.Fatal(err)
	}
	p, _ := plan.New(m, sizes)
	edge := p.Silhouette().WallShape()
	want := edge.Area() + 0.2*geom.Length(edge.Segments())
	pieces := regexp.MustCompile(`id="(\w+)" fill="none" stroke="#ff0000" .* d="([^"]*)`).FindAllStringSubmatch(out.String(), -1)
	if len(pieces) != 4 {
		t.Fatalf("there are %d pieces", len(pieces))
	}
	for _, piece := range pieces {
		var cut geom.Polygon
		for _, match := range regexp.MustCompile(`([\d.]+)[ ,]([\d.]+)`).FindAllStringSubmatch(piece[2], -1) {
			x, _ := strconv.ParseFloat(match[1], 64)
			y, _ := strconv.ParseFloat(match[2], 64)
			cut = append(cut, geom.XY{X: x, Y: y})
		}
		if got := math.Abs(cut.Area()); math.Abs(got-want) > 5 {
			t.Errorf("the %s is %.0f mm2, and the heart with half the kerf %.0f", piece[1], got, want)
		}
	}
}
