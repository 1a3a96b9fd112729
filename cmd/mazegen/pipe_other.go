//go:build !linux

package main

import "os"

// widenPipe does nothing: only Linux lets a writer resize a pipe.
func widenPipe(*os.File) {}
