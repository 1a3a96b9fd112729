package gen

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation says how to get from a pixel as shown to the pixel as stored.
// Phones store photos sideways and note that in an Exif tag, which image/jpeg
// ignores.
type orientation struct{ flipX, flipY, transposed bool }

// orientations is indexed by the value of the tag.
var orientations = [9]orientation{
	2: {flipX: true},
	3: {flipX: true, flipY: true},
	4: {flipY: true},
	5: {transposed: true},
	6: {flipX: true, transposed: true},
	7: {flipX: true, flipY: true, transposed: true},
	8: {flipY: true, transposed: true},
}

func (o orientation) stored(x, y, width, height int) image.Point {
	if o.flipX {
		x = width - 1 - x
	}
	if o.flipY {
		y = height - 1 - y
	}
	if o.transposed {
		x, y = y, x
	}
	return image.Pt(x, y)
}

// jpegOrientation finds the tag in the first bytes of a JPEG file. Without a
// sound one the picture is upright.
func jpegOrientation(head []byte) orientation {
	const tag, entrySize = 0x0112, 12
	_, tiff, _ := bytes.Cut(head, []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := uint64(order.Uint32(tiff[4:]))
	if directory+2 > uint64(len(tiff)) {
		return orientation{}
	}
	entries := tiff[directory+2:]
	for n := order.Uint16(tiff[directory:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tag && int(value) < len(orientations) {
			return orientations[value]
		}
	}
	return orientation{}
}
