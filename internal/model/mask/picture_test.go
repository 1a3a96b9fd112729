package mask_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/mask"
)

func read(r io.Reader, g blocks.Grid) (mask.Mask, error) {
	img, size, err := picture.Read(r)
	if err != nil {
		return mask.Mask{}, err
	}
	p := mask.Of(img, size)
	p.By, _ = p.LikelyRule() // In doubt it is the dark pixels.
	return p.Lay(g)
}

// painted draws each mark as 8x8 pixels: # black, . white, t transparent black.
func painted(rows ...string) image.Image {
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

func TestEachFormatOfPicture(t *testing.T) {
	ell := []string{"#...", "####"}
	for name, c := range map[string]struct {
		file    []byte
		grid    blocks.Grid
		want    []string
		islands int
	}{
		"png":         {encode(t, "png", painted(ell...)), blocks.Grid{Cols: 4}, ell, 1},
		"gif":         {encode(t, "gif", painted("#ttt", "####")), blocks.Grid{Cols: 4}, ell, 1},
		"jpeg":        {encode(t, "jpeg", painted(ell...)), blocks.Grid{Rows: 2}, ell, 1},
		"transparent": {encode(t, "png", painted("#ttt", "####")), blocks.Grid{Cols: 4}, ell, 1},
		"stretched":   {encode(t, "png", painted(ell...)), mazetest.Square(4, 4), []string{"#...", "#...", "####", "####"}, 1},
		"islands":     {encode(t, "png", painted("#.##", ".#.#")), blocks.Grid{Cols: 4}, []string{"####", ".###"}, 3},
		"phone photo": {withOrientation(encode(t, "jpeg", painted(ell...)), 6), blocks.Grid{Cols: 2}, []string{"##", "#.", "#.", "#."}, 1},
	} {
		got, err := read(bytes.NewReader(c.file), c.grid)
		if want := mazetest.Masked(blocks.Square, c.want...); err != nil || got.Grid != want.Grid || !slices.Equal(got.Inside, want.Mask) || got.Islands != c.islands {
			t.Errorf("%s: got %+v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestAPhotoIsTurnedAsItsExifSays(t *testing.T) {
	stored := encode(t, "jpeg", painted("#..", "###"))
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
		got, err := read(bytes.NewReader(withOrientation(stored, value)), blocks.Grid{Cols: want.Grid.Cols})
		if err != nil || got.Grid != want.Grid || !slices.Equal(got.Inside, want.Mask) {
			t.Errorf("orientation %d: got %+v, %v; want %v", value, got, err, rows)
		}
	}
}

func TestMaskKeepsItsProportions(t *testing.T) {
	for g, want := range map[blocks.Grid]int{{Cols: 100}: 100, {Shape: blocks.Hex, Cols: 100}: 115} {
		if got, _ := read(bytes.NewReader(encode(t, "png", painted("#"))), g); got.Grid.Rows != want || slices.Contains(got.Inside, false) {
			t.Errorf("a black square makes a %v maze, want %d full rows", got.Grid, want)
		}
	}
}

func TestMaskRefusals(t *testing.T) {
	black := encode(t, "png", painted("#"))
	for want, file := range map[string][]byte{
		"the mask is empty":  encode(t, "png", painted(".t")),
		"not a PNG":          []byte("some words"),
		"cannot be read":     black[:len(black)-20],
		"65535x65535 pixels": []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	} {
		if _, err := read(bytes.NewReader(file), blocks.Grid{Cols: 4}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzMask(f *testing.F) {
	f.Add(withOrientation(encode(f, "jpeg", painted("#.")), 8))
	f.Add(encode(f, "gif", painted("#.")))
	f.Fuzz(func(t *testing.T, file []byte) {
		if mask, err := read(bytes.NewReader(file), mazetest.Hex(5, 5)); err == nil {
			mazetest.Carve(t, gen.Options{Grid: mask.Grid, Mask: mask.Inside})
		}
	})
}
