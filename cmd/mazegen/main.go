// Mazegen carves mazes, writes them as OpenSCAD, STL, 3MF, text and pictures,
// and proves each maze file solvable from its own bytes. See mazegen --help.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"golang.org/x/term"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/progress"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
)

// meter shows long work on a terminal, and is otherwise nil.
var meter *progress.Meter

func main() { mazegen(recipe.RandomSeed) }

func mazegen(drawSeed func() uint32) {
	confine.Main()
	if isTerminal(os.Stderr) {
		meter = progress.New(os.Stderr)
	}
	prepareConsole()
	stopOnSignal()
	os.Exit(report(run(os.Args[1:], drawSeed)))
}

// stopOnSignal makes Ctrl-C end the program at once, leaving no unfinished file.
func stopOnSignal() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then a failed write like any other
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		restoreTerminal()
		child.EndAll()
		safefile.AbandonAll()
		meter.Clear()
		os.Exit(128 + int(number))
	}()
}

// The exit codes other than 0.
const (
	exitFailed = 1 // no solution, or a failed check
	exitError  = 2 // bad usage, bad input or an I/O error
)

// An exit is an error with its own exit code. Its message is "" if the output
// has said it all.
type exit struct {
	code    int
	message string
}

func (e exit) Error() string { return e.message }

// report prints an error as one line, and returns the exit code for it.
func report(err error) int {
	meter.Clear()
	if err == nil {
		return 0
	}
	if err.Error() != "" {
		note("mazegen: " + recipe.WithFlags(err).Error())
	}
	if e, ok := errors.AsType[exit](err); ok {
		return e.code
	}
	if _, failed := errors.AsType[recipe.Failure](err); failed {
		return exitFailed
	}
	return exitError
}

// note prints a line that is not a result.
func note(line string) {
	meter.Interrupt(func() { fmt.Fprintln(os.Stderr, phrase.OneLine(line)) })
}

func warn(format string, args ...any) { note("mazegen: warning: " + fmt.Sprintf(format, args...)) }

// ioError words an error from the system about the file that the user named.
func ioError(verb, name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	mend := "check the path"
	switch {
	case errors.Is(err, fs.ErrPermission):
		mend = "check its permissions"
	case isAny(err, noRoom):
		mend = "make room, or use a smaller maze"
	case isAny(err, closedPipe):
		mend = "let the next program read it all"
	}
	return fmt.Errorf("cannot %s %s: %w; %s", verb, name, err, mend)
}

func isAny(err error, kinds []error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
