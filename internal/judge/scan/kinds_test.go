package scan_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"golang.org/x/image/bmp"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/scan"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

var (
	green = color.RGBA{0, 171, 28, 255}
	red   = color.RGBA{255, 0, 0, 255}
)

// tiled paints a character of each row as a tile, with a line between the tiles.
func tiled(size, line int, rows ...string) *image.NRGBA {
	colours := map[rune]color.Color{
		'#': color.Gray{40}, '.': color.RGBA{237, 240, 252, 255}, 'o': green, '*': red,
		'+': color.RGBA{220, 235, 113, 255}, '?': color.Gray{130},
	}
	img := imaging.New(len(rows[0])*(size+line)+line, len(rows)*(size+line)+line, color.Black)
	for y, row := range rows {
		for x, symbol := range row {
			img = imaging.Paste(img, imaging.New(size, size, colours[symbol]), image.Pt(line+x*(size+line), line+y*(size+line)))
		}
	}
	return img
}

// verdictOn words a verdict: the moves in blocks, "solvable", "no solution" or the doubt.
func verdictOn(t *testing.T, file io.Reader, ends func(*blocks.Maze) error) string {
	v, _, err := scan.Read(file, ends)
	switch {
	case err != nil:
		t.Fatal(err)
	case v.Undecided != nil:
		return v.Undecided.Error()
	case v.Barrier != nil:
		return "no solution"
	case v.Maze == nil:
		return "solvable"
	}
	if moves, ok := solve.Moves(v.Maze); ok {
		return fmt.Sprint(moves, " moves")
	}
	return "no solution"
}

func TestEachKindOfPicture(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 6), Seed: 1})
	moves, _ := solve.Moves(m)
	all := fmt.Sprint(moves, " moves")
	plain := func(margin int) *image.NRGBA { return paint(m, 2, 18, margin, color.Black, color.White) }
	black := func(img *image.NRGBA, x, y, w, h int) *image.NRGBA {
		return imaging.Paste(img, imaging.New(w, h, color.Black), image.Pt(x, y))
	}
	captioned := plain(30)
	for x := 40; x < 120; x += 9 {
		captioned = black(black(captioned, x, 5, 6, 9), x, 165, 6, 9)
	}
	own := func(o gen.Options) image.Image {
		var file bytes.Buffer
		draw.PNG(&file, mazetest.Carve(t, o), draw.Options{})
		img, _ := png.Decode(&file)
		return imaging.Resize(img, 400, 0, imaging.Linear)
	}
	comb := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 9), Algorithm: gen.Prim})
	cutOff := black(imaging.Crop(plain(0), image.Rect(0, 0, 120, 120)), 100, 40, 20, 2)
	cutOff = imaging.Paste(cutOff, imaging.New(21, 21, color.RGBA{255, 0, 0, 255}), image.Pt(0, 0))
	cutOff = imaging.Paste(cutOff, imaging.New(21, 21, color.RGBA{0, 255, 0, 255}), image.Pt(100, 100))
	wide := mazetest.Carve(t, gen.Options{Grid: m.Grid(), Seed: 1})
	wide.SetWall(0, blocks.Right, false)
	wideDoor := black(paint(wide, 2, 18, 0, color.Black, color.White), 100, 0, 22, 2)
	wideDoor = imaging.Paste(wideDoor, imaging.New(38, 2, color.White), image.Pt(2, 120))
	unsolvable := gen.Changes{Unsolvable: true}
	for name, c := range map[string]struct {
		img  image.Image
		want string
	}{
		"tiles":                   {tiled(20, 2, "#####", "#o..#", "###.#", "#*..#", "#####"), "3 moves"},
		"tiles with a route":      {tiled(20, 2, "#######", "#o++..#", "###+#.#", "#*++#.#", "#######"), "3 moves"},
		"tiles with no route":     {tiled(20, 2, "#####", "#o..#", "#####", "#*..#", "#####"), "no solution"},
		"two green tiles":         {tiled(20, 2, "#####", "#o..#", "###.#", "#o..#", "#####"), "3 moves"},
		"two red pixels":          {tiled(1, 0, "#######", "#*..#.#", "#.#...#", "#.##.##", "#..#.*#", "#######"), "7 moves"},
		"one mark on two squares": {tiled(9, 0, "#######", "#oo.#.#", "#.#...#", "#.##.##", "#..#..#", "#######"), "has marks, but"},
		"three green marks":       {tiled(9, 0, "#######", "#o..#o#", "#.#...#", "#.##.##", "#..#.o#", "#######"), "has marks, but"},
		"a grey tile":             {tiled(20, 2, "#####", "#o..#", "###?#", "#*..#", "#####"), "do not show which are walls"},
		"a pixel a square":        {tiled(1, 0, "#o#####", "#...#.#", "#.#...#", "#.##.##", "#..#.*#", "#######"), "8 moves"},
		"one wide door":           {wideDoor, "1 gaps? in its"},
		"captions":                {captioned, all},
		"a line off the grid":     {black(plain(9), 9, 73, 122, 1), "no solution|neither a clear|many areas"},
		"a side cut off":          {imaging.Crop(paint(comb, 2, 18, 0, color.Black, color.White), image.Rect(0, 0, 182, 78)), "along its lower side"},
		"two sides cut off":       {cutOff, "along its (right|lower) side"},
		"a tilted scan":           {imaging.Rotate(imaging.Resize(plain(9), 400, 0, imaging.Linear), 1.5, color.White), "solvable"},
		"round":                   {own(gen.Options{Grid: mazetest.Circle(4)}), "solvable"},
		"round with no route":     {own(gen.Options{Grid: mazetest.Circle(4), Changes: unsolvable}), "no solution"},
		"a way round a hex one":   {own(gen.Options{Grid: mazetest.Hex(5, 5), Changes: unsolvable}), "no solution"},
		"a box unrolled":          {own(gen.Options{Grid: blocks.Grid{Shape: blocks.Tube, Rows: 6, Cols: 10}, Seed: 1}), "when unrolled"},
	} {
		if got := verdictOn(t, saved("png", c.img), nil); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	var file bytes.Buffer
	bmp.Encode(&file, plain(9))
	if got := verdictOn(t, &file, nil); got != all {
		t.Errorf("BMP: got %s", got)
	}
}

func TestEndsDoNotMakeAMazeOfAHeatMap(t *testing.T) {
	heat := imaging.New(120, 120, color.White)
	for i := range 100 {
		heat = imaging.Paste(heat, imaging.New(10, 10, color.Gray{uint8(i * 37 % 90)}), image.Pt(10+i%10*10, 10+i/10*10))
	}
	if got := verdictOn(t, saved("png", heat), gen.Corners); strings.HasSuffix(got, "moves") || got == "no solution" {
		t.Error(got)
	}
}

func TestThePictureOfABoxNeverGetsAWrongVerdict(t *testing.T) {
	for seed := range mazetest.Cases(40) {
		m := mazetest.Carve(t, gen.Options{Grid: blocks.Grid{Shape: blocks.Tube, Rows: 3 + seed%3, Cols: 3 + seed%4}, Seed: uint32(seed)})
		var file bytes.Buffer
		draw.PNG(&file, m, draw.Options{})
		moves, _ := solve.Moves(m)
		if got := verdictOn(t, &file, nil); got == "no solution" || strings.HasSuffix(got, "moves") && got != fmt.Sprint(moves, " moves") {
			t.Errorf("seed %d has %d moves, and got %s", seed, moves, got)
		}
	}
}

func TestASealedDoorIsNoWayIn(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 6), Seed: 1})
	m.SetWall(0, blocks.Right, true) // so that a line behind the door reaches from wall to wall
	m.SetWall(0, blocks.Up, false)
	m.SetWall(1, blocks.Up, false)
	for _, wall := range []int{1, 10} {
		const corridor, margin = 10, 6
		open := paint(m, wall, corridor, margin, color.Black, color.White)
		if got := verdictOn(t, saved("png", open), nil); !strings.HasSuffix(got, "moves") {
			t.Fatal(got)
		}
		outermost := open.Rect.Dy() - margin - 1
		for depth := range wall + corridor/2 {
			sealed := imaging.Paste(open, imaging.New(corridor, 1, color.Black), image.Pt(margin+wall, outermost-depth))
			for _, img := range []image.Image{sealed, imaging.Rotate90(sealed), imaging.Rotate180(sealed)} {
				if got := verdictOn(t, saved("png", img), nil); strings.HasSuffix(got, "moves") || got == "solvable" {
					t.Errorf("walls of %d, with a line %d pixels into the door: %s", wall, depth, got)
				}
			}
		}
	}
}

func TestRoutesAndBarriersAreInTheFilesPixels(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 6), Seed: 1})
	read := func(img *image.NRGBA, tilt float64) (*image.NRGBA, judge.Verdict) {
		img = imaging.Rotate(img, tilt, color.White)
		img = imaging.Paste(imaging.New(img.Rect.Dx(), img.Rect.Dy()+40, color.White), img, image.Pt(0, 40))
		img = imaging.Paste(img, imaging.New(6, 9, color.Black), image.Pt(40, 5)) // a caption
		v, _, err := scan.Read(saved("png", img), nil)
		if err != nil || v.Undecided != nil {
			t.Fatal(err, v.Undecided)
		}
		return img, v
	}
	for _, c := range []struct {
		wall int
		tilt float64
	}{{3, 0}, {24, 0}, {3, 4}} {
		img, v := read(paint(m, c.wall, 24, 12, color.Black, color.White), c.tilt)
		if len(v.Route) < 2 {
			t.Fatalf("%v: the route is %v", c, v.Route)
		}
		if first, last := v.Route[0], v.Route[len(v.Route)-1]; c.tilt == 0 && (first.Y >= 52 || int(last.Y) < img.Rect.Dy()-12) {
			t.Errorf("%v: the route from %v to %v does not leave the maze", c, first, last)
		}
		for i, b := range v.Route[1:] {
			leg := image.Rect(int(v.Route[i].X), int(v.Route[i].Y), int(b.X), int(b.Y))
			leg.Max = leg.Max.Add(image.Pt(1, 1))
			if slices.Min(imaging.Crop(img, leg).Pix) < 200 {
				t.Errorf("%v: the route crosses ink in %v", c, leg)
			}
		}
	}

	cut := mazetest.Carve(t, gen.Options{Grid: m.Grid(), Seed: 1, Changes: gen.Changes{Unsolvable: true}})
	img, v := read(paint(cut, 3, 24, 12, color.Black, color.White), 4)
	if b := v.Barrier; b == nil || b.Kind != judge.Wall || img.NRGBAAt(int(b.At.X), int(b.At.Y)).R > 160 {
		t.Errorf("the barrier %+v is on no wall", b)
	}
}

func TestTwoMarksOfOneColourAreTheEndsTheUpperFirst(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 6), Seed: 1})
	lines := paint(m, 3, 24, 12, color.Black, color.White)
	for _, at := range []image.Point{{49, 130}, {130, 49}} {
		lines = imaging.Paste(lines, imaging.New(10, 10, red), at)
	}
	for name, img := range map[string]image.Image{
		"lines":   lines,
		"no grid": imaging.Rotate(lines, 4, color.White),
		"tiles":   tiled(20, 2, "#####", "#..o#", "#.###", "#o..#", "#####"),
	} {
		v, _, _ := scan.Read(saved("png", img), nil)
		if len(v.Route) < 2 {
			t.Errorf("%s: no route, %v", name, v.Undecided)
			continue
		}
		if first, last := v.Route[0], v.Route[len(v.Route)-1]; first.Y >= last.Y || first.X <= last.X || first.Y < 25 {
			t.Errorf("%s: the route runs from %v to %v", name, first, last)
		}
	}
}
