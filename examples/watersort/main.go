// Watersort deals, solves and plays the water-sort puzzle. It shows how to plug
// a puzzle into solve.Search: rack.go has the rules, and search.go the plug.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// A console is the program's three streams.
type console struct {
	stdin  io.Reader
	prompt bool // whether a person types stdin
	screen screen
	stderr io.Writer
}

func main() {
	os.Exit(run(os.Args[1:], console{os.Stdin, term.IsTerminal(int(os.Stdin.Fd())), newScreen(os.Stdout), os.Stderr}))
}

// errNoSolution is an answer, and is on stdout by the time it is returned.
var errNoSolution = errors.New("no solution")

// run returns the exit status.
func run(args []string, c console) int {
	s, err := parseFlags(args)
	if errors.Is(err, flag.ErrHelp) {
		err = c.screen.print(usage)
	} else if err == nil {
		err = act(s, c)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNoSolution):
		return 1
	}
	// Package flag repeats an unknown name as it is, line breaks too.
	fmt.Fprintln(c.stderr, "watersort:", strings.ReplaceAll(err.Error(), "\n", `\n`))
	return 2
}

func act(s settings, c console) error {
	if s.gui {
		return serve(s, c)
	} else if s.seedDrawn {
		fmt.Fprintf(c.stderr, "Dealing with --seed %d\n", s.seed)
	}
	start := s.rack()
	if s.play {
		return play(start, s.search, c)
	}
	found, err := search(start, s.search)
	if err != nil {
		return fmt.Errorf("%w; raise --max-states above %d or try another --strategy", err, s.search.MaxStates)
	}
	// The file comes first, so that stdout is empty if it fails.
	if s.gif != "" {
		if err := saveGIF(s.gif, found, c.stderr); err != nil {
			return fmt.Errorf("--gif: %w", err)
		}
	}
	switch {
	case s.json:
		err = c.screen.print(found.json())
	case s.gif != "":
		err = c.screen.print(fmt.Sprintf("Puzzle: %v\n%s", start, found.summary()))
	default:
		err = c.screen.show(found)
	}
	if err == nil && !found.solvable {
		return errNoSolution
	}
	return err
}

func saveGIF(path string, found solution, stderr io.Writer) error {
	if !found.solvable {
		fmt.Fprintf(stderr, "%q is not written: there is no solution to show\n", path)
		return nil
	}
	data, err := animation(found)
	if err != nil {
		return err
	}
	if err := writeFile(path, data); err != nil {
		return fmt.Errorf("cannot write %q: %w; choose another place", path, cause(err))
	}
	return nil
}
