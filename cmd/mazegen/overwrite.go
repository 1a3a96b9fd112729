package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// protectInputs decides, for every command, whether a file may be written at path. An input
// is replaced only if keeps, which may be nil, finds that nothing in it will be lost.
func protectInputs(path string, inputs []string, keeps func(io.Reader) bool) error {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return nil // Writing reports any trouble.
	}
	isTarget := func(input string) bool {
		info, err := os.Stat(input)
		if input == "-" {
			info, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(info, target)
	}
	if !slices.ContainsFunc(inputs, isTarget) {
		return nil
	}
	old, err := os.Open(path)
	if err != nil {
		return ioError("read", path, err)
	}
	defer old.Close()
	if keeps == nil || !keeps(old) {
		return fmt.Errorf("%s is an input of this command, and writing over it would lose some of what it holds; name another output", path)
	}
	return nil
}

// within reports whether a path, which need not exist, is a folder or lies in it.
func within(path, dir string) bool {
	rel, err := filepath.Rel(realPath(dir), realPath(path))
	return err == nil && filepath.IsLocal(rel)
}

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}
