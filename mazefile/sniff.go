package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sync"

	"github.com/mazegen/mazegen/internal/format/textenc"
)

// sniffSize is how much of a file decides its format.
const sniffSize = 16 << 10

// otherFormats are files that people may well try, by how they begin.
var otherFormats = []struct{ magic, what string }{
	{"%PDF-", "a PDF document"}, {"RIFF", "a WebP picture or a recording"}, {"II*\x00", "a TIFF picture"}, {"MM\x00*", "a TIFF picture"},
	{"<?xml", "an XML or SVG file"}, {"<svg", "an SVG picture"}, {"<!DOCTYPE", "a web page"}, {"<html", "a web page"},
	{"{\\rtf", "a rich text file"}, {"\x1f\x8b", "a gzip archive"}, {"\x7fELF", "a program"},
}

// scadCode matches the start of a comment, or a statement.
var scadCode = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m:^\s*(//|/\*|(use|include)\s*<))|\w\s*=.*;|\);`)
})

// mazeRow matches a line that only a text maze has.
var mazeRow = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(^|\r)[ \t]*[#%X█.+oS][#%X█.+\-o*SE ]{2,}(\r|$)|^([^;\n]?;){2,}[^;\n]?\r?$|\x1b\[`)
})

// sniff names the format of a file from its head and, unless that is 0, its length.
func sniff(head []byte, length int64) (Format, error) {
	text, _ := io.ReadAll(textenc.NewReader(bytes.NewReader(head)))
	trimmed := bytes.TrimSpace(text)
	for _, s := range otherFormats {
		if bytes.HasPrefix(head, []byte(s.magic)) || bytes.HasPrefix(trimmed, []byte(s.magic)) {
			return "", fmt.Errorf("this is %s, which mazegen does not read; give it a scad, stl, 3mf, text or png file", s.what)
		}
	}
	isControl := func(c byte) bool { return c < '\t' || '\r' < c && c < 0x1a }
	switch isBinary := slices.ContainsFunc(text, isControl); {
	case len(trimmed) == 0 && len(head) < sniffSize:
		return "", errors.New("the file is empty; write a maze to it first")
	case bytes.HasPrefix(head, []byte("PK\x03\x04")), bytes.HasPrefix(head, []byte("PK\x05\x06")):
		return ThreeMF, nil
	case bytes.HasPrefix(head, []byte("\x89PNG")), bytes.HasPrefix(head, []byte("\xff\xd8\xff")), bytes.HasPrefix(head, []byte("GIF8")) && isBinary:
		return Picture, nil
	case bytes.HasPrefix(head, []byte("mazegen/")):
		return STL, nil
	case bytes.HasPrefix(head, []byte("\xff\xfe")) && isBinary:
		return "", errors.New("this binary file was saved as UTF-16 text, as > does in Windows PowerShell; write it again with -o FILE")
	case isBinary && looksLikeBinarySTL(head, length):
		return STL, nil
	case isBinary:
		return "", errors.New("this binary file is not a maze, or is an STL cut off in its header; give a whole scad, stl, 3mf or text file")
	case isASCIISTL(bytes.ToLower(trimmed)):
		return STL, nil
	case bytes.Contains(text, []byte("maze_blocks")), bytes.ContainsAny(text, "/;<") && scadCode().Match(text) && !mazeRow().Match(text):
		return SCAD, nil
	}
	return Text, nil
}

// isASCIISTL tells an STL from a text maze whose title begins with "Solid".
func isASCIISTL(lower []byte) bool {
	return bytes.HasPrefix(lower, []byte("solid")) &&
		(bytes.Contains(lower, []byte("facet")) || bytes.Contains(lower, []byte("endsolid")) || bytes.Count(lower, []byte("\n")) < 2)
}

// looksLikeBinarySTL, which has no signature, goes by the length or else by
// whether the first normal is a unit vector or empty.
func looksLikeBinarySTL(head []byte, length int64) bool {
	if len(head) < 84 {
		return false
	}
	count := int64(binary.LittleEndian.Uint32(head[80:]))
	if length == 84+50*count || count == 0 && length%50 == 34 || len(head) < 96 {
		return true
	}
	var normal [3]float32
	binary.Decode(head[84:], binary.LittleEndian, &normal)
	square := normal[0]*normal[0] + normal[1]*normal[1] + normal[2]*normal[2]
	return normal == [3]float32{} || 0.9 < square && square < 1.1 || length == 0 && count < 1<<24
}
