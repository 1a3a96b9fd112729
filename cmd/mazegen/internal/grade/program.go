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
)

// A program is ready to run.
type program struct {
	words []string // These work from any folder.
	dir   string   // It runs here, or beside its maze if this is "".
	done  func()   // This removes its scratch copy, unless it is nil.
}

func (p program) discard() {
	if p.done != nil {
		p.done()
	}
}

// A setback is why a student has no program to run.
type setback struct {
	status Status
	detail string
}

// prepare returns the program for a student's source.
func (o Options) prepare(source string) (program, *setback) {
	if o.FromSource() {
		return o.buildSubmission(source)
	}
	words, err := readyProgram(source)
	if err != nil {
		return program{}, &setback{Missing, err.Error()}
	}
	return program{words: words}, nil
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
