package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/solve"
)

const defaultMaxStates = 1_000_000

var usage = fmt.Sprintf(`Usage: watersort [tubes-N] [colors-N] [size-N] [seed-N] [flags]

Deals or reads a water-sort puzzle, and solves it or lets you play it.

Examples:
  watersort tubes-12 colors-10 size-5 --gui
  watersort --tubes 12 --colors 10 --size 5 --seed 1
  watersort --puzzle "ABAB BABA - -" --size 4 --json
  watersort --colors 6 --gif solution.gif
  watersort --colors 4 --play

The puzzle:
  --tubes N        tubes to deal, 2 to %d (default: the colours plus %d)
  --colors N       colours to deal, 1 to %d (default: the tubes less %[2]d, or %[4]d)
  --size N         units in a full tube, 1 to %d (default %d)
  --seed N         the same seed deals the same puzzle (default: a random one)
  --puzzle TEXT    a puzzle as typed: a word for each tube, a letter for each
                   unit from the bottom up, - for an empty tube
The search:
  --strategy NAME  astar (default) or bfs for a shortest solution, dfs for any
  --max-states N   the most states to hold in memory (default %d)
The result, by default the tubes after each move:
  --json           print puzzle, solvable, moves and states instead
  --gif FILE       write the solution as an animation, and list the moves
  --play           pour, undo and ask for hints yourself
  --gui            play and watch in a browser, served on 127.0.0.1
  --port N         with --gui, the port (default: a free one)
  --no-open        with --gui, only print the address

Exit status: 0 success, 1 no solution, 2 an error or the limit on states.
`, maxTubes, spareTubes, maxColors, defaultColors, maxSize, defaultSize, defaultMaxStates)

// settings are the flags, checked and with their defaults filled in.
type settings struct {
	choice
	search                  solve.Options
	gif                     string
	port                    int // 0 for a free one
	json, play, gui, noOpen bool
}

// conflicts are the pairs of flags that cannot be given together.
var conflicts = [][2]string{
	{"puzzle", "tubes"}, {"puzzle", "colors"}, {"puzzle", "seed"},
	{"play", "json"}, {"play", "gif"}, {"gui", "json"}, {"gui", "gif"}, {"gui", "play"}, {"gui", "strategy"},
}

// readArgs sets the switches, and returns the values that are given. It returns
// flag.ErrHelp if the arguments ask for the usage.
func readArgs(args []string, switches map[string]*bool) (map[string]string, error) {
	set := flag.NewFlagSet("watersort", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	// Values are taken as text, since package flag would read 010 as eight.
	given := map[string]string{}
	for _, name := range []string{"tubes", "colors", "size", "seed", "puzzle", "strategy", "max-states", "gif", "port"} {
		set.Func(name, "", func(value string) error { given[name] = value; return nil })
	}
	for name, on := range switches {
		set.BoolVar(on, name, false, "")
	}
	for ; ; args = set.Args()[1:] {
		if err := set.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%s; see --help", strings.Replace(err.Error(), " -", " --", 1))
		} else if set.NArg() == 0 {
			return given, nil
		}
		name, value, joined := strings.Cut(set.Arg(0), "-")
		if !joined || !slices.Contains([]string{"tubes", "colors", "size", "seed"}, name) {
			return nil, fmt.Errorf("stray argument %q; write a number like tubes-12, and a typed puzzle in quotes after --puzzle", set.Arg(0))
		}
		given[name] = value
	}
}

// parseFlags returns flag.ErrHelp if the arguments ask for the usage.
func parseFlags(args []string) (settings, error) {
	var s settings
	switches := map[string]*bool{"json": &s.json, "play": &s.play, "gui": &s.gui, "no-open": &s.noOpen}
	given, err := readArgs(args, switches)
	if err != nil {
		return s, err
	}
	has := func(name string) bool {
		_, ok := given[name]
		return ok || switches[name] != nil && *switches[name]
	}
	for _, pair := range conflicts {
		if has(pair[0]) && has(pair[1]) {
			return s, fmt.Errorf("--%s and --%s cannot be used together; drop one", pair[0], pair[1])
		}
	}
	if !s.gui && (has("port") || s.noOpen) {
		return s, errors.New("--port and --no-open are only for the window; add --gui")
	}
	err = s.readValues(given)
	return s, err
}

func (s *settings) readValues(given map[string]string) (err error) {
	ns := numbers{given: given}
	s.port = int(ns.read("port", 0, math.MaxUint16, 0))
	s.search = solve.Options{Strategy: solve.AStar, MaxStates: int(ns.read("max-states", 1, math.MaxInt32, defaultMaxStates))}
	s.choice, err = readChoice(given)
	if err != nil || ns.err != nil {
		return cmp.Or(err, ns.err)
	}
	if name, ok := given["strategy"]; ok {
		if s.search.Strategy, err = solve.ParseStrategy(name); err != nil {
			return fmt.Errorf("--strategy: %w", err)
		}
	}
	path, ok := given["gif"]
	s.gif = path
	if ok && (s.gif == "" || s.gif[0] == '-') {
		return fmt.Errorf("--gif is %q; give a file name, with ./ before one that starts with -", s.gif)
	}
	return nil
}
