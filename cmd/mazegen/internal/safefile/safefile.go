// Package safefile writes files and folders that appear whole or not at all.
// The libraries for that do not build on Windows, or replace links and devices.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

// unfinished holds the paths to remove if the program is stopped. Whoever
// creates or finishes one holds the lock.
var unfinished = struct {
	sync.Mutex
	paths map[string]*os.File // which Windows must have closed first; nil for a folder
}{paths: map[string]*os.File{}}

// AbandonAll removes every unfinished file, and lets no other be made. It is for
// a program that is about to exit.
func AbandonAll() {
	unfinished.Lock() // for good
	for path, file := range unfinished.paths {
		file.Close()
		removeAll(path)
	}
}

// A File collects what is written in a temporary file beside its target. Pipes
// and devices are written directly.
type File struct {
	*os.File
	target   string // "" if written directly, or finished
	temp     string // the name that it has before that of the target
	unnamed  bool   // so far
	replaces bool
}

// Create starts a file. A symbolic link is followed, and an old file's
// permissions are kept.
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if old != nil {
		// A rename would get round a read-only file, so ask for it first.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil || !old.Mode().IsRegular() {
			return &File{File: f}, err
		}
		f.Close()
	}
	target, err := followLinks(path)
	if err != nil {
		return nil, err
	}

	unfinished.Lock()
	defer unfinished.Unlock()
	dir, _ := filepath.Split(target)
	temp := fmt.Sprintf("%s.mazegen-%016x.tmp", dir, rand.Uint64())
	f := &File{File: createUnnamed(dir), target: target, temp: temp, replaces: old != nil}
	f.unnamed = f.File != nil
	if !f.unnamed {
		if f.File, err = os.OpenFile(f.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return nil, err
		}
	}
	unfinished.paths[f.temp] = f.File
	if old != nil {
		f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	return f, nil
}

// followLinks returns the path that a chain of links ends in, which need not
// exist. It does not tidy the path, as ".." after a link is not the parent.
func followLinks(path string) (string, error) {
	for range 40 {
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = dir + link
		}
		path = link
	}
	return "", errors.New("too many levels of symbolic links")
}

// Abandon removes the file unless it was committed.
func (f *File) Abandon() {
	f.Close()
	if f.target != "" {
		discard(f.temp)
	}
}

func discard(path string) {
	unfinished.Lock()
	defer unfinished.Unlock()
	removeAll(path)
	delete(unfinished.paths, path)
}

// removeAll also takes folders that a program has locked itself out of.
func removeAll(path string) {
	if os.RemoveAll(path) == nil {
		return
	}
	filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			os.Chmod(path, 0o700)
		}
		return nil
	})
	os.RemoveAll(path)
}
