package main

import (
	"fmt"
	"io"
	"os"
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
