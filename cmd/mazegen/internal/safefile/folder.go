package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ErrNotEmpty is the error for a folder that already holds something.
var ErrNotEmpty = errors.New("the folder is not empty")

// A Folder is a new or empty one that is being filled.
type Folder struct {
	dir  string
	made map[string]bool // the topmost paths that were not there before
}

// CreateFolder starts to fill dir.
func CreateFolder(dir string) (*Folder, error) {
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return nil, ErrNotEmpty
	}
	f := &Folder{dir: dir, made: map[string]bool{}}
	if !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	return f, f.create(firstMissing(filepath.Clean(dir)), func() error { return os.MkdirAll(dir, 0o777) })
}

// firstMissing returns the topmost part of a path that does not exist, or "" if
// the path itself does, as a dangling link.
func firstMissing(path string) (missing string) {
	for ; path != missing; missing, path = path, filepath.Dir(path) {
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return missing
}

// Write adds a file, by a name with forward slashes.
func (f *Folder) Write(name string, data []byte) error {
	top, _, _ := strings.Cut(name, "/")
	path := filepath.Join(f.dir, filepath.FromSlash(name))
	return f.create(filepath.Join(f.dir, top), func() error {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		return os.WriteFile(path, data, 0o666)
	})
}

func (f *Folder) create(top string, do func() error) error {
	unfinished.Lock()
	defer unfinished.Unlock()
	f.made[top] = true
	unfinished.paths[top] = nil
	return do()
}

// Commit keeps what was written.
func (f *Folder) Commit() {
	unfinished.Lock()
	defer unfinished.Unlock()
	for path := range f.made {
		delete(unfinished.paths, path)
	}
	clear(f.made)
}

// Abandon removes what was written unless it was committed.
func (f *Folder) Abandon() {
	for path := range f.made {
		discard(path)
	}
}

// Scratch makes a temporary folder, which is removed by calling done or by AbandonAll.
func Scratch(parent string) (dir string, done func(), err error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	dir, err = os.MkdirTemp(parent, "mazegen-")
	if err == nil {
		unfinished.paths[dir] = nil
	}
	return dir, func() { discard(dir) }, err
}
