package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
)

// An orientation says how to show the pixels that a camera stored: first swap
// the axes, and then mirror along each. The zero value changes nothing.
type orientation struct{ swapAxes, mirrorX, mirrorY bool }

// orientations holds the meaning of each value of Exif's orientation tag.
var orientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swapAxes: true},
	6: {swapAxes: true, mirrorX: true},
	7: {swapAxes: true, mirrorX: true, mirrorY: true},
	8: {swapAxes: true, mirrorY: true},
}

// orientationOf reads the orientation of a JPEG file. If the tag is missing or
// damaged, the picture is shown as it was stored.
func orientationOf(file []byte) orientation {
	return orientations[orientationTag(exifData(file))]
}

// exifData returns the file from its Exif data on, or nil. A JPEG begins with two
// bytes and then a chain of segments, and Exif data is in the first APP1 segment:
//
//	FF D8 | FF kind length ... | FF E1 length "Exif" 0 0 data | ...
func exifData(file []byte) []byte {
	const app1, dataOffset = 0xE1, 10
	rest := skip(file, 2)
	for len(rest) >= dataOffset && rest[0] == 0xFF {
		if rest[1] != app1 {
			length := binary.BigEndian.Uint16(rest[2:])
			rest = skip(rest, 2+uint32(length))
			continue
		}
		if !bytes.HasPrefix(rest[4:], []byte("Exif")) {
			return nil
		}
		return rest[dataOffset:]
	}
	return nil
}

// orientationTag returns the value of the tag, or 0. Exif data gives its byte order
// and the offset of a directory, which is a count and then that many entries:
//
//	data    "II" or "MM" (2 bytes), 42 (2), offset (4)
//	entry   tag (2), type (2), count (4), value (4)
func orientationTag(data []byte) uint16 {
	const headerSize, entrySize, wantedTag = 8, 12, 0x0112
	if len(data) < headerSize {
		return 0
	}
	var order binary.ByteOrder
	switch string(data[:2]) {
	case "II":
		order = binary.LittleEndian
	case "MM":
		order = binary.BigEndian
	default:
		return 0
	}
	offset := order.Uint32(data[4:])
	directory := skip(data, offset)
	if offset < headerSize || len(directory) < 2 {
		return 0
	}
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if order.Uint16(entries) == wantedTag {
			return order.Uint16(entries[8:])
		}
		entries = entries[entrySize:]
	}
	return 0
}

// skip returns what follows the first n bytes, which may be nothing.
func skip(data []byte, n uint32) []byte {
	return data[min(int64(n), int64(len(data))):]
}

// apply returns an opaque picture as it should be shown.
func (o orientation) apply(stored image.Image) image.Image {
	if o == (orientation{}) {
		return stored
	}
	box := stored.Bounds()
	size := box.Size()
	if o.swapAxes {
		size.X, size.Y = size.Y, size.X
	}
	shown := image.NewNRGBA(image.Rectangle{Max: size})
	row := image.NewRGBA(image.Rect(0, 0, box.Dx(), 1)) // Converting a row at once is far faster than At.
	for y := range box.Dy() {
		draw.Draw(row, row.Rect, stored, box.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range box.Dx() {
			to := o.move(image.Pt(x, y), size)
			copy(shown.Pix[shown.PixOffset(to.X, to.Y):][:4], row.Pix[4*x:])
		}
	}
	return shown
}

// move returns where a stored pixel goes in the shown picture, which has the given size.
func (o orientation) move(p, size image.Point) image.Point {
	if o.swapAxes {
		p.X, p.Y = p.Y, p.X
	}
	if o.mirrorX {
		p.X = size.X - 1 - p.X
	}
	if o.mirrorY {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}
