package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/internal/recipe/value"
	"github.com/mazegen/mazegen/text"
)

// flags reads a command's flags. It keeps the first error, so that a command
// can read them all and then look once.
type flags struct {
	command
	ctx      *cli.Context
	drawSeed func() uint32
	err      error
}

// fail does nothing for nil.
func (f *flags) fail(err error) { f.err = cmp.Or(f.err, err) }

func (f *flags) failf(format string, args ...any) { f.fail(fmt.Errorf(format, args...)) }

// failValue takes an error that is worded to follow a flag's name, or nil.
func (f *flags) failValue(name string, err error) {
	if err != nil {
		f.failf("--%s %w", name, err)
	}
}

func (f *flags) operands() []string { return f.ctx.Args().Slice() }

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

// text returns a flag's value or its default, and whether there is either.
func (f *flags) text(name string) (string, bool) {
	text := f.ctx.String(name)
	return text, text != "" || f.given(name)
}

// list returns the values of a flag that may be repeated.
func (f *flags) list(name string) []string {
	if text, ok := f.text(name); ok {
		return strings.Split(text, repeatSeparator)
	}
	return nil
}

// path returns a file name, or "".
func (f *flags) path(name string) string {
	path, ok := f.text(name)
	if ok && path == "" {
		f.failf("--%s is empty; give a file name", name)
	}
	return path
}

// whole returns a decimal number in a range, or 0 if the flag has no value.
func (f *flags) whole(name string, least, most int64) int64 {
	text, ok := f.text(name)
	if !ok {
		return 0
	}
	n, err := value.Whole(text, least, most)
	f.failValue(name, err)
	return n
}

// number is whole for a number that may have a fraction and a unit.
func (f *flags) number(name, unit string, least, most float64) float64 {
	text, ok := f.text(name)
	if !ok {
		return 0
	}
	n, err := value.Number(text, unit, least, most)
	f.failValue(name, err)
	return n
}

func (f *flags) seconds(name string) time.Duration {
	return time.Duration(f.number(name, "s", 0.01, 1_000_000) * float64(time.Second))
}

// point returns the two numbers of X,Y, or nil if the flag has no value.
func (f *flags) point(name, example string) *[2]float64 {
	text, ok := f.text(name)
	if !ok {
		return nil
	}
	point, err := value.Pair(text, ",", example)
	f.failValue(name, err)
	return &point
}

// choice returns the place of the flag's value among its choices.
func (f *flags) choice(name string) int {
	o, _ := f.option(name)
	text, _ := f.text(name)
	i, err := value.Choice(text, o.choices)
	f.failValue(name, err)
	return i
}

// seed returns --seed, or draws one.
func (f *flags) seed() uint32 {
	if f.given("seed") {
		return uint32(f.whole("seed", 0, math.MaxUint32))
	}
	return f.drawSeed()
}

// ends returns nil if --ends is not given.
func (f *flags) ends() gen.Ends {
	where, given := f.text("ends")
	if !given {
		return nil
	}
	ends, err := recipe.ParseEnds(where)
	f.failValue("ends", err)
	return ends
}

func (f *flags) symbols() text.Symbols {
	list, given := f.text("symbols")
	if !given {
		return text.Symbols{}
	}
	symbols, err := recipe.ParseSymbols(list)
	f.failValue("symbols", err)
	return symbols
}
