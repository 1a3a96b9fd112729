package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"
)

// flags reads a command's flags. It keeps the first error, so that a command
// can read them all and then look once.
type flags struct {
	command
	ctx  *cli.Context
	err  error
	used map[string]string // each value as it was understood, for the recipe
}

func (f *flags) failf(format string, args ...any) {
	f.err = cmp.Or(f.err, fmt.Errorf(format, args...))
}

func (f *flags) operands() []string { return f.ctx.Args().Slice() }

func (f *flags) takes(name string) bool { _, ok := f.option(name); return ok }

// given reports whether the flag is on the command line, and not switched off.
func (f *flags) given(name string) bool {
	o, ok := f.option(name)
	return ok && f.ctx.IsSet(name) && (o.value != "" || f.ctx.Bool(name))
}

// refuse fails if any of the named flags is given.
func (f *flags) refuse(why string, names ...string) {
	for _, name := range names {
		if f.given(name) {
			f.failf("--%s %s; leave it out", name, why)
		}
	}
}

func (f *flags) on(name string) bool {
	if f.given(name) {
		f.used[name] = ""
	}
	return f.given(name)
}

// text returns a flag's value or its default, and whether there is either.
func (f *flags) text(name string) (string, bool) {
	value := f.ctx.String(name)
	return value, value != "" || f.given(name)
}

// words returns free text, or "".
func (f *flags) words(name string) string {
	text, ok := f.text(name)
	if ok && strings.TrimSpace(text) == "" {
		f.failf("--%s is empty; give some text", name)
	} else if ok {
		f.used[name] = text
	}
	return text
}

// path returns a file name, or "". The recipe gets it without its folders.
func (f *flags) path(name string) string {
	path, ok := f.text(name)
	if ok && path == "" {
		f.failf("--%s is empty; give a file name", name)
	} else if ok {
		f.used[name] = filepath.Base(path)
	}
	return path
}

// whole returns a decimal number in a range, or 0 if the flag has no value.
func (f *flags) whole(name string, least, most int64) int64 {
	text, ok := f.text(name)
	if !ok {
		return 0
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		f.failf("--%s %q is not a whole number; give %d to %d", name, text, least, most)
	} else if n < least || n > most {
		f.failf("--%s %s is out of range; give %d to %d", name, text, least, most)
	}
	f.used[name] = strconv.FormatInt(n, 10)
	return min(max(n, least), most)
}

// number is whole for a number that may have a fraction and a unit.
func (f *flags) number(name, unit string, least, most float64) float64 {
	text, ok := f.text(name)
	if !ok {
		return 0
	}
	n, ok := parseNumber(strings.TrimSuffix(text, unit))
	if !ok {
		f.failf("--%s %q is not a number; give %s to %s, with a point before any decimals", name, text, decimal(least), decimal(most))
	} else if n < least || n > most {
		f.failf("--%s %s is out of range; give %s to %s", name, text, decimal(least), decimal(most))
	}
	f.used[name] = decimal(n)
	return n
}

func (f *flags) seconds(name string) time.Duration {
	return time.Duration(f.number(name, "s", 0.01, 1_000_000) * float64(time.Second))
}

// pair returns two numbers that any of the separators divides, or nil.
func (f *flags) pair(name, separators, example string) *[2]float64 {
	text, ok := f.text(name)
	if !ok {
		return nil
	}
	var pair [2]float64
	parts := strings.FieldsFunc(strings.TrimSuffix(text, "mm"), func(r rune) bool { return strings.ContainsRune(separators, r) })
	ok = len(parts) == 2
	for i := 0; i < 2 && ok; i++ {
		pair[i], ok = parseNumber(parts[i])
	}
	if !ok {
		f.failf("--%s %q is not two numbers; write it like %s", name, text, example)
	}
	f.used[name] = decimal(pair[0]) + separators[:1] + decimal(pair[1])
	return &pair
}

// size is pair for two sides, of which one may stand for both.
func (f *flags) size(name, example string) *[2]float64 {
	text, _ := f.text(name)
	if n, ok := parseNumber(strings.TrimSuffix(text, "mm")); ok {
		f.used[name] = decimal(n) + "x" + decimal(n)
		return &[2]float64{n, n}
	}
	return f.pair(name, "xX×", example)
}

// choice returns which of the flag's choices it has.
func (f *flags) choice(name string) int {
	o, _ := f.option(name)
	text, _ := f.text(name)
	i := slices.Index(o.choices, strings.ToLower(text))
	if i < 0 {
		all := strings.Join(o.choices, ", ")
		f.failf("--%s %q is not one of %s; %s", name, text, all, suggest(text, o.choices, "pick one"))
		return 0
	}
	f.used[name] = o.choices[i]
	return i
}

// seed returns --seed, or draws one that is short enough to copy by hand.
func (f *flags) seed() uint32 {
	if f.given("seed") {
		return uint32(f.whole("seed", 0, math.MaxUint32))
	}
	return rand.Uint32N(1_000_000)
}

func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n + 0, err == nil && n-n == 0 && !strings.ContainsAny(text, "xX_")
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
