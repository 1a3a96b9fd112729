package mesh

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/textenc"
)

// DecodeSTL reads a binary or ASCII STL file and inspects it. A fault in the
// mesh is part of the Model; an error means that there is no verdict.
//
// A file that EncodeSTL wrote is inspected as it streams by, at any size.
// One from elsewhere is held in memory, up to 5,000,000 triangles.
func DecodeSTL(r io.Reader, o DecodeOptions) (*Model, error) {
	in := bufio.NewReader(r)
	head, err := in.Peek(1024)
	if err != nil && err != io.EOF {
		return nil, err
	}
	if isASCII(head) {
		return readASCII(textenc.NewReader(in), o)
	}
	return readBinary(in, o)
}

// isASCII looks past the first word, since many binary headers begin "solid" too.
func isASCII(head []byte) bool {
	text, _ := io.ReadAll(textenc.NewReader(bytes.NewReader(head)))
	return bytes.HasPrefix(bytes.ToLower(bytes.TrimSpace(text)), []byte("solid")) && bytes.IndexByte(text, 0) < 0
}

func readBinary(r io.Reader, o DecodeOptions) (*Model, error) {
	var head [headerSize + 4]byte
	if n, err := io.ReadFull(r, head[:]); err == io.EOF || err == io.ErrUnexpectedEOF {
		return nil, fmt.Errorf("the STL is cut short: it has %d bytes, and its header alone takes 84; export it again", n)
	} else if err != nil {
		return nil, err
	}
	count := int64(binary.LittleEndian.Uint32(head[headerSize:]))
	cutShort := func(found int64) error {
		return fmt.Errorf("the STL is cut short: its header promises %d triangles, but the file ends after %d; export it again", count, found)
	}
	if room := (o.Length - int64(len(head))) / facetSize; o.Length > 0 && room < count {
		return nil, cutShort(room)
	}
	in := newInspector(parseLabel(string(head[:headerSize])), o)
	if err := in.expect(count); err != nil && o.Length > 0 {
		return nil, err // otherwise the count may be the fault, which reading will show
	}

	buf := make([]byte, min(count, batchSize)*facetSize)
	for done := int64(0); done < count; done += batchSize {
		batch := buf[:min(count-done, batchSize)*facetSize]
		if n, err := io.ReadFull(r, batch); err == io.EOF || err == io.ErrUnexpectedEOF {
			return nil, cutShort(done + int64(n/facetSize))
		} else if err != nil {
			return nil, err
		}
		if err := in.add(batch); err != nil {
			return nil, err
		}
	}
	rest, err := io.ReadAll(io.LimitReader(r, facetSize))
	if err != nil {
		return nil, err
	}
	if len(rest) == facetSize || len(bytes.Trim(rest, "\x00\x1a \r\n")) > 0 {
		return nil, fmt.Errorf("the STL goes on after the %d triangles that its header promises; export it again", count)
	}
	return in.finish()
}

// readASCII takes what github.com/hschendel/stl does not: upper case, leading
// space, a second solid, and a pipe.
func readASCII(r *bufio.Reader, o DecodeOptions) (*Model, error) {
	s := &wordScanner{in: r, line: 1}
	s.buf, _ = r.Peek(r.Buffered())
	s.expect("solid")
	in := newInspector(parseLabel(s.restOfLine()), o)
	out := newBatcher(in.add)
	for s.err == nil && out.err == nil {
		if word := s.next(); isWord(word, "endsolid") {
			if s.restOfLine(); !s.more() {
				break
			}
			s.expect("solid")
			s.restOfLine()
			continue
		} else if !isWord(word, "facet") {
			s.fail("facet", word)
		}
		normal := s.vec("normal")
		s.expect("outer")
		s.expect("loop")
		a, b, c := s.vec("vertex"), s.vec("vertex"), s.vec("vertex")
		s.expect("endloop")
		s.expect("endfacet")
		out.add(normal, a, b, c)
	}
	if s.err != nil {
		return nil, s.err
	}
	if err := out.finish(); err != nil {
		return nil, err
	}
	return in.finish()
}

// A wordScanner splits text at white space. After its first error it reads no more.
type wordScanner struct {
	in   *bufio.Reader
	buf  []byte // peeked from in, and not yet scanned
	line int
	err  error
}

// longestWord bounds a number, with room to spare.
const longestWord = 512

// fill makes sure that buf holds a whole word, unless the input ends first.
func (s *wordScanner) fill() {
	if len(s.buf) >= longestWord || s.err != nil {
		return
	}
	s.in.Discard(s.in.Buffered() - len(s.buf))
	if _, err := s.in.Peek(longestWord); err != nil && err != io.EOF {
		s.err = err
	}
	s.buf, _ = s.in.Peek(s.in.Buffered())
}

// more skips white space, and reports whether anything follows.
func (s *wordScanner) more() bool {
	for s.fill(); len(s.buf) > 0 && s.buf[0] <= ' '; s.fill() {
		if s.buf[0] == '\n' || s.buf[0] == '\r' && (len(s.buf) == 1 || s.buf[1] != '\n') {
			s.line++
		}
		s.buf = s.buf[1:]
	}
	return len(s.buf) > 0 && s.err == nil
}

// next returns a word that is valid until the next call, or nil at the end.
func (s *wordScanner) next() []byte {
	if !s.more() {
		return nil
	}
	n := 1
	for n < len(s.buf) && n < longestWord && s.buf[n] > ' ' {
		n++
	}
	word := s.buf[:n]
	s.buf = s.buf[n:]
	return word
}

// restOfLine returns the beginning of the rest of the line, and skips it all.
func (s *wordScanner) restOfLine() string {
	var text strings.Builder
	for s.fill(); len(s.buf) > 0 && s.buf[0] != '\n' && s.buf[0] != '\r'; s.fill() {
		if text.Len() < longestWord {
			text.WriteByte(s.buf[0])
		}
		s.buf = s.buf[1:]
	}
	return text.String()
}

func isWord(word []byte, want string) bool {
	return string(word) == want || strings.EqualFold(string(word), want)
}

func (s *wordScanner) expect(want string) {
	if word := s.next(); !isWord(word, want) {
		s.fail(strconv.Quote(want), word)
	}
}

func (s *wordScanner) vec(keyword string) vec {
	s.expect(keyword)
	return vec{s.number(), s.number(), s.number()}
}

func (s *wordScanner) number() float32 {
	word := s.next()
	v, err := strconv.ParseFloat(string(word), 32)
	if isWord(word, "-nan") { // as C prints the normal of a flat triangle
		v, err = strconv.ParseFloat("nan", 32)
	}
	if errors.Is(err, strconv.ErrSyntax) {
		s.fail("a number", word)
	}
	return float32(v)
}

func (s *wordScanner) fail(want string, got []byte) {
	found, line := string(got), s.line
	switch {
	case s.err != nil:
	case !s.more():
		s.err = fmt.Errorf("line %d: the STL is cut short before its endsolid; export it again", line)
	default:
		s.err = fmt.Errorf("line %d: expected %s in this ASCII STL, but found %.20q; export it again", line, want, found)
	}
}
