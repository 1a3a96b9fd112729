package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
)

// exifSegment has an image width tag, and then an orientation tag.
func exifSegment(order binary.ByteOrder, value uint16) []byte {
	mark := map[binary.ByteOrder]string{binary.LittleEndian: "II", binary.BigEndian: "MM"}[order]
	data := []byte("Exif\x00\x00" + mark)
	for _, field := range []any{
		uint16(42), uint32(10), uint16(0), uint16(2),
		[]uint16{0x0100, 3}, uint32(1), []uint16{6, 0},
		[]uint16{0x0112, 3}, uint32(1), []uint16{value, 0},
	} {
		data, _ = binary.Append(data, order, field)
	}
	return append([]byte{0xFF, 0xE1, 0, byte(len(data) + 2)}, data...)
}

// noisyJPEGs returns a coloured and a grey picture that have no symmetry.
func noisyJPEGs(t testing.TB) (files [][]byte) {
	coloured, grey := image.NewRGBA(image.Rect(0, 0, 21, 10)), image.NewGray(image.Rect(0, 0, 9, 14))
	noise := rand.NewChaCha8([32]byte{})
	noise.Read(coloured.Pix)
	noise.Read(grey.Pix)
	for _, img := range []image.Image{coloured, grey} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, img, nil); err != nil {
			t.Fatal(err)
		}
		files = append(files, file.Bytes())
	}
	return files
}

// checkAsReleased compares Read with package imaging, which the releases read pictures with.
func checkAsReleased(t *testing.T, jpg, segments []byte) {
	t.Helper()
	file := slices.Concat(jpg[:2], segments, jpg[2:])
	got, size, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	want, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		t.Fatal(err)
	}
	if size != want.Bounds().Size() || !bytes.Equal(imaging.Clone(got).Pix, imaging.Clone(want).Pix) {
		t.Errorf("with the segments %q, the picture differs from that of the releases", segments)
	}
}

func TestEveryOrientationGivesTheReleasedPixels(t *testing.T) {
	comment := []byte("\xff\xfe\x00\x04hi")
	for _, jpg := range noisyJPEGs(t) {
		for value := range uint16(10) {
			checkAsReleased(t, jpg, exifSegment(binary.BigEndian, value))
			checkAsReleased(t, jpg, slices.Concat(comment, exifSegment(binary.LittleEndian, value)))
		}
	}
}

func TestDamagedExifGivesTheReleasedPixels(t *testing.T) {
	jpg := noisyJPEGs(t)[0]
	whole := exifSegment(binary.BigEndian, 6)
	for i := 4; i < len(whole); i++ {
		for _, wrong := range []byte{0, 1, 0xFF} {
			damaged := slices.Clone(whole)
			damaged[i] = wrong
			checkAsReleased(t, jpg, damaged)
		}
	}
}

func FuzzOrientationOf(f *testing.F) {
	file := append([]byte{0xFF, 0xD8}, exifSegment(binary.BigEndian, 6)...)
	for end := range len(file) + 1 {
		f.Add(file[:end])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if orientationOf(file) != (orientation{}) && !bytes.Contains(file, []byte("Exif")) {
			t.Errorf("%q has no Exif data, but is turned", file)
		}
	})
}
