package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe asks for a 1 MiB buffer if f is a pipe. With the usual 64 KiB, a
// large write spends most of its time waiting for the reader to wake.
func widenPipe(f *os.File) {
	unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, 1<<20) // failing only costs speed
}
