package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sync"
	"unicode/utf8"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/format/limit"
)

// maxBytes bounds text that has to be held in memory to be understood.
const maxBytes = 256 << 20

// A page is the lines of a file as a terminal would show them.
type page struct {
	lines    [][]byte
	coloured bool
}

// A place is a line and a column of the file, from 1.
type place struct{ line, col int }

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d: %s", p.line, p.col, fmt.Sprintf(format, args...))
}

// giveOr returns an error that a setting would mend, and so would a change to the file.
func giveOr(cause error, setting mend.Setting, value, change string) error {
	return fmt.Errorf("%w, or %s", &mend.Error{Cause: cause, Setting: setting, Value: value}, change)
}

var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b(\[[0-9;:?]*[mKHJ]|\(B)`) })

func readPage(r io.Reader) (page, error) {
	var p page
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	in := bufio.NewScanner(limited)
	in.Buffer(nil, maxBytes+2)
	in.Split(splitLines)
	for in.Scan() {
		if len(p.lines) > limit.Lines {
			return p, errors.New("the file is past the limit of 2,000,000 lines; use a smaller maze")
		}
		line := bytes.ReplaceAll(in.Bytes(), []byte("\u00a0"), []byte(" "))
		if bytes.IndexByte(line, 0x1b) >= 0 {
			line = colourCode().ReplaceAll(line, nil)
			p.coloured = true
		}
		if i := bytes.IndexByte(line, 0); i >= 0 {
			return p, place{len(p.lines) + 1, length(line[:i]) + 1}.errorf(
				"a zero byte, as in UTF-16 without a byte order mark; save the file as UTF-8")
		}
		if bytes.Contains(line, []byte(asEmoji)) {
			line = bytes.ReplaceAll(line, []byte(asEmoji), nil)
		}
		p.lines = append(p.lines, line)
	}
	if limited.N == 0 {
		return p, errors.New("the file is past the limit of 256 MiB; use a smaller maze")
	}
	return p, in.Err()
}

// asEmoji follows a symbol unseen.
const asEmoji = "\ufe0f"

// splitLines is bufio.ScanLines that also takes a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\r\n")
	switch {
	case i < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case i < 0 || data[i] == '\r' && i+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

// trimEnd removes trailing space, and the Ctrl-Z that ends a DOS file.
func trimEnd(line []byte) []byte { return bytes.TrimRight(line, " \t\x1a") }

func trimBoth(line []byte) []byte { return bytes.TrimLeft(trimEnd(line), " \t") }

func isBlank(line []byte) bool { return len(trimEnd(line)) == 0 }

func length(line []byte) int { return utf8.RuneCount(line) }

func firstRune(line []byte) rune { r, _ := utf8.DecodeRune(line); return r }

// isRepeated reports whether a line is one symbol over and over.
func isRepeated(line []byte) bool {
	return len(line) > 0 && len(bytes.TrimLeft(line, string(firstRune(line)))) == 0
}
