package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/solve"
)

const (
	defaultColors    = 5
	defaultSize      = 4
	defaultMaxStates = 1_000_000
	spareTubes       = 2
)

var usage = fmt.Sprintf(`Usage: watersort [flags]

Deals or reads a water-sort puzzle, and solves it or lets you play it.

Examples:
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

Exit status: 0 success, 1 no solution, 2 an error or the limit on states.
`, maxTubes, spareTubes, maxColors, defaultColors, maxSize, defaultSize, defaultMaxStates)

// settings are the flags, checked and with their defaults filled in.
type settings struct {
	typed               *rack // nil to deal one
	tubes, colors, size int
	seed                uint64
	seeded              bool
	search              solve.Options
	gif                 string
	json, play          bool
}

// conflicts are the pairs of flags that cannot be given together.
var conflicts = [][2]string{
	{"puzzle", "tubes"}, {"puzzle", "colors"}, {"puzzle", "seed"},
	{"play", "json"}, {"play", "gif"},
}

// parseFlags returns flag.ErrHelp if the arguments ask for the usage.
func parseFlags(args []string) (settings, error) {
	var s settings
	set := flag.NewFlagSet("watersort", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	// Values are taken as text, since package flag would read 010 as eight.
	given := map[string]string{}
	for _, name := range []string{"tubes", "colors", "size", "seed", "puzzle", "strategy", "max-states", "gif"} {
		set.Func(name, "", func(value string) error { given[name] = value; return nil })
	}
	set.BoolVar(&s.json, "json", false, "")
	set.BoolVar(&s.play, "play", false, "")
	if err := set.Parse(args); errors.Is(err, flag.ErrHelp) {
		return s, err
	} else if err != nil {
		return s, fmt.Errorf("%s; see --help", strings.Replace(err.Error(), " -", " --", 1))
	}
	if set.NArg() > 0 {
		return s, fmt.Errorf("stray argument %q; a typed puzzle goes in quotes after --puzzle", set.Arg(0))
	}
	has := func(name string) bool {
		_, ok := given[name]
		return ok || name == "json" && s.json || name == "play" && s.play
	}
	for _, pair := range conflicts {
		if has(pair[0]) && has(pair[1]) {
			return s, fmt.Errorf("--%s and --%s cannot be used together; drop one", pair[0], pair[1])
		}
	}

	var err error
	number := func(name string, least, most, otherwise uint64) uint64 {
		if !has(name) {
			return otherwise
		}
		n, bad := strconv.ParseUint(given[name], 10, 64)
		if bad != nil || n < least || n > most {
			err = cmp.Or(err, fmt.Errorf("--%s is %q; give a whole number from %d to %d", name, given[name], least, most))
		}
		return n
	}
	s.tubes = int(number("tubes", 2, maxTubes, 0))
	s.colors = int(number("colors", 1, uint64(maxColors), 0))
	s.size = int(number("size", 1, maxSize, defaultSize))
	s.seed, s.seeded = number("seed", 0, math.MaxUint64, 0), has("seed")
	s.search = solve.Options{Strategy: solve.AStar, MaxStates: int(number("max-states", 1, math.MaxInt32, defaultMaxStates))}
	if err != nil {
		return s, err
	}
	if has("strategy") {
		if s.search.Strategy, err = solve.ParseStrategy(given["strategy"]); err != nil {
			return s, fmt.Errorf("--strategy: %w", err)
		}
	}
	if s.gif = given["gif"]; has("gif") && (s.gif == "" || s.gif[0] == '-') {
		return s, fmt.Errorf("--gif is %q; give a file name, with ./ before one that starts with -", s.gif)
	}
	if has("puzzle") {
		r, err := parse(given["puzzle"], s.size)
		if err != nil {
			return s, fmt.Errorf("--puzzle: %w", err)
		}
		s.typed = &r
		return s, nil
	}

	s.tubes = cmp.Or(s.tubes, cmp.Or(s.colors, defaultColors)+spareTubes)
	s.colors = cmp.Or(s.colors, min(max(s.tubes-spareTubes, 1), maxColors))
	if s.tubes <= s.colors {
		return s, fmt.Errorf("%d tubes leave no room to pour %d colours; give --tubes %d or more", s.tubes, s.colors, s.colors+1)
	}
	return s, nil
}
