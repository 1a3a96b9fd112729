package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// arrange checks the names on a command line, and moves the flags ahead of the
// file names. urfave/cli would take a flag after a file name for another file.
func arrange(all []command, args []string) ([]string, error) {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	if len(args) == 0 {
		return []string{"--help"}, nil
	}
	switch args[0] {
	case "-h", "--help", "-help":
		return []string{"--help"}, nil
	case "-v", "--version", "-version", "version":
		return []string{"--version"}, nil
	}
	c, ok := findCommand(all, args[0])
	if !ok {
		return nil, unknownCommand(all, args[0])
	}
	return c.arrange(all, args[1:])
}

// arrange returns the command's name, each flag once as --name=value, "--" and the
// operands, in that order. If help is wanted, it returns the name and "--help".
func (c command) arrange(all []command, args []string) ([]string, error) {
	var names, operands []string
	values := map[string][]string{}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			operands = append(operands, args[i+1:]...)
			break
		}
		if !isFlag(arg) {
			operands = append(operands, expandWildcards(arg, runtime.GOOS)...)
			continue
		}

		typed, value, hasValue := strings.Cut(arg, "=")
		name := strings.TrimLeft(typed, "-")
		if name == "help" || name == "h" {
			return []string{c.name, "--help"}, nil
		}
		o, known := c.option(name)
		if !known {
			return nil, c.unknownFlag(all, typed)
		}
		switch {
		case hasValue:
			// The value came after an equals sign.
		case o.value == "":
			value = "true" // The flag is a switch.
		case i+1 < len(args) && c.canBeValue(args[i+1]):
			i++
			value = args[i]
		default:
			return nil, fmt.Errorf("%s needs a value; write %[1]s %s", typed, o.value)
		}
		switch before, again := values[o.name]; {
		case !again:
			names = append(names, o.name)
		case o.repeats:
		case before[0] != value && (o.value == "FILE" || o.value == "DIR"):
			return nil, fmt.Errorf("--%s takes one name, and has both %s and %s; run the command once for each", o.name, before[0], value)
		default: // The last value counts.
			delete(values, o.name)
		}
		values[o.name] = append(values[o.name], value)
	}
	var options []string
	for _, name := range names {
		options = append(options, "--"+name+"="+strings.Join(values[name], repeatSeparator))
	}
	return slices.Concat([]string{c.name}, options, []string{"--"}, operands), nil
}

// repeatSeparator parts the values of a flag that is repeated. Unlike a space, it is in no folder's name.
const repeatSeparator = "\n"

// expandWildcards returns the files that a name like *.txt stands for. It does
// so only on Windows, whose shells leave that to the program.
func expandWildcards(name, system string) []string {
	if system != "windows" || !strings.ContainsAny(name, "*?") {
		return []string{name}
	}
	pattern := strings.ReplaceAll(name, "[", "[[]") // A bracket is no wildcard on Windows.
	found, _ := filepath.Glob(pattern)
	if found == nil {
		return []string{name}
	}
	return found
}

// isFlag is false for a lone "-", which stands for stdin or stdout.
func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

// canBeValue reports whether arg can be the value of the flag before it. A
// value may begin with a dash, as -5 does, unless it is a flag itself.
func (c command) canBeValue(arg string) bool {
	if strings.HasPrefix(arg, "--") {
		return false
	}
	_, isOption := c.option(strings.TrimPrefix(arg, "-"))
	isShortFlag := isOption && len(arg) == 2
	return !isShortFlag
}

func unknownCommand(all []command, typed string) error {
	if isFlag(typed) {
		advice := phrase.Suggest(typed, []string{"--help", "--version"}, "put the command first, as in mazegen scad --rows 10")
		return fmt.Errorf("unknown flag %s before the command; %s", typed, advice)
	}
	advice := phrase.Suggest(typed, commandNames(all), "see mazegen --help")
	return fmt.Errorf("unknown command %q; %s", typed, advice)
}

// unknownFlag returns an error that names the commands that do take the flag,
// or else the flag that may have been meant.
func (c command) unknownFlag(all []command, typed string) error {
	var others []string
	for _, other := range all {
		if _, ok := other.option(strings.TrimLeft(typed, "-")); ok {
			others = append(others, other.name)
		}
	}
	if len(others) > 0 {
		return fmt.Errorf("%s does not take %s; it is for %s", c.name, typed, strings.Join(others, ", "))
	}
	advice := phrase.Suggest(typed, c.flagNames(), "see mazegen "+c.name+" --help")
	return fmt.Errorf("unknown flag %s for %s; %s", typed, c.name, advice)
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
