package scad

import (
	"fmt"
	"io"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word
	numeral
	quoted
	mark // any other single character
)

// maxToken bounds a name, a number or a string. The rest of a longer one is dropped.
const maxToken = 256

// A lexer splits OpenSCAD source into tokens, skipping comments.
type lexer struct {
	in   io.Reader
	buf  []byte // read but not scanned
	back []byte // all of the buffer
	err  error  // from in

	kind tokenKind
	text []byte
	line int
}

func newLexer(r io.Reader) *lexer {
	return &lexer{in: r, back: make([]byte, 64<<10), line: 1}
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
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' }

// next moves on to the next token.
func (l *lexer) next() {
	l.skipSpace()
	l.text = l.text[:0]
	switch c := l.peek(0); {
	case len(l.buf) == 0:
		l.kind = endOfFile
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.kind = numeral
		for ; isDigit(c) || c == '.' || c|0x20 == 'e'; c = l.peek(0) {
			if l.take(); c|0x20 == 'e' && (l.peek(0) == '-' || l.peek(0) == '+') {
				l.take()
			}
		}
	case isLetter(c):
		l.kind = word
		for ; isLetter(c) || isDigit(c); c = l.peek(0) {
			l.take()
		}
	case c == '"':
		l.kind = quoted
		for l.skip(); !l.atEnd() && l.peek(0) != '"'; l.take() {
			if l.peek(0) == '\\' && l.peek(1) != 0 {
				l.take()
			}
		}
		l.skip()
	default:
		l.kind = mark
		l.take()
	}
}

func (l *lexer) skipSpace() {
	for {
		switch c := l.peek(0); {
		case c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == 0x1a:
			l.skip()
		case c == 0xc2 && l.peek(1) == 0xa0: // a no-break space, pasted from a web page
			l.buf = l.buf[2:]
		case c == '/' && l.peek(1) == '/':
			for !l.atEnd() && l.peek(0) != '\n' && l.peek(0) != '\r' {
				l.skip()
			}
		case c == '/' && l.peek(1) == '*':
			for l.buf = l.buf[2:]; !l.atEnd() && (l.peek(0) != '*' || l.peek(1) != '/'); {
				l.skip()
			}
			l.buf = l.buf[min(2, len(l.buf)):]
		default:
			return
		}
	}
}

// token returns the text of the token, with the quotes of a string.
func (l *lexer) token() string {
	if l.kind == quoted {
		return `"` + string(l.text) + `"`
	}
	return string(l.text)
}

// is reports whether the token is the given mark.
func (l *lexer) is(c byte) bool { return l.kind == mark && l.text[0] == c }

// accept moves past the given mark if that is the token.
func (l *lexer) accept(c byte) bool {
	found := l.is(c)
	if found {
		l.next()
	}
	return found
}

// unexpected is the error for a token that is not what the grammar wants.
func (l *lexer) unexpected(want string) error {
	switch {
	case l.kind != endOfFile:
		return fmt.Errorf("line %d: expected %s, but found %.20q", l.line, want, l.text)
	case l.err != io.EOF:
		return l.err
	}
	return fmt.Errorf("line %d: expected %s, but the file is cut short; save it again", l.line, want)
}
