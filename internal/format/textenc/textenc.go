// Package textenc reads text in the encodings that editors and shells save it in.
package textenc

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8 without a byte order mark.
func NewReader(r io.Reader) *bufio.Reader {
	in := bufio.NewReaderSize(r, 64<<10)
	var unmarked transform.Transformer = transform.Nop
	// The release also reads UTF-16 that has no mark, by the zero in each ASCII character.
	if head, _ := in.Peek(4); len(head) == 4 && (head[0] == 0) == (head[2] == 0) && (head[1] == 0) == (head[3] == 0) && (head[0] == 0) != (head[1] == 0) {
		unmarked = unicode.UTF16(unicode.Endianness(head[0] != 0), unicode.IgnoreBOM).NewDecoder()
	}
	return bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(unmarked)), 64<<10)
}
