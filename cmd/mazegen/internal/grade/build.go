package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
)

const (
	maxBuildOutput = 1 << 20
	shownLines     = 10 // So many of a compiler's lines are kept.
)

// build makes a student's program in a copy of the submission.
func (o Options) build(s *submission.Submission, own string) (program, error) {
	root := filepath.Join(own, "copy")
	if err := os.Mkdir(root, 0o777); err != nil {
		return program{}, err
	}
	if err := s.Unpack(root); err != nil {
		return program{}, err
	}
	folders, err := o.WorkFolders(root)
	if err != nil {
		return program{}, err
	}
	var first error
	for _, dir := range folders {
		words, err := o.buildAt(dir, own)
		if _, isStudents := errors.AsType[setback](err); isStudents {
			first = cmp.Or(first, err)
			continue
		}
		within, _ := filepath.Rel(root, dir)
		// What was built may know itself by its whole path, so a run can read the original too.
		return program{words: words, built: root, dir: within, readable: append(o.toolchains(o.Programs()), root)}, err
	}
	return program{}, first
}

// buildAt returns the words that start the program from dir.
func (o Options) buildAt(dir, own string) ([]string, error) {
	if err := o.runBuild(dir, own); err != nil {
		return nil, err
	}
	if o.Run != nil {
		return commandIn(dir, o.Run)
	}
	programs := programsIn(dir)
	if len(programs) != 1 {
		return nil, setback{Missing, fmt.Sprintf("the build left %d programs; name the one to run with --run", len(programs))}
	}
	return []string{"./" + filepath.Base(programs[0])}, nil
}

// commandIn sees that a command can be typed in dir. It leaves the words as they are, so
// that they also work in a copy.
func commandIn(dir string, command []string) ([]string, error) {
	resolved, err := resolve(command, dir)
	if err != nil {
		return nil, setback{Missing, withoutFolders(err.Error(), dir)}
	}
	if resolved[0] != command[0] {
		return append([]string{"./" + filepath.Clean(command[0])}, command[1:]...), nil
	}
	return command, nil
}

// runBuild returns a setback with the compiler's first lines.
func (o Options) runBuild(dir, own string) error {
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
	err := o.execute(cmd, own, o.toolchains(o.Programs()), o.BuildLimit)
	if fault := machineFault(err, output.text.String(), own); fault != nil && ctx.Err() == nil {
		return fault
	}
	said := firstLines(withoutFolders(output.text.String(), dir, own))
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
	return setback{BuildFailed, strings.TrimSpace(said)}
}

// compilersFile matches the random names in a linker's messages, which would make two gradings differ.
var compilersFile = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bhome/[\w-]+\.o\b`) })

func firstLines(said string) string {
	var lines []string
	said = compilersFile().ReplaceAllString(escapes().ReplaceAllString(said, ""), "object file")
	for line := range strings.Lines(said) {
		lines = append(lines, fmt.Sprintf("%.200s", strings.TrimRight(line, "\r\n")))
		if len(lines) == shownLines {
			break
		}
	}
	return strings.Join(lines, "\n")
}
