// Package textenc reads text in the encodings that editors and shells save it in.
package textenc

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8 without a byte order mark. It converts UTF-16,
// which is what > writes in Windows PowerShell.
func NewReader(r io.Reader) *bufio.Reader {
	const size = 64 << 10
	br := bufio.NewReaderSize(r, size)
	head, _ := br.Peek(4) // a read error comes again with the next read
	if order, ok := utf16Order(head); ok {
		return bufio.NewReaderSize(transform.NewReader(br, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), size)
	}
	if bytes.HasPrefix(head, []byte("\ufeff")) {
		br.Discard(3)
	}
	return br
}

// utf16Order knows UTF-16 by its mark, or by the zero in each ASCII character.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	switch {
	case len(head) < 4:
		return order, false
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return unicode.LittleEndian, true
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}
