package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

const (
	maxBuildOutput = 1 << 20
	shownLines     = 10 // So many of a compiler's lines are kept.
)

// buildSubmission builds a folder or a zip in a scratch copy, whose path has no part of the student's name.
func (o Options) buildSubmission(path string) (program, *setback) {
	dir, done, err := safefile.Scratch("")
	if err != nil {
		return program{}, &setback{Unreadable, err.Error()}
	}
	p, problem := o.buildIn(dir, path)
	p.done = done
	return p, problem
}

// buildIn tries the folder with the sources first. It then tries those above it, for a
// command that names a folder itself, as "javac src/*.java" does.
func (o Options) buildIn(scratch, path string) (program, *setback) {
	folders, err := unpack(path, scratch)
	if err != nil {
		return program{}, &setback{Unreadable, withoutFolders(err.Error(), scratch)}
	}
	if found, _ := contents(folders[len(folders)-1]); found.isEmpty() {
		return program{}, &setback{Missing, "no source was handed in"}
	}
	var first *setback
	for _, dir := range slices.Backward(folders) {
		p, problem := o.buildAt(dir)
		if problem == nil {
			return p, nil
		}
		first = cmp.Or(first, problem)
	}
	return program{}, first
}

func (o Options) buildAt(dir string) (program, *setback) {
	if err := o.runBuild(dir); err != nil {
		return program{}, &setback{BuildFailed, err.Error()}
	}
	if o.Run == nil {
		programs := programsIn(dir)
		if len(programs) != 1 {
			return program{}, &setback{Missing, fmt.Sprintf("the build left %d programs; name the one to run with --run", len(programs))}
		}
		return program{words: programs, dir: dir}, nil
	}
	words, err := resolve(o.Run, dir)
	if err != nil {
		return program{}, &setback{Missing, err.Error()}
	}
	return program{words: words, dir: dir}, nil
}

// runBuild returns an error with the compiler's first lines.
func (o Options) runBuild(dir string) error {
	if o.Build == "" {
		return nil
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	output := &capped{room: maxBuildOutput, full: stop}
	cmd := child.Shell(ctx, o.Build)
	cmd.Dir = dir
	cmd.Stdout = output
	cmd.Stderr = output
	err := child.Run(cmd, o.BuildLimit)
	said := firstLines(withoutFolders(output.text.String(), dir))
	switch {
	case ctx.Err() != nil:
		said = "the build printed without end\n" + said
	case errors.Is(err, child.ErrTimeLimit):
		said = fmt.Sprintf("the build did not end within %v\n%s", o.BuildLimit, said)
	case err == nil:
		return nil
	case said == "":
		said = "the build ended with " + err.Error()
	}
	return errors.New(strings.TrimSpace(said))
}

func firstLines(said string) string {
	var lines []string
	for line := range strings.Lines(escapes().ReplaceAllString(said, "")) {
		lines = append(lines, fmt.Sprintf("%.200s", strings.TrimRight(line, "\r\n")))
		if len(lines) == shownLines {
			break
		}
	}
	return strings.Join(lines, "\n")
}
