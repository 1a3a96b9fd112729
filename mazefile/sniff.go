package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gabriel-vasile/mimetype"

	"github.com/mazegen/mazegen/internal/format/textenc"
)

// sniffSize is how much of a file decides its format.
const sniffSize = 16 << 10

const whatIsRead = "give it a scad, stl, 3mf or text file, or a PNG, JPEG, GIF or BMP picture"

// foreign is the error for a format that is known by its extension, such as ".pdf".
func foreign(extension string) error {
	name := strings.ToUpper(strings.TrimPrefix(extension, "."))
	return fmt.Errorf("this file is %s, which mazegen does not read; %s", name, whatIsRead)
}

// foreignText names the format of a text that turned out to be no maze, or returns nil.
func foreignText(head []byte, path string) error {
	if kind := mimetype.Detect(head); kind.Is("application/json") {
		return foreign(kind.Extension())
	}
	extension := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".obj", ".ply", ".off", ".dxf", ".step", ".stp", ".gcode", ".json", ".eps"}, extension) {
		return foreign(extension)
	}
	return nil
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
	isControl := func(c byte) bool { return c < '\t' || '\r' < c && c < 0x1a }
	switch {
	case len(trimmed) == 0 && len(head) < sniffSize:
		return "", errors.New("the file is empty; write a maze to it first")
	case bytes.HasPrefix(head, []byte("mazegen/")):
		return STL, nil
	case slices.ContainsFunc(text, isControl):
		return sniffBinary(head, length)
	default:
		return sniffText(trimmed)
	}
}

func sniffBinary(head []byte, length int64) (Format, error) {
	kind := mimetype.Detect(head)
	switch {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")), bytes.HasPrefix(head, []byte("PK\x05\x06")):
		return ThreeMF, nil
	case hasLengthOfSTL(head, length): // Its header may begin with any other format's signature.
		return STL, nil
	case isAny(kind, "image/png", "image/vnd.mozilla.apng", "image/jpeg", "image/gif", "image/bmp"):
		return Picture, nil
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return "", errors.New("this binary file was saved as UTF-16 text, as > does in Windows PowerShell; " +
			"write it again with -o FILE")
	case isUnmarkedUTF16(head):
		return "", errors.New("this looks like text in UTF-16 without a byte order mark; save the file as UTF-8")
	case kind.Extension() != "" && !strings.HasPrefix(kind.String(), "text/"):
		return "", foreign(kind.Extension())
	case looksLikeBinarySTL(head, length):
		return STL, nil
	}
	return "", errors.New("this binary file is in no format that mazegen knows; " + whatIsRead)
}

func sniffText(text []byte) (Format, error) {
	kind := mimetype.Detect(text)
	switch {
	case isAny(kind, "application/pdf", "image/svg+xml", "text/xml", "text/html", "text/rtf"):
		return "", foreign(kind.Extension())
	case isASCIISTL(bytes.ToLower(text)):
		return STL, nil
	case bytes.Contains(text, []byte("maze_blocks")):
		return SCAD, nil
	case bytes.ContainsAny(text, "/;<") && scadCode().Match(text) && !mazeRow().Match(text):
		return SCAD, nil
	}
	return Text, nil
}

func isAny(kind *mimetype.MIME, types ...string) bool { return slices.ContainsFunc(types, kind.Is) }

// isUnmarkedUTF16 reports whether a file begins with ASCII characters and zeros by turns.
// It only words a refusal.
func isUnmarkedUTF16(head []byte) bool {
	return regexp.MustCompile(`^\x00?([\t-\r -~]\x00){3}`).Match(head)
}

// hasLengthOfSTL reports whether a file is just as long as its count of triangles says.
func hasLengthOfSTL(head []byte, length int64) bool {
	return len(head) >= 84 && length == 84+50*int64(binary.LittleEndian.Uint32(head[80:]))
}

// isASCIISTL tells an STL from a text maze whose title begins with "Solid".
func isASCIISTL(lower []byte) bool {
	return bytes.HasPrefix(lower, []byte("solid")) &&
		(bytes.Contains(lower, []byte("facet")) || bytes.Contains(lower, []byte("endsolid")) ||
			bytes.Count(lower, []byte("\n")) < 2)
}

// looksLikeBinarySTL, which has no signature, goes by the length or else by
// whether the first normal is a unit vector or empty.
func looksLikeBinarySTL(head []byte, length int64) bool {
	if len(head) < 84 {
		return false
	}
	count := int64(binary.LittleEndian.Uint32(head[80:]))
	if count == 0 && length%50 == 34 || len(head) < 96 {
		return true
	}
	var normal [3]float32
	binary.Decode(head[84:], binary.LittleEndian, &normal)
	square := normal[0]*normal[0] + normal[1]*normal[1] + normal[2]*normal[2]
	isEmpty, isUnit := normal == [3]float32{}, 0.9 < square && square < 1.1
	return isEmpty && count > 0 && count < 1<<28 || isUnit || length == 0 && count < 1<<24
}
