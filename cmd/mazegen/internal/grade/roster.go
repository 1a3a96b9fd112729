package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
)

// Roster pairs students with the pack in a folder, or with the numbered packs in it.
func Roster(dir string, students []Student) ([]Student, error) {
	shared, err := ReadPack(dir)
	if err != nil {
		return nil, err
	}
	packs := numbered(dir)
	if shared == nil && packs == nil {
		return nil, fmt.Errorf("%s holds no .txt mazes; name a folder that mazegen classpack wrote", dir)
	}
	anyNumbered := slices.ContainsFunc(students, func(s Student) bool { return packOf(s.Name, packs) != "" })
	byPosition := !anyNumbered && len(students) == len(packs)
	for i, s := range students {
		switch own := packOf(s.Name, packs); {
		case shared != nil:
			students[i].Pack = shared
		case byPosition:
			students[i].Pack, err = readOwnPack(packs[i])
		case own != "":
			students[i].Pack, err = readOwnPack(own)
		default:
			err = fmt.Errorf("%s pairs with none of the %d packs in %s; put it in a folder named like its pack, such as %s", s.Name, len(packs), dir, filepath.Base(packs[0]))
		}
		if err != nil {
			return nil, err
		}
	}
	return students, nil
}

func readOwnPack(dir string) (*Pack, error) {
	pack, err := ReadPack(dir)
	if pack == nil && err == nil {
		return nil, fmt.Errorf("%s holds no .txt mazes; write the pack again", dir)
	}
	return pack, err
}

// Programs returns a student for each program that is ready to run. One is a file, a command
// with spaces or a folder that holds one program. A lone folder of such folders is a class.
// Where some of those are numbered, the others are left out.
func Programs(names []string) (students []Student, leftOut []string) {
	if len(names) == 1 {
		names, leftOut = classOfPrograms(names[0])
	}
	for _, name := range names {
		students = append(students, Student{Name: name})
	}
	return students, leftOut
}

func classOfPrograms(dir string) (folders, leftOut []string) {
	all, _ := submission.List(dir) // A file or a command has none.
	folders = numbered(dir)
	switch {
	case folders != nil:
		return folders, slices.DeleteFunc(all.Folders, func(path string) bool { return slices.Contains(folders, path) })
	case all.Folders != nil && programsIn(dir) == nil:
		return all.Folders, nil
	}
	return []string{dir}, nil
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
