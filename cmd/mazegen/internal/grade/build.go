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
	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
)

const (
	maxBuildOutput   = 1 << 20
	largestBuiltFile = 256 << 20
	shownLines       = 10 // So many of a compiler's lines are kept.
)

// gradeSubmission tries the places where its program may be, the likeliest first, until one
// prints a maze. A stray source may lie in a likelier place than the real ones.
func (o Options) gradeSubmission(s Student) (Result, error) {
	own, done, err := scratch()
	if err != nil {
		return Result{}, err
	}
	defer done()
	root := filepath.Join(own, "copy")
	if err := cmp.Or(os.Mkdir(root, 0o777), s.Submission.Unpack(root)); err != nil {
		return Result{}, err
	}
	places, err := o.Places(root)
	if err != nil {
		return Result{}, err
	}
	var first Result
	for i, place := range places {
		result, err := o.buildAndGrade(s, place, root)
		if result, err = rowFor(s, result, err); err != nil || result.printedMaze {
			return result, err
		}
		if i == 0 {
			first = result
		}
		if result.Status == BuildFailed { // The compiler's words are what the student needs.
			break
		}
	}
	return first, nil
}

func (o Options) buildAndGrade(s Student, place, root string) (Result, error) {
	p, err := o.build(place, root)
	if err != nil {
		return Result{}, err
	}
	return o.gradeProgram(s, p)
}

// build works in a folder of the copy. It then tries those above it, for a command that
// enters a folder itself, as "cd src && make" does.
func (o Options) build(place, root string) (program, error) {
	own := filepath.Dir(root)
	var first error
	for dir := place; dir != own; dir = filepath.Dir(dir) {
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
	err := o.execute(cmd, confine.Rights{Read: o.toolchains(o.Programs()), Write: own, LargestFile: largestBuiltFile}, o.BuildLimit)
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
