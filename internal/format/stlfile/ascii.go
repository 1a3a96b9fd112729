package stlfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

// readASCII takes what github.com/hschendel/stl does not: upper case, leading
// space, a second solid, and a pipe.
func readASCII(r *bufio.Reader, open tri.Opener) error {
	s := &wordScanner{in: r, line: 1}
	s.buf, _ = r.Peek(r.Buffered())
	s.expect("solid")
	out := new(tri.Batcher)
	out.Sink, out.Err = open(s.restOfLine(), 0)
	for s.err == nil && out.Err == nil {
		if word := s.next(); isWord(word, "endsolid") || isWord(word, "end") && isWord(s.next(), "solid") {
			s.restOfLine()
			if !s.more() {
				break
			}
			s.expect("solid")
			s.restOfLine()
			continue
		} else if !isWord(word, "facet") {
			s.fail("facet", word)
		}
		normal := s.normal()
		s.expect("loop")
		a, b, c := s.vec("vertex"), s.vec("vertex"), s.vec("vertex")
		s.expect("endloop")
		s.expect("endfacet")
		out.Add(normal, a, b, c)
	}
	return cmp.Or(s.err, out.Flush())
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

func (s *wordScanner) vec(keyword string) tri.Vec {
	s.expect(keyword)
	return tri.At(s.number(), s.number(), s.number())
}

// normal reads up to the word "outer". Slicers ignore normals, so programs leave
// them out, or write what C makes of 0/0. Such a number counts as 0.
func (s *wordScanner) normal() tri.Vec {
	var n [5]float32
	for i := range n {
		word := s.next()
		if isWord(word, "outer") {
			return tri.At(n[1], n[2], n[3])
		} else if i == len(n)-1 {
			s.fail(`"outer"`, word)
		} else if i > 0 {
			v, _ := strconv.ParseFloat(string(word), 32)
			n[i] = float32(v)
		}
	}
	return tri.Vec{}
}

func (s *wordScanner) number() float32 {
	word := s.next()
	v, err := strconv.ParseFloat(string(word), 32)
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
