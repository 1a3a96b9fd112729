package scad

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazegen/mazegen/internal/format/textenc"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word
	numeral
	quoted
	mark // an operator, or any other single character
)

// maxToken bounds a name, a number or a string. The rest of a longer string is dropped.
const maxToken = 256

// A lexer splits OpenSCAD source into tokens, skipping comments.
type lexer struct {
	in   io.Reader
	buf  []byte // read but not scanned
	back []byte // all of the buffer
	err  error  // from in, or for a comment or string that is never closed

	kind tokenKind
	text []byte
	place
	loneCR bool // ends some line
}

// A place is a line of the file that is read, or of one that it includes.
type place struct {
	file string // "" for the first
	line int
}

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("%v: %w", p, fmt.Errorf(format, args...))
}

func (p place) String() string {
	if p.file == "" {
		return fmt.Sprint("line ", p.line)
	}
	return fmt.Sprintf("line %d of %s", p.line, p.file)
}

func newLexer(r io.Reader, file string) *lexer {
	return &lexer{in: textenc.NewReader(r), back: make([]byte, 64<<10), place: place{file, 1}}
}

// peek returns the byte i places ahead, or 0 past the end.
func (l *lexer) peek(i int) byte {
	if i < len(l.buf) {
		return l.buf[i]
	}
	return l.refill(i)
}

func (l *lexer) refill(i int) byte {
	for len(l.buf) <= i && l.err == nil {
		kept := copy(l.back, l.buf)
		var n int
		n, l.err = l.in.Read(l.back[kept:])
		l.buf = l.back[:kept+n]
	}
	if i < len(l.buf) {
		return l.buf[i]
	}
	return 0
}

func (l *lexer) atEnd() bool { return l.peek(0) == 0 && len(l.buf) == 0 }

func (l *lexer) skip() {
	if c := l.peek(0); c == '\n' || c == '\r' && l.peek(1) != '\n' {
		l.line++
		l.loneCR = l.loneCR || c == '\r'
	}
	l.buf = l.buf[min(1, len(l.buf)):]
}

func (l *lexer) take() {
	if len(l.text) < maxToken {
		l.text = append(l.text, l.buf[0])
	}
	l.buf = l.buf[1:]
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

// next moves on to the next token.
func (l *lexer) next() {
	l.skipSpace()
	l.text = l.text[:0]
	c, length := l.peek(0), 1
	switch name, number := l.nameLength(), l.numberLength(); {
	case len(l.buf) == 0:
		l.kind, length = endOfFile, 0
	case name > number: // so 2d_walls is a name
		l.kind, length = word, name
	case number > 0:
		l.kind, length = numeral, number
	case c == '"':
		l.kind, length = quoted, 0
		l.takeString()
	case l.peek(1) == '=' && strings.IndexByte("<>=!", c) >= 0, l.peek(1) == c && strings.IndexByte("&|<>", c) >= 0:
		l.kind, length = mark, 2
	default:
		l.kind = mark
	}
	for range length {
		l.take()
	}
}

func (l *lexer) nameLength() (n int) {
	if l.peek(0) == '$' {
		n++
	}
	for n < maxToken && (isLetter(l.peek(n)) || isDigit(l.peek(n))) {
		n++
	}
	return n
}

func (l *lexer) numberLength() int {
	digits := func(n int) int {
		for n < maxToken && isDigit(l.peek(n)) {
			n++
		}
		return n
	}
	n := digits(0)
	if l.peek(n) == '.' && (n > 0 || isDigit(l.peek(1))) {
		n = digits(n + 1)
	}
	exponent := n + 1
	if c := l.peek(exponent); c == '-' || c == '+' {
		exponent++
	}
	if n > 0 && l.peek(n)|0x20 == 'e' && isDigit(l.peek(exponent)) {
		return digits(exponent)
	}
	return n
}

func (l *lexer) takeString() {
	opened := l.place
	for l.skip(); l.peek(0) != '"'; l.take() {
		if l.atEnd() {
			l.unclosed(opened, "string", `"`)
			return
		} else if l.peek(0) == '\\' && l.peek(1) != 0 {
			l.take()
		} else if l.peek(0) == '\n' {
			l.line++
		}
	}
	l.skip()
}

func (l *lexer) unclosed(opened place, what, end string) {
	if l.err == io.EOF {
		l.err = opened.errorf("this %s is never closed; end it with %s, or save the file again if it is cut short", what, end)
	}
}

// path returns what follows include or use between < and >, if anything does.
func (l *lexer) path() (path string, ok bool) {
	for l.peek(0) == ' ' || l.peek(0) == '\t' || l.peek(0) == '\r' || l.peek(0) == '\n' {
		l.skip()
	}
	for n := 1; l.peek(0) == '<' && n < 4096 && l.peek(n) >= ' '; n++ {
		if l.peek(n) == '>' {
			path = string(l.buf[1:n])
			l.buf = l.buf[n+1:]
			return path, true
		}
	}
	return "", false
}

func (l *lexer) skipSpace() {
	for {
		switch c := l.peek(0); {
		case c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == 0x1a:
			l.skip()
		case c == 0xc2 && l.peek(1) == 0xa0: // a no-break space, pasted from a web page
			l.buf = l.buf[2:]
		case c == '/' && l.peek(1) == '/':
			l.skipLine()
		case c == '/' && l.peek(1) == '*':
			if !l.skipLongComment() {
				return
			}
		default:
			return
		}
	}
}

func (l *lexer) skipLine() {
	for !l.atEnd() && l.peek(0) != '\n' && l.peek(0) != '\r' {
		l.skip()
	}
}

// skipLongComment reports whether the comment was closed.
func (l *lexer) skipLongComment() bool {
	opened := l.place
	l.buf = l.buf[len("/*"):]
	for l.peek(0) != '*' || l.peek(1) != '/' {
		if l.atEnd() {
			l.unclosed(opened, "comment", "*/")
			return false
		}
		l.skip()
	}
	l.buf = l.buf[len("*/"):]
	return true
}
