package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/xrash/smetrics"
)

// arrange checks the names on a command line, and moves the flags ahead of the
// file names. urfave/cli would take a flag after a file name for another file.
func arrange(all []command, args []string) ([]string, error) {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	if len(args) == 0 || slices.Contains([]string{"-h", "--help", "-help"}, args[0]) {
		return []string{"--help"}, nil
	}
	if slices.Contains([]string{"-v", "--version", "-version", "version"}, args[0]) {
		return []string{"--version"}, nil
	}
	c, ok := findCommand(all, args[0])
	switch {
	case !ok && isFlag(args[0]):
		return nil, fmt.Errorf("unknown flag %s before the command; %s", args[0],
			suggest(args[0], []string{"--help", "--version"}, "put the command first, as in mazegen scad --rows 10"))
	case !ok:
		return nil, fmt.Errorf("unknown command %q; %s", args[0], suggest(args[0], commandNames(all), "see mazegen --help"))
	}

	arranged, operands := []string{c.name}, []string{"--"}
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		if rest[0] == "--" {
			operands = append(operands, rest[1:]...)
			break
		}
		if !isFlag(rest[0]) {
			operands = append(operands, expand(rest[0], runtime.GOOS)...)
			continue
		}
		typed, value, hasValue := strings.Cut(rest[0], "=")
		name := strings.TrimLeft(typed, "-")
		o, known := c.option(name)
		switch {
		case name == "help" || name == "h":
			return []string{c.name, "--help"}, nil
		case !known:
			return nil, c.unknownFlag(all, typed)
		case o.value == "" && !hasValue:
			value = "true"
		case !hasValue && (len(rest) == 1 || strings.HasPrefix(rest[1], "--") || c.hasShort(rest[1])):
			return nil, fmt.Errorf("%s needs a value; write %[1]s %s", typed, o.value)
		case !hasValue:
			value, rest = rest[1], rest[1:]
		}
		arranged = append(arranged, "--"+o.name+"="+value)
	}
	return append(arranged, operands...), nil
}

// expand does for a name like *.txt what the shells of Windows leave to the program.
func expand(name, system string) []string {
	if system != "windows" || !strings.ContainsAny(name, "*?") {
		return []string{name}
	}
	if found, _ := filepath.Glob(strings.ReplaceAll(name, "[", "[[]")); found != nil {
		return found
	}
	return []string{name}
}

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

func (c command) hasShort(arg string) bool {
	_, ok := c.option(strings.TrimPrefix(arg, "-"))
	return ok && len(arg) == 2
}

func (c command) unknownFlag(all []command, typed string) error {
	var takers []string
	for _, other := range all {
		if _, ok := other.option(strings.TrimLeft(typed, "-")); ok {
			takers = append(takers, other.name)
		}
	}
	if len(takers) > 0 {
		return fmt.Errorf("%s does not take %s; it is for %s", c.name, typed, strings.Join(takers, ", "))
	}
	return fmt.Errorf("unknown flag %s for %s; %s", typed, c.name, suggest(typed, c.flagNames(), "see mazegen "+c.name+" --help"))
}

func commandNames(all []command) []string {
	var names []string
	for _, c := range all {
		names = append(names, c.name)
	}
	return names
}

func (c command) flagNames() []string {
	var names []string
	for _, o := range c.options {
		names = append(names, "--"+o.name)
	}
	return append(names, "--help")
}

// suggest asks about the name that is nearest to what was typed, or gives the
// other advice if none is near. cli.SuggestCommand uses the same measure, but
// offers a name for anything at all, and solve for "slt".
func suggest(typed string, names []string, otherwise string) string {
	bare := func(s string) string { return strings.ToLower(strings.TrimLeft(s, "-")) }
	best := 0.7
	for _, name := range names {
		a, b := bare(typed), bare(name)
		likeness := smetrics.JaroWinkler(a, b, 0.7, 4)
		if slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
			likeness = 1 // Jaro-Winkler misses swapped letters in a short name, as in "slt"
		}
		if likeness > best {
			best, otherwise = likeness, "did you mean "+name+"?"
		}
	}
	return otherwise
}
