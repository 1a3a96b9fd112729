package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// A program is ready to run.
type program struct {
	words    []string
	readable []string // It needs these beside its own folder.

	// Each run gets a copy of what was built, and starts in dir within that. A program that
	// was named ready to run has neither, and starts beside its maze.
	built, dir string
}

// A setback is why a student has no program to run. Any other error is the teacher's to mend.
type setback struct {
	status Status
	detail string
}

func (s setback) Error() string { return s.detail }

// readyToRun returns a program that was named. It may read the files in its command. It may
// also read the folder of a script, or one that was named, if nothing else of note is in there.
func (o Options) readyToRun(name string, class []Student) (program, error) {
	words, err := readyProgram(name)
	if err != nil {
		return program{}, setback{Missing, err.Error()}
	}
	p := program{words: words, readable: o.toolchains(words[:1])}
	for _, word := range words {
		info, err := os.Stat(word)
		if err != nil || !filepath.IsAbs(word) {
			continue
		}
		folder := word
		if !info.IsDir() {
			p.readable = append(p.readable, word)
			folder = filepath.Dir(word)
		}
		mayNeedFolder := info.IsDir() || slices.Contains(scripts, filepath.Ext(word)) || safefile.Within(folder, name)
		isShared := o.privateIn(folder) != "" || isPersonal(folder) || slices.ContainsFunc(class, func(other Student) bool {
			return other.Name != name && other.hasFileIn(folder)
		})
		switch {
		case mayNeedFolder && !isShared:
			p.readable = append(p.readable, folder)
		case info.IsDir() && !o.Unconfined:
			return program{}, fmt.Errorf("%s needs the folder %s, which holds more than that student's files; give it one of its own", name, folder)
		}
	}
	return p, nil
}

func (s Student) hasFileIn(dir string) bool {
	words, _ := readyProgram(s.Name)
	return slices.ContainsFunc(words, func(word string) bool { return filepath.IsAbs(word) && safefile.Within(word, dir) })
}

// readyProgram returns the words that start a file, the one program in a folder, or a command.
func readyProgram(name string) ([]string, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return resolve(strings.Fields(name), "")
	case !info.IsDir():
		return resolve([]string{name}, "")
	}
	programs := programsIn(name)
	if len(programs) != 1 {
		return nil, fmt.Errorf("%s holds %d programs; name the one to run, or give --build and --run", name, len(programs))
	}
	return programs, nil
}

// programsIn returns the whole paths of a folder's executable files.
func programsIn(dir string) (programs []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path, _ := filepath.Abs(filepath.Join(dir, entry.Name()))
		if _, err := exec.LookPath(path); err == nil {
			programs = append(programs, path)
		}
	}
	return programs
}

var scripts = strings.Fields(".py .js .ts .rb .pl .lua .sh .php .jar .java .go")

// resolve takes a command as it would be typed in dir, and gives the files in it their whole paths.
func resolve(command []string, dir string) ([]string, error) {
	if len(command) == 0 {
		return nil, errors.New("a program's name is empty; leave it out")
	}
	name, words := strings.Join(command, " "), slices.Clone(command)
	for i, word := range words {
		path := word
		if !filepath.IsAbs(word) {
			path, _ = filepath.Abs(filepath.Join(dir, word))
		}
		info, err := os.Stat(path)
		isPath := i == 0 && filepath.Base(word) != word
		switch {
		case i > 0 && command[i-1] == "-m": // This is a module of Python's, even if a folder has its name.
		case isPath, err == nil && (i > 0 || !info.IsDir()):
			words[i] = path
		case i > 0 && slices.Contains(scripts, filepath.Ext(word)): // Or the interpreter's complaint would be graded.
			return nil, fmt.Errorf("cannot run %s: there is no file %s; check the path", name, word)
		}
	}
	_, err := exec.LookPath(words[0])
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot run %s: there is no file %s; check the path", name, command[0])
	}
	if err != nil {
		return nil, fmt.Errorf(`cannot run %s: %w; make it executable, or give its interpreter too, as in "python3 maze.py"`, name, errors.Unwrap(err))
	}
	return words, nil
}
