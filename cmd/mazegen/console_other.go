//go:build !windows

package main

import "syscall"

var (
	noRoom     = []error{syscall.ENOSPC, syscall.EFBIG, syscall.EDQUOT}
	closedPipe = []error{syscall.EPIPE}
)

func prepareConsole() {}
