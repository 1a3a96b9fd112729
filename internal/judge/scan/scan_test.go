package scan_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/judge/scan"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// paint draws a maze with a gap above its goal and one below its start.
func paint(m *blocks.Maze, wall, corridor, margin int, ink, paper color.Color) *image.NRGBA {
	squares, _ := text.Expand(m, text.Bordered)
	g := squares.Grid()
	edge := func(square int) int { return margin + square/2*(wall+corridor) + square%2*wall }
	img := imaging.New(edge(g.Cols)+margin, edge(g.Rows)+margin, paper)
	for b := range g.Len() {
		line, col := g.Rows-1-b/g.Cols, b%g.Cols
		for y := edge(line); y < edge(line+1) && squares.Kind(b) == blocks.Solid && b != 1 && b != g.Len()-2; y++ {
			for x := edge(col); x < edge(col+1); x++ {
				img.Set(x, y, ink)
			}
		}
	}
	return img
}

var encoders = map[string]func(io.Writer, image.Image) error{
	"png": png.Encode,
	"gif": func(w io.Writer, img image.Image) error {
		return gif.Encode(w, img, &gif.Options{NumColors: 256, Drawer: imagedraw.Src})
	},
	"jpeg": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 85}) },
}

func saved(format string, img image.Image) *bytes.Buffer {
	var file bytes.Buffer
	encoders[format](&file, img)
	return &file
}

// readMaze returns the maze that was read, or why there is none.
func readMaze(r io.Reader) (*blocks.Maze, text.Layout, error) {
	v, layout, err := scan.Read(r, nil)
	if err == nil && v.Maze == nil {
		err = cmp.Or(v.Undecided, errNoGrid)
	}
	return v.Maze, layout, err
}

var errNoGrid = errors.New("judged with no grid")

func carve(t *rapid.T) *blocks.Maze {
	g := blocks.Grid{Rows: rapid.IntRange(3, 14).Draw(t, "rows"), Cols: rapid.IntRange(3, 14).Draw(t, "cols")}
	m, _ := gen.Carve(gen.Options{Grid: g, Seed: rapid.Uint32().Draw(t, "seed"), Algorithm: rapid.SampledFrom(gen.Algorithms()).Draw(t, "algorithm")})
	m.SetEnds(m.Goal(), m.Start()) // the upper gap is the start
	return m
}

func differs(m, read *blocks.Maze, layout text.Layout, thick bool) string {
	if !thick {
		return m.Diff(read)
	}
	want, _ := solve.Moves(m)
	if got, _ := solve.Moves(read); layout != text.Squares || got != 2*want+2 || read.Grid().Rows != 2*m.Grid().Rows+1 {
		return fmt.Sprintf("%v with %d moves, for %d blocks", read.Grid(), got, want)
	}
	return ""
}

func TestPicturesReadAsTheirMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := carve(t)
		size := rapid.SampledFrom([][2]int{{1, 1}, {2, 2}, {7, 7}, {16, 16}, {1, 3}, {1, 9}, {2, 14}, {4, 8}, {5, 35}, {16, 30}}).Draw(t, "wall and corridor")
		colours := rapid.SampledFrom([][2]color.Color{
			{color.Black, color.White}, {color.Black, color.Transparent}, {color.RGBA{0, 0, 160, 255}, color.RGBA{255, 250, 220, 255}}, {color.White, color.Black},
		}).Draw(t, "colours")
		margin := rapid.SampledFrom([]int{0, size[0], 2*size[0] + size[1] + 3}).Draw(t, "margin")
		img := paint(m, size[0], size[1], margin, colours[0], colours[1])
		if scale := rapid.Float64Range(0.5, 2.5).Draw(t, "scale"); float64(size[0])*scale >= 1.5 && float64(size[0]+size[1])*scale >= 9 {
			img = imaging.Resize(img, int(float64(img.Rect.Dx())*scale), 0, rapid.SampledFrom([]imaging.ResampleFilter{imaging.NearestNeighbor, imaging.Linear}).Draw(t, "filter"))
		}
		format := rapid.SampledFrom([]string{"png", "gif", "jpeg"}).Draw(t, "format")
		if colours[1] == color.Transparent || format == "jpeg" && size[0]+size[1] < 8 {
			format = "png"
		}
		if read, layout, err := readMaze(saved(format, img)); err != nil {
			t.Fatal(err)
		} else if diff := differs(m, read, layout, size[0] == size[1]); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestABadCopyIsReadRightlyOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := carve(t)
		img := paint(m, 2, 14, 8, color.Black, color.White)
		img = imaging.Resize(img, int(float64(img.Rect.Dx())*rapid.Float64Range(0.1, 0.9).Draw(t, "scale")), 0, imaging.Linear)
		img = imaging.Rotate(img, rapid.SampledFrom([]float64{0, 0, 0.3, 2}).Draw(t, "tilt"), color.White)
		if read, layout, err := readMaze(saved("jpeg", img)); err == nil {
			if diff := differs(m, read, layout, layout == text.Squares); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestOurOwnPicturesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := gen.Options{Grid: carve(t).Grid(), Seed: rapid.Uint32().Draw(t, "seed")}
		if rapid.Bool().Draw(t, "masked") {
			o.Grid, o.Mask = mazetest.Masked(blocks.Square, mazetest.Ring...).Grid, mazetest.Masked(blocks.Square, mazetest.Ring...).Mask
		}
		o.Ends, o.Loops = rapid.SampledFrom([]gen.Ends{nil, gen.Center}).Draw(t, "ends"), rapid.SampledFrom([]float64{0, 30}).Draw(t, "loops")
		m, err := gen.Carve(o)
		if err != nil || solve.Count(m).DeadEnds < 3 { // or too few walls may show the size of a block
			t.Skip()
		}
		picture := draw.Options{Sizes: blocks.DefaultSizes()}
		picture.Sizes.WallThickness = rapid.SampledFrom([]float64{0.4, picture.Sizes.WallThickness, 3}).Draw(t, "walls")
		if rapid.Bool().Draw(t, "with the route") {
			picture.Route = solve.Maze(m, solve.BFS).Path
		}
		var file bytes.Buffer
		draw.PNG(&file, m, picture)
		if read, _, err := readMaze(&file); err != nil {
			t.Fatal(err)
		} else if diff := m.Diff(read); diff != "" || !slices.Equal(m.Gaps(), read.Gaps()) {
			t.Fatal(diff, m.Gaps(), read.Gaps())
		}
	})
}

func marked(img *image.NRGBA) image.Image {
	img = imaging.Paste(img, imaging.New(5, 5, color.RGBA{0, 200, 0, 255}), image.Pt(0, 0))
	return imaging.Paste(img, imaging.New(5, 5, color.RGBA{200, 0, 0, 255}), image.Pt(28, 28))
}

func TestOtherPicturesAreRefused(t *testing.T) {
	drawn := func(g blocks.Grid) io.Reader {
		m, _ := gen.Carve(gen.Options{Grid: g})
		var file bytes.Buffer
		draw.PNG(&file, m, draw.Options{})
		return &file
	}
	noise, dice := image.NewGray(image.Rect(0, 0, 30, 30)), rand.New(rand.NewPCG(1, 2))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(dice.Uint32())
	}
	m, _ := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 6, Cols: 6}})
	black := func(x, y, w, h int) io.Reader {
		return saved("png", imaging.Paste(paint(m, 2, 18, 0, color.Black, color.White), imaging.New(w, h, color.Black), image.Pt(x, y)))
	}
	for want, files := range map[string][]io.Reader{
		"like a photo":                       {saved("jpeg", imaging.Resize(noise, 300, 300, imaging.Linear))},
		"judged with no grid":                {drawn(blocks.Grid{Shape: blocks.Circle, Rows: 5}), drawn(blocks.Grid{Shape: blocks.Hex, Rows: 6, Cols: 6})},
		"no walls that stand out":            {saved("png", image.NewGray(image.Rect(0, 0, 9, 9)))},
		"neither a clear wall":               {black(0, 120, 12, 2), black(30, 22, 2, 18)},
		"clean the picture there":            {saved("png", imaging.Paste(paint(m, 2, 18, 0, color.Black, color.White), imaging.New(18, 2, color.RGBA{0, 90, 255, 255}), image.Pt(2, 120)))},
		"mark lies on a wall":                {saved("png", marked(paint(m, 20, 20, 0, color.Black, color.White)))},
		"too small and blurred":              {saved("png", imaging.Resize(paint(m, 8, 8, 0, color.Black, color.White), 32, 0, imaging.Linear))},
		"not one green and one red":          {saved("png", imaging.Paste(paint(m, 2, 18, 0, color.Black, color.White), imaging.New(9, 9, color.RGBA{200, 0, 0, 255}), image.Pt(6, 6)))},
		"a shade between":                    {saved("png", imaging.Paste(paint(m, 2, 18, 0, color.Black, color.White), imaging.New(12, 12, color.Gray{128}), image.Pt(5, 5)))},
		"1 gap in its border":                {black(0, 120, 22, 2)},
		"a side may have 30,000":             {saved("png", image.NewGray(image.Rect(0, 0, 30_001, 1)))},
		"may have 1 to 50,000,000; scale it": {strings.NewReader("GIF89a\xff\xff\xff\xff\x00\x00\x00")},
	} {
		for i, file := range files {
			if _, _, err := readMaze(file); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s, %d: got %v", want, i, err)
			}
		}
	}
}

// The pixels are fuzzed, since a change to a PNG's bytes only breaks its checksum.
func FuzzRead(f *testing.F) {
	m, _ := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 2, Cols: 2}})
	for _, corridor := range []int{1, 3} {
		img := paint(m, 1, corridor, 0, color.Black, color.White)
		f.Add(img.Pix, uint8(img.Rect.Dx()))
	}
	f.Fuzz(func(t *testing.T, pixels []byte, width uint8) {
		w := max(int(width), 1)
		img := &image.NRGBA{Pix: pixels, Stride: 4 * w, Rect: image.Rect(0, 0, w, len(pixels)/4/w)}
		if m, _, err := readMaze(saved("png", img)); err == nil && (m.Kind(m.Start().Block) != blocks.Open || m.Kind(m.Goal().Block) != blocks.Open) {
			t.Fatal("an end is in a wall")
		}
	})
}
