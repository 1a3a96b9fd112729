package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// An output is stdout or a file. Its errors are worded for the user.
type output struct {
	name     string
	file     *os.File
	safe     *safefile.File // nil for stdout
	terminal bool
}

func standardOutput() *output {
	return &output{name: "stdout", file: os.Stdout, terminal: isTerminal(os.Stdout)}
}

// openOutput opens what -o names. Binary output does not go to a terminal.
func openOutput(path, format string, binary bool) (*output, error) {
	out := standardOutput()
	if path != "" && path != "-" && !isStdout(path) {
		safe, err := safefile.Create(path)
		if err != nil {
			return nil, ioError("write", path, err)
		}
		out = &output{name: path, file: safe.File, safe: safe, terminal: isTerminal(safe.File)}
	}
	if binary && out.terminal {
		out.abandon()
		return nil, fmt.Errorf("%s output is binary, and would garble the terminal; add -o maze.%[1]s, or redirect it with >", format)
	}
	widenPipe(out.file)
	return out, nil
}

// isStdout catches /dev/stdout, where replacing the file would cut off the shell.
func isStdout(path string) bool {
	named, err := os.Stat(path)
	stdout, stdoutErr := os.Stdout.Stat()
	return err == nil && stdoutErr == nil && os.SameFile(named, stdout) && strings.HasPrefix(path, "/dev/")
}

func (o *output) Write(p []byte) (int, error) {
	if o.terminal {
		meter.Clear()
	}
	n, err := o.file.Write(p)
	meter.Add(n)
	if err != nil {
		return n, ioError("write", o.name, err)
	}
	return n, nil
}

// abandon leaves no trace of an output that was not committed.
func (o *output) abandon() {
	if o.safe != nil {
		o.safe.Abandon()
	}
}

// printLines writes results to stdout.
func printLines(lines ...string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := fmt.Fprintln(standardOutput(), strings.Join(lines, "\n"))
	return err
}
