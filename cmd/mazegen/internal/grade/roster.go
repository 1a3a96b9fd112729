package grade

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Roster pairs programs with the pack in a folder, or with the numbered packs in
// it. A program is a file, a command with spaces, a folder that holds one program,
// or a folder of such folders.
func Roster(dir string, programs []string) (students []Student, unusable []error, err error) {
	shared, err := ReadPack(dir)
	if err != nil {
		return nil, nil, err
	}
	packs := numbered(dir)
	if shared == nil && packs == nil {
		return nil, nil, fmt.Errorf("%s holds no .txt mazes; name a folder that mazegen classpack wrote", dir)
	}
	if each := numbered(programs[0]); len(programs) == 1 && each != nil {
		programs = each
	}
	anyNumbered := slices.ContainsFunc(programs, func(name string) bool { return packOf(name, packs) != "" })
	for i, name := range programs {
		s := Student{Name: name, Pack: shared}
		own := packOf(name, packs)
		if !anyNumbered && len(programs) == len(packs) {
			own = packs[i]
		}
		if shared == nil && own == "" {
			return nil, nil, fmt.Errorf("%s pairs with none of the %d packs in %s; put it in a folder named like its pack, such as %s", name, len(packs), dir, filepath.Base(packs[0]))
		} else if shared == nil {
			s.Pack, err = ReadPack(own)
			if s.Pack == nil {
				return nil, nil, cmp.Or(err, fmt.Errorf("%s holds no .txt mazes; write the pack again", own))
			}
		}
		if s.Command, err = command(name); err != nil {
			unusable = append(unusable, err)
		} else {
			students = append(students, s)
		}
	}
	return students, unusable, nil
}

// number returns that which a name begins with, or -1.
func number(name string) (n int) {
	digits := name[:len(name)-len(strings.TrimLeft(name, "0123456789"))]
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return -1
}

// numbered returns the folders in dir whose names begin with a number.
func numbered(dir string) (folders []string) {
	entries, _ := os.ReadDir(dir) // a file has none
	for _, entry := range entries {
		if entry.IsDir() && number(entry.Name()) >= 0 {
			folders = append(folders, filepath.Join(dir, entry.Name()))
		}
	}
	return folders
}

// packOf goes by the last part of a program's path that begins with a number.
func packOf(program string, packs []string) string {
	for _, part := range slices.Backward(strings.FieldsFunc(filepath.ToSlash(program), func(r rune) bool { return r == '/' || r == ' ' })) {
		if n := number(part); n >= 0 {
			if i := slices.IndexFunc(packs, func(pack string) bool { return number(filepath.Base(pack)) == n }); i >= 0 {
				return packs[i]
			}
			break
		}
	}
	return ""
}

var scripts = strings.Fields(".py .js .ts .rb .pl .lua .sh .php .jar .java .go")

// command returns words that start a program from any folder.
func command(name string) ([]string, error) {
	words := []string{name}
	if info, err := os.Stat(name); err != nil {
		words = strings.Fields(name)
	} else if info.IsDir() {
		entries, _ := os.ReadDir(name)
		words = nil
		for _, entry := range entries {
			path, _ := filepath.Abs(filepath.Join(name, entry.Name()))
			if _, err := exec.LookPath(path); err == nil {
				words = append(words, path)
			}
		}
		if len(words) != 1 {
			return nil, fmt.Errorf("%s holds %d programs; name the one to run", name, len(words))
		}
	}
	if len(words) == 0 {
		return nil, errors.New("a program's name is empty; leave it out")
	}
	for i, word := range words {
		if info, err := os.Stat(word); err == nil && (i > 0 || !info.IsDir()) {
			words[i], _ = filepath.Abs(word)
		} else if i > 0 && slices.Contains(scripts, filepath.Ext(word)) { // or a slip of the teacher's would cost the student all points
			return nil, fmt.Errorf("cannot run %s: there is no file %s; check the path", name, word)
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf(`cannot run %s: %w; make it executable, or give its interpreter too, as in "python3 maze.py"`, name, errors.Unwrap(err))
	}
	return words, nil
}
