package draw_test

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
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

// A cutFile is the SVG of a sheet.
type cutFile struct {
	ViewBox string `xml:"viewBox,attr"`
	Pieces  []struct {
		ID    string    `xml:"id,attr"`
		Paths []cutPath `xml:"path"`
	} `xml:"g"`
}

type cutPath struct {
	ID     string `xml:"id,attr"`
	Stroke string `xml:"stroke,attr"`
	D      string `xml:"d,attr"`
}

func (p cutPath) shape() (shape geom.Shape) {
	for _, match := range regexp.MustCompile(`([ML])\s*([\d.]+) ([\d.]+)`).FindAllStringSubmatch(p.D, -1) {
		if match[1] == "M" {
			shape = append(shape, nil)
		}
		x, _ := strconv.ParseFloat(match[2], 64)
		y, _ := strconv.ParseFloat(match[3], 64)
		shape[len(shape)-1] = append(shape[len(shape)-1], geom.XY{X: x, Y: y})
	}
	return shape
}

func readCut(t *testing.T, write func(io.Writer) error) (file cutFile) {
	t.Helper()
	var out bytes.Buffer
	if err := cmp.Or(write(&out), xml.Unmarshal(out.Bytes(), &file)); err != nil {
		t.Fatal(err)
	}
	return file
}

var cutOptions = draw.CutOptions{Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: 2, Ball: 5}, Kerf: 0.2, Cover: true, Layers: 2}

func TestACutIsABlockOfGroupsThatAllowForTheKerf(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 4)})
	file := readCut(t, func(w io.Writer) error { return draw.Cut(w, m, cutOptions) })
	got := []string{file.ViewBox}
	for _, piece := range file.Pieces {
		for _, path := range piece.Paths {
			box := path.shape().Bounds()
			got = append(got, fmt.Sprintf("%s %s %s %.1f-%.1f %.1f", piece.ID, path.ID, path.Stroke, box.Min.X, box.Max.X, box.Min.Y))
		}
	}
	want := []string{
		"0 0 89.4 69.4",
		"walls-piece walls-inner #00e000 3.2-41.0 3.2", "walls-piece walls #ff0000 1.0-43.2 1.0",
		"floor-piece score #0000ff 46.3-88.3 1.1", "floor-piece ends #0000ff 49.7-85.8 3.4",
		"floor-piece floor-inner #00e000 79.5-85.1 4.3", "floor-piece floor #ff0000 46.2-88.4 1.0",
		"cover-piece cover #ff0000 1.0-43.2 36.2",
		"walls2-piece walls2-inner #00e000 48.4-86.2 38.4", "walls2-piece walls2 #ff0000 46.2-88.4 36.2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestPiecesAreTurnedToFitTheirSheetsButNeverMirrored(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 4)})
	areas := map[string]float64{} // A mirror would change their signs.
	for _, piece := range readCut(t, func(w io.Writer) error { return draw.Cut(w, m, cutOptions) }).Pieces {
		for _, path := range piece.Paths {
			areas[path.ID] = path.shape().Area()
		}
	}
	var job draw.CutJob
	if err := cmp.Or(job.Add(m, cutOptions), job.Add(m, cutOptions)); err != nil {
		t.Fatal(err)
	}
	if _, err := job.Sheets(44, 44); !strings.Contains(fmt.Sprint(err), "use one of 45x35") {
		t.Errorf("on a small sheet, got %v", err)
	}
	sheets, err := job.Sheets(35, 140)
	if err != nil || len(sheets) != 3 {
		t.Fatalf("got %d sheets, %v", len(sheets), err)
	}
	seen := map[string]bool{}
	for _, sheet := range sheets {
		bottom := 0.0
		for _, piece := range readCut(t, sheet.Write).Pieces {
			seen[piece.ID] = true
			outer := piece.Paths[len(piece.Paths)-1].shape().Bounds()
			if outer.Min.X < 1 || outer.Max.X > 34 || outer.Min.Y < bottom+1 || outer.Max.Y > 139 {
				t.Errorf("%s lies at %v, after one that ends at %v", piece.ID, outer, bottom)
			}
			bottom = outer.Max.Y
			for _, path := range piece.Paths {
				_, id, _ := strings.Cut(path.ID, "-")
				if shape := path.shape(); math.Abs(shape.Area()-areas[id]) > 0.1 || !outer.Overlaps(shape.Bounds()) {
					t.Errorf("%s has an area of %.1f for %.1f, at %v", path.ID, shape.Area(), areas[id], shape.Bounds())
				}
			}
		}
	}
	if len(seen) != 8 {
		t.Errorf("the pieces are %v", seen)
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
