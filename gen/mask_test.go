package gen_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// picture draws each mark as 8x8 pixels: # black, . white, t transparent black.
func picture(rows ...string) image.Image {
	img := image.NewPaletted(image.Rect(0, 0, 8*len(rows[0]), 8*len(rows)), color.Palette{color.White, color.Black, color.Transparent})
	for i := range img.Pix {
		img.Pix[i] = uint8(strings.IndexByte(".#t", rows[i/img.Stride/8][i%img.Stride/8]))
	}
	return img
}

func encode(t testing.TB, format string, img image.Image) []byte {
	var buf bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&buf, img)
	case "gif":
		err = gif.Encode(&buf, img, nil)
	default:
		err = jpeg.Encode(&buf, img, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return buf.Bytes()
}

// withOrientation adds an Exif segment after a JPEG's first marker.
func withOrientation(jpg []byte, value byte) []byte {
	exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(value) + "\x00\x00"
	return slices.Concat(jpg[:2], []byte(exif), jpg[2:])
}

func TestReadMask(t *testing.T) {
	ell := []string{"#...", "####"}
	for name, c := range map[string]struct {
		file    []byte
		grid    blocks.Grid
		want    []string
		islands int
	}{
		"png":         {encode(t, "png", picture(ell...)), blocks.Grid{Cols: 4}, ell, 1},
		"gif":         {encode(t, "gif", picture("#ttt", "####")), blocks.Grid{Cols: 4}, ell, 1},
		"jpeg":        {encode(t, "jpeg", picture(ell...)), blocks.Grid{Rows: 2}, ell, 1},
		"transparent": {encode(t, "png", picture("#ttt", "####")), blocks.Grid{Cols: 4}, ell, 1},
		"stretched":   {encode(t, "png", picture(ell...)), mazetest.Square(4, 4), []string{"#...", "#...", "####", "####"}, 1},
		"islands":     {encode(t, "png", picture("#.##", ".#.#")), blocks.Grid{Cols: 4}, []string{"####", ".###"}, 3},
		"phone photo": {withOrientation(encode(t, "jpeg", picture(ell...)), 6), blocks.Grid{Cols: 2}, []string{"##", "#.", "#.", "#."}, 1},
	} {
		got, err := gen.ReadMask(bytes.NewReader(c.file), c.grid)
		if want := mazetest.Masked(blocks.Square, c.want...); err != nil || got.Grid != want.Grid || !slices.Equal(got.Inside, want.Mask) || got.Islands != c.islands {
			t.Errorf("%s: got %+v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestReadMaskTurnsAPhotoAsItsExifSays(t *testing.T) {
	stored := encode(t, "jpeg", picture("#..", "###"))
	for value, rows := range map[byte][]string{
		1: {"#..", "###"},
		2: {"..#", "###"},
		3: {"###", "..#"},
		4: {"###", "#.."},
		5: {"##", ".#", ".#"},
		6: {"##", "#.", "#."},
		7: {"#.", "#.", "##"},
		8: {".#", ".#", "##"},
	} {
		want := mazetest.Masked(blocks.Square, rows...)
		got, err := gen.ReadMask(bytes.NewReader(withOrientation(stored, value)), blocks.Grid{Cols: want.Grid.Cols})
		if err != nil || got.Grid != want.Grid || !slices.Equal(got.Inside, want.Mask) {
			t.Errorf("orientation %d: got %+v, %v; want %v", value, got, err, rows)
		}
	}
}

func TestMaskKeepsItsProportions(t *testing.T) {
	for g, want := range map[blocks.Grid]int{{Cols: 100}: 100, {Shape: blocks.Hex, Cols: 100}: 115} {
		if got, _ := gen.ReadMask(bytes.NewReader(encode(t, "png", picture("#"))), g); got.Grid.Rows != want || slices.Contains(got.Inside, false) {
			t.Errorf("a black square makes a %v maze, want %d full rows", got.Grid, want)
		}
	}
}

func TestMaskRefusals(t *testing.T) {
	black := encode(t, "png", picture("#"))
	for want, file := range map[string][]byte{
		"the mask is empty":  encode(t, "png", picture(".t")),
		"not a PNG":          []byte("BM a bitmap"),
		"cannot be read":     black[:len(black)-20],
		"65535x65535 pixels": []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	} {
		if _, err := gen.ReadMask(bytes.NewReader(file), blocks.Grid{Cols: 4}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReadMask(f *testing.F) {
	f.Add(withOrientation(encode(f, "jpeg", picture("#.")), 8))
	f.Add(encode(f, "gif", picture("#.")))
	f.Fuzz(func(t *testing.T, file []byte) {
		if mask, err := gen.ReadMask(bytes.NewReader(file), mazetest.Hex(5, 5)); err == nil {
			mazetest.Carve(t, gen.Options{Grid: mask.Grid, Mask: mask.Inside})
		}
	})
}
